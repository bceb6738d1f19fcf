### The pages of a handout

handout = Search by hand
handout-task = Trace by hand: { $search }
handout-key = Key: { $search }
handout-tuned = { $name } ({ $tuning })
handout-weight = h multiplied by { $weight }
handout-ties-newest = ties go to the newest
handout-ties-oldest = ties go to the oldest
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
handout-tunnel = A tunnel under a bridge is one move to the cell beyond, and costs 1 more. Try tunnels next, in the order right, left, down, up.
handout-portal = An arrow is a portal to the cell that it names: one more move, which is tried last.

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
