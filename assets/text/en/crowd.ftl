### Crowd

screen-crowd = Crowd
key-undo = Ctrl+Z
nothing-to-undo = There is nothing to undo.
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
crowd-fields = Two fields
crowd-room = Take up room
crowd-room-about = No two units share a cell. They queue, and make way for one another.
crowd-room-for = Room for { $count }: a quarter of the cells.
crowd-teams = Two teams
crowd-teams-about = Half of the units swim through mud to the start. The others cannot enter it, and walk to the goal.
crowd-no-mud = Draw some mud: only swimmers can cross it.
crowd-needs-fields = Teams, and units that take up room, always follow a field.
crowd-crossing = { $count } units cross: walkers to the goal, and swimmers to the start.
