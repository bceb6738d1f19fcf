# The verdict on a student's search. The command line reads this file too, so each message stays
# on one line and uses nothing but variables.

marking-right = Right: every step is legal, and so is the path.
marking-right-no-route = Right: every cell that can be reached was taken, and there is no route.
marking-repeat = Step { $step } takes { $cell } a second time, so that step is ignored.
marking-repeats = { $count } steps take a cell again, so they are ignored. The first is step { $step }, at { $cell }.
marking-too-many-repeats = { $count } steps take a cell again, which is more than the number of different cells, { $cells }. The first is step { $step }, at { $cell }. This search should remember the cells that it has taken, and skip them.

## The order

marking-not-a-cell = Step { $step }: you took { $cell }, which is a wall or off the maze.
marking-not-start = Step 1: you took { $cell }, but a search begins at the start, { $other }.
marking-not-open = Step { $step }: you took { $cell }, which was not open: no cell taken so far has a move to it.
marking-after-goal = Step { $step }: you took { $cell } after the goal { $other }, where the search ends.
marking-not-least = Step { $step }: you took { $cell } with { $letter } = { $rank } while { $other } was open with { $letter } = { $least }.
marking-not-nearest = Step { $step }: you took { $cell } at depth { $rank } while { $other } was open at depth { $least }.
marking-not-deepest = Step { $step }: you took { $cell } while { $other } was open beside the cell of step { $later }. Depth-first search continues from the latest cell with a neighbour not yet taken.
marking-not-newest = Step { $step }: you took { $cell }, opened at step { $earlier }, while { $other }, opened at step { $later }, was above it on the stack.
marking-empty-order = The order is empty. It should list the cells as they are taken, from the start, { $other }.
marking-stopped = You stopped after step { $step } with no goal reached, while { $other } was still open.
marking-stopped-at-sight = You stopped after step { $step } with the goal { $cell } open at { $letter } = { $rank }, while { $other } was open with { $letter } = { $least } and might have led to a cheaper route.

## The path

marking-path-empty = The path is empty, but your search reached a goal.
marking-path-without-route = No goal can be reached, so the path should be empty.
marking-path-backwards = The path runs backwards: it should begin at the start, { $other }.
marking-path-start = The path begins at { $cell }, and not at the start, { $other }.
marking-path-move = The path goes from { $other } to { $cell }, which is not a legal move.
marking-path-twice = The path visits { $cell } twice.
marking-path-untaken = The path runs through { $cell }, which your search never took.
marking-path-past-goal = The path continues past the goal { $cell }.
marking-path-end = The path ends at { $cell }, which is not a goal.
marking-path-long = The path has { $found } moves, and there is a route of only { $least }.
marking-path-expensive = The path costs { $found }, and there is a route that costs { $least }.

## What the whole order fits

mistake-h-ignored = Likely mistake: h ignored. Your order fits a search that takes the least g.
mistake-g-ignored = Likely mistake: g ignored. Your order fits a search that takes the least h.
mistake-cost-ignored = Likely mistake: cost ignored. Your order fits a search in which every move costs 1.
mistake-queue-for-heap = Likely mistake: cost ignored, and h ignored. Your order fits breadth-first search.
mistake-first-sight = Likely mistake: stopped when the goal was first seen. Test for the goal when a cell is taken, not when it is opened.
mistake-goal-listed-early = Likely mistake: stopped when the goal was first seen, and listed it as taken. You may stop there, but then leave the goal out of the order.
mistake-first-way-kept = Likely mistake: a cheaper way to an open cell was ignored. Your order fits a search that keeps the first g that it finds.
mistake-stack-for-queue = Likely mistake: a stack instead of a queue. Your order fits depth-first search.
mistake-queue-for-stack = Likely mistake: a queue instead of a stack. Your order fits breadth-first search.
mistake-cost-counted = Likely mistake: costs counted. Your order fits a search that takes the least cost, and not the fewest moves.
mistake-h-added = Likely mistake: h added. Your order fits A*.
mistake-g-added = Likely mistake: g added. Your order fits A*.
mistake-cost-rounded = Likely mistake: costs rounded. Your order fits a search that turns each cost into a whole number.
mistake-h-weighted = Likely mistake: h weighted. Your order fits a search in which h counts for more than g.
mistake-fits-another = It also fits another mistake, and this maze cannot show which one you made.
marking-h-and-diagonals = This maze has diagonal moves, so the Manhattan distance is too high for h. Use the h that the problem gives.
marking-h-and-portals = This maze has portals, so a distance across the grid can be too high for h. Use the h that the problem gives.

## Iterative deepening

marking-too-deep = Step { $step }: you took { $cell } at depth { $rank }, but the limit of pass { $pass } is at most { $bound }.
marking-over-bound = Step { $step }: you took { $cell } with f = { $rank }, but the bound of pass { $pass } is at most { $bound }.
marking-missed-depth = Step { $step }: you began a new pass, but pass { $pass } never took { $other }, which is within its limit at depth { $rank }.
marking-missed-f = Step { $step }: you began a new pass, but pass { $pass } never took { $other }, which is within its bound with f = { $rank }.
marking-off-the-way = Step { $step }: you took { $cell }, but nothing on your way from the start to { $top } has a move to it.
marking-pass-stopped = You stopped after step { $step } with no goal reached, though pass { $pass } had not taken { $other }, which can be reached.
marking-goal-over-bound = You stopped after step { $step } at the goal { $cell }, whose f is at least { $rank }, but the bound of pass { $pass } is at most { $bound }.
mistake-no-bound = Likely mistake: no limit. Your order fits one plain depth-first search.
mistake-no-passes-bfs = Likely mistake: no passes. Your order fits breadth-first search.
mistake-no-passes-astar = Likely mistake: no passes. Your order fits A*.
mistake-visited-shared = Likely mistake: one visited set for a whole pass, which shuts out a better way that comes later. Skip only what is on the current path, or what this pass has reached by a way at least as good.
mistake-visited-kept = Likely mistake: what was visited is remembered from one pass to the next. Begin each pass with nothing.
mistake-goal-before-bound = Likely mistake: the goal is tested before the bound. Test the bound first.
mistake-bound-raised = Likely mistake: the bound is too high, or is tested too late. Raise it only to the least value that was over it, and test it before you ask for successors.
mistake-gave-up = Likely mistake: gave up too soon. There is no route only when a pass turns nothing away for being over its bound.
mistake-pass-not-deep = Likely mistake: a queue instead of a stack. Each pass should go depth-first, from the start.

