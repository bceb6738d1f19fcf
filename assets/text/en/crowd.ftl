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
