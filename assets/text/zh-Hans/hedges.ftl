## The map

hedges = 树篱
hedges-about = 种下树篱，让狗走的路尽可能长。
daily-hedges = 每日树篱
daily-hedges-about = 所有人玩同一个棋盘，UTC 零点更新。
daily-hedges-past = 补玩过去的日子可以得奖牌，但不计入连续天数。
daily-board = 每日棋盘
numbered-boards = 棋盘
own-hedges = 你的棋盘
shared-hedges = 分享的棋盘
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-crown = 王冠
medal-earned = { $medal }，得分 { $score }。
no-medal-yet = 还没有奖牌。
count-of-crowns = { $count } 顶王冠
medals-of-page = 奖牌：{ $medals } / { $most }。王冠：{ $crowns }。

## A board

turns-unit = 回合
score-lead = 领先 { $figures }
score-now = 得分：{ $score }。
race-now = 搜索的格子：DFS { $dfs }，A* { $astar }，即{ $score }。
hedges-left = 剩余树篱：{ $count }。
hedges-searching = 正在寻找最佳方案……
best-proved = 已证明最高分是 { $score }。
best-known = 已知最高分是 { $score }；棋盘太大，无法证明。
best-known-label = 已知最高：{ $score }
to-beat-label = 挑战分数：{ $score }
to-beat-impossible = 链接中的挑战分数超过了这个棋盘的最高分。
order-of-dfs = DFS 的顺序：
order-of-ties = 贪心平局时的顺序：
order-of-both = DFS 及贪心平局时的顺序：
seals-dog = 这道树篱会把狗关住。必须留一条路。
seals-cat = 这道树篱会把猫围住。必须留一条路。
seals-bone = 这道树篱会把骨头围住。必须留一条路。
no-hedge-left = 树篱用完了。点击一道可以移走它。
no-room-for-hedge = 那里已经有墙了。请种在两个相通的格子之间。
release-dogs = 放狗
dogs-running = 狗来了！
skip-run = 跳过
lift-all = 移走所有树篱
try-again = 再试一次
next-board = 下一个棋盘
copy-hedges-link = 复制链接
result-crown = { $score }，获得王冠！没有人能做得更好。
result-medal = { $score }，获得{ $medal }！
result-too-low = 还不够！只有{ $score }。
result-after-best = { $score }。已经看过最佳方案，所以不计成绩。
bronze-needs = 铜牌需要 { $score }。
silver-needs = 银牌需要 { $score }。
gold-needs = 金牌需要 { $score }。
crown-needs = 王冠需要 { $score }。
sharer-ahead = 挑战分数是 { $score }。
sharer-matched = 你追平了挑战分数 { $score }。
sharer-beaten = 你超过了 { $score }！
show-hedges = 查看最佳方案
show-best-giving-up = 要放弃吗？看过最佳方案后，这个棋盘上的成绩都不再获得奖牌。已有的奖牌会保留。
show-best-after-gold = 你的金牌会保留。看过最佳方案后，这个棋盘上以后的成绩都不再计入。
show-best-anyway = 查看
keep-trying = 继续尝试
best-shown = 这就是最佳方案。放狗看看为什么。
best-found-shown = 这是搜索找到的最佳方案，可能还有更好的。
best-was-shown = 你已看过最佳方案，这个棋盘不再计成绩。
hedges-secret = 副本会显示最佳方案。请先赢得王冠，或者放弃。
not-loaded-yet = 还没准备好。
several-dogs-about = 以最先到达的狗计分，所以每只都要拖住。
opponent-astar-about = A* 狗总走最快的路。把这条路变长。
opponent-bfs-about = BFS 狗总走步数最少的路，哪怕要过泥地。步数相同时选最干净的。
opponent-dfs-about = DFS 狗按顺序走进第一个没去过的格子，无路可走就后退。
opponent-greedy-about = 贪心狗走进直线距离最近的新格子，无路可走就后退。
opponent-race-about = 让 DFS（圆点）搜索的格子比 A*（圆环）少。每次平局 A* 都选对。
hedges-controls =
    点击两个格子之间 | 种下或移走树篱
    方向键；手柄：十字键 | 移动光标，显示周围每道树篱能加多少分
    空格，再按方向键；手柄：X | 在那一边种下或移走
    回车；手柄：A | 放狗
    Z、退格；手柄：B | 撤销
    R；手柄：Select | 移走所有树篱
    H；手柄：Y | 查看最佳方案
    Esc；手柄：Start | 暂停
    得分 | 第一只狗到达猫所用的回合数。走进泥地所用的回合数标在上面
    A* | 走最快的路
    BFS | 走步数最少的路，步数相同时选最干净的
    DFS | 按显示的顺序走进第一个新格子，无路可走就后退
    贪心 | 同上，但走进直线距离最近的新格子
    双线 | 狗不止一次走过这一步
    骨头 | 每只狗先按顺序去捡

## For a screen reader

