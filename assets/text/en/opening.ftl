### Opening files, their preview, and My mazes

open-about = A .maze file or link, a maze in text or from a spreadsheet, a graph in DOT or CSV, a picture, a Tiled or LDtk level, a Moving AI map, a student's answer or Python file, or a class's zip.
choose-file = Choose a file…
paste = Paste text or a link
open-by-dropping = You can also drop a file on the window, or press Ctrl+V.
the-link = the link
change-reading = Change how it is read…
no-reading-to-change = The maze on screen did not come from a file of symbols, tiles or colours.
read-again = Open it again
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
preview-no-walls = No walls were found, so this picture is no maze.
preview-no-outline = No maze with an outer wall was found. Crop the photo to the maze, or drag both the start and the goal into it.
preview-in-parts = There is no route: lines cut the floor into { $count } parts. Drawn bridges cannot be read, but you can add them in Edit.
preview-crossing = The route would cross a line at the ring. Paint that line as wall or as floor.
preview-brush = Brush
preview-brush-wall = Paint wall
preview-brush-floor = Paint floor
preview-brush-undo = Undo stroke
preview-brush-unused = Nothing has been painted.
preview-brush-about = Mends a wall that was missed, or one that is not there.
preview-brush-in-hand = Drag on the picture. The walls that were read are purple. Press the button again to put the brush down.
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
my-mazes-about = Every maze that you edit or open stays here until you delete it.
my-mazes-about-web = Every maze that you edit or open stays in this browser until you delete it. Export a backup too: a browser may clear its storage. Safari does so after a week without a visit.
my-mazes-none = There are none yet. Draw one in Edit, or open a file.
export-backup = Export everything
export-backup-about = Saves one file with these mazes, your programs, your records and your settings.
import-backup = Import…
import-backup-about = Adds a backup's mazes, programs and records to yours, and takes its settings.
kept-name = Name
kept-unstored = Not stored. It will be lost when you leave, unless you export it or make room.
kept-deleted = Deleted: { $name }
delete = Delete
notice-kept-is-gone = That maze is no longer in My mazes.
notice-opened = Opened { $name }, { $size }.
status-preview = Check how { $name } was read, and then open it.
notice-file-saved = { $name } was saved, so the maze was updated.
notice-file-saved-over-edits = { $name } was saved, but you have edited the maze here.
