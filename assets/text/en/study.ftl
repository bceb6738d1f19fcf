### Study

screen-study = Study
study-pairs = Pairs
study-fixed-ends = Keep the start and goal fixed
study-fixed-ends-about = Otherwise each maze gets a random start and goal, because fixed corners make DFS look better than it is.
study-always-random = On a single maze, the start and goal are always random.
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
run-study = Run study
save-csv = Save CSV
no-study-yet = Run a study first.
study-progress = { $done } of { $count }
cells = { $cells ->
    [one] 1 cell
   *[other] { $cells } cells
}
    .nodes = { $cells ->
    [one] 1 node
   *[other] { $cells } nodes
}
    .states = { $cells ->
    [one] 1 state
   *[other] { $cells } states
}
steps = { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}
study-idle = One search is not a fair test. Run study tries the chosen solvers on { study-subject }.
study-running = Solving { study-subject }…
study-done = Studied { study-subject }.
study-winners = A solver wins if it { $unit ->
    [steps] takes the fewest steps
   *[cells] expands the fewest cells
}. { $wins }.
study-wins = { $solver } won { $count } { times }
study-tie = { $solvers } tied for the fewest { $unit ->
    [steps] steps
   *[cells] cells
} { $count } { times }.
study-ties = There was a tie { $count } { times }.
study-gave-up = { $solver } gave up { $count } { times }.
study-refused = { $solver } could not run { $count } { times }: { $reason }.
study-no-route = There was no route { $count } { times }.
study-skipped-ends = Mazes left out because the fixed start or goal was solid: { $count }.
study-skipped-recipe = Seeds left out because they gave no maze with these settings: { $count }.
study-outdated = The settings have changed. Press Run study to use the new ones.
