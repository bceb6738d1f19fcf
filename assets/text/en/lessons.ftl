# Each lesson has a title, a text, a task, and a moral for when the task is done.
# Its maze is in assets/lessons.json, and a test holds the maze to what is said here.

lesson-one-route = A perfect maze has one route
lesson-one-route-text = This maze has 40 cells and 39 passages: just enough to join them all, with none to spare for a loop. Such a maze is called perfect. A second route between two cells would close a loop with the first, so there cannot be one.
lesson-one-route-task = Walk to the star with the arrow keys.
    .touch = Swipe to walk to the star.
lesson-one-route-moral = Every wrong turn here ends in a dead end, and the only way out is back. DFS, BFS and A* search very differently, yet all three end with the route that you found. In a perfect maze only the effort can differ.

lesson-stack = DFS's stack is its route
lesson-stack-text = Depth-first search tries right, left, down and up, and pushes the first unseen cell onto a stack. With no unseen neighbour it pops the stack, which is backing up. The orange line is the stack.
lesson-stack-task = Click the cell that DFS takes next, until you have eight right.
lesson-stack-moral = The stack always runs unbroken from the start to the current cell, because dead ends are popped off it. So when DFS steps on the goal it has nothing more to work out: the stack is the route.

lesson-four-orders = Four solvers, one algorithm
lesson-four-orders-text = All four do the same thing: take one open cell, and open its neighbours. They differ only in which goes first. BFS takes the oldest, Dijkstra the least cost so far (g), greedy the least guess at what is left (h), and A* the least g + h.
lesson-four-orders-task = Press Run and watch all four to the end.
lesson-four-orders-moral = One loop, four orders. BFS and greedy never weigh the mud, and wade in. Dijkstra and A* both find the cheapest way round, and A*'s guess gets it there with fewer cells.

lesson-detour = DFS's detour
lesson-detour-text = This maze has loops, so there is more than one route. DFS takes the first unseen neighbour without asking where the goal is, and never goes back to improve on a choice.
lesson-detour-task = Press Run, and at the end press Show a best route.
lesson-detour-moral = The goal was a few moves below the start, but right comes before down. DFS promises a route and nothing about its length. BFS looks at all near cells before any far one, so the first route that it finds is a shortest.

lesson-luck = When DFS wins by luck
lesson-luck-text = Here the route happens to follow DFS's order of directions at every fork, while the side passages that point at the goal tempt A*. Press Run, and DFS wins.
lesson-luck-task = Then swap the start and goal, and watch again.
lesson-luck-moral = The same maze and the same route, and now A* wins. DFS knew nothing either time; it was lucky once. One maze proves little, which is what the Study screen is for.

lesson-mud = BFS in the mud
lesson-mud-text = Entering mud costs 5, and plain floor 1. BFS counts moves, so to it they are the same. Dijkstra adds up the costs, and always takes the open cell with the least.
lesson-mud-task = Press First difference to see where they part, and then Run.
lesson-mud-moral = Where they part, BFS steps into the mud, while Dijkstra leaves that cell waiting until all cheaper ones are done. BFS ends with the fewest moves, and Dijkstra with the least cost. They are different questions.

lesson-trap = Greedy in a trap
lesson-trap-text = Greedy search takes whichever open cell looks nearest to the goal, and forgets how far it has come. A* counts both. The passage straight ahead looks perfect.
lesson-trap-task = Press Run, and at the end press Show a best route.
lesson-trap-moral = Once inside, every next cell still looked nearer than the way round, so greedy wound on through the trap. A* went in too, but as its cost grew it turned back to the cell that it had left open.

lesson-overestimate = A guess that is too high
lesson-overestimate-text = A* finds the cheapest route only if h never overestimates what is left. On the right, h is multiplied by 3. Each cell shows f in the middle, g at the left and h at the right.
lesson-overestimate-task = Press Run, and at the end press Show a best route.
lesson-overestimate-moral = With h tripled, a step away from the goal looked so expensive that the better way stayed on the open list until it was too late. It expanded fewer cells, and paid with a more expensive route. Games often make that trade on purpose.

lesson-island = Where the wall follower fails
lesson-island-text = Keep one hand on the wall and you pass everything that this wall touches. But this goal stands on an island, joined to no outer wall. Press Run to see the wall follower go round and give up.
lesson-island-task = Then click a cell beside the outer wall to move the goal there.
lesson-island-moral = A wall follower remembers nothing, so it can only trace the one wall that it started on. Trémaux marks its passages with chalk, and reaches any goal that can be reached.

lesson-ties = How ties are broken
lesson-ties-text = In this open field every cell on a direct way has f = 12, so nearly every choice is a tie. Both panes are correct A*. One takes the oldest of the tied cells, and the other the newest.
lesson-ties-task = Press Run and watch both to the end.
lesson-ties-moral = Both routes cost 12, but one search expanded all 48 cells and the other only the 13 of its route. A tie-break cannot change the cost, only the work and which route is found. That is why two correct programs seldom list the same cells.

lesson-deepening = Iterative deepening
lesson-deepening-text = IDS is depth-first search that may go no deeper than a bound. When a pass fails, it raises the bound by one and begins again from nothing. Its pass and bound are at the top of its pane.
lesson-deepening-task = Press Run, and watch its stack beside the queue of BFS.
lesson-deepening-moral = Both found the fewest moves. BFS had a whole ring of cells waiting at once, while the stack of IDS never held more than one route. IDS paid for that in steps, by repeating every earlier pass. IDA* does the same with a bound on g + h.
