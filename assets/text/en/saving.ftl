### Saving files and links

save-on-picture = The route on your picture (PNG)
picture-resized = The maze no longer has the size that it has in the picture.
save-to-open-again = To open again
save-to-print = To print
save-animation = Animation
format-maze = .maze file
format-text = Text
format-map = Moving AI
format-svg = SVG
format-png = PNG
format-pdf = PDF
with-solution = With the solution
save-carving-gif = GIF of the carving
save-search-gif = GIF of the search
no-carving = This maze was opened or edited, so there is no carving to show.
save-as-file = Save a .maze file
status-writing = Making the file…
notice-link-too-large = This maze is too large for a link. Share it as a file instead.
save-for-class = For a class
save-handout = Handout PDF
save-handout-about = The maze with a table to trace by hand, and the answers, for each solver on screen that can be traced.
handout-too-large = A handout needs a maze of at most { $most } open cells and { $side } cells per side.
handout-no-solver = A handout traces BFS, DFS, Dijkstra, UCS, greedy, A*, IDS or IDA*.
save-problem = Problem JSON
save-problem-about = The maze as a graph, for a student's own search. Drop its answer on the window.
notice-too-slow-to-film = A GIF shows IDS or IDA* in a maze of at most { $most } open cells.
