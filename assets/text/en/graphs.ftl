### Graphs, your own heuristic, and visiting every goal

## Graphs

graph = Graph
graphs = Graphs
size-nodes = { $nodes ->
    [one] 1 node
   *[other] { $nodes } nodes
}
example = Example
choose-example = Choose one
example-romania = Romania
example-romania-about = The road map in Russell and Norvig's textbook, with straight-line distances as h.
example-bad-guess = A bad guess
example-bad-guess-about = Its h is admissible but not consistent, so A* must reopen a node.
example-overestimate = An overestimate
example-overestimate-about = One h is too high, so A* misses the cheapest route.
new-graph = New graph
new-graph-pending = Drawing…
new-graph-about = A small random exercise on which the chosen solvers all differ.
random-graph = Random graph
your-graph = Your graph
empty-graph = Empty graph
show-as-graph = Show as a graph
show-as-graph-about = Each cell becomes a node, and each passage an edge.
too-large-as-graph = A maze of up to { $most } open cells can be shown as its graph.
name-as-graph = { $name } as a graph
graph-files = Open, drop or paste DOT text, or a CSV with from, to and cost.
make-one-way = Make them one-way
back-to-maze = Back to a maze
back-to-graph = Back to the graph
notice-needs-maze = This screen needs a maze, so the graph is put aside.
notice-solvers-alike = { $solvers } expand nodes in the same order, so no graph tells them apart.
notice-no-exercise = No small graph was found on which all these solvers differ, so on this one some may agree.
edit-as-text = Edit as text
too-large-as-text = Up to { $most } nodes and edges can be edited here. Save a larger graph as DOT, and open that.
mistake-on-line = Line { $line }: { $cause }.
no-room-for-labels = Zoom in to read the names and numbers.
edges-are-cut = Only the first { $edges } edges are drawn. The searches use them all.
tree-is-cut = The search tree shows its first { $most } states.
count-order = order
hint-graph = Click a cost or h: change it · Right click: start
    .touch = Tap a cost or h: change it · Hold: start
dfs-order-graph = DFS takes the first unseen neighbour, in the order that the edges are listed, and backs up if there is none.
dfs-order-alphabetical = DFS takes the first unseen neighbour in alphabetical order, and backs up if there is none.
refusal-needs-maze = it needs a maze, and this is a graph
experiment-romania = Romania
experiment-romania-watch = The textbook's road map. Watch Greedy head straight for Bucharest and pay more, while A* also counts the road so far.

## Editing a graph

graph-tool-node = Node
graph-tool-node-hint = Click a free place to add a node. Drag a node to move it, and click a name, cost or h to change it.
graph-tool-edge = Edge
graph-tool-edge-hint = Drag from one node to another, or click both, to join them both ways.
graph-tool-arrow = One-way
graph-tool-arrow-hint = Drag from one node to another, or click both, to join them one way.
graph-tool-second = Now click the node where the edge ends.
graph-tool-start = Start
graph-tool-start-hint = Click a node to start there.
graph-tool-goal = Goal
graph-tool-goal-hint = Click a node to make it a goal, or no longer one.
graph-tool-erase = Erase
graph-tool-erase-hint = Click a node or an edge to remove it.
rearrange = Lay out anew
node-name = Name
notice-last-goal = A graph needs a goal. Make another node one first.
notice-same-name = Another node is named { $name } already.
notice-no-name = A node needs a name, so it keeps its own.
notice-no-number = A cost or an h is a number from 0 up, so the last such number stays.

## Your own heuristic

h = h
own-heuristic = Your own heuristic
heuristic-own = Your own
heuristic-own-long = your own h
heuristic-own-about = The formula and the values that you gave, or a graph's table.
formula-about = dx and dy are the columns and rows to the goal. Use + - * / ^, min, max, abs and sqrt.
formula-when-collecting = It measures to the nearest goal that is left, and is not judged while every goal is to be visited.
formula-unknown-name = { $name } is not known here.
formula-unexpected = { $sign } is not expected at character { $place }.
formula-unfinished = The formula is not finished.
click-sets-h = A click sets a cell's h
hint-set-h = Click: set h · Wheel: zoom
    .touch = Tap: set h · Pinch: zoom
cells-with-own-h = { $count ->
    [one] 1 cell set
   *[other] { $count } cells set
}
clear-own-h = Forget my h
click-h = Click a value of h to change it.
    .touch = Tap a value of h to change it.
