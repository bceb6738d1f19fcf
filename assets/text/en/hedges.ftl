## The map

hedges = Hedges
hedges-about = Plant hedges, and make the dog's way as long as you can.
daily-hedges = Daily hedges
daily-hedges-about = The same board for everyone, new at midnight UTC.
daily-hedges-past = A past day earns a medal, but does not count for days in a row.
daily-board = Daily board
numbered-boards = Boards
own-hedges = Your board
shared-hedges = A shared board
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-crown = Crown
medal-earned = { $medal }, with { $score }.
no-medal-yet = No medal yet.
count-of-crowns =
    { $count ->
        [one] 1 crown
       *[other] { $count } crowns
    }
medals-of-page = Medals: { $medals } of { $most }. Crowns: { $crowns }.

## A board

turns-unit =
    { $count ->
        [one] turn
       *[other] turns
    }
score-lead = a lead of { $figures }
score-now = Score: { $score }.
race-now = Cells searched: DFS { $dfs }, A* { $astar }. That is { $score }.
hedges-left = Hedges left: { $count }.
hedges-searching = Looking for the best…
best-proved = The best, { $score }, is proved.
best-known = The best known is { $score }; the board is too large to prove it.
best-known-label = Best known: { $score }
to-beat-label = To beat: { $score }
to-beat-impossible = The link's score to beat is higher than this board allows.
order-of-dfs = DFS tries:
order-of-ties = Greedy's ties:
order-of-both = DFS, and greedy's ties:
seals-dog = That hedge would shut the dog in. There must be a way.
seals-cat = That hedge would shut the cat off. There must be a way.
seals-bone = That hedge would shut a bone off. There must be a way.
no-hedge-left = No hedge is left. Click one to lift it.
    .touch = No hedge is left. Tap one to lift it.
no-room-for-hedge = A wall stands there. Plant between two open cells.
release-dogs =
    { $count ->
        [one] Release the dog
       *[other] Release the dogs
    }
dogs-running =
    { $count ->
        [one] Here comes the dog!
       *[other] Here come the dogs!
    }
skip-run = Skip
lift-all = Lift all hedges
try-again = Try again
next-board = Next board
copy-hedges-link = Copy link
result-crown = The crown, for { $score }! Nobody can do better.
result-medal = { $medal }, for { $score }!
result-too-low = Not enough! You had { $score }.
result-after-best = You had { $score }. The best has been shown, so this earns nothing.
bronze-needs = Bronze needs { $score }.
silver-needs = Silver needs { $score }.
gold-needs = Gold needs { $score }.
crown-needs = The crown needs { $score }.
sharer-ahead = The score to beat is { $score }.
sharer-matched = You matched the score to beat, { $score }.
sharer-beaten = You beat { $score }!
show-hedges = Show the best
show-best-giving-up = Do you give up? Once you have seen the best hedges, no result on this board earns a medal. You keep any that you have.
show-best-after-gold = You keep your gold. Once you have seen the best hedges, no later result on this board counts.
show-best-anyway = Show it
keep-trying = Keep trying
best-shown = These hedges are the best. Release the dog to see why.
best-found-shown = These are the best hedges that the search found. There may be better.
best-was-shown = You have seen the best, so this board earns nothing more.
hedges-secret = A copy would show its best. Win the crown first, or give up.
not-loaded-yet = It is not ready yet.
several-dogs-about = The first dog to reach the cat decides, so delay them all.
opponent-astar-about = The A* dog always takes the quickest way. Make that longer.
opponent-bfs-about = The BFS dog takes the fewest steps, even through mud. Of equal ways it takes the cleanest.
opponent-dfs-about = The DFS dog takes the first new cell in its order, and backs up when there is none.
opponent-greedy-about = The greedy dog takes the new cell that is nearest in a straight line, and backs up when there is none.
opponent-race-about = Make DFS (discs) search fewer cells than A* (rings). A* has the luck of every tie.
hedges-controls =
    Click or tap between two cells | Plant or lift a hedge
    Arrows; gamepad: the pad | Move a cursor, which shows what each hedge round it adds
    Space and then an arrow; gamepad: X | Plant or lift on that side
    Enter; gamepad: A | Release the dog
    Z, Backspace; gamepad: B | Undo
    R; gamepad: Select | Lift all hedges
    H; gamepad: Y | Show the best
    Esc; gamepad: Start | Pause
    The score | The turns until the first dog reaches the cat. A step into mud takes as many as its number
    A* | Takes the quickest way
    BFS | Takes the fewest steps, and of equal ways the cleanest
    DFS | Takes the first new cell in the order shown, and backs up when there is none
    Greedy | The same, but takes the new cell that is nearest in a straight line
    A double line | The dog takes that step more than once
    Bones | Every dog fetches them first, in order

## For a screen reader

