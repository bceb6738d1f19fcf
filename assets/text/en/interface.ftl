name = Mazewright
window-title = Mazewright — { $status }
list = { $first } and { $last }
list-comma = ,{" "}

## The side panel

menu = Menu
screen-play = Play
screen-compare = Compare
screen-edit = Edit
screen-learn = Learn
screen-study = Study
screen-crowd = Crowd

free-play = Free play
levels = Levels
daily = Daily
fog-and-rival = Fog and rival
fog = Fog
fog-about = You see only along open corridors, and remember what you have seen.
rival = Rival
rival-none = None
rival-none-about = Nobody races you.
rival-wall-follower = Wall follower
rival-wall-follower-about = Keeps its left hand on the wall.
rival-explorer = Explorer
rival-explorer-about = Searches depth first, and must walk back out of every dead end.
rival-planner = Planner
rival-planner-about = Goes straight for the goal, and plans again with A* whenever it finds a wall.
rival-pace = Its pace
rival-slow = Slow
rival-medium = Medium
rival-fast = Fast
no-rival = Choose a rival first.
too-large-to-race = Races are for mazes of up to 40,000 cells.

maze = Maze
preset = Preset
preset-custom = Custom
preset-20x15 = Small, 20×15
preset-30x20 = Medium, 30×20
preset-80x50 = Large, 80×50
preset-blocks = Blocks
preset-blocks-about = A maze of solid tiles, from the left side to the right. Your trail is drawn beside A*'s route.
preset-cat-and-fish = Cat and fish
preset-cat-and-fish-about = A* searches a field of blocks, and then a cat walks to the fish, if there is a route.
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
difficulty-rising = Rising from 1 to 5
this-maze = This maze
rating-score = score { $score }
rating-no-route = no route
rating-in-fog = hidden by fog
rating-stars = Difficulty { $level } of 5, among 25 mazes of this kind and size.
rating-about = The moves of a shortest route, plus the depth of each side passage, up to 10 cells.
farthest-ends = Farthest ends
farthest-ends-about = Puts the start and the goal as far apart as possible.
more-maze = Shape, bridges, mud, diagonals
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
solvers = Solvers
algorithm = Algorithm
more-solvers = More…
add-solver = { $name }: { $long }
cannot-choose = Not on this maze: { $reason }.
click-to-remove = Click to remove it.
panes-full = The limit is four. Remove one first.
panes-last = Add another before you remove it.
tuning = Heuristic and weight
heuristic = Heuristic
weight = Weight
weight-about = Multiplies the heuristic. Above 1 the search is quicker, and its route may not be the best.

speed = Speed
steps-a-second = steps/s
speed-follows = Automatic
speed-follows-about = A carving or a search takes about ten seconds at any size.
animate-search = Animate search
animate-search-about = When this is off, you see the result immediately after every change.
show = Show
show-inspector = Inspector
show-inspector-about = Pseudocode, and the cells that come next.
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

tools = Tools
tool-wall = Wall
tool-solid = Solid
tool-erase = Erase
tool-cost = Cost
tool-portal = Portal
tool-bridge = Bridge
tool-start = Start
tool-goal = Goal
entry-cost = To enter

lessons = Lessons
lesson-done = ✓ Done
lesson-ran-out = The search ended with too few right answers. Press Again.
next-lesson = Next lesson
study-mazes = Mazes
study-pairs = Pairs
study-fixed-ends = Keep the start and goal fixed
study-fixed-ends-about = Otherwise each maze gets a random start and goal, because fixed corners make DFS look better than it is.
study-always-random = On a single maze, the start and goal are always random.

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
pane-g-is-moves = g counts moves
pane-g-is-cost = g is cost
pane-found = ✓ found
pane-shortest = ✓ found, shortest
pane-cheapest = ✓ found, cheapest
pane-fewest = found, fewest moves
pane-over-best = found, extra cost { $excess }
pane-no-route = no route
pane-pass = pass { $pass }, bound { $bound }
pane-cut-short = too many steps
pane-gave-up = gave up
pane-refused = cannot run here
count-expanded = cells expanded
count-entered = cells entered
count-steps = steps
count-visited = cells visited
count-chalk = marked once
count-trail = on the trail
count-stack = on the stack
count-queue = in the queue
count-open = in open list
count-peak = peak
count-time = time
count-moves = moves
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

