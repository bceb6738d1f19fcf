# A line of pseudocode is "tags | text". It is lit when the step shown has one of its tags.
# Generators have begin, carve, branch, build and wander. Solvers have begin, step, goal, expand,
# open, deeper, back, again, fill and fail.

## Generators

generator-walk-jump = Walk and jump
generator-walk-jump-about = Walks at random, and when stuck jumps to any cell that can still grow.
generator-walk-jump-code =
    begin        | stand on the first cell
    carve branch | while a cell is unvisited
    carve branch |   if no neighbour is unvisited
    branch       |     jump to any visited cell
    branch       |     that still has one
    carve branch |   break into a random one
generator-backtracker = Backtracker
generator-backtracker-about = Walks at random, and when stuck backs up along its own trail.
generator-backtracker-code =
    begin        | put the first cell on the trail
    carve branch | while the trail is not empty
    carve branch |   if no neighbour is unvisited
    branch       |     back up along the trail
    carve branch |   else break into a random one
    carve branch |     and add it to the trail
generator-hunt-kill = Hunt and kill
generator-hunt-kill-about = Walks at random, and when stuck hunts row by row for an unvisited cell.
generator-hunt-kill-code =
    begin        | stand on the first cell
    carve branch | while a cell is unvisited
    carve branch |   if a neighbour is unvisited
    carve        |     break into a random one
    branch       |   else find the first unvisited
    branch       |     cell, and join it to the maze
generator-prim = Prim
generator-prim-about = Grows outwards by joining a random frontier cell to the maze.
generator-prim-code =
    begin | put a random cell in the maze
    carve | while there is a frontier
    carve |   take a random frontier cell
    carve |   join it to a random neighbour
    carve |     that is in the maze
    carve |   add its other neighbours
generator-kruskal = Kruskal
generator-kruskal-about = Breaks walls in random order wherever they divide two different sets.
generator-kruskal-code =
    begin | give each cell its own set
    carve | for each wall, in random order
    carve |   if it is between two sets
    carve |     break it
    carve |     merge the sets
generator-wilson = Wilson
generator-wilson-about = Adds random walks with their loops erased, so all mazes are equally likely.
generator-wilson-code =
    begin        | put one cell in the maze
    wander carve | for each cell outside the maze
    wander       |   until the walk meets the maze
    wander       |     step to a random neighbour
    wander       |     erase any loop that closes
    carve        |   carve what is left of the walk
generator-aldous-broder = Aldous-Broder
generator-aldous-broder-about = Walks at random until it has been everywhere; all mazes are equally likely.
generator-aldous-broder-code =
    begin        | stand on the first cell
    wander carve | while a cell is unvisited
    wander carve |   step to a random neighbour
    wander carve |   if it was unvisited
    carve        |     break the wall just crossed
generator-binary-tree = Binary tree
generator-binary-tree-about = Each cell breaks its upper or left wall, so routes lean to the top left.
generator-binary-tree-code =
    begin carve | for each cell except the first
    carve       |   toss a coin
    carve       |   break its upper or left wall
generator-sidewinder = Sidewinder
generator-sidewinder-about = Carves each row into runs, and joins each run to the row above.
generator-sidewinder-code =
    begin carve branch | for each cell, row by row
    carve branch       |   toss a coin
    carve              |   heads: carve right, along the run
    branch             |   tails: end the run, and break up
    branch             |     from a random cell of it
generator-eller = Eller
generator-eller-about = Works one row at a time, remembering only which of its cells connect.
generator-eller-code =
    begin carve branch | for each row
    carve              |   join some neighbours that are
    carve              |     in different sets
    carve              |     (in the last row, all of them)
    branch             |   break down from each set
    branch             |     at least once
generator-division = Division
generator-division-about = Starts open, and divides each room by a wall with one door.
generator-division-code =
    begin | the whole grid is one room
    build | while a room can be divided
    build |   choose a line across it, and a door
    build |   build the wall, except the door
    -     |   both halves are now rooms
