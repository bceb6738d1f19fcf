## Printed pages

page-maze = Maze { $number }
page-name = Name
page-number = Page { $number } of { $count }
page-answers = Answer key
page-titled-answers = { $title }: answer key
page-moves = { $count } moves
page-one-move = 1 move
page-scan = Scan to play
page-help-the-cat = Help the cat find the fish!
page-disc-to-star = Find the way from the disc to the star.
page-help-the-cat-cheaply = Help the cat find the cheapest way to the fish!
page-disc-to-star-cheaply = Find the cheapest way from the disc to the star.
page-cost = cost { $cost }
key-bridge = Bridge: go straight over it or under it
key-mud = Mud: a step here counts as 5
key-costs = Mud: a step here counts as its number
key-portal = Portal: jump to the same letter
key-water = Water: it joins only water
book-4-6-title = My first mazes
book-7-10-title = Mazes for explorers
book-adults-title = Hard mazes

## Notes on a page or a book

note-narrow-corridors = the narrowest corridors are { $width } mm wide, which is less than { $wanted } mm
note-text-too-long = the text does not fit a page with corridors of { $wanted } mm, so they may be as narrow as { $width } mm
note-wrapped = to fit the page, the text is set as { $lines }
note-thin-letters = the letters' strokes are one corridor wide, so the maze is easy; narrower corridors make it harder
note-repeats = some mazes are the same, since these letters allow few; narrower corridors allow more
note-fewer-shapes = some shapes are left out, since the text would have narrow corridors in them
note-no-code = a maze that spells a text has no QR code where that would make its corridors too narrow

## The dialog

difficulty-rising = Rising from 1 to 5
paper-a4 = A4
paper-letter = Letter
book = Book
make-a-book = Make a book, with a preview…
book-4-6 = Ages 4 to 6
book-7-10 = Ages 7 to 10
book-adults = Adults
book-4-6-about = Twelve small mazes with wide paths, in which a cat looks for a fish.
book-7-10-about = Twelve mazes of many shapes, some with bridges, mud or portals.
book-adults-about = Twelve large mazes, from hard to very hard.
book-own = Like the maze on screen
book-own-about = Different mazes with the same settings, and then their answers.
book-of-one = No generator can make more like this maze, so the book has only it and its answer.
mix-shapes = Mix shapes
book-pages = Pages
per-page = On a page
with-name-line = A line for a name
with-page-numbers = Page numbers
always-cat-and-fish = This book always has them.
previous-page = Previous
next-page = Next
no-more-pages = There are no more pages.
making-book = Drawing…
other-mazes = Other mazes
save-book = Save PDF
book-name = Name
book-name-ready = The first maze spells it
book-name-own = Every maze spells it
corridor = Corridor
corridor-about = How wide the corridors of a name or a text are on paper, in millimetres. Under 2 mm, it also lets a book have such narrow corridors.
book-corridors = Narrowest corridors: { $width } mm.
book-too-narrow = The corridors would be only { $width } mm wide, which is too narrow to draw in. Put fewer mazes on a page, make them smaller, or set Corridor to { $width } to allow it.
answers-apart = Answers in a file of their own
answers-apart-about = For a book or a handout.
notice-answers-not-saved = The answers were not saved, since no file was chosen for them.
save-answers-title = Save the answers
notice-answers-over-puzzles = The answers were not saved, since { $name } holds the puzzles. Save again, with another name for the answers.
size-follows-text = The text and the width of its corridors decide the size.
mask-corridor-about = How wide the text's corridors are on paper, in millimetres. Narrower ones make a harder maze.
