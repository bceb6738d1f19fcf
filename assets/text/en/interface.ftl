name = Mazewright
window-title = Mazewright — { $status }
list = { $first } and { $last }
list-comma = ,{" "}

## The side panel

screen-play = Play
screen-compare = Compare
screen-learn = Learn
adventure = Adventure
more-places = More
settings = Settings

daily = Daily
fog = Fog

maze = Maze
preset = Preset
preset-custom = Custom
preset-20x15 = Small, 20×15
preset-30x20 = Medium, 30×20
preset-80x50 = Large, 80×50
preset-blocks = Blocks
preset-blocks-about = A maze of solid tiles, from the left side to the right. Your trail is drawn beside A*'s route.
preset-cat-and-fish = Cat and fish
preset-cat-and-fish-about = A* searches a field of blocks, and then a cat walks to the fish.
preset-portals = Portals
preset-portals-about = Loops, blocked passages and three pairs of portals.
preset-bridges = Bridges
preset-bridges-about = Passages that cross over and under each other.
preset-swamp = Swamp
preset-swamp-about = Loops and mud, so the shortest route may not be the cheapest.
preset-hexagons = Hexagons
preset-hexagons-about = Six ways out of every cell. Press two keys together to move diagonally.
preset-triangles = Triangles
preset-triangles-about = Three ways out of every cell.
preset-circle = Circle
preset-circle-about = Rings around a centre, from the middle to the edge.
preset-heart = Heart
preset-heart-about = A maze in the shape of a heart.
generator = Generator
only-whole-squares = Only for a square grid with no mask.
only-squares = Only for a square grid.
rings = Rings
shape = Shape
shape-square = Squares
shape-hex = Hexagons
shape-triangle = Triangles
shape-polar = Circle
mask = Mask
mask-none = None
mask-heart = Heart
mask-ring = Ring
mask-star = Star
mask-cat = Cat
mask-fish = Fish
mask-house = House
mask-tree = Tree
mask-rocket = Rocket
mask-butterfly = Butterfly
mask-car = Car
mask-boat = Boat
mask-moon = Moon
mask-flower = Flower
mask-apple = Apple
mask-duck = Duck
mask-picture = A picture…
mask-text = Text
mask-text-hint = A name or a number
keep-proportions = Keep the picture's proportions
width = Width
height = Height
side-about = Type any number from 1 to { $most }.
loops = Loops
loops-about = Removes this percentage of the inner walls.
seed = Seed
seed-none = none
seed-invalid = A seed is a whole number from 0 to { $most }.
seed-fixed = Press New maze first. Another seed would replace this maze.
difficulty = Difficulty
difficulty-about = Each new maze is chosen among 25 of the same kind and size.
difficulty-any = Any
difficulty-1 = 1, easiest
difficulty-2 = 2, easy
difficulty-3 = 3, medium
difficulty-4 = 4, hard
difficulty-5 = 5, hardest
this-maze = This maze
rating-score = score { $score }
rating-no-route = no route
rating-in-fog = hidden by fog
rating-stars = Difficulty { $level } of 5, among 25 mazes of this kind and size.
rating-about = The moves of a shortest route, plus the depth of each side passage, up to 10 cells.
farthest-ends = Farthest ends
farthest-ends-about = Puts the start and the goal as far apart as possible.
more-maze = Loops, mud, shape and seed
braid = Braid
braid-about = Opens this percentage of the dead ends.
blocks = Blocks
blocks-about = Puts walls across passages. They may block every route to the goal.
mud = Mud
mud-about = Covers this percentage of the cells with mud, which costs 5 to enter.
portals = Portals
portals-about = Pairs of cells that are one move apart.
weave = Bridges
weave-about = Puts a bridge at this percentage of the possible places. Only Backtracker and Kruskal make bridges.
branching = Branching
obstacles = Obstacles
only-for = Only for the generator { $name }.
diagonals = Diagonals
diagonals-never = Never
diagonals-never-about = Straight moves only.
diagonals-no-corners = No corners
diagonals-no-corners-about = Allowed when both ways around the corner are open.
diagonals-one-corner = One corner
diagonals-one-corner-about = Allowed when at least one way around the corner is open.
diagonals-squeeze = Squeeze
diagonals-squeeze-about = Like One corner, and also between two solid tiles that touch.
new-maze = New maze
next-maze = Next maze
next-maze-about = The maze on screen stays until you press New maze.
next-maze-about-kept = The maze on screen is kept in My mazes. It stays until you press New maze.