generator-growing-tree = Growing tree
generator-growing-tree-about = Grows from the newest active cell, or sometimes from a random one.
generator-growing-tree-code =
    begin        | make the first cell active
    carve branch | while a cell is active
    branch       |   sometimes take a random one,
    carve        |   otherwise the newest
    carve branch |   break into an unvisited neighbour
    -            |   or, with none, make it inactive
generator-tile-prim = Prim on tiles
generator-tile-prim-about = Tunnels through solid tiles, never opening one that would close a loop.
generator-tile-prim-code =
    begin  | make 1,1 a candidate
    carve  | while there are candidates
    carve  |   take a random one
    carve  |   if at most one neighbour is open
    carve  |     open it, and add its neighbours
    branch | open a gap at the left and right
generator-obstacles = Obstacles
generator-obstacles-about = Scatters solid tiles over an open field; they may block the goal.
generator-obstacles-code =
    begin | choose a random goal
    build | for each other tile
    build |   decide at random
    build |   if it is chosen, make it solid
generator-caves = Caves
generator-caves-about = Smooths random noise into one connected cave.
generator-caves-code =
    begin carve | open about half of the tiles
    branch      | a few times, for each tile
    branch      |   copy most of its neighbours
    build       | keep one connected cave
    build       | bring it to about half of the grid
generator-empty = Empty
generator-empty-about = No walls at all, to draw on or to watch a solver spread.
generator-empty-code = begin | leave every cell open

## Extras

generator-braid = Braid
generator-braid-code =
    carve | until enough dead ends are gone
    carve |   take a random dead end
    carve |   break one of its walls
generator-loops = Loops
generator-loops-code =
    carve | for each inner wall
    carve |   decide at random
    carve |   if it is chosen, break it
generator-blocks = Blocks
generator-blocks-code =
    build | for each passage
    build |   decide at random
    build |   if it is chosen, build a wall
generator-mud = Mud
generator-mud-code =
    build | until there is enough mud
    build |   spread the patch by a cell,
    build |   or begin another
generator-weave = Bridges
generator-weave-code =
    begin | find places for crossings
    carve | for the chosen percentage of them
    carve |   lay a corridor over a tunnel

generator-portals = Portals
generator-portals-code =
    build | for each pair
    build |   join two random cells
    build |   that do not touch

## Solvers

solver-dfs = DFS
solver-dfs-long = depth-first search
solver-dfs-about = Goes deeper at the first unseen neighbour and backs up when stuck; the route may be long.
solver-dfs-code =
    begin     | push the start
    step      | while the stack is not empty
    step      |   cell = top of the stack
    step      |   if a neighbour is unseen
    deeper    |     push the first one
    goal      |     if it is the goal: done
    back fail |   else pop cell, backing up
    .nodes =
        begin     | push the start
        step      | while the stack is not empty
        step      |   node = top of the stack
        step      |   if a neighbour is unseen
        deeper    |     push the first one
        goal      |     if it is the goal: done
        back fail |   else pop node, backing up
solver-astar = A*
solver-astar-long = cost plus a guess
solver-astar-about = Takes the cell with the least cost so far plus a guess of the rest; finds the cheapest route.
solver-astar-code =
    begin  | open the start
    step   | while a cell is open
    step   |   cell = open one with least g + h
    goal   |   if cell is the goal: done
    expand |   for each neighbour
    expand |     if this way is new or cheaper
    open   |       set its parent, open it
    fail   | there is no route
    .nodes =
        begin  | open the start
        step   | while a node is open
        step   |   node = open one with least g + h
        goal   |   if node is the goal: done
        expand |   for each neighbour
        expand |     if this way is new or cheaper
        open   |       set its parent, open it
        fail   | there is no route
solver-bfs = BFS
solver-bfs-long = breadth-first search
solver-bfs-about = Spreads out in rings, oldest cell first; finds the fewest moves.
solver-bfs-code =
    begin  | queue the start
    step   | while the queue is not empty
    step   |   cell = { $next } in the queue
    goal   |   if cell is the goal: done
    expand |   for each neighbour
    expand |     if it is unseen
    open   |       set its parent, queue it
    fail   | there is no route
    .nodes =
        begin  | queue the start
        step   | while the queue is not empty
        step   |   node = { $next } in the queue
        goal   |   if node is the goal: done
        expand |   for each neighbour
        expand |     if it is unseen
        open   |       set its parent, queue it
        fail   | there is no route