plot-expanded = Cells expanded
plot-expanded-about = A dot for each search that did not give up. The box holds the middle half, and the line in it is the median.
plot-steps = Steps taken
plot-steps-about = A step expands a cell, or is one move of a solver that walks. Searches that gave up are left out.
plot-cost = Cost compared to the best
plot-cost-about = 1 is a cheapest route, and 2 costs twice as much. Searches that found no route are left out.
plot-peak = Peak open list
plot-peak-about = The most cells on the open list or stack at once.
plot-time = Time in microseconds
plot-time-about = On this computer, with nothing recorded. A short search is repeated, and its best time counts.
plots-work = Work and cost
plots-memory = Memory and time
plot-median =
    { $solver }
    median { $median }
plot-median-of =
    { $solver }
    median { $median }
    only { $count } { times }

## The bars under the panes

legend-start = start
legend-goal = goal
legend-trail = your trail
legend-expanded = expanded, stronger = later
legend-open = open
legend-route = route
legend-mud = mud
legend-bridge = bridge
legend-heat = cost from start: yellow 0, blue { $farthest }
legend-working = working cell
legend-active = active
legend-unreached = not reached yet
hide-side = Hide the side panel (B)
show-side = Show the side panel (B)
no-room-for-inspector = No room for the inspector: it needs a larger window, smaller text or fewer panes.
no-room-for-counts = No room for the counts.
no-room-for-tree = The search tree is for mazes of at most { $most } open cells.
no-room-for-numbers = Zoom in to see g, h and f.
hint-clicks = Left click: goal · Right click: start · Wheel: zoom
    .touch = Tap: goal · Long press: start · Pinch: zoom
hint-edit = Right click: start · Middle drag: pan · Wheel: zoom
    .touch = Two fingers: pan and zoom
hint-predict = Left click: your prediction · Wheel: zoom
    .touch = Tap: your prediction · Pinch: zoom
hint-goal = Left click: goal · Wheel: zoom
    .touch = Tap: goal · Pinch: zoom
hint-zoom = Wheel: zoom
    .touch = Pinch: zoom

key-enter = Enter
key-space = Space
key-escape = Esc
key-undo = Ctrl+Z
key-redo = Ctrl+Y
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
show-solution = Show solution
hide-solution = Hide solution
walk-for-me = Walk it for me
no-route-to-walk = This solver found no route.
restart = Restart
hint = Hint
resume = Resume
take-portal = Take portal
predict = Predict
predict-about = The search waits, and you click the cell that the first pane takes next.
first-difference = First difference
no-difference = This needs two solvers that take different cells at some step.
add-loops = Add loops
swap-ends = Swap start and goal
reset-ends = Reset start and goal
show-best = Show a best route
hide-best = Hide the best route
undo = Undo
redo = Redo
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
empty-grid = Empty grid
run-study = Run study
cancel = Cancel
save-csv = Save CSV
no-study-yet = Run a study first.
study-progress = { $done } of { $count }
again = Again
compare-run = Compare my run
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
    T | Present: full screen and large text
    Ctrl+Z, Ctrl+Y | Undo, redo
    M, L | My mazes, the levels
    Shift+letter | That shortcut, if the key also moves the player
    Ctrl+O, Ctrl+S, Ctrl+V | Open, save, paste a maze or link
    Tab, then Enter | Reach and press any control
    B | Hide or show the side panel
    F1 or ? | This list

