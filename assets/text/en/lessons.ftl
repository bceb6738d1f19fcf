# Each lesson has a title, a text, a task, and a moral for when the task is done.
# Its maze is in assets/lessons.json, and a test holds the maze to what is said here.

lesson-one-route = A perfect maze has one route
lesson-one-route-text = This maze has 40 cells and 39 passages: just enough to join them all, and none left for a loop. We call such a maze perfect. Two routes between the same cells would make a loop, so there is only one.
lesson-one-route-task = Walk to the star with the arrow keys.
    .touch = Swipe to walk to the star.
lesson-one-route-moral = Every wrong turn here ends in a dead end, and the only way out is back. DFS, BFS and A* search very differently, but all three find the route that you found. In a perfect maze, only the amount of work differs.

lesson-stack = DFS's stack is its route
lesson-stack-text = Depth-first search tries right, left, down and up, and pushes the first unseen cell onto a stack. If there is none, it pops the stack and so goes back one cell. The orange line is the stack.
lesson-stack-task = Click the cell that DFS takes next, until eight answers are right.
lesson-stack-moral = The stack is always a path from the start to the current cell, because DFS pops dead ends off it. So when DFS reaches the goal, it has no more work to do: the stack is the route.

lesson-four-orders = Four solvers, one algorithm
lesson-four-orders-text = All four do the same thing: take one open cell, and open its neighbours. They differ only in which goes first. BFS takes the oldest, Dijkstra the least cost so far (g), greedy the least guess at what is left (h), and A* the least g + h.
lesson-four-orders-task = Press Run and watch all four to the end.
lesson-four-orders-moral = One loop, four orders. BFS and greedy ignore costs, and walk into the mud. Dijkstra and A* both find the cheapest way around it. A* expands fewer cells, thanks to its guess.

lesson-detour = DFS takes the long way
lesson-detour-text = This maze has loops, so there is more than one route. DFS takes the first unseen neighbour without asking where the goal is, and never goes back to improve on a choice.
lesson-detour-task = Press Run, and at the end press Show a best route.
lesson-detour-moral = The goal was a few moves below the start, but right comes before down. DFS promises a route, but not a short one. BFS looks at all near cells before any far one, so its first route is as short as possible.

lesson-luck = When DFS wins by luck
lesson-luck-text = Here, by chance, DFS tries the correct direction first at every junction. A* loses time in side passages that point at the goal. Press Run, and DFS wins.
lesson-luck-task = Then swap the start and goal, and watch again.
lesson-luck-moral = The same maze and the same route, and now A* wins. DFS knew nothing either time; it was lucky once. One maze is not a fair test, so the Study screen tries many.

lesson-mud = BFS in the mud
lesson-mud-text = Entering mud costs 5, and plain floor 1. BFS counts only moves, so it sees no difference. Dijkstra adds up the costs, and always takes the cheapest open cell.
lesson-mud-task = Press First difference to see where they differ, and then Run.
lesson-mud-moral = At that step, BFS goes into the mud. Dijkstra leaves that cell waiting until all cheaper ones are done. BFS ends with the fewest moves, and Dijkstra with the least cost. They answer different questions.

lesson-trap = Greedy in a trap
lesson-trap-text = Greedy search takes the open cell that looks nearest to the goal, and forgets how far it has come. A* counts both. The passage straight ahead looks perfect.
lesson-trap-task = Press Run, and at the end press Show a best route.
lesson-trap-moral = Inside the trap, each next cell still looked nearer than the way around, so greedy followed it to the end. A* went in too, but as its cost grew it turned back to the cell that it had left open.

lesson-overestimate = A guess that is too high
lesson-overestimate-text = A* finds the cheapest route only if h never overestimates what is left. On the right, h is multiplied by 3. Each cell shows f in the middle, g at the left and h at the right.
lesson-overestimate-task = Press Run, and at the end press Show a best route.
lesson-overestimate-moral = With 3 × h, a step away from the goal looked very expensive. So the better way was still on the open list when the search ended. A* expanded fewer cells, but its route costs more. Games often accept this to save time.

lesson-island = Where the wall follower fails
lesson-island-text = Keep one hand on the wall and you pass everything that this wall touches. But this goal stands on an island, joined to no outer wall. Press Run to see the wall follower walk in a circle and give up.
lesson-island-task = Then click a cell beside the outer wall to move the goal there.
lesson-island-moral = A wall follower remembers nothing, so it can only follow the one wall that it started on. Trémaux marks its passages with chalk, and reaches any goal that can be reached.

lesson-ties = How ties are broken
lesson-ties-text = In this open field every cell on a direct way has f = 12, so nearly every choice is a tie. Both panes are correct A*. One takes the oldest of the tied cells, and the other the newest.
lesson-ties-task = Press Run and watch both to the end.
lesson-ties-moral = Both routes cost 12, but one search expanded all 48 cells and the other only the 13 of its route. A tie-break cannot change the cost, only the work and which route is found. That is why two correct programs often list different cells.

lesson-deepening = Iterative deepening
lesson-deepening-text = IDS is depth-first search that may go no deeper than a bound. When a pass fails, it raises the bound by one and begins again from the start. Its pass and bound are at the top of its pane.
lesson-deepening-task = Press Run, and watch its stack beside the queue of BFS.
lesson-deepening-moral = Both found the fewest moves. BFS had a whole ring of cells waiting at once, while the stack of IDS never held more than one route. But IDS took more steps, because each pass repeats the one before. IDA* does the same with a bound on g + h.