solver-bfs-early-code =
    begin  | queue the start
    step   | while the queue is not empty
    step   |   cell = { $next } in the queue
    expand |   for each neighbour
    expand |     if it is unseen
    open   |       set its parent, queue it
    goal   |       if it is the goal: done
    fail   | there is no route
    .nodes =
        begin  | queue the start
        step   | while the queue is not empty
        step   |   node = { $next } in the queue
        expand |   for each neighbour
        expand |     if it is unseen
        open   |       set its parent, queue it
        goal   |       if it is the goal: done
        fail   | there is no route
bfs-takes-oldest = oldest
bfs-takes-alphabetical = first by name of the nearest
bfs-takes-newest = newest of least g
solver-dijkstra = Dijkstra
solver-dijkstra-long = cheapest first
solver-dijkstra-about = Takes the cell that was cheapest to reach; finds the cheapest route.
solver-dijkstra-code =
    begin  | open the start
    step   | while a cell is open
    step   |   cell = open one with least g
    goal   |   if cell is the goal: done
    expand |   for each neighbour
    expand |     if this way is new or cheaper
    open   |       set its parent, open it
    fail   | there is no route
    .nodes =
        begin  | open the start
        step   | while a node is open
        step   |   node = open one with least g
        goal   |   if node is the goal: done
        expand |   for each neighbour
        expand |     if this way is new or cheaper
        open   |       set its parent, open it
        fail   | there is no route
solver-ucs = UCS
solver-ucs-long = uniform-cost search
solver-ucs-about = Another name for Dijkstra: takes the cell that was cheapest to reach; finds the cheapest route.
solver-ucs-code = { solver-dijkstra-code }
    .nodes = { solver-dijkstra-code.nodes }
solver-ids = IDS
solver-ids-long = iterative deepening
solver-ids-about = Searches depth first again and again, one move deeper each time; finds the fewest moves.
solver-ids-code =
    begin      | bound = 0
    pass       | pass: push the start
    step       |   while the stack is not empty
    step       |     if a new or better move
    step       |     has depth ≤ bound
    deeper     |       push its cell
    goal       |       if it is the goal: done
    back       |     else pop, backing up
    raise fail |   bound + 1, if any was over
    .nodes =
        begin      | bound = 0
        pass       | pass: push the start
        step       |   while the stack is not empty
        step       |     if a new or better move
        step       |     has depth ≤ bound
        deeper     |       push its node
        goal       |       if it is the goal: done
        back       |     else pop, backing up
        raise fail |   bound + 1, if any was over
solver-ida-star = IDA*
solver-ida-star-long = iterative deepening A*
solver-ida-star-about = Searches depth first again and again, with a rising bound on g + h; finds the cheapest route.
solver-ida-star-code =
    begin      | bound = h of the start
    pass       | pass: push the start
    step       |   while the stack is not empty
    step       |     if a new or better move
    step       |     has g + h ≤ bound
    deeper     |       push its cell
    goal       |       if it is the goal: done
    back       |     else pop, backing up
    raise fail |   bound = least f over it, if any
    .nodes =
        begin      | bound = h of the start
        pass       | pass: push the start
        step       |   while the stack is not empty
        step       |     if a new or better move
        step       |     has g + h ≤ bound
        deeper     |       push its node
        goal       |       if it is the goal: done
        back       |     else pop, backing up
        raise fail |   bound = least f over it, if any
solver-greedy = Greedy
solver-greedy-long = nearest-looking first
solver-greedy-about = Takes the cell that looks nearest to the goal; quick, but the route may be long.
solver-greedy-code =
    begin  | open the start
    step   | while a cell is open
    step   |   cell = open one with least h
    goal   |   if cell is the goal: done
    expand |   for each neighbour
    expand |     if it is unseen
    open   |       set its parent, open it
    fail   | there is no route
    .nodes =
        begin  | open the start
        step   | while a node is open
        step   |   node = open one with least h
        goal   |   if node is the goal: done
        expand |   for each neighbour
        expand |     if it is unseen
        open   |       set its parent, open it
        fail   | there is no route
