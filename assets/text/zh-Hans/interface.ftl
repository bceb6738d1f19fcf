# Machine-written translation of ../en.

name = Mazewright
window-title = Mazewright — { $status }
list = { $first } 和 { $last }
list-comma = 、

screen-play = 游戏
screen-compare = 对比
screen-learn = 学习
adventure = 冒险
more-places = 更多
settings = 设置

daily = 每日
fog = 迷雾

maze = 迷宫
preset = 预设
preset-custom = 自定义
preset-20x15 = 小，20×15
preset-30x20 = 中，30×20
preset-80x50 = 大，80×50
preset-blocks = 方块
preset-blocks-about = 由实心方块组成的迷宫，左进右出。你的足迹会画在 A* 的路径旁。
preset-cat-and-fish = 猫和鱼
preset-cat-and-fish-about = A* 在一片方块中搜索，然后小猫走向小鱼。
preset-portals = 传送门
preset-portals-about = 有环路、被堵的通道和三对传送门。
preset-bridges = 桥
preset-bridges-about = 通道上下交错。
preset-swamp = 沼泽
preset-swamp-about = 有环路和泥地，步数最少不等于代价最小。
preset-hexagons = 六边形
preset-hexagons-about = 每格有六个方向。同时按两个键可斜向移动。
preset-triangles = 三角形
preset-triangles-about = 每格有三个方向。
preset-circle = 圆形
preset-circle-about = 一圈圈同心环，从中心走到边缘。
preset-heart = 心形
preset-heart-about = 按轮廓裁出的迷宫。
generator = 生成算法
only-whole-squares = 仅适用于没有遮罩的方格网格。
only-squares = 仅适用于方格网格。
rings = 环数
shape = 形状
shape-square = 方格
shape-hex = 六边形
shape-triangle = 三角形
shape-polar = 圆形
mask = 遮罩
mask-none = 无
mask-heart = 心形
mask-ring = 环形
mask-star = 星形
mask-cat = 猫
mask-fish = 鱼
mask-house = 房子
mask-tree = 树
mask-rocket = 火箭
mask-butterfly = 蝴蝶
mask-car = 汽车
mask-boat = 帆船
mask-moon = 月亮
mask-flower = 花
mask-apple = 苹果
mask-duck = 鸭子
mask-picture = 图片…
mask-text = 文字
mask-text-hint = 名字或数字
keep-proportions = 保持图片比例
width = 宽度
height = 高度
side-about = 可输入 1 到 { $most } 之间的任意数字。
loops = 环路
loops-about = 生成后拆除的内墙比例。
seed = 种子
seed-none = 无
seed-invalid = 种子是 0 到 { $most } 之间的整数。
seed-fixed = 请先点击“新迷宫”，否则当前迷宫会被替换。
difficulty = 难度
difficulty-about = 每个新迷宫都从 25 个同类、同尺寸的迷宫中选出。
difficulty-any = 不限
difficulty-1 = 1，最简单
difficulty-2 = 2，简单
difficulty-3 = 3，中等
difficulty-4 = 4，困难
difficulty-5 = 5，最难
this-maze = 当前迷宫
rating-score = { $score } 分
rating-no-route = 没有路线
rating-in-fog = 迷雾中不显示
rating-stars = 在 25 个同类、同尺寸的迷宫中，难度为 { $level }（共 5 级）。
rating-about = 最短路线的步数，加上每条岔路的深度（最多 10 格）。
farthest-ends = 起点与终点相距最远
farthest-ends-about = 让起点和终点尽可能远。
more-maze = 环路、泥地、形状和种子
braid = 打通死路
braid-about = 被打通的死路比例。
blocks = 路障
blocks-about = 横在通道上的墙，可能使终点无法到达。
mud = 泥地
mud-about = 进入代价为 5 的格子比例。
portals = 传送门
portals-about = 成对的格子，彼此只隔一步。
weave = 桥
weave-about = 在可架桥的位置中，通道上下交错的比例。仅适用于回溯法和 Kruskal。
branching = 分支率
obstacles = 障碍物
only-for = 仅适用于生成算法“{ $name }”。
diagonals = 斜向移动
diagonals-never = 禁止
diagonals-never-about = 只能横竖移动。
diagonals-no-corners = 不可切角
diagonals-no-corners-about = 拐角两侧都畅通时才允许。
diagonals-one-corner = 可切一角
diagonals-one-corner-about = 拐角至少一侧畅通时允许。
diagonals-squeeze = 可穿夹缝
diagonals-squeeze-about = 同“可切一角”，还可从两个相接的实心方块之间穿过。
new-maze = 新迷宫
next-maze = 下一个迷宫
next-maze-about = 点击“新迷宫”之前，屏幕上的迷宫保持不变。
next-maze-about-kept = 屏幕上的迷宫已存入“我的迷宫”。点击“新迷宫”之前，它保持不变。

