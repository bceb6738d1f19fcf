## The status line

status-reading = Reading the maze…
status-writing = Making the file…
status-carving = Carving a maze of { $size } from seed { $seed }. Enter finishes, P pauses.
    .touch = Carving a maze of { $size } from seed { $seed }.
status-then-swipe = Then swipe to walk it.
status-carving-paused = Carving is paused. P runs, the dot key takes one step, Enter finishes.
    .touch = Carving is paused.
status-finishing = Finishing a maze of { $size } from seed { $seed }…
status-choosing = Choosing among 25 mazes of { $size }…
status-play = Walk to the star with the arrows or WASD, or lead the player with the pointer. Space shows the solution.
    .touch = Walk to the star: swipe to run to the next junction, or drag the player.
status-walk = Walk to the goal with the arrows or WASD.
    .touch = Walk to the goal: swipe, or drag the player.
status-fog = Find the star. You see only along open corridors; H gives a hint.
    .touch = Swipe to find the star. You see only along open corridors.
status-race = Get to the star before the red triangle. It starts when you move.
    .touch = Swipe to get to the star before the red triangle. It starts when you move.
status-race-lost = Your rival got there first. Keep going, or press Home to race again.
    .touch = Your rival got there first. Keep going, or tap Restart to race again.
status-paused = Paused, and the clock has stopped. Move, or press P, to continue.
    .touch = Paused, and the clock has stopped. Move to continue.
status-leading = Leading: move the pointer along a passage. Move it far away to stop.
    .touch = Leading: move your finger along a passage.
status-on-portal = You are on a portal. E takes you to the other one with the same letter.
    .touch = You are on a portal. Tap Take portal to go to the one with the same letter.
status-cut-off = The goal cannot be reached from here. R makes a new maze.
    .touch = The goal cannot be reached from here. The menu has New maze.
status-walking = Walking { $solver }'s route. Press an arrow to take control.
    .touch = Walking { $solver }'s route. Swipe to take control.
status-solving = { $solver } is searching. Enter finishes.
    .touch = { $solver } is searching.
status-solved = { $solver } found a route of { moves }, after expanding { cells }.
status-solved-walking = { $solver } found a route of { moves }, after { steps } through { cells }.
status-no-route = The goal cannot be reached. The colour shows how far { $solver } got: { cells }.
status-fish-walled-in = The fish cannot be reached: walls block the way. The colour shows how far { $solver } got: { cells }.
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
steps = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}
times = { $count ->
    [one] time
   *[other] times
}

tool-wall-hint = Drag along the grid lines to build walls, or click one.
tool-solid-hint = Drag to paint solid tiles.
tool-erase-hint = Drag over walls, tiles, mud and portals to remove them.
tool-cost-hint = Drag to paint the cost of entering cells.
tool-portal-hint = Click two cells to join them, or a portal to remove it.
tool-portal-second = Now click the portal's other end.
tool-bridge-hint = Click a cell to make it a bridge, and again to turn it. Erase fills in its tunnel.
tool-start-hint = Click or drag to move the start.
tool-goal-hint = Click to add a goal or to remove one, or drag one.

won-title = You did it!
won-title-guided = At the goal
won-title-cat = The cat has its fish!
won-title-second = Second place
won = You reached the goal in { $seconds } s and { moves }.
won-guided = The solver's route took { moves }.
won-cat = The cat reached the fish in { moves }.
won-shortest = No route is shorter.
won-shortest-is = The shortest route takes { $moves } { $moves ->
    [one] move
   *[other] moves
}.
won-cost = Your route cost { $cost }; the cheapest costs { $best }.
won-visited = Cells visited: { $visited }. DFS expanded { $dfs }, and A* { $astar }.
race-won = You beat your rival.
race-lost = Your rival was first, so this run does not count.
record = Your best: { $stars } of 3 stars, { $seconds } s.
record-new = A new record, with { $stars } of 3 stars!
record-none-hint = A run with a hint earns no stars and sets no record.
record-none-solution = A run with the solution earns no stars and sets no record.
record-none-overlay = A run with the arrows or the heat map on earns no stars and sets no record.
record-none-seen-solved = You have been shown the way through this maze, so it earns no stars and sets no record.
record-none-seen-without-fog = You have seen this maze without its fog, so it earns no stars and sets no record.
record-none-moved = A run with a moved start or goal sets no record.