table-of-h = Table of h
table-is-cut = These are the first { $most } nodes.
h-beside-true-cost = Show the true cost too
show-true-costs = h and true cost
show-true-costs-about = In Compare: each h, and then the least that it really costs to reach a goal from there.
h-admissible = Admissible
h-is-not-admissible = not admissible
h-not-admissible = Not admissible: { $count ->
    [one] 1 cell
   *[other] { $count } cells
}. At { $place }, h is { $h } and the true cost { $cost }
    .nodes = Not admissible: { $count ->
    [one] 1 node
   *[other] { $count } nodes
}. At { $place }, h is { $h } and the true cost { $cost }
h-consistent = Consistent
h-not-consistent = Not consistent: { $count ->
    [one] 1 move
   *[other] { $count } moves
}. From { $from } to { $to }, h falls by { $fall } at a cost of { $cost }
h-falls = h falls by { $fall } on a move of cost { $cost }
h-unusable = At { $cell } the formula gives no number from 0 up. Below 0 or undefined, it counts as 0.
legend-too-high = h is too high
legend-drop = h falls too fast
refusal-own-h = it also needs a guess at the way back, which your own h does not give
reason-taken-too-soon = { $place } was expanded with g = { $g } before { $by } offered g = { $better }, because h is not consistent from { $from } to { $to }
verdict-not-free = { $solver }'s route costs { $excess }, and the cheapest nothing: { $reason }.
experiment-challenge = Beat Manhattan
experiment-challenge-watch = Type an admissible h in the side panel, so that A* expands as few cells as can be. Look at what the cells cost.
challenge-score = Your h is admissible, and A* expands { cells }.
challenge-not-admissible = A* expands { cells }, but that does not count: your h is too high in the marked cells.
challenge-worse-route = A* expands { cells }, but that does not count: your h is not consistent, and it missed the cheapest route.
challenge-marks = Manhattan needs { $automatic }, and no h can do with fewer than { $fewest }.
challenge-best = Your best: { $best }.

## Expanding a node again

revisit = Revisit
solver-revisiting-cheaper = { $name } reopening
solver-revisiting-always = { $name } tree search
revisit-never = Never
revisit-never-long = never reopens
revisit-never-about = Graph search: each node is expanded once.
revisit-cheaper = If cheaper
revisit-cheaper-long = reopens on a cheaper way
revisit-cheaper-about = An expanded node is opened again when a cheaper way to it turns up. Then an admissible h is enough for A*.
revisit-cheaper-code = open | (an expanded one is opened too)
revisit-always = Always
revisit-always-long = remembers no node
revisit-always-about = Tree search: every path counts as new, so with loops it may never end.
revisit-always-code = open | (every way counts as new)
refusal-revisits = a solver that reopens or searches a tree cannot run here
verdict-endless-tree = { $solver } was stopped after { steps }: with loops, the tree of paths has no end.
facts-visits = expanded here { $count } times

## Visiting every goal

visit-every-goal = Visit every goal
visit-every-goal-about = One route through all the goals, in any order. A state is then a place and the goals that are left.
verdict-one-of-goals = There are { $goals } goals, and a route ends at the first that it comes to.
verdict-too-many-states = { $solver } gave up after { steps }: there are too many states to keep.
verdict-best-unknown = The cheapest route is not known: there are too many states.
collecting-code = goal | (the goal: nothing left to collect)
legend-yarn = yarn to collect
facts-left = { $count ->
    [0] nothing left to collect
   *[other] { $count } left to collect: { $goals }
}
list-left = ({ $count } left)
heuristic-tour = Spanning tree
heuristic-tour-long = spanning tree of the goals left
heuristic-tour-about = The way to the next few goals, and the cheapest tree that joins the rest, by true distances.
heuristic-farthest = Farthest goal
heuristic-farthest-long = the farthest goal left
heuristic-farthest-about = The true cost to the farthest goal that is left.
refusal-cannot-collect = it cannot visit every goal
refusal-too-many-goals = a route can visit at most { $most } goals
refusal-too-large-to-collect = the maze is too large to measure from every goal
refusal-farthest = its heuristic is for visiting every goal
experiment-yarn = All the yarn
experiment-yarn-watch = One route must collect every ball. Watch the shades: both expand a cell again for each set of balls that is left, and A* far less often.
