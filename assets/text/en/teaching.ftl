# For teachers: conventions, presenting, handouts, homework, and lessons of their own.

teaching = Teaching
present = Present
present-about = Full screen, large text and no side panel. PageDown and PageUp step.
stop-presenting = Leave
save-for-class = For a class
save-handout = Handout PDF
save-handout-about = The maze with a table to trace by hand, and the answers, for each solver on screen that can be traced.
handout-too-large = A handout needs a maze of at most { $most } open cells and { $side } cells per side.
handout-no-solver = A handout traces BFS, DFS, Dijkstra, UCS, greedy, A*, IDS or IDA*.
save-problem = Problem JSON
save-problem-about = The maze as a graph, for a student's own search. Drop its answer on the window.
notice-too-slow-to-film = A GIF shows IDS or IDA* in a maze of at most { $most } open cells.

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
quiz-tie-newest = No: { $guess } was tied with { $next }, which was opened later, and the newest goes first.
quiz-tie-oldest = No: { $guess } was tied with { $next }, which was opened earlier, and the oldest goes first.

## A student's answer

open-answer = Open a student's answer…
open-answer-about = Checks it on this maze, and shows it beside our search. You can also drop or paste it.
student = Student
student-long = checked as { $algorithm }
pane-right = right
pane-wrong = wrong
pane-wrong-at = wrong at step { $step }
answer-heading = Student's answer
answer-judging = Checking the answer…
answer-is-right = The answer is right as { $algorithm }: every step is legal, and so is its result. Any tie-break is allowed.
answer-is-wrong = The answer is wrong as { $algorithm }.
answer-guessed = It does not name its algorithm, so the closest one was assumed.
answer-on-this-maze = It does not name its maze, so this one was assumed. If it is for another, open that.
answer-for-other-maze = The answer is for another maze. Open that maze to check it.
check-as = Check as
remove-answer = Close the answer
go-to-fault = Go to step { $step }
program-heading = Student's program
program-running = The student's program is running…
program-failed = The student's program failed: { $cause }
run-again = Run it again

## A teacher's own lesson

write-lesson = Write a lesson…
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
