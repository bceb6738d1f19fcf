### The pages of a handout

handout = Search by hand
handout-task = Trace by hand: { $search }
handout-key = Key: { $search }
handout-tuned = { $name } ({ $tuning })
handout-weight = h multiplied by { $weight }
handout-ties-newest = ties go to the newest
handout-ties-oldest = ties go to the oldest
handout-number = Exercise { $number } · { $heading }
handout-ties-alphabetical = alphabetical order
handout-revisit-cheaper = with reopening
handout-revisit-always = tree search
handout-solver-astar = A*
handout-solver-bfs = Breadth-first search
handout-solver-dfs = Depth-first search
handout-solver-dijkstra = Dijkstra's algorithm
handout-solver-greedy = Greedy best-first search
handout-solver-ida-star = IDA*
handout-solver-ids = Iterative deepening search
handout-solver-ucs = Uniform-cost search

## The rules of the maze

handout-between-sentences = {" "}
handout-ends = Start at the disc, and reach a star. Entering a cell costs 1, unless it says otherwise.
handout-diagonal = A diagonal move costs √2, about 1.41, times that.
handout-diagonal-no-corners = It needs both ways around the corner to be open.
handout-diagonal-one-corner = It needs one way around the corner to be open.
handout-diagonal-squeeze = It needs one way around to be open, or passes between two solid tiles.
handout-order = Try neighbours in this order: { $order }.
handout-right = right
handout-left = left
handout-down = down
handout-up = up
handout-down-right = down-right
handout-up-left = up-left
handout-down-left = down-left
handout-up-right = up-right
handout-order-hex = right, left, down-right, up-left, down-left, up-right
handout-order-triangle = right, left, then down or up
handout-order-polar = clockwise, counterclockwise, outward, inward, then the second outward cell; from the centre, ring 1 in the order of its names
handout-tunnel = A tunnel under a bridge is one move to the cell beyond, and costs 1 more.
handout-portal = An arrow is a portal to the cell that it names: one more move.
handout-tunnel-order = Try tunnels next, in the order right, left, down, up.
handout-portal-order = Try a portal last.
handout-order-alphabetical = Try neighbours in alphabetical order.
handout-long-alphabet = Names of two letters come after Z.
handout-weighted = The picture shows h after it has been multiplied.

## The rules of a graph

handout-from-to = Search from { $start } to { $goals }.
handout-from-to-any = Search from { $start } to any one of these goals: { $goals }.
handout-edge-costs = The number on an edge is its cost.
handout-one-way = An arrow can be followed only in its direction.
handout-parallel = Of several edges from one node to another, use only the cheapest.
handout-order-listed = Try neighbours in alphabetical order, except as follows.
handout-order-from = From { $node }: { $order }.

## The rules of the search

handout-depth-first = Each step enters the first neighbour that has not been entered, and pushes it. If there is none, pop the stack until there is. g is the number of moves on the stack. Stop when you enter a goal.
handout-rank-moves = g, the number of moves
handout-rank-cost = g, the cost so far
handout-rank-guess = f = h
handout-rank-sum = f = g + h
handout-passes = Search depth first, with a bound on { $rank }. The first bound is that of the start. Each step enters a neighbour that is within the bound, unless this pass has already reached it with the same or a lower g. When the stack is empty, raise the bound to the lowest value that lets a new cell in, and begin again. Stop when you enter a goal.
handout-best-first = Each step takes the open cell with the least { $rank }, and opens its neighbours that were never taken.
handout-tie-first = In a tie, take the one that was opened first.
handout-tie-last = In a tie, take the one that was opened last.
handout-opened-again = An open cell that gets a lower g counts as opened again.
handout-opened-once = An open cell keeps its first g and its place.
handout-stop = Stop when a goal is taken, not when it is opened.
handout-stop-early = Stop when a goal is opened.
handout-depth-first-tree = Each step enters the next untried neighbour of the top of the stack, even one that was entered before, and pushes it. If there is none, pop the stack until there is. g is the number of moves on the stack. Stop when you enter a goal.
handout-passes-tree = Search depth first, with a bound on { $rank }. The first bound is that of the start. Each step enters a neighbour that is within the bound, even one that was entered before. When the stack is empty, raise the bound to the lowest value that was over it, and begin again. Stop when you enter a goal.
handout-best-first-tree = Each step takes the entry with the least { $rank }, and opens all its neighbours, even those that are open or were taken. So a cell can be in the list several times.
handout-tie-alphabetical = In a tie, take the one that comes first in the alphabet.
handout-tie-same-name = Of two entries for one cell, take the one that was opened last.
handout-reopened = A cell that gets a lower g is opened again, even if it was taken.

