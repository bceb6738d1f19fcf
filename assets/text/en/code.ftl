### Code, and marking a class

## The editor

screen-code = Code
code-editor = Python code
code-invitation = Write { $function }, and press Run (Ctrl+Enter in the editor). Your search appears beside ours.
    .touch = Write { $function }, and press Run. Your search appears beside ours.
code-run = Run on this maze
    .nodes = Run on this graph
code-run-tests = Run all tests
code-stop = Stop
code-idle = Nothing is running.
code-save = Save { $name }
code-prints = Your prints
code-yours = Your { $function }
code-guides-ours = guides our A*
code-running = Running your { $function }…
code-step-line = Line { $line } took this cell.
code-error-line = The error is on line { $line }.
code-edited-since = The code has changed since then.
code-maze-too-large = Your code is run on at most { $most } cells. Choose a smaller maze in Settings.
code-no-editor = The editor could not be fetched. It appears once the network is back.

## Programs

code-programs = Programs…
code-new = New, from the starter
code-start-again = Start again
code-started-again = Your earlier work is under Programs.
code-open-file = Open a .py file…
code-delete = Delete this program
code-deleted = “{ $name }” was deleted.
code-restore = Bring it back
code-from-link = { $function }, from a link
code-continued = This is your own work on the link's starting code.
code-opened = Opened { $name }. It runs only when you press Run. Your other work is under Programs.
code-too-long = { $name } is over the limit of { $most } bytes of code.
code-changed-elsewhere = Another tab or window changed this program too. Both versions are under Programs.
backup-programs = Programs added to Code: { $programs }.

## Tests

code-tests = Tests
code-tests-about = Run all tests tries every function on the kinds of maze that will mark it.
code-test-about = Opens this test's maze, and runs your code on it.
tests-running = Running the tests: { $done } of { $all }…
tests-stopped = The tests were stopped after { $done } of { $all }.
tests-passed = Tests passed: { $scores }.
tests-score = { $function } { $passed } of { $of }
tests-open = See “{ $test }”

## Python

python-fetching = Fetching Python: { $percent }%. After this it works offline.
python-starting = Starting Python…
python-not-fetched = Python could not be fetched: { $cause }. Check the network, and press Run again.
python-not-installed = Python is not installed. Get it from python.org or your system's packages, and press Run again. Mazewright's web page needs none.
python-not-confined = This system cannot keep a program away from your files, so none is run here: { $cause }. Mazewright's web page runs them safely.
run-timed-out = The program was stopped at the time limit of { $seconds } s. Does a loop never end?
run-flooded = The program was stopped for printing too much.
run-stopped = You stopped the program.
run-crashed = The program ended with an error. { $said }
run-failed = The program failed: { $cause }

## A class

screen-class = Class
class-mark-one = Mark a class
class-about = Download all the submissions from Moodle or Canvas as one zip, and drop it here. Each student's Python runs on this device, kept apart from your files and from the others. Nothing is uploaded, and nothing is stored.
class-choose = Choose the zip…
class-invitation = Drop the zip of submissions from Moodle or Canvas on the window.
    .touch = Choose the zip of submissions from Moodle or Canvas.
class-ready = Students: { $students }. Choose the functions to mark, and press Run and mark.
class-functions = Functions to mark
class-more = Seed and main file
class-seed = seed { $seed }
class-entry = Main file
class-entry-about = The file to run, where a student has several and none is search.py.
class-run = Run and mark
class-no-function = Choose a function to mark.
class-marking = Marking: { $done } of { $students } students…
class-stopped = Stopped after { $done } of { $students } students.
class-marked = Marked. Students: { $students }; with full marks: { $full }; not marked: { $missing }. Click a mark to watch the mistake. Save before you close this.
    .touch = Marked. Students: { $students }; with full marks: { $full }; not marked: { $missing }. Tap a mark to watch the mistake. Save before you close this.
class-choices-changed = These marks are from before your change. Mark again to apply it.
class-failed-alike = { $count } students failed in the same way, so the cause may not be theirs. { $message }
class-not-marked = The class has not been marked to the end.
class-save-marks = Save marks
class-save-feedback = Save feedback
class-total = Total
class-watching = { $name }, on “{ $test }”.
class-all-passed = { $name } passed every test of { $function }.