solver = Solver
algorithms = Algorithms
algorithm = Algorithm
more-solvers = More…
add-solver = { $name }: { $long }
cannot-choose = Not on this maze: { $reason }.
click-to-remove = Click to remove it.
panes-full = The limit is four. Remove one first.
panes-last = Add another before you remove it.
tuning = Heuristic and conventions
heuristic = Heuristic
weight = Weight
weight-about = Multiplies the heuristic. Above 1 the search is quicker, and its route may not be the best.

speed = Speed
steps-a-second = steps/s
speed-follows = Automatic speed
speed-follows-about = A carving or a search takes about ten seconds at any size.
speed-fixed = Fixed speed
animate-search = Animate search
animate-search-about = When this is off, you see the result immediately after every change.
search-not-animated = No animation
show = Inspector, numbers, tree
show-inspector = Inspector
show-inspector-about = Pseudocode, and the cells that come next.
close-inspector = Close the inspector
show-arrows = Arrows
show-arrows-about = How the search reached each cell (V).
show-numbers = g, h, f
show-numbers-about = f in the middle, g below left and h below right. Zoom in if the cells are too small.
show-tree = Search tree
show-tree-about = Shows each cell under its parent, in a small maze. Point at a node to find its cell.
show-heat = Heat map
show-heat-about = What it costs to reach each cell from the start.
show-waypoints = Waypoints
show-waypoints-about = The route as a few straight lines at any angle, which cut no wall and cost no more.
options = Options
run-to-junction = Run to the next junction
reduced-motion = Reduced motion
language = Language
language-usual = System default
light-theme = Light theme
text-size = Text size

tool-wall = Wall
tool-solid = Solid
tool-erase = Erase
tool-cost = Cost
tool-portal = Portal
tool-bridge = Bridge
tool-start = Start
tool-goal = Goal

study-mazes = Mazes

open = Open
save = Save
link = Link
link-about = Copies a link to this maze, screen, step and switches.
help = Help

## The panes

name-edited = { $name }, edited
size-rings = { $rings ->
    [one] 1 ring
   *[other] { $rings } rings
}
you = You
you-long = your own run
score = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} · { $clock }
pane-searching = searching…
pane-paused = paused
pane-g-is-moves = g counts moves
pane-g-is-cost = g is cost
pane-found = ✓ found
pane-shortest = ✓ found, shortest
pane-cheapest = ✓ found, cheapest
pane-fewest = found, fewest moves
pane-longer = found, { moves } longer
pane-over-best = found, extra cost { $excess }
pane-no-route = no route
pane-pass = pass { $pass }, bound { $bound }
pane-cut-short = too many steps
pane-gave-up = gave up
pane-refused = cannot run here
count-expanded = cells expanded
    .nodes = nodes expanded
    .states = states expanded
count-entered = cells entered
count-steps = steps
count-visited = cells visited
count-chalk = marked once
count-trail = on the trail
count-stack = on the stack
count-queue = in the queue
count-open = in open list
count-peak = peak memory
count-time = time
count-moves = { $count ->
    [one] move
   *[other] moves
}
count-cost = cost
list-stack = stack, top first
list-stack-short = stack
list-chalk = marked once
list-more = +{ $count } more
list-nothing = it remembers nothing
list-queue = queue
list-open = open list
list-from-start = from start
list-from-goal = from goal
numbers-sum = g { $g } + h { $h } = f { $f }
numbers-guess = h { $h }
numbers-so-far = g { $g } (cost)
numbers-moves = g { $g } (moves)
facts-parent = reached from { $parent }
facts-root = where the search began
facts-open = opened at step { $opened }
facts-expanded = opened at step { $opened }, expanded at step { $expanded }
facts-filled = filled at step { $step }
facts-unreached = not reached at this step