open-title = Open a maze
open-about = A .maze file or link, a maze in text or from a spreadsheet, a picture, a Tiled or LDtk level, a Moving AI map, or a student's answer.
choose-file = Choose a file…
paste = Paste text or a link
open-by-dropping = You can also drop a file on the window, or press Ctrl+V.
pasted-text = the pasted text
pasted-picture = the pasted picture
the-link = the link
change-reading = Change how it is read…
no-reading-to-change = The maze on screen did not come from a file of symbols, tiles or colours.
read-again = Open it again
save-on-picture = The route on your picture (PNG)
picture-resized = The maze no longer has the size that it has in the picture.
preview-title = Is this the maze?
preview-route = { $size }. The shortest route has { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
preview-no-route = { $size }. There is no route from start to goal.
preview-unknown = { $count ->
        [one] 1 symbol needs a role.
       *[other] { $count } symbols need a role.
    }
preview-layer = Layer
preview-all-layers = Automatic
preview-picture = Picture
preview-cells = Cells
preview-pixels = Pixels
preview-no-grid = No square grid was found in this picture.
preview-invert = Light walls
preview-crop = Corner of the crop
preview-legend = Legend
preview-blank = blank
preview-count = × { $count }
preview-rest-floor = The rest is floor
preview-rest-wall = The rest is wall
preview-no-rest = Every symbol has a role.
preview-ends = Start and goal
preview-drag = Drag the disc or the star to move it.
preview-drag-picture = Drag the disc or the star to move it, and a square corner to crop the picture.
preview-ends-xy = Use the file's numbers as x, y
preview-ends-row-column = Use them as row, column
preview-ends-in-wall = The start or goal would be in a wall or off the maze.
preview-assumed = What was assumed
preview-reset = Reset
preview-unchanged = Nothing has been changed.
role-unknown = Choose…
role-wall = Wall
role-floor = Floor
role-start = Start
role-goal = Goal
role-cost = Cost { $cost }
your-drawing = Your drawing

save-title = Save
save-to-open-again = To open again
save-to-print = To print
save-animation = Animation
format-maze = .maze file
format-text = Text
format-map = Moving AI
format-svg = SVG
format-png = PNG
format-pdf = PDF
title = Title
with-solution = With the solution
with-cat-and-fish = Cat and fish
paper-a4 = A4
paper-letter = Letter
save-carving-gif = GIF of the carving
save-search-gif = GIF of the search
no-carving = This maze was opened or edited, so there is no carving to show.
book-title = Puzzle book
book = Book
make-a-book = Make a book, with a preview…
book-4-6 = Ages 4 to 6
book-7-10 = Ages 7 to 10
book-adults = Adults
book-4-6-about = Twelve small mazes with wide paths, in which a cat looks for a fish.
book-7-10-about = Twelve mazes of many shapes, some with bridges, mud or portals.
book-adults-about = Twelve large mazes, from hard to very hard.
book-own = Like the maze on screen
book-own-about = Different mazes with the same settings, and then their answers.
book-of-one = No generator can make more like this maze, so the book has only it and its answer.
mix-shapes = Mix shapes
book-pages = Pages
per-page = On a page
with-name-line = A line for a name
with-page-numbers = Page numbers
always-cat-and-fish = This book always has them.
previous-page = Previous
next-page = Next
no-more-pages = There are no more pages.
making-book = Drawing…
other-mazes = Other mazes
save-book = Save PDF
save-as-file = Save a .maze file
my-mazes = My mazes
my-mazes-about = Every maze that you edit or open stays here until you delete it.
my-mazes-about-web = Every maze that you edit or open stays in this browser until you delete it. Export a backup too: a browser may clear its storage. Safari does so after a week without a visit.
my-mazes-none = There are none yet. Draw one in Edit, or open a file.
export-backup = Export everything
export-backup-about = Saves one file with these mazes, your records and your settings.
import-backup = Import…
import-backup-about = Adds a backup's mazes and records to yours, and takes its settings.
kept-name = Name
kept-unstored = Not stored. It will be lost when you leave, unless you export it or make room.
kept-deleted = Deleted: { $name }
delete = Delete
page-stopped = The game has stopped, because of an error in the game or the graphics driver. Reload to go on where you were.
page-reload = Reload
page-copy-link = The browser did not allow copying. Copy it from here:

crowd-units = Units
crowd-mud = Mud
crowd-field = One field
crowd-searches = A search each: { $solver }
crowd-time-about = How long it took to find a way for every unit, after the latest change.
crowd-milliseconds = { $figure } ms
crowd-so-far = { $time }, units done: { $done }
crowd-not-timed = Click to measure
crowd-arrivals = Arrived: { $count }
crowd-walking = { $count ->
    [one] One unit is on its way to the goal.
   *[other] { $count } units are on their way to the goal.
}
crowd-paused = { $count ->
    [one] One unit is paused.
   *[other] { $count } units are paused.
}
crowd-stuck = No way to the goal was found for { $stuck } of { $count }.
crowd-goal-hint = Drag the goal, or choose a tool and draw.
legend-unit = unit
legend-stuck = no way found
legend-waypoints = waypoints
pane-waypoints = { $count ->
    [one] 1 waypoint
   *[other] { $count } waypoints
}