## The question about h

handout-h-question = Is h admissible? Is it consistent? If not, name a cell or a move that shows it.
handout-admissible = h is admissible: it is never above the true cost.
handout-not-admissible = h is not admissible. It is above the true cost at: { $faults }.
handout-consistent = h is consistent: it never falls by more than a move costs.
handout-not-consistent = h is not consistent. It falls by more than the move costs on: { $faults }.

## The table and the key

handout-step = Step
handout-bound = Bound
handout-cell = Cell
handout-list-by-f = Open list after the step, next first, with each f
handout-list-by-g = Open list after the step, next first, with each g
handout-stack = Stack after the step, from the bottom
handout-empty = empty
handout-route = Route: { $cells }. Moves: { $moves }. Cost: { $cost }.
handout-no-route = There is no route.

## Only in HTML

handout-typing = Type in the fields. To keep your answers, print this page or print it to a PDF: closing it loses them. A table has more rows than you need.
handout-picture = The maze. The table “The maze in words” describes it.
handout-picture-route = The route is marked on the picture.
handout-about-table = The next table has what the picture shows. It lists the neighbours in the order to try them, with the whole cost of each move.
handout-in-words = The maze in words. Start: { $start }. Goals: { $goals }.
handout-neighbours = Neighbours in order, with the cost of the move
handout-start = { $name } (start)
handout-goal = { $name } (goal)
handout-start-and-goal = { $name } (start and goal)
handout-move = { $name } (cost { $cost })
handout-no-moves = none
handout-your-steps = Your steps: { $search }
handout-right-steps = The right steps: { $search }
handout-field = Step { $step }: { $column }

## The same on a graph

handout-ties-newest-on-graph = ties go to the newest
handout-ties-oldest-on-graph = ties go to the oldest
handout-ties-alphabetical-on-graph = alphabetical order
handout-order-alphabetical-on-graph = Try neighbours in alphabetical order.
handout-depth-first-on-graph = Each step enters the first neighbour that has not been entered, and pushes it. If there is none, pop the stack until there is. g is the number of moves on the stack. Stop when you enter a goal.
handout-depth-first-tree-on-graph = Each step enters the next untried neighbour of the top of the stack, even one that was entered before, and pushes it. If there is none, pop the stack until there is. g is the number of moves on the stack. Stop when you enter a goal.
handout-passes-on-graph = Search depth first, with a bound on { $rank }. The first bound is that of the start. Each step enters a neighbour that is within the bound, unless this pass has already reached it with the same or a lower g. When the stack is empty, raise the bound to the lowest value that lets a new node in, and begin again. Stop when you enter a goal.
handout-passes-tree-on-graph = Search depth first, with a bound on { $rank }. The first bound is that of the start. Each step enters a neighbour that is within the bound, even one that was entered before. When the stack is empty, raise the bound to the lowest value that was over it, and begin again. Stop when you enter a goal.
handout-best-first-on-graph = Each step takes the open node with the least { $rank }, and opens its neighbours that were never taken.
handout-best-first-tree-on-graph = Each step takes the entry with the least { $rank }, and opens all its neighbours, even those that are open or were taken. So a node can be in the list several times.
handout-tie-first-on-graph = In a tie, take the one that was opened first.
handout-tie-last-on-graph = In a tie, take the one that was opened last.
handout-tie-alphabetical-on-graph = In a tie, take the one that comes first in the alphabet.
handout-tie-same-name-on-graph = Of two entries for one node, take the one that was opened last.
handout-opened-again-on-graph = An open node that gets a lower g counts as opened again.
handout-opened-once-on-graph = An open node keeps its first g and its place.
handout-reopened-on-graph = A node that gets a lower g is opened again, even if it was taken.
handout-h-question-on-graph = Is h admissible? Is it consistent? If not, name a node or a move that shows it.
handout-cell-on-graph = Node
handout-list-by-f-on-graph = Open list after the step, next first, with each f
handout-list-by-g-on-graph = Open list after the step, next first, with each g
handout-picture-on-graph = The graph. The table “The graph in words” describes it.
handout-in-words-on-graph = The graph in words. Start: { $start }. Goals: { $goals }.
handout-neighbours-on-graph = Neighbours in order, with the cost of the move