lesson-graph = A maze is a graph
lesson-graph-text = A search never sees walls. It asks only where it can go from here, and at what cost. Call each cell a node and each passage an edge, and the maze is a graph.
lesson-graph-task = Run it once. Then show the maze as a graph, and watch to the end.
lesson-graph-moral = The searches took the same steps in the same order. So all that you know of mazes also holds for road maps, puzzles and any other graph.

lesson-admissible = Admissible
lesson-admissible-text = A heuristic is admissible if it is never above the true cost of the rest. Here one h is, and its node looks so bad that A* never goes there. UCS, which has no h, does.
lesson-admissible-task = Run it. Then click the red h, lower it until h is admissible, and watch to the end.
lesson-admissible-moral = Now no node on the cheapest route looks worse than that route is, so A* cannot pass it by. A guess that is too low only costs work; one that is too high can cost the best route.

lesson-consistent = Consistent, and reopening
lesson-consistent-text = This h is admissible, but it falls by 6 on a move that costs 1: it is not consistent. So C is expanded before the cheapest way to it is known. The second A* opens C again; the first never does.
lesson-consistent-task = Run it. Then change h until it is consistent too, and watch to the end.
lesson-consistent-moral = With a consistent h, f never falls along a route, so each node is first expanded by its cheapest way and nothing needs reopening. With an h that is only admissible, A* must reopen.

lesson-states = A state is more than a place
lesson-states-text = The route must collect every ball of yarn. Standing in a cell with three balls left is not the same as standing there with one. So a state is a cell and the balls that are left, and each cell shows how many of its states were expanded.
lesson-states-task = Press Run and watch to the end.
lesson-states-moral = UCS expanded the same cells again and again, once for each set of balls that was left. Each further ball can double the states, and then a good heuristic matters far more than in a maze.

## The screen, and writing a lesson

lessons = Lessons
hide-text = Hide the text
show-text = Show the text
lesson-done = ✓ Done
lesson-ran-out = The search ended with too few right answers. Press Again.
next-lesson = Next lesson
hint-goal = Left click: goal · Wheel: zoom
    .touch = Tap: goal · Pinch: zoom
hint-zoom = Wheel: zoom
    .touch = Pinch: zoom
status-lesson-done = Lesson done: { $title }.
notice-lesson-locked = This lesson depends on its maze, so you cannot change it.
notice-lesson-predicts = In this lesson the search continues only when you click a cell.
write-lesson-title = Write a lesson
write-lesson-about = It has the maze on screen ({ $size }), { $solvers }, and the switches under Show. Your words are kept when you close this.
use-opened-lesson = Replace with the words of this lesson
lesson-field-text = Text
lesson-field-task = Task
lesson-field-conclusion = After the task (optional)
lesson-text-is-full = It holds at most { $most } characters.
lesson-lacks-letters = The game's fonts do not have the character { $code }. It is kept, but drawn as a box.
lesson-right-to-left = These fields show right-to-left words in the wrong order, and put the cursor in the wrong place. Write such text elsewhere and paste it. Try it shows what students will see.
lesson-untitled = A lesson
lesson-of-teacher = Your teacher's lesson
try-lesson = Try it
copy-lesson-link = Copy its link
save-lesson-file = Save its file
task-checking = Checking that the task can be done…
task-reads = Students read: { $instruction }
task-predictions = How many
task-watch = Watch to the end
task-watch-instruction = Press Run and watch to the end.
task-watch-unfair = One of the solvers cannot run on this maze.
task-predict = Predict the next cell
task-predict-instruction = Click the cell that { $solver } takes next, until { $count } of your answers are right.
task-predict-unfair = This task needs solvers that can run here, and a first search with more steps than predictions.
task-find-difference = Find the first difference
task-find-difference-instruction = Stop at the first step where the searches differ.
task-find-difference-unfair = This task needs two solvers that can run here and take different cells.
task-show-best = Show a best route
task-show-best-instruction = Press Run, and at the end press Show a best route.
task-show-best-unfair = This task needs solvers that can run here, one of which misses the best route.
task-walk = Walk to the goal
task-walk-instruction = Walk to the star with the arrow keys.
    .touch = Swipe to walk to the star.
task-walk-unfair = This task needs solvers that can run here, and a route to walk.
task-swap-ends = Swap the start and goal
task-swap-ends-instruction = Watch, then swap the start and goal, and watch again.
task-swap-ends-unfair = This task needs two solvers. The second must take fewer steps only after the start and goal are swapped.
task-move-goal = Move the goal
task-move-goal-instruction = Click a cell to move the goal where { $solver } can find it, and watch to the end.
task-move-goal-unfair = This task needs a first solver that can leave the start, and misses the goal where it is now.
task-show-graph = Show the maze as a graph
task-show-graph-instruction = Press Show as a graph, then Run, and watch to the end.
task-show-graph-unfair = This task needs solvers that can run here, and a maze of at most 100 open cells.
task-make-admissible = Make h admissible
task-make-admissible-instruction = Change h until it is admissible, and watch to the end.
task-make-admissible-unfair = This task needs solvers that can run here, and an h that is not admissible yet.
task-make-consistent = Make h consistent
task-make-consistent-instruction = Change h until it is admissible and consistent, and watch to the end.
task-make-consistent-unfair = This task needs solvers that can run here, and an h that is not consistent yet.