canvas-hedges = 花园
canvas-hedges-keys = 方向键移动光标。先按空格再按方向键，种下或移走树篱。回车放狗。F2 报告所有东西的位置。
garden-size = 花园大小为 { $size }。
thing-cat = 猫
thing-is-at = { $cell }：{ $thing }。
hedge-between = { $one } 与 { $other } 之间
hedge-planted = 已种在 { $hedge }。
hedge-lifted = 已从 { $hedge }移走。
hedges-standing = 树篱：{ $hedges }。
hedges-standing-none = 还没有种树篱。
dog-way = { $name } 狗的路线：{ $moves }。
dog-goes-on = { $name } 从这里走：{ $moves }。
dog-searches-here = { $name } 会搜索这里。
side-would-add = { $direction }种树篱：{ $adds }。
side-would-seal = { $direction }种树篱会把路封死。
side-has-hedge = { $direction }已有树篱，贡献 { $adds }。

## Making a board in Edit

make-hedges = 做成树篱棋盘
make-hedges-about = 狗从起点进来，猫在终点睡觉。你放置的狗也会一起跑。
unmake-hedges = 恢复普通迷宫
play-hedges = 试玩并分享
opponent = 狗
opponent-astar = A*
opponent-bfs = BFS
opponent-dfs = DFS
opponent-greedy = 贪心
opponent-race = DFS 对 A*
hedges-order = 顺序
hedges-to-plant = 树篱
tool-bone = 骨头 { $number }
tool-bone-hint = 点击格子，放置或移除骨头。
misplaced-bone-number = 每个编号只能有一根骨头。
hedges-range = 树篱能把成绩从{ $from }提高到{ $to }，已证明这是最高的。
hedges-range-known = 树篱能把成绩从{ $from }提高到{ $to }，这是已知最高的。
hedges-no-use = 在这里种树篱得不到奖牌。棋盘需要不止一条通向猫的路。
hedges-no-use-known = 没有找到能得奖牌的种法。
open-loops = 拆掉一些墙
hedges-pieces-unused = 毛线、冰、钥匙、门、雾和沿墙狗不起作用，比赛中也不加入其他狗。
unfit-too-large = 树篱棋盘最多有 { $most } 个格子，这个迷宫太大了。
unfit-no-way = 每只狗都要有路通向每根骨头和猫。
unfit-order-on-rings = 圆环上无法显示 DFS 和贪心的方向顺序。请用 A* 或 BFS。

## The boards

level-first-hedge = 一道树篱
level-first-hedge-about = 点击圆圈种下树篱，然后放狗。
level-weak-spot = 要害
level-weak-spot-about = A* 狗总走最快的路。种在哪里能让这条路最长？
level-fence = 围栏
level-fence-about = 这里只种一道没有用，两道才能堵住缺口。
level-false-friend = 假朋友
level-false-friend-about = 一开始加分最多的那道，并不是你需要的。
level-zigzag = 之字路
level-zigzag-about = 先想好最长的路，再堵住每条近道。
level-mud-bath = 泥浆浴
level-mud-bath-about = BFS 狗总走步数最少的路，哪怕要过泥地。泥地每步要 3 回合。
level-wallow = 泥里打滚
level-wallow-about = 步数相同时，BFS 选最干净的路。只给它留泥路。
level-clean-paws = 干净的爪子
level-clean-paws-about = A* 会把泥地算进去，绕路更快就绕路。
level-pocket = 口袋
level-pocket-about = 贪心狗总走进离猫最近的新格子。让那里变成死路。
level-deep-pocket = 深口袋
level-deep-pocket-about = 贪心狗不会穿过自己的足迹，每条死路都得原路退出。
level-digger = 挖洞能手
level-digger-about = DFS 狗按上方的顺序走进第一个新格子，从不看猫在哪里。
level-grand-tour = 环游花园
level-grand-tour-about = 顺序变了。让 DFS 绕遍整个花园，再退回来。
level-fetch = 捡骨头
level-fetch-about = 狗先去捡骨头。好的树篱能挡它两次。
level-two-bones = 两根骨头
level-two-bones-about = 先捡骨头 1，再捡骨头 2，最后找猫。BFS 仍然不管泥地。
level-molehill = 鼹鼠洞
level-molehill-about = 传送门只算一步，树篱挡不住它。
level-wrong-hole = 钻错洞
level-wrong-hole-about = 对贪心狗来说，传送门的另一端只是又一个相邻的格子。
level-beehive = 蜂巢
level-beehive-about = 每个格子有六个出口，要用更多树篱才堵得住。
level-sticky-honey = 黏黏的蜂蜜
level-sticky-honey-about = 六边形上的 BFS。泥泞的近道比干净的远路对你更有利。
level-odd-couple = 奇怪的一对
level-odd-couple-about = 两只狗。以先到的那只计分，所以两只都要拖住。
level-pack = 狗群
level-pack-about = 拖住 BFS 的树篱，可能反而给 DFS 指了路。
level-upset = 爆冷
level-upset-about = 让 DFS（圆点）搜索的格子比 A*（圆环）少。每次平局 A* 都选对。
level-underdog = 黑马
level-underdog-about = A* 估计得越不准，搜索得越多。误导它，同时给 DFS 引路。
level-three-bones = 三根骨头
level-three-bones-about = 贪心狗依次奔向每根骨头，每捡到一根就忘掉走过的路。
level-prize-garden = 获奖花园
level-prize-garden-about = 五道树篱对付 A*，还有泥地、骨头和传送门。