solver = 求解器
algorithms = 算法
algorithm = 算法
more-solvers = 更多…
add-solver = { $name }：{ $long }
cannot-choose = 不适用于此迷宫：{ $reason }。
click-to-remove = 点击即可移除。
panes-full = 最多四个，请先移除一个。
panes-last = 请先添加另一个，再移除它。
tuning = 启发函数和约定
heuristic = 启发函数
weight = 权重
weight-about = 启发函数的倍数。大于 1 时搜索更快，但路径可能不是最优的。

speed = 速度
steps-a-second = 步/秒
speed-follows = 自动速度
speed-follows-about = 无论迷宫大小，生成或搜索都用时约十秒。
speed-fixed = 固定速度
animate-search = 搜索动画
animate-search-about = 关闭后，每次改动都会立即显示求解结果。
search-not-animated = 无动画
show = 观察窗、数值、搜索树
show-inspector = 观察窗
show-inspector-about = 伪代码，以及接下来要处理的格子。
close-inspector = 关闭观察窗
show-arrows = 箭头
show-arrows-about = 每个格子是从哪个方向到达的（V）。
show-numbers = g, h, f
show-numbers-about = f 在中间，g 在左下，h 在右下。格子太小时请放大。
show-tree = 搜索树
show-tree-about = 在小迷宫中，把每个格子画在其父节点之下。指向节点可找到对应的格子。
show-heat = 热力图
show-heat-about = 从起点到每个格子的代价。
show-waypoints = 路径点
show-waypoints-about = 把路径化为几段任意角度的直线，不穿墙，代价也不更高。
options = 选项
run-to-junction = 一直走到下一个路口
reduced-motion = 减少动态效果
language = 语言
language-usual = 跟随系统
light-theme = 浅色主题
text-size = 文字大小

tool-wall = 墙
tool-solid = 方块
tool-erase = 擦除
tool-cost = 代价
tool-portal = 传送门
tool-bridge = 桥
tool-start = 起点
tool-goal = 终点

study-mazes = 迷宫数

open = 打开
save = 保存
link = 链接
link-about = 复制指向当前迷宫、界面、步骤和显示选项的链接。
help = 帮助

name-edited = { $name }，已编辑
size-rings = { $rings } 环
you = 你
you-long = 你自己的走法
score = { $moves } 步 · { $clock }
pane-searching = 搜索中…
pane-paused = 已暂停
pane-g-is-moves = g 是步数
pane-g-is-cost = g 是代价
pane-found = ✓ 已找到
pane-shortest = ✓ 已找到，最短
pane-cheapest = ✓ 已找到，代价最小
pane-fewest = 已找到，步数最少
pane-longer = 已找到，多走 { moves }
pane-over-best = 已找到，比最优多 { $excess }
pane-no-route = 没有路径
pane-pass = 第 { $pass } 轮，界限 { $bound }
pane-cut-short = 步数过多
pane-gave-up = 已放弃
pane-refused = 无法在此运行
count-expanded = 已扩展格数
    .nodes = 已扩展节点数
    .states = 已扩展状态数
count-entered = 已走过格数
count-steps = 步
count-visited = 到过的格子
count-chalk = 标记一次
count-trail = 足迹上
count-stack = 栈中
count-queue = 队列中
count-open = 开放列表中
count-peak = 内存峰值
count-time = 用时
count-moves = 步数
count-cost = 代价
list-stack = 栈（栈顶在前）
list-stack-short = 栈
list-chalk = 标记一次的格子
list-more = 还有 { $count } 个
list-nothing = 它什么也不记
list-queue = 队列
list-open = 开放列表
list-from-start = 起点一侧
list-from-goal = 终点一侧
numbers-sum = g { $g } + h { $h } = f { $f }
numbers-guess = h { $h }
numbers-so-far = g { $g }（代价）
numbers-moves = g { $g }（步数）
facts-parent = 从 { $parent } 到达
facts-root = 搜索从这里开始
facts-open = 第 { $opened } 步加入
facts-expanded = 第 { $opened } 步加入，第 { $expanded } 步扩展
facts-filled = 第 { $step } 步填充
facts-unreached = 到这一步还未到达