canvas-hedges = Garden
canvas-hedges-keys = The arrows move a cursor. Space and then an arrow plants or lifts a hedge. Enter releases the dog. F2 says where everything is.
garden-size = The garden is { $size }.
thing-cat = cat
thing-is-at = At { $cell }: { $thing }.
hedge-between = between { $one } and { $other }
hedge-planted = Planted { $hedge }.
hedge-lifted = Lifted { $hedge }.
hedges-standing = Hedges: { $hedges }.
hedges-standing-none = No hedge is planted.
dog-way = The { $name } dog's way: { $moves }.
dog-goes-on = { $name } goes on: { $moves }.
dog-searches-here = { $name } searches here.
side-would-add = A hedge { $direction }: { $adds }.
side-would-seal = A hedge { $direction } would seal the way.
side-has-hedge = Planted { $direction }, worth { $adds }.

## Making a board in Edit

make-hedges = Make it a board of Hedges
make-hedges-about = The dog comes in at the start, and the cat naps at the goal. Dogs that you place run too.
unmake-hedges = Plain maze
play-hedges = Play and share
opponent = Dog
opponent-astar = A*
opponent-bfs = BFS
opponent-dfs = DFS
opponent-greedy = Greedy
opponent-race = DFS against A*
hedges-order = Order
hedges-to-plant = Hedges
tool-bone = Bone { $number }
tool-bone-hint = Click a cell to place the bone, or to remove it.
misplaced-bone-number = A board has one bone of each number.
hedges-range = Hedges can take it from { $from } to { $to }, which is proved.
hedges-range-known = Hedges can take it from { $from } to { $to }, the best known.
hedges-no-use = No hedges can earn a medal here. A board needs more than one way to the cat.
hedges-no-use-known = No hedges were found that earn a medal here.
open-loops = Open some walls
hedges-pieces-unused = Yarn, ice, keys, gates, fog and wall followers play no part, and a race takes no other dogs.
unfit-too-large = A board of Hedges has at most { $most } cells, and this maze has more.
unfit-no-way = Every dog needs a way to each bone and to the cat.
unfit-order-on-rings = On rings, DFS and greedy have no order of directions to show. Use A* or BFS.

## The boards

level-first-hedge = One hedge
level-first-hedge-about = Click the ring to plant a hedge. Then release the dog.
    .touch = Tap the ring to plant a hedge. Then release the dog.
level-weak-spot = The weak spot
level-weak-spot-about = The A* dog takes the quickest way. Which hedge makes that longest?
level-fence = The fence
level-fence-about = One hedge alone adds nothing here. Two can close a gap.
level-false-friend = False friend
level-false-friend-about = The hedge that adds most at first is not the one that you need.
level-zigzag = Zigzag
level-zigzag-about = Picture the longest way first. Then close every short cut.
level-mud-bath = Mud bath
level-mud-bath-about = The BFS dog takes the fewest steps, even through mud, where a step takes 3 turns.
level-wallow = Wallow
level-wallow-about = Of ways with equally few steps, BFS takes the cleanest. Leave it only muddy ones.
level-clean-paws = Clean paws
level-clean-paws-about = A* counts the mud, and goes round it if that is quicker.
level-pocket = The pocket
level-pocket-about = The greedy dog takes the new cell that is nearest the cat. Make that a dead end.
level-deep-pocket = Deep pocket
level-deep-pocket-about = Greedy never crosses its own trail, and must walk back out of every dead end.
level-digger = The digger
level-digger-about = The DFS dog takes the first new cell in the order at the top. It never looks at the cat.
level-grand-tour = The grand tour
level-grand-tour-about = A new order. Send DFS round the whole garden, and back again.
level-fetch = Fetch
level-fetch-about = The dog fetches the bone first. A good hedge is in its way twice.
level-two-bones = Two bones
level-two-bones-about = Bone 1, then bone 2, then the cat. BFS still pays no heed to mud.
level-molehill = Molehill
level-molehill-about = A portal is one step, and no hedge stops it.
level-wrong-hole = The wrong hole
level-wrong-hole-about = To greedy, a portal's other end is one more neighbour.
level-beehive = Beehive
level-beehive-about = Six ways out of a cell take more hedges to close.
level-sticky-honey = Sticky honey
level-sticky-honey-about = BFS on hexagons. A muddy short cut is better for you than a clean detour.
level-odd-couple = The odd couple
level-odd-couple-about = Two dogs. The first to reach the cat decides, so delay both.
level-pack = The pack
level-pack-about = A hedge that delays BFS may show DFS the way.
level-upset = The upset
level-upset-about = Make DFS (discs) search fewer cells than A* (rings). A* has the luck of every tie.
level-underdog = The underdog
level-underdog-about = A* searches most where its guess is most wrong. Mislead it, and guide DFS.
level-three-bones = Three bones
level-three-bones-about = Greedy heads for each bone in turn, and forgets its trail at every one.
level-prize-garden = The prize garden
level-prize-garden-about = Five hedges against A*, with mud, a bone and a portal.
