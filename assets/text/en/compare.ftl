### Compare, Predict and a student's answer

hint-predict = Left click: your prediction · Wheel: zoom
    .touch = Tap: your prediction · Pinch: zoom
predict = Predict
predict-about = The search waits, and you click the cell that the first pane takes next.
first-difference = First difference
no-difference = This needs two solvers that take different cells at some step.
try-loops = Try a maze with loops
show-best = Show a best route
hide-best = Hide the best route
verdict-searching = { $solvers } { $count ->
    [one] is searching, one cell per step.
   *[other] are searching, one cell per step.
} P pauses, Enter finishes.
    .touch = Searching, one cell per step: { $solvers }.
    .nodes = { $solvers } { $count ->
    [one] is searching, one node per step.
   *[other] are searching, one node per step.
} P pauses, Enter finishes.
    .nodes-touch = Searching, one node per step: { $solvers }.
    .states = { $solvers } { $count ->
    [one] is searching, one state per step.
   *[other] are searching, one state per step.
} P pauses, Enter finishes.
    .states-touch = Searching, one state per step: { $solvers }.
verdict-still-searching = { $solvers } { $count ->
    [one] is
   *[other] are
} still searching.
verdict-paused = Paused. P runs. The comma key steps back, the dot key forward.
    .touch = Paused.
verdict-judging = Calculating the result…
verdict-first-difference = Step { $step } is the first difference: { $choices }.
verdict-takes = { $solver } takes { $cell }
verdict-arrived = { $solver } reached the goal after { cells }, by a route of { moves }.
    .nodes = { $solver } reached the goal after { cells.nodes }, by a route of { moves }.
    .states = { $solver } reached the goal after { cells.states }, by a route of { moves }.
verdict-arrived-walking = { $solver } reached the goal after { steps }, by a route of { moves }.
verdict-your-run = You took { moves }, and visited { cells }.
verdict-same-work = { $solvers } { $count ->
    [one] expanded
   *[other] each expanded
} { cells }.
    .nodes = { $solvers } { $count ->
    [one] expanded
   *[other] each expanded
} { cells.nodes }.
    .states = { $solvers } { $count ->
    [one] expanded
   *[other] each expanded
} { cells.states }.
verdict-less-work = { $solvers } expanded { $count ->
    [2] fewer
   *[other] the fewest
} cells: { $cells }, against { $others }.
    .nodes = { $solvers } expanded { $count ->
    [2] fewer
   *[other] the fewest
} nodes: { $cells }, against { $others }.
    .states = { $solvers } expanded { $count ->
    [2] fewer
   *[other] the fewest
} states: { $cells }, against { $others }.
verdict-same-steps = { $solvers } { $count ->
    [one] took
   *[other] each took
} { steps }.
verdict-fewer-steps = { $solvers } took { $count ->
    [2] fewer
   *[other] the fewest
} steps: { $steps }, against { $others }.
verdict-figure = { $cells } for { $solver }
verdict-lucky = That was luck: from other starts and goals, { $solver } wins more often.
verdict-no-usual-winner = That proves little: from other starts and goals, there is no clear winner.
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
    .nodes = its heuristic overestimates. At { $cell } it guesses { $guess }, but the real cost is { $rest }
reason-inconsistent = its heuristic is not admissible, or not consistent
luck = Is it luck? Who did less work, on { $count } other starts and goals:
luck-cut-short = Is it luck? Who did less work, on only { $count } other starts and goals (more would be slow):
luck-working = Is it luck? Trying other starts and goals…
luck-no-pairs = Is it luck? No other start and goal that was tried has a route.
luck-tie = tie
luck-part = { $solver } won { $count }
luck-won = { $solver } did the least work in { $count } of { $pairs }, and found a best route in { $best }.
luck-tied = No single solver did the least work in { $count } of { $pairs }.
luck-typical = Click to watch a typical case, from { $start } to { $goal }. Its steps: { $figures }.
notice-typical-win = The start and goal have moved to a typical win for { $solver }.
notice-typical-tie = The start and goal have moved to a typical tie.
try = Try
experiment-loops = Loops
experiment-loops-watch = With loops there are many routes. Watch DFS wander and keep the first that it finds, while A* finds a shortest one.
experiment-open-field = Open field
experiment-open-field-watch = Watch A* go straight, since its guess of the distance is exact here. BFS has no guess, and spreads every way.
experiment-mud = Mud
experiment-mud-watch = Watch the costs. BFS counts only moves, so it crosses the mud and pays. Dijkstra counts cost, and goes around.
experiment-trap = A trap
experiment-trap-watch = Watch Greedy follow what looks nearest to the goal, and take the winding way. A* also counts the way so far, and finds the short one.
experiment-no-route = No route
experiment-no-route-watch = The fish is walled in. Watch both expand every cell that they can reach: no guess helps to prove that there is no route.
experiment-changed = You have changed this experiment.
experiment-leave = Back to my maze
experiment-leave-short = My maze
experiment-next = Next: { $name }
quiz-ask = Click the cell that { $solver } takes next.
    .nodes = Click the node that { $solver } takes next.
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
quiz-tie-newest = No: { $guess } was tied with { $next }, which was opened later, and the newest goes first.
quiz-tie-oldest = No: { $guess } was tied with { $next }, which was opened earlier, and the oldest goes first.
quiz-tie-alphabetical = No: { $guess } was tied with { $next }, which comes first in alphabetical order.
answer-heading = Student's answer
answer-judging = Checking the answer…
answer-is-right = The answer is right as { $algorithm }: every step is legal, and so is its result. Any tie-break is allowed.
answer-is-wrong = The answer is wrong as { $algorithm }.
answer-guessed = It does not name its algorithm, so the closest one was assumed.
answer-stack-guessed = The stack and g shown are guessed from the order, and may differ from the program's.
answer-on-this-maze = It does not name its maze, so this one was assumed. If it is for another, open that.
answer-for-other-maze = The answer is for another maze. Open that maze to check it.
check-as = Check as
remove-answer = Close the answer
go-to-fault = Go to step { $step }
program-heading = Student's program
program-running = The student's program is running…
program-failed = The student's program failed: { $cause }
run-again = Run it again
