## The map

world-garden = Garden
world-snow = Snowfield
world-castle = Castle
world-labyrinth = Labyrinth
endless = Endless
endless-about = New levels that never end, and get harder as you go.
daily-about = The same for everyone, harder from Monday to Sunday, and new at midnight UTC.
daily-past = A past day earns stars, but does not count for days in a row.
daily-to-come = That day has not come yet.
daily-streak = Days in a row: { $count }.
days-in-a-row = { $count } in a row
months = January February March April May June July August September October November December
month-and-year = { $month } { $year }
weekdays = Mon Tue Wed Thu Fri Sat Sun
earlier = Earlier
later = Later
level-title = { $number }: { $name }
level-locked = Win { $level } first.
status-map = { $title }. Stars so far: { $stars } of 3.
play-level = Play
copy-result = Copy result
notice-result-copied = Result copied.
notice-not-a-day = This link to a Daily level has no valid date. It should end like { $example }.

## A level

own-level = Your level
shared-level = A shared level
any-level-about = Take the yarn, and then the fish. The dogs move when you do.
status-making-level = Getting ready: { $title }…
status-level = { $title }. Moves: { $moves }. Yarn: { $yarn }. The cat is at { $cell }.
status-par = Par: { $par }.
par = par { $par }
status-dog = The { $name } dog is at { $cell }.
status-cat-on-portal = Press E to go through the portal.
    .touch = Tap the portal button, or the portal's other end, to go through.
count-of-moves =
    { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
dog-wading = stuck: { $count }
remark-locked = That gate is locked. Find the key with the same shape.
remark-danger = The cat stopped, because the next move would get it caught.
remark-no-way = The cat cannot find a way to stop there.
remark-unseen = The cat cannot see that far.
remark-lost = There is no way to win from here. Undo a few moves.
remark-hint-costs = A hint costs the star for par. Press H again to take one.
    .touch = A hint costs the star for par. Tap the bulb again to take one.
hint-searching = Thinking…
hint-step = Hint: go to the green ring.
hint-wait = Hint: wait a turn, with Space.
    .touch = Hint: wait a turn. Tap the hourglass.
hint-portal = Hint: go through the portal.
hint-without-yarn = This way leaves some yarn behind.
caught-by-greedy = Caught! The greedy dog takes two steps per turn, but never away from you.
caught-by-wall-follower = Caught! The wall follower never chases. Step off its path and let it pass.
caught-by-bfs = Caught! The BFS dog takes the fewest steps to you, even through mud.
caught-by-astar = Caught! The A* dog always takes the quickest way. Slow it down, or escape through a gate.
caught-undo = Press Z to undo.
    .touch = Tap Undo to go back.
level-won-so-far = You got the fish!
level-won = You got the fish! Stars: { $stars } of 3.
level-won-hinted = Win it without a hint for the par star.
star-fish = The fish
star-yarn = Yarn: { $held } of { $all }
star-par = Par: { $par }
star-par-needs-yarn = Par needs the yarn
star-hinted = Hint used
star-no-par = No par known
wait = Wait
whole-level = Whole level
next-level = Next level
go-on = Continue
done = Done
to-map = To the map
copy-link = Copy a link to this level
open-in-edit = Open in Edit
dark-level-unwon = Edit would show all of this dark level. Win it first.
key-backspace = Backspace
sound = Sound
sound-on = Turn the sound on
sound-off = Turn the sound off
built-without-sound = On Linux, sound needs a build with --features sound.
dog-plans = Show the dogs' plans
ending-title = The end
ending = The cat has eaten its fish, and the dogs only wanted to play. You have { $stars } of { $most } stars. Endless and Daily are waiting.
adventure-controls =
    Arrows, WASD, a swipe; gamepad: the pad | Move one cell
    Click or tap a cell | Walk there, stopping before danger
    Space, a tap on the cat; gamepad: X | Wait a turn
    E, Enter; gamepad: A | Take a portal
    Z, Backspace; gamepad: B | Undo
    R; gamepad: Select | Restart
    H; gamepad: Y | A hint, which costs the par star
    V; gamepad: right trigger | Show or hide the dogs' plans
    F; gamepad: left trigger | See all of a large level
    M | Sound on or off
    Esc; gamepad: Start | Pause; leave the map
    Comma, dot; gamepad: shoulders | Turn the map's pages

## Making a level in Edit

make-a-level = Make a level
play-as-level = Play as a level
tool-dog = Dog: { $name }
tool-yarn = Yarn
tool-ice = Ice
tool-key-circle = Round key
tool-key-triangle = Triangular key
tool-key-square = Square key
tool-gate-circle = Round gate
tool-gate-triangle = Triangular gate
tool-gate-square = Square gate
tool-dog-hint = Click a cell to place a dog, or to remove it.
wall-follower-sets-off = A wall follower first walks to the right (on rings, outwards) until it meets a wall.
tool-yarn-hint = Click a cell to place yarn, or to remove it.
tool-key-hint = Click a cell to place the key, or to remove it.
tool-gate-hint = Click between two cells to place a gate, or to remove it.
tool-ice-hint = Drag to paint ice.
misplaced-too-large = A level has at most { $most } cells, and this maze has more.
misplaced-solid = Nothing can stand on a solid tile.
misplaced-taken = Something is there already.
misplaced-not-neighbours = A gate stands between two cells.
misplaced-too-many-dogs = A level has at most four dogs. Click one to remove it.
misplaced-too-much-yarn = A level has at most three balls of yarn. Click one to remove it.
misplaced-second-key = A level has one key of each shape.
level-checking = Checking whether the level can be won…
level-can-be-won =
    The level can be won in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
level-with-yarn = With all the yarn it takes { $moves } { $moves ->
    [one] move
   *[other] moves
}.
level-not-with-yarn = It cannot be won with all the yarn.
level-yarn-too-large = With all the yarn, it is too large to check.
level-cannot-be-won = This level cannot be won.
level-starts-on-dog = A dog stands on the start. Move one of them to play this level.
level-too-large = This level is too large to check whether it can be won.

## Buttons and notices

screen-edit = Edit
