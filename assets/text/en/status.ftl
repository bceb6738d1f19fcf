## The status line

status-reading = Reading the maze…
status-writing = Making the file…
status-carving = Carving a maze of { $size } from seed { $seed }. Enter finishes, P pauses.
status-carving-paused = Carving is paused. P runs, the full stop takes one step, Enter finishes.
status-finishing = Finishing a maze of { $size } from seed { $seed }…
status-play = Walk to the star with the arrows or WASD, or lead the player with the pointer. Space shows the solution.
status-walk = Walk to the goal with the arrows or WASD.
status-fog = Find the star. You see only along open corridors; H gives a hint.
status-race = Get to the star before the red triangle. It sets off when you do.
status-race-lost = Your rival got there first. Walk on, or press Home to race again.
status-paused = Paused, and the clock has stopped. Move, or press P, to go on.
status-challenge = { $title }. Stars so far: { $stars }.
status-leading = Leading: move the pointer along a passage. Move it well away to let go.
status-on-portal = You are on a portal. E takes it to the other one with the same letter.
status-cut-off = The goal cannot be reached from here. R makes a new maze.
status-walking = Walking { $solver }'s route. Any direction key takes over.
status-solving = { $solver } is searching. Enter finishes.
status-solved = { $solver } found a route of { moves }, after expanding { cells }.
status-no-route = The goal cannot be reached. The colour shows how far { $solver } got: { cells }.
status-fish-walled-in = The fish is walled in and cannot be reached. The colour shows how far { $solver } got: { cells }.
status-routing = Finding the route…
status-route = { $solver }'s route: { moves }, cost { $cost }.
status-lesson-done = Lesson done: { $title }.
moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
cells = { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}

tool-wall-hint = Drag along the grid lines to build walls, or click one.
tool-solid-hint = Drag to paint solid tiles.
tool-erase-hint = Drag over walls, tiles, mud and portals to remove them.
tool-cost-hint = Drag to paint the cost of entering cells.
tool-portal-hint = Click two cells to join them, or a portal to remove it.
tool-portal-second = Now click the portal's other end.
tool-start-hint = Click or drag to move the start.
tool-goal-hint = Click to add a goal or to remove one, or drag one.

won-title = You made it!
won-title-guided = At the goal
won-title-cat = The cat has its fish!
won-title-second = Second place
won = You reached the goal in { $seconds } s and { moves }.
won-guided = The solver's route took { moves }.
won-cat = The cat reached the fish in { moves }.
won-shortest = No route is shorter.
won-shortest-is = The shortest route takes { $moves }.
won-cost = It cost { $cost }; the cheapest costs { $best }.
won-visited = Cells visited: { $visited }. DFS expanded { $dfs }, and A* { $astar }.
race-won = You beat your rival.
race-lost = Your rival was first, so this run does not count.
record = Your best: { $stars } of 3 stars, { $seconds } s.
record-new = A new record, with { $stars } of 3 stars!
record-none = A run with the solution, a hint or a moved start or goal sets no record.

## Compare

verdict-searching = { $solvers } { $count ->
    [one] is searching, one cell a step.
   *[other] are searching, one cell each a step.
} P pauses, Enter finishes.
verdict-still-searching = { $solvers } { $count ->
    [one] is
   *[other] are
} still searching.
verdict-paused = Paused. P runs; the comma and the full stop step back and on.
verdict-judging = Working out the result…
verdict-arrived = { $solver } reached the goal after { cells }, by a route of { moves }.
verdict-your-run = You took { moves }, and visited { cells }.
verdict-unreachable = The goal cannot be reached.
verdict-start-is-goal = The start is a goal, so the route has no moves.
verdict-same-work = { $solvers } { $count ->
    [one] expanded
   *[other] each expanded
} { cells }.
verdict-less-work = { $solvers } expanded { $count ->
    [2] fewer
   *[other] the fewest
} cells: { $cells }, against { $others }.
verdict-figure = { $cells } for { $solver }
verdict-lucky = DFS was lucky in its order of directions, and promises nothing.
verdict-one-route = { $count ->
    [1] Its route of { moves } is the only one, since this maze has no loops.
    [2] Both found the same route of { moves }: a perfect maze has only one.
   *[other] All found the same route of { moves }: a perfect maze has only one.
}
verdict-shortest = { $count ->
    [0] The shortest route takes { moves }.
   *[other] { $solvers } found a shortest route, of { moves }.
}
verdict-cheapest = { $count ->
    [0] The least cost is { $cost }.
   *[other] Least cost: { $solvers }, with { $cost }.
}
verdict-fewest = { $count ->
    [0] The fewest moves are { $moves }.
   *[other] Fewest moves: { $solvers }, with { $moves }.
}
verdict-longer = { $solver }'s route is { moves } longer ({ $percent }%): { $reason }.
verdict-dearer = { $solver }'s route costs { $excess } too much ({ $percent }%): { $reason }.
reason-no-promise = it does not promise the best
reason-counts-moves = it counts moves, not cost
reason-overestimates = its heuristic overestimates
verdict-gave-up = { $solver } gave up at step { $steps }: it was going round in circles.
verdict-refused = { $solver } cannot run here: { $reason }.
refusal-thin-walls = it needs a tile map, and this maze has thin walls
refusal-not-square = it needs a square grid
refusal-costs = it needs equal costs, and this maze has mud
refusal-portals = it cannot take portals
refusal-corners = it cannot cut corners