legend-start = 起点
legend-goal = 终点
legend-trail = 你的足迹
legend-expanded = 已扩展，越浓越晚
    .nodes = 已扩展
    .states = 已扩展，越浓状态越多
legend-open = 待扩展
legend-route = 路径
legend-best-route = 一条最优路径
legend-mud = 泥地
legend-bridge = 桥
legend-heat = 距起点的代价：黄色 0，蓝色 { $farthest }
legend-working = 当前格子
legend-active = 处理中
legend-unreached = 尚未到达
hide-side = 隐藏侧边栏（B）
no-room-for-inspector = 放不下观察窗：需要更大的窗口、更小的文字或更少的窗格。
no-room-for-counts = 放不下计数。
no-room-for-tree = 搜索树仅适用于最多 { $most } 个可通行格的迷宫。
    .nodes = 搜索树仅适用于最多 { $most } 个节点的图。
no-room-for-numbers = 放大后可看到 g、h 和 f。
hint-clicks = 左键：终点 · 右键：起点 · 滚轮：缩放
    .touch = 轻触：终点 · 长按：起点 · 双指：缩放
hint-inspect = 单击：查看 · 拖动可移动起点或终点
    .touch = 轻点：查看 · 拖动可移动起点或终点
hint-edit = 右键：起点 · 中键拖动：平移 · 滚轮：缩放
    .touch = 双指：平移和缩放

key-enter = 回车
key-space = 空格
key-escape = Esc
run = 运行
pause = 暂停
finish = 完成
step-on = 前进一步
step-back = 后退一步
to-beginning = 跳到开头
to-end = 跳到结尾
timeline = 时间轴
step-of = 第 { $step } 步，共 { $length } 步
carving-step = { $stage }：第 { $step } 步
carving-share = 约完成 { $percent }%
fit = 适应窗口
restart = 重新开始
hint = 提示
take-portal = 传送
swap-ends = 交换起点和终点
reset-ends = 还原起点和终点
undo = 撤销
cancel = 取消
again = 再来一次
dismiss = 关闭

close = 关闭
help-title = 操作说明
help-controls =
    方向键或 WASD | 移动；按住可连续移动
    指针停在玩家上，再移动 | 引导玩家沿通道前进
    滑动，或拖动玩家 | 触屏移动
    E | 使用传送门
    H | 提示
    Home | 回到起点
    左键、右键 | 设置终点、设置起点
    轻点、长按 | 同上，用触屏
    Shift+方向键，再按 G 或 Shift+G | 同上，用键盘
    拖动起点或终点 | 移动它
    搜索暂停时单击或轻点 | 查看该格子
    滚轮、双指捏合、+ 和 − | 缩放
    拖动、中键拖动、双指拖动 | 平移
    F | 让迷宫适应窗格
    R | 新迷宫
    回车 | 立即完成当前动画
    空格 | 显示或隐藏答案
    V | 方向箭头
    C | 对比
    P、逗号、句号 | 暂停或运行、后退一步、前进一步
    PageUp、PageDown | 后退一步、前进一步，可用翻页笔
    T | 演示：全屏、放大迷宫
    Ctrl+Z、Ctrl+Y | 撤销、重做
    M、L | 我的迷宫、关卡
    Shift+字母 | 字母位于 WASD 位置时，使用它的快捷键
    Ctrl+O、Ctrl+S、Ctrl+V | 打开、保存、粘贴迷宫或链接
    Tab，再按回车 | 选中并按下任意控件
    B | 隐藏或显示侧边栏
    F1 或 ? | 本列表

open-title = 打开迷宫
your-drawing = 你画的迷宫

save-title = 保存
title = 标题
with-cat-and-fish = 猫和鱼
book-title = 迷宫书
my-mazes = 我的迷宫
page-stopped = 游戏因自身或显卡驱动的故障而停止。重新加载后即可继续。
page-reload = 重新加载
page-copy-link = 浏览器不允许复制。请从这里复制：

legend-unit = 单位
legend-swimmer = 游泳者
legend-stuck = 没找到路
legend-waypoints = 路径点
pane-waypoints = { $count } 个路径点
