## The map

world-garden = 花园
world-snow = 雪原
world-castle = 城堡
world-labyrinth = 古迷宫
endless = 无尽
endless-about = 自动生成的关卡，没有尽头，越往后越难。
daily-about = 所有人玩同一关，从周一到周日越来越难，UTC 零点更新。
daily-past = 补玩过去的日子可以得星，但不计入连续天数。
daily-to-come = 那一天还没到。
daily-streak = 连续 { $count } 天。
days-in-a-row = 连续 { $count } 天
months = 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
month-and-year = { $year }年{ $month }
weekdays = 一 二 三 四 五 六 日
earlier = 上一页
later = 下一页
level-title = { $number }：{ $name }
level-locked = 请先通过“{ $level }”。
status-map = { $title }。已得 { $stars } 颗星，共 3 颗。
play-level = 开始
copy-result = 复制成绩
notice-result-copied = 成绩已复制。
notice-not-a-day = 这个每日关卡的链接没有有效的日期。结尾应类似 { $example }。

## A level

own-level = 你的关卡
shared-level = 分享的关卡
any-level-about = 先拿毛线球，再去吃鱼。你动一步，狗也动一步。
status-making-level = 正在准备：{ $title }…
status-level = { $title }。步数：{ $moves }。毛线球：{ $yarn }。猫在 { $cell }。
status-par = 标准步数：{ $par }。
par = 标准步数 { $par }
status-dog = { $name } 狗在 { $cell }。
status-cat-on-portal = 按 E 穿过传送门。
    .touch = 点传送门按钮或传送门的另一端，就能穿过去。
count-of-moves = { $count } 步
dog-wading = 陷住：{ $count }
remark-locked = 这道门锁着。去找形状相同的钥匙。
remark-danger = 猫停下了，因为再走一步就会被抓住。
remark-no-way = 猫不知道怎样才能停在那里。
remark-unseen = 猫看不到那么远。
remark-lost = 从这里已经赢不了了。请撤销几步。
remark-hint-costs = 使用提示就得不到标准步数的那颗星。再按一次 H 获取提示。
    .touch = 使用提示就得不到标准步数的那颗星。再点一次灯泡获取提示。
hint-searching = 正在思考…
hint-step = 提示：走到绿圈那里。
hint-wait = 提示：按空格等一回合。
    .touch = 提示：点沙漏，等一回合。
hint-portal = 提示：穿过传送门。
hint-without-yarn = 这条路拿不到全部毛线球。
caught-by-greedy = 被抓住了！贪心狗每回合走两步，但从不往远离你的方向走。
caught-by-wall-follower = 被抓住了！沿墙狗从不追赶。让开它的路，等它走过去。
caught-by-bfs = 被抓住了！BFS 狗总走步数最少的路，哪怕要过泥地。
caught-by-astar = 被抓住了！A* 狗总走最快的路。只能拖慢它，或把它关在门外。
caught-undo = 按 Z 撤销。
    .touch = 可以随意撤销。
level-won-so-far = 吃到鱼了！
level-won = 吃到鱼了！得到 { $stars } 颗星，共 3 颗。
level-won-hinted = 不用提示过关，才能得到标准步数的那颗星。
star-fish = 鱼
star-yarn = 毛线球：{ $held }/{ $all }
star-par = 标准步数：{ $par }
star-par-needs-yarn = 达标需集齐毛线球
star-hinted = 用了提示
star-no-par = 标准步数未知
wait = 等待
whole-level = 查看全图
next-level = 下一关
go-on = 继续
done = 完成
to-map = 回到地图
copy-link = 复制本关的链接
open-in-edit = 在编辑器中打开
dark-level-unwon = 编辑器会显示这一关的全部内容。请先通过这一关。
key-backspace = 退格
sound = 声音
sound-on = 打开声音
sound-off = 关闭声音
built-without-sound = 在 Linux 上，要用 --features sound 编译才有声音。
dog-plans = 显示狗的计划
ending-title = 完
ending = 猫吃饱了，原来狗只是想和它玩。你得到了 { $stars } 颗星，共 { $most } 颗。还有无尽和每日关卡等着你。
adventure-controls =
    方向键、WASD、滑动；手柄：十字键 | 走一格
    点击一个格子 | 走过去，遇到危险就停下
    空格、点一下猫；手柄：X | 等一回合
    E、回车；手柄：A | 穿过传送门
    Z、退格；手柄：B | 撤销
    R；手柄：Select | 重新开始
    H；手柄：Y | 提示，但会失去标准步数的那颗星
    V；手柄：右扳机键 | 显示或隐藏狗的计划
    F；手柄：左扳机键 | 查看大关卡的全图
    M | 打开或关闭声音
    Esc；手柄：Start | 暂停；离开地图
    逗号、句号；手柄：肩键 | 地图翻页

## Making a level in Edit

make-a-level = 制作关卡
play-as-level = 作为关卡试玩
tool-dog = 狗：{ $name }
tool-yarn = 毛线球
tool-ice = 冰面
tool-key-circle = 圆形钥匙
tool-key-triangle = 三角形钥匙
tool-key-square = 方形钥匙
tool-gate-circle = 圆形锁的门
tool-gate-triangle = 三角形锁的门
tool-gate-square = 方形锁的门
tool-dog-hint = 点击格子，放置或移除一只狗。
wall-follower-sets-off = 沿墙狗先向右走（圆形迷宫中向外走），直到碰到墙。
tool-yarn-hint = 点击格子，放置或移除毛线球。
tool-key-hint = 点击格子，放置或移除钥匙。
tool-gate-hint = 点击两个格子之间，放置或移除一道门。
tool-ice-hint = 拖动以铺上冰面。
misplaced-too-large = 关卡最多有 { $most } 个格子，这个迷宫太大了。
misplaced-solid = 实心格上不能放东西。
misplaced-taken = 那里已经有东西了。
misplaced-not-neighbours = 门要放在两个格子之间。
misplaced-too-many-dogs = 一关最多有四只狗。点击一只即可移除。
misplaced-too-much-yarn = 一关最多有三个毛线球。点击一个即可移除。
misplaced-second-key = 一关里每种形状的钥匙只有一把。
level-checking = 正在计算这一关能否通过…
level-can-be-won = 这一关最少 { $moves } 步可以通过。
level-with-yarn = 拿到全部毛线球需要 { $moves } 步。
level-not-with-yarn = 无法在过关时拿到全部毛线球。
level-yarn-too-large = 算上全部毛线球，规模太大，无法判断。
level-cannot-be-won = 这一关无法通过。
level-starts-on-dog = 起点上有一只狗。移开狗或起点后才能玩这一关。
level-too-large = 这一关太大，无法判断能否通过。

## Buttons and notices

screen-edit = 编辑