## The bars under the panes

legend-start = start
legend-goal = goal
legend-trail = your trail
legend-expanded = expanded, stronger = later
    .nodes = expanded
    .states = expanded, stronger = more states
legend-open = open
legend-route = route
legend-best-route = a best route
legend-mud = mud
legend-bridge = bridge
legend-heat = cost from start: yellow 0, blue { $farthest }
legend-working = working cell
legend-active = active
legend-unreached = not reached yet
hide-side = Hide the side panel (B)
no-room-for-inspector = No room for the inspector: it needs a larger window, smaller text or fewer panes.
no-room-for-counts = No room for the counts.
no-room-for-tree = The search tree is for mazes of at most { $most } open cells.
    .nodes = The search tree is for graphs of at most { $most } nodes.
no-room-for-numbers = Zoom in to see g, h and f.
hint-clicks = Left click: goal · Right click: start · Wheel: zoom
    .touch = Tap: goal · Long press: start · Pinch: zoom
hint-inspect = Click: inspect · Drag the start or goal to move it
    .touch = Tap: inspect · Drag the start or goal to move it
hint-edit = Right click: start · Middle drag: pan · Wheel: zoom
    .touch = Two fingers: pan and zoom

key-enter = Enter
key-space = Space
key-escape = Esc
run = Run
pause = Pause
finish = Finish
step-on = Step forward
step-back = Step back
to-beginning = To the beginning
to-end = To the end
timeline = Timeline
step-of = step { $step } of { $length }
carving-step = { $stage }: step { $step }
carving-share = About { $percent }% done
fit = Fit
restart = Restart
hint = Hint
take-portal = Take portal
swap-ends = Swap start and goal
reset-ends = Reset start and goal
undo = Undo
cancel = Cancel
again = Again
dismiss = Dismiss

## Dialogs

close = Close
help-title = Controls
# Each line is an input, a bar, and what it does.
help-controls =
    Arrows or WASD | Move; hold to repeat
    Hold the pointer over the player, then move | Lead the player along a passage
    Swipe, or drag the player | Move by touch
    E | Take a portal
    H | A hint
    Home | Back to the start
    Left click, right click | Set the goal, set the start
    Tap, long press | The same, by touch
    Shift+arrows, then G or Shift+G | The same, by keyboard
    Drag the start or a goal | Move it
    Click or tap, while a search is paused | Inspect the cell
    Wheel, pinch, + and − | Zoom
    Drag, middle drag, two fingers | Pan
    F | Fit the maze to the pane
    R | New maze
    Enter | Finish the animation
    Space | Show or hide the solution
    V | Direction arrows
    C | Compare
    P, comma, dot | Pause or run, step back, step forward
    PageUp, PageDown | Step back, step forward (slide remote)
    T | Present: full screen and large mazes
    Ctrl+Z, Ctrl+Y | Undo, redo
    M, L | My mazes, the levels
    Shift+letter | That shortcut, if the key also moves the player
    Ctrl+O, Ctrl+S, Ctrl+V | Open, save, paste a maze or link
    Tab, then Enter | Reach and press any control
    B | Hide or show the side panel
    F1 or ? | This list

open-title = Open a maze
your-drawing = Your drawing

save-title = Save
title = Title
with-cat-and-fish = Cat and fish
book-title = Puzzle book
my-mazes = My mazes
page-stopped = The game has stopped, because of an error in the game or the graphics driver. Reload to go on where you were.
page-reload = Reload
page-copy-link = The browser did not allow copying. Copy it from here:

legend-unit = unit
legend-swimmer = swimmer
legend-stuck = no way found
legend-waypoints = waypoints
pane-waypoints = { $count ->
    [one] 1 waypoint
   *[other] { $count } waypoints
}
