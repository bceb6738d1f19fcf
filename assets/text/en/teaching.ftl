# For teachers: conventions, presenting, handouts, homework, and lessons of their own.

teaching = Teaching
present = Present
present-about = Full screen, with larger mazes and no side panel. PageDown and PageUp step.
stop-presenting = Leave

## A course's conventions

conventions = Course conventions
convention-usual = Usual
convention-usual-about = BFS takes the oldest, and the others the newest.
ties = Ties
ties-newest = Newest first
ties-newest-about = In a tie, take the cell that was opened last.
ties-newest-short = newest first
ties-oldest = Oldest first
ties-oldest-about = In a tie, take the cell that was opened first.
ties-oldest-short = oldest first
ties-alphabetical = Alphabetical
ties-alphabetical-about = In a tie, take the first name; in a maze, the first cell in reading order. DFS tries neighbours in that order.
ties-alphabetical-short = alphabetical
ties-unused = The chosen solvers do not use a rule for ties.
order = Order
order-about = The order in which a cell's neighbours are tried.
order-needs-squares = An order of neighbours needs a square grid.
order-unused = The chosen solvers do not use an order of neighbours.
early-goal = BFS stops on seeing the goal
early-goal-about = Tests for the goal when a cell is queued, and not when it is taken.
early-goal-short = early goal test
early-goal-unused = Only BFS can stop this early and still keep its promise.
way-0 = right
way-1 = left
way-2 = down
way-3 = up
way-4 = down-right
way-5 = up-left
way-6 = down-left
way-7 = up-right

## A student's answer

open-answer = Open a student's answer…
open-answer-about = Checks it on this maze, and shows it beside our search. You can also drop or paste it.
student = Student
student-long = checked as { $algorithm }
pane-right = right
pane-wrong = wrong
pane-wrong-at = wrong at step { $step }

## A teacher's own lesson

write-lesson = Write a lesson…
