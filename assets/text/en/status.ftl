## The status line

status-reading = Reading the maze…
status-carving = Carving a maze of { $size } from seed { $seed }. Enter finishes, P pauses.
    .touch = Carving a maze of { $size } from seed { $seed }.
status-carving-paused = Carving is paused. P runs, the dot key takes one step, Enter finishes.
    .touch = Carving is paused.
status-finishing = Finishing a maze of { $size } from seed { $seed }…
status-choosing = Choosing among 25 mazes of { $size }…
status-routing = Finding the route…
moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
times = { $count ->
    [one] time
   *[other] times
}

tool-wall-hint = Drag along the grid lines to build walls, or click one.
tool-solid-hint = Drag to paint solid tiles.
tool-erase-hint = Drag over walls, tiles, mud and portals to remove them.
tool-cost-hint = Drag to paint the cost of entering cells.
tool-portal-hint = Click two cells to join them, or a portal to remove it.
tool-bridge-hint = Click a cell to make it a bridge, and again to turn it. Erase fills in its tunnel.
tool-start-hint = Click or drag to move the start.
tool-goal-hint = Click to add a goal or to remove one, or drag one.

won = You reached the goal in { $seconds } s and { moves }.

## Compare

verdict-unreachable = The goal cannot be reached.
    .states = No route visits every goal.
verdict-start-is-goal = The start is a goal, so the route has no moves.
verdict-cut-short = { $solver } stopped after { $steps } steps, which is the game's limit. Try a smaller maze.
verdict-gave-up = { $solver } gave up at step { $steps }: { $steps ->
    [1] it had nowhere to go
   *[other] it was walking in circles
}.
verdict-refused = { $solver } cannot run here: { $reason }.
refusal-thin-walls = it needs a tile map, and this maze has thin walls
refusal-not-square = it needs a square grid
refusal-costs = it needs equal costs, and this maze has mud
refusal-portals = it cannot take portals
refusal-corners = it cannot cut corners

## Study

study-subject = { $unit ->
    [pairs] { $count } random pairs of start and goal on { $name }
   *[mazes] { $count } mazes made by { $name }
}

## Notices

notice-problem = { $problem }
notice-solid-end = That cell is solid. Choose an open one.
notice-too-small = This generator needs at least { $least }×{ $least } cells.
notice-no-room = This maze has room for only { $most } { $what ->
    [obstacles] obstacles
    [blocks] blocks
   *[portals] pairs of portals
}.
notice-needs-squares = { $name } needs a whole square grid, so the game chose another generator.
notice-empty-mask = The mask covers no cell at this size, so the game removed it.
notice-cannot-weave = Bridges need squares, and Backtracker or Kruskal, so this maze has none.
notice-no-difficulty = None of 25 mazes with these settings has a route, so the game cannot choose one by difficulty.

cannot-start = the game cannot start: { $cause }. The commands generate, solve, info and convert need no window; see mazewright --help.
gpu-failed = The graphics card stopped working ({ $cause }), so the game saved and closed. Start it again to go on where you were.
no-display = there is no display
no-adapter = there is no graphics adapter