solver-bi-bfs = Two-way BFS
solver-bi-bfs-long = rings from both ends
solver-bi-bfs-about = Spreads rings from the start and the goal until they meet; finds the fewest moves.
solver-bi-bfs-code =
    begin  | queue the start; queue the goal
    step   | take turns between the two sides
    step   |   cell = { $next } in this queue
    expand |   for each neighbour
    expand |     note where the two sides meet
    open   |     if it is unseen, queue it
    goal   |   if no meeting can be better: done
    fail   | there is no route
solver-bi-astar = Two-way A*
solver-bi-astar-long = A* from both ends
solver-bi-astar-about = Runs A* from both ends until no better meeting can come; finds the cheapest route.
solver-bi-astar-code =
    begin  | open the start; open the goal
    step   | take turns between the two sides
    step   |   cell = open one with least g + h
    expand |   for each neighbour
    expand |     note where the two sides meet
    open   |     if new or cheaper, open it
    goal   |   if no meeting can be better: done
    fail   | there is no route
solver-jps = JPS
solver-jps-long = jump point search
solver-jps-about = A* that jumps along straight lines on a tile map; finds the cheapest route.
solver-jps-code =
    begin  | open the start
    step   | while a cell is open
    step   |   cell = open one with least g + h
    goal   |   if cell is the goal: done
    expand |   for each useful direction
    expand |     jump to a forced turn or goal
    open   |     if new or cheaper, open it
    fail   | there is no route
solver-tremaux = Trémaux
solver-tremaux-long = walking with chalk
solver-tremaux-about = Walks with chalk, and takes no passage more than twice; the route may be long.
solver-tremaux-code =
    begin        | stand on the start
    step         | until the goal is reached
    deeper again |   take an unmarked passage; mark it
    again        |     at an old cell, turn back
    back         |   with none, leave as you came
    goal         | once-marked passages are the route
    fail         | back at the start: no route
solver-dead-end = Dead-end filling
solver-dead-end-long = sees the whole maze
solver-dead-end-about = Fills every dead end, and then traces what is left; the route may be long.
solver-dead-end-code =
    fill  | for each dead end
    fill  |   fill it back to its junction
    begin | queue the start
    step  | while the queue is not empty
    step  |   cell = oldest in the queue
    goal  |   if cell is the goal: done
    open  |   queue new, unfilled neighbours
    fail  | there is no route
solver-wall-follower = Wall follower
solver-wall-follower-long = left hand on the wall
solver-wall-follower-about = Keeps its left hand on the wall; it gives up when that leads in circles.
solver-wall-follower-code =
    begin | walk right until you meet a wall
    step  | with your left hand on it
    step  |   turn left, else go straight,
    step  |   else turn right, else back
    goal  |   if this is the goal: done
    fail  |   if back where you met it: give up

## Heuristics

heuristic-auto = Automatic
heuristic-auto-long = distance with no walls
heuristic-auto-about = The closest guess that never overestimates on this maze, portals included.
heuristic-manhattan = Manhattan
heuristic-manhattan-long = Manhattan distance
heuristic-manhattan-about = Columns plus rows. It overestimates once there are diagonals.
heuristic-euclidean = Euclidean
heuristic-euclidean-long = straight-line distance
heuristic-euclidean-about = The straight line. Safe without portals, but a weak guess on a grid.
heuristic-octile = Octile
heuristic-octile-long = octile distance
heuristic-octile-about = Diagonal moves as far as they help, and then straight ones.
heuristic-chebyshev = Chebyshev
heuristic-chebyshev-long = Chebyshev distance
heuristic-chebyshev-about = The larger of columns and rows.
heuristic-zero = Zero
heuristic-zero-long = no guess
heuristic-zero-about = No guess at all, which turns A* into Dijkstra.