## Compare

verdict-searching = { $solvers } { $count ->
    [one] is searching, one cell per step.
   *[other] are searching, one cell per step.
} P pauses, Enter finishes.
    .touch = Searching, one cell per step: { $solvers }.
verdict-still-searching = { $solvers } { $count ->
    [one] is
   *[other] are
} still searching.
verdict-paused = Paused. P runs. The comma key steps back, the dot key forward.
    .touch = Paused.
verdict-judging = Calculating the result…
verdict-arrived = { $solver } reached the goal after { cells }, by a route of { moves }.
verdict-arrived-walking = { $solver } reached the goal after { steps }, by a route of { moves }.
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
verdict-same-steps = { $solvers } { $count ->
    [one] took
   *[other] each took
} { steps }.
verdict-fewer-steps = { $solvers } took { $count ->
    [2] fewer
   *[other] the fewest
} steps: { $steps }, against { $others }.
verdict-figure = { $cells } for { $solver }
verdict-lucky = DFS was lucky: its order of directions suits this start and goal.
verdict-one-route = { $count ->
    [1] Its route of { moves } is the only one, because this maze has no loops.
    [2] Both found the same route of { moves }: a perfect maze has only one.
   *[other] All found the same route of { moves }: a perfect maze has only one.
}
verdict-shortest = { $count ->
    [0] The shortest route takes { moves }.
   *[other] { $solvers } found a shortest route, of { moves }.
}
verdict-cheapest = { $count ->
    [0] The least cost is { $cost }.
   *[other] Least cost ({ $cost }): { $solvers }.
}
verdict-fewest = { $count ->
    [0] The least number of moves is { $moves }.
   *[other] Fewest moves ({ $moves }): { $solvers }.
}
verdict-longer = { $solver }'s route is { moves } longer (+{ $percent }%): { $reason }.
verdict-more-expensive = { $solver }'s route costs { $excess } more than the cheapest (+{ $percent }%): { $reason }.
reason-no-promise = it does not promise the best route
reason-counts-moves = it counts moves, not cost
reason-overestimates = its heuristic overestimates. At cell { $cell } it guesses { $guess }, but the real cost is { $rest }
reason-inconsistent = its heuristic is not too high on the best route, but it is inconsistent
verdict-cut-short = { $solver } stopped after { $steps } steps, which is the game's limit. Try a smaller maze.
verdict-gave-up = { $solver } gave up at step { $steps }: { $steps ->
    [1] it had nowhere to go
   *[other] it was walking in circles
}.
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
quiz-not-least = No: { $guess } has { $guess_numbers }, but { $next } has { $next_numbers }, and the lowest goes first.
quiz-not-open = No: { $guess } was not open.
quiz-already-expanded = No: { $guess } was already expanded.
quiz-next-least = { $next } was open, and the lowest: { $next_numbers }.
quiz-next-oldest = { $next } was the oldest in the queue.
quiz-not-oldest = No: { $guess } was in the queue, but { $next } joined it earlier, and the oldest goes first.
quiz-other-side = No: { $guess } was open on the other side. It was this side's turn, and it took { $next }.
quiz-not-scored = You saw this step before, so it is not scored.
quiz-dfs-order = No, { $next } and not { $guess }: DFS tries { $order }, and from { $from } the first unseen way led { $direction }.
quiz-dfs-backed-up = No, { $next } and not { $guess }: DFS backed up to { $from }, the nearest cell on its stack with an unseen neighbour, and went { $direction }.
quiz-rule = No, it was { $next }. { $rule }
dfs-order-hex = DFS takes the first unseen cell of right, left, down-right, up-left, down-left and up-right, and backs up if there is none.
dfs-order-triangle = DFS takes the first unseen cell of right, left, down and up, and backs up if there is none.
dfs-order-polar = DFS takes the first unseen cell of clockwise, counterclockwise, outward, inward and second outward, and backs up if there is none.
direction-0 = right
direction-1 = left
direction-2 = down
direction-3 = up
direction-4 = down and right
direction-5 = up and left
direction-6 = down and left
direction-7 = up and right
direction-portal = through the portal
direction-tunnel = under the bridge

## Study

