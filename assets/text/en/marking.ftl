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
