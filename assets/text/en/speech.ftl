## Names and help for a screen reader

places = Places
progress = Progress
name-with-choice = { $name }: { $choice }
name-expanded = { $name }, expanded
name-collapsed = { $name }, collapsed
name-unavailable = { $name }, unavailable
scroll-text = { $name }: the arrow keys scroll
code-editor-keys = Ctrl+Enter runs it. To leave, press Escape and then Tab.
preview-handle-keys = Drag it, or move it with the arrow keys.
letter-keys = Single-letter shortcuts
letter-keys-about = Turn them off if you dictate, or press keys by accident. The arrows, and keys with Ctrl, still work.
letter-keys-off = No letter shortcuts
lesson-finished = { $label }, finished
line-that-ran = This step ran: { $line }
test-passed = { $title }: passed
test-failed = { $title }: failed
test-not-run = { $title }: not run yet
stars-earned = Stars: { $stars } of 3.
stars-of-page = Stars on this page: { $stars } of { $most }.
star-won = Star won: { $label }
star-missed = Star missed: { $label }
canvas-walk = Maze
    .nodes = Graph
canvas-walk-keys = The arrows move you. With Shift they explore. F2 says where you are, and F1 lists all keys.
canvas-search = Searches of the maze
    .nodes = Searches of the graph
canvas-search-keys = Page Down takes a step, and Shift+F2 reads the open list. The arrows and End move a cursor, and Shift+Enter clicks there.
canvas-editor = Maze to edit
    .nodes = Graph to edit
canvas-editor-keys = The arrows move a cursor, and Shift+Enter uses the tool there.
canvas-level = Level
canvas-level-keys = The arrows move the cat, and Space waits. With Shift they explore. F2 says where everything is.
canvas-map = Map of the levels
canvas-map-keys = The arrows choose a level, and Enter plays it.
canvas-study = Plots
canvas-study-keys = Each has a table of its numbers, after the controls.
key-and-effect = { $key }: { $effect }.
words-controls =
    I or F2 | Say where you are, and what to do
    O or Shift+F2 | Say each search's step and open list
    Shift+arrows | Explore with a cursor
    N or End | The cursor to the next node or thing; with Shift, the one before
    G or Shift+Enter | Click at the cursor
    Esc | From a control back to the maze
press-an-arrow = Press the arrow for the side that you mean.
    .nodes = Press an arrow to add a node that way, or the same key again to rename this one.

## The maze in words

sentence = { $words }.
list-semicolon = ;{" "}
count-more = { $count } more
bumped = Wall.
ways-open = Open: { $ways }.
ways-none = No way out.
run-of-cells = { $direction } { $count }
run-into-fog = { $direction } { $count } into fog
run-to-gate = { $count ->
    [0] { $direction } through a { $gate }
   *[other] { $direction } { $count } to a { $gate }
}
goal-lies = Goal: { $offset }.
offset-none = here
thing-fog = in fog
thing-solid = solid
thing-mud = mud that costs { $cost }
thing-portal = portal
thing-portal-to = portal to { $cell }
thing-dog = { $name } dog
thing-expanded = expanded
thing-on-route = on the route
thing-lies = At { $cell }, { $offset }: { $thing }.
you-are-at = You are at { $cell }.
cursor-is-at = The cursor is at { $cell }.
edges-to = Edges: { $edges }.
edges-none = No edge leaves it.
hint-in-words = Hint: { $moves }.
dog-is-at = { $name } dog at { $cell }, { $offset }.
dog-will-step = { $name } dog at { $cell }, { $offset }; it will step { $moves }, to { $next }.
dog-stays = { $name } dog at { $cell }, { $offset }; it will stay.
dog-is-stuck = { $name } dog at { $cell }, { $offset }; stuck for { $count ->
    [one] 1 turn
   *[other] { $count } turns
}.
dog-eyes = Eyes glow at { $cell }, { $offset }.
has-yarn = Yarn: { $held } of { $all }.
has-key = You have the { $key }.

## A search in words

step-took = { $solver } took { $place }, f { $f }
step-began = { $solver } began at { $place }
step-began-pass = { $solver } began pass { $pass } at { $place }, with bound { $bound }
step-went = { $solver } went to { $place }
step-returned = { $solver } came back to { $place }
step-backed-up = { $solver } backed up to { $from } and went to { $place }
step-filled = { $solver } filled { $place }
step-opened = opened { $places }
step-opened-nothing = opened nothing
step-improved = found a better way to { $places }
step-found = the route is found
at-step = Step { $step }.
no-search-shown = No search is shown.
waiting-list = Its { $list }: { $entries }.
waiting-entry = { $place }, f { $f }
solver-knows = { $solver }: { $facts }.
h-here = h { $h }.
h-and-true-cost-here = h { $h }, true cost { $cost }.
h-too-high-here = h { $h }, above the true cost of { $cost }.

## Tables

table-counts = { $solver }: counts
table-count = Count
table-value = Value
table-list = { $solver }: { $list }, { $rows } of { $all }
table-place = Cell
    .nodes = Node
table-parent = Reached from
table-too-high = Where h is too high, { $rows } of { $all }
table-true-cost = True cost
table-drops = Where h falls by more than the move costs, { $rows } of { $all }
table-from = From
table-to = To
table-fall = Fall of h
table-least = Least
table-lower-quartile = Lower quartile
table-median = Median
table-upper-quartile = Upper quartile
table-most = Most
table-marks = Marks