study-idle = One search is not a fair test. Run study tries the chosen solvers on { study-subject }.
study-subject = { $unit ->
    [pairs] { $count } random pairs of start and goal on { $name }
   *[mazes] { $count } mazes made by { $name }
}
study-running = Solving { study-subject }…
study-done = Studied { study-subject }.
study-winners = A solver wins if it { $unit ->
    [steps] takes the fewest steps
   *[cells] expands the fewest cells
}. { $wins }.
study-wins = { $solver } won { $count } { times }
study-tie = { $solvers } tied for the fewest { $unit ->
    [steps] steps
   *[cells] cells
} { $count } { times }.
study-ties = There was a tie { $count } { times }.
study-gave-up = { $solver } gave up { $count } { times }.
study-refused = { $solver } could not run { $count } { times }: { $reason }.
study-no-route = There was no route { $count } { times }.
study-skipped-ends = Mazes left out because the fixed start or goal was solid: { $count }.
study-skipped-recipe = Seeds left out because they gave no maze with these settings: { $count }.
study-outdated = The settings have changed. Press Run study to use the new ones.

## Notices

notice-problem = { $problem }
notice-solid-end = That cell is solid. Choose an open one.
notice-lesson-locked = This lesson depends on its maze, so you cannot change it.
notice-lesson-predicts = In this lesson the search continues only when you click a cell.
notice-kept-is-gone = That maze is no longer in My mazes.
notice-too-small = This generator needs at least { $least }×{ $least } cells.
notice-no-room = This maze has room for only { $most } { $what ->
    [obstacles] obstacles
    [blocks] blocks
   *[portals] pairs of portals
}.
notice-needs-squares = { $name } needs a whole square grid, so the game chose another generator.
notice-empty-mask = The mask covers no cell at this size, so the game removed it.
notice-portal-touches = The two ends of a portal must not touch.
notice-no-bridge-here = A bridge needs an open cell on both sides, and cannot be at the end of another tunnel.
notice-cannot-weave = Bridges need squares, and Backtracker or Kruskal, so this maze has none.
notice-no-difficulty = None of 25 mazes with these settings has a route, so the game cannot choose one by difficulty.
notice-opened = Opened { $name }, { $size }.
status-preview = Check how { $name } was read, and then open it.
notice-file-saved = { $name } was saved, so the maze was updated.
notice-file-saved-over-edits = { $name } was saved, but you have edited the maze here.
notice-saved = Saved { $name }. { $notes }
notice-not-saved = Could not save { $name }: { $problem }
notice-no-file = No file was chosen.
notice-no-dialog = No file was chosen. If no dialog appeared, install xdg-desktop-portal or zenity.
notice-nothing-to-paste = There is no text or picture on the clipboard.
notice-paste-refused = The browser did not allow reading the clipboard. Allow it, or open a file instead.
notice-link-copied = Link copied.
notice-link-copied-desktop = Link copied. Paste it into the game, or put it after the address of the web page.
notice-link-too-large = This maze is too large for a link. Share it as a file instead.

store-newer = { $file } is from a newer Mazewright. The game will not write to it, so your changes will not be saved.
store-damaged = { $file } is damaged ({ $problem }). It was kept as { $kept }.
store-unreadable = { $file } cannot be read ({ $problem }). The game will not write to it, so your changes will not be saved.
store-unwritable = Could not write { $file } ({ $problem }). The earlier one is kept; use Save to keep your work.
store-full = Storage is full, so the latest changes are not stored. Nothing older was removed. In My mazes you can export everything, or delete mazes to make room.
store-not-removed = Could not remove { $file } ({ $problem }).
store-no-home = there is no data folder; set MAZEWRIGHT_HOME
backup-imported = Imported the backup and its settings. Mazes added: { $added }; already here: { $known }. Records merged: { $records }.
backup-newer = { $name } is a backup from a newer Mazewright, so nothing was imported.
backup-damaged = { $name } is a damaged backup ({ $problem }), so nothing was imported.

cannot-start = the game cannot start: { $cause }. The commands generate, solve, info and convert need no window; see mazewright --help.
gpu-failed = The graphics card stopped working ({ $cause }), so the game saved and closed. Start it again to go on where you were.
no-display = there is no display
no-adapter = there is no graphics adapter