## Predict

quiz-ask = Click the cell that { $solver } takes next.
quiz-ask-from-goal = Click the cell that { $solver } takes next, from the goal's side.
quiz-over = The search is over.
quiz-score = Score: { $right } of { $asked }.
quiz-right = Right!
quiz-tied = Right! It was tied with { $next }, which the tie-break chose.
quiz-not-least = No: { $guess } has { $guess_numbers }, but { $next } has { $next_numbers }, and the least goes first.
quiz-not-open = No: { $guess } was not open. { $next } was, with the least: { $next_numbers }.
quiz-already-expanded = No: { $guess } was already expanded. { $next } was open, with the least: { $next_numbers }.
quiz-dfs-order = No, { $next } and not { $guess }: DFS tries right, left, down, up, and from { $from } the first unseen way led { $direction }.
quiz-dfs-backed-up = No, { $next } and not { $guess }: DFS backed up to { $from }, the nearest cell on its stack with an unseen neighbour, and went { $direction }.
quiz-rule = No, it was { $next }. { $rule }
dfs-order-hex = DFS takes the first unseen cell of right, left, down-right, up-left, down-left and up-right, and backs up if there is none.
dfs-order-triangle = DFS takes the first unseen cell of right, left, down and up, and backs up if there is none.
dfs-order-polar = DFS takes the first unseen cell of clockwise, anticlockwise, outward, inward and second outward, and backs up if there is none.
direction-0 = right
direction-1 = left
direction-2 = down
direction-3 = up
direction-4 = down and right
direction-5 = up and left
direction-6 = down and left
direction-7 = up and right
direction-8 = through the portal

## Study

study-idle = One maze proves little. Run study tries the chosen solvers on { $count } mazes of this kind.
study-running = Solving { $count } mazes…
study-done = Solved { $count } mazes.
study-winners = Over { $count } mazes, the fewest cells were expanded by { $wins }.
study-wins = { $solver } in { $count }

## Notices

notice-problem = { $problem }
notice-solid-end = That cell is solid. Choose an open one.
notice-too-small = This generator needs at least { $least }×{ $least } cells.
notice-no-room = This maze has room for only { $most } { $what ->
    [obstacles] obstacles
    [blocks] blocks
   *[portals] pairs of portals
}.
notice-needs-squares = { $name } needs a whole square grid, so another generator took over.
notice-empty-mask = The mask covers no cell at this size, so it was taken off.
notice-portal-touches = The two ends of a portal must not touch.
notice-opened = Opened { $name }, { $size }.
notice-wall-digit = It is a 0/1 matrix, read with { $digit } as the wall.
notice-saved = Saved { $name }. { $notes }
notice-not-saved = Could not save { $name }: { $problem }
notice-no-file = No file was chosen.
notice-no-dialog = No file was chosen. If no dialog appeared, install xdg-desktop-portal or zenity.
notice-nothing-to-paste = There is no text on the clipboard.
notice-paste-refused = The browser did not allow reading the clipboard. Allow it, or open a file instead.
notice-link-copied = Link copied.
notice-link-copied-desktop = Link copied. Paste it into the game, or put it after the address of the web page.
notice-link-in-address = The browser did not allow copying. The link is in the address bar.
notice-link-too-large = This maze is too large for a link. Share it as a file instead.

store-newer = { $file } is from a newer Mazewright. It is left as it is, so changes to it will not be kept.
store-damaged = { $file } is damaged ({ $problem }). It was kept as { $kept }.
store-unreadable = { $file } cannot be read ({ $problem }). It is left as it is, so changes to it will not be kept.
store-unwritable = Could not write { $file } ({ $problem }). The earlier one is kept; use Save to keep your work.
store-no-home = there is no data folder; set MAZEWRIGHT_HOME

cannot-start = the game cannot start: { $cause }. The commands generate, solve, info and convert need no window; see mazewright --help.
no-display = there is no display
no-adapter = there is no graphics adapter