## A heuristic for collecting all the yarn

marking-no-collecting = A search is a route to one goal, so it cannot collect them all. That is the heuristic's exercise.
marking-too-many-states = This is too large to ask for every h. The limits are { $states } states, { $moves } moves between them and { $goals } goals. Each goal less about halves the states.
marking-cannot-collect = From { $cell }, the yarn at { $left } cannot all be collected, so there is no cost to guess.
marking-h-right = Right: h is admissible and consistent. States that A* expands with it: { $count }, against { $blind } with h = 0.
marking-h-strong = Right: h is admissible and consistent, and A* expands { $count } states with it. This step allows { $most }, and h = 0 takes { $blind }.
marking-h-weak = Your h is admissible and consistent, but A* expands { $count } states with it. This step allows { $most }, and h = 0 takes { $blind }. A higher h saves more.
marking-h-count = The list h should have a number for each state, { $states } in all, but it has { $count }.
marking-h-no-number = At { $cell } with yarn left at { $left }, h is not a finite number.
marking-h-negative = At { $cell } with yarn left at { $left }, h = { $h }. It must not be negative.
marking-h-at-end = At { $cell } with no yarn left, h = { $h }. It must be 0 there.
marking-h-too-high = Not admissible: at { $cell } with yarn left at { $left }, h = { $h }, but collecting it costs only { $cost }.
marking-h-drops = Not consistent: at { $cell } with yarn left at { $left }, h = { $h }, and after the move to { $other } it is { $after }. It falls by { $drop }, but the move costs only { $cost }.
mistake-distances-added = Likely mistake: the distances to all the balls are added up, though one walk can pass several.
mistake-yarn-counted = Likely mistake: the balls are counted, though a move here can cost less than 1.
mistake-yarn-counted-twice = Likely mistake: the nearest ball counts twice, by its distance and in the number of balls.
mistake-across-grid = Likely mistake: a distance across the grid, which a diagonal or a portal can beat. Use problem.distance.
mistake-tree-with-place = Likely mistake: the spanning tree includes where you stand, so one move can shorten several of its branches. Span only the yarn, and add the distance to the nearest ball.
marking-h-and-short-cuts = This maze has diagonals or portals, so a distance across the grid can be too high.

## The same on a graph

marking-right-no-route-on-graph = Right: every node that can be reached was taken, and there is no route.
marking-repeats-on-graph = { $count } steps take a node again, so they are ignored. The first is step { $step }, at { $cell }.
marking-too-many-repeats-on-graph = { $count } steps take a node again, which is more than the number of different nodes, { $cells }. The first is step { $step }, at { $cell }. This search should remember the nodes that it has taken, and skip them.
marking-not-a-cell-on-graph = Step { $step }: you took { $cell }, which is no node of the graph.
marking-not-open-on-graph = Step { $step }: you took { $cell }, which was not open: no node taken so far has a move to it.
marking-not-least-on-graph = Step { $step }: you took { $cell } with { $letter } = { $rank } while { $other } was open with { $letter } = { $least }.
marking-not-nearest-on-graph = Step { $step }: you took { $cell } at depth { $rank } while { $other } was open at depth { $least }.
marking-not-deepest-on-graph = Step { $step }: you took { $cell } while { $other } was open beside the node of step { $later }. Depth-first search continues from the latest node with a neighbour not yet taken.
marking-not-newest-on-graph = Step { $step }: you took { $cell }, opened at step { $earlier }, while { $other }, opened at step { $later }, was above it on the stack.
marking-empty-order-on-graph = The order is empty. It should list the nodes as they are taken, from the start, { $other }.
marking-stopped-on-graph = You stopped after step { $step } with no goal reached, while { $other } was still open.
marking-stopped-at-sight-on-graph = You stopped after step { $step } with the goal { $cell } open at { $letter } = { $rank }, while { $other } was open with { $letter } = { $least } and might have led to a cheaper route.
mistake-first-sight-on-graph = Likely mistake: stopped when the goal was first seen. Test for the goal when a node is taken, not when it is opened.
mistake-first-way-kept-on-graph = Likely mistake: a cheaper way to an open node was ignored. Your order fits a search that keeps the first g that it finds.
mistake-fits-another-on-graph = It also fits another mistake, and this graph cannot show which one you made.

## The names of the tests, which must be short

test-own = { $name }
test-start-is-goal = Start is goal
test-one-route = One route
test-no-route = No route
test-first-sight = First sight
test-loops = Loops
test-mud = Mud
test-cheaper-way = Cheaper way
test-several-goals = Several goals
test-all-together = All together
test-weight = Weight of h
test-fractions = Fractions
test-one-ball = One ball
test-two-balls = Two balls
test-diagonals = Diagonals
test-nearest-first = Nearest first
test-portal = Portal
test-drop = Sudden drop
test-step-1 = Fast
test-step-2 = Faster
test-step-3 = Fastest
