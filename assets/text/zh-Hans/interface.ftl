# Machine-written translation of ../en.

name = Mazewright
window-title = Mazewright — { $status }
list = { $first } 和 { $last }
list-comma = 、

menu = 菜单
screen-play = 游戏
screen-compare = 对比
screen-edit = 编辑
screen-learn = 学习
screen-study = 实验
screen-crowd = 群体

free-play = 自由模式
levels = 关卡
daily = 每日
fog-and-rival = 迷雾与对手
fog = 迷雾
fog-about = 只能沿畅通的走廊看出去，看过的地方会被记住。
rival = 对手
rival-none = 无
rival-none-about = 不与任何对手比赛。
rival-wall-follower = 沿墙者
rival-wall-follower-about = 左手始终扶着墙。
rival-explorer = 探险者
rival-explorer-about = 深度优先搜索，每条死路都得原路走回。
rival-planner = 规划者
rival-planner-about = 直奔终点，每次发现墙就用 A* 重新规划。
rival-pace = 对手速度
rival-slow = 慢
rival-medium = 中
rival-fast = 快
no-rival = 请先选择对手。
too-large-to-race = 比赛仅限不超过 40,000 格的迷宫。

maze = 迷宫
preset = 预设
preset-custom = 自定义
preset-20x15 = 小，20×15
preset-30x20 = 中，30×20
preset-80x50 = 大，80×50
preset-blocks = 方块
preset-blocks-about = 由实心方块组成的迷宫，左进右出。你的足迹会画在 A* 的路径旁。
preset-cat-and-fish = 猫和鱼
preset-cat-and-fish-about = A* 先在方块间搜索，然后猫去找鱼，除非鱼被围住了。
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
difficulty-rising = 从 1 到 5 递增
this-maze = 当前迷宫
rating-score = { $score } 分
rating-no-route = 没有路线
rating-in-fog = 迷雾中不显示
rating-stars = 在 25 个同类、同尺寸的迷宫中，难度为 { $level }（共 5 级）。
rating-about = 最短路线的步数，加上每条岔路的深度（最多 10 格）。
farthest-ends = 起点与终点相距最远
farthest-ends-about = 让起点和终点尽可能远。
more-maze = 形状、桥、泥地、斜向移动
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
solvers = 求解器
algorithm = 算法
more-solvers = 更多…
add-solver = { $name }：{ $long }
cannot-choose = 不适用于此迷宫：{ $reason }。
click-to-remove = 点击即可移除。
panes-full = 最多四个，请先移除一个。
panes-last = 请先添加另一个，再移除它。
tuning = 启发函数与权重
heuristic = 启发函数
weight = 权重
weight-about = 启发函数的倍数。大于 1 时搜索更快，但路径可能不是最优的。

speed = 速度
steps-a-second = 步/秒
speed-follows = 自动
speed-follows-about = 无论迷宫大小，生成或搜索都用时约十秒。
animate-search = 搜索动画
animate-search-about = 关闭后，每次改动都会立即显示求解结果。
show = 显示
show-inspector = 观察窗
show-inspector-about = 伪代码，以及接下来要处理的格子。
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

tools = 工具
tool-wall = 墙
tool-solid = 方块
tool-erase = 擦除
tool-cost = 代价
tool-portal = 传送门
tool-bridge = 桥
tool-start = 起点
tool-goal = 终点
entry-cost = 进入代价

lessons = 课程
lesson-done = ✓ 已完成
lesson-ran-out = 搜索已结束，但答对的次数还不够。请点击“再来一次”。
next-lesson = 下一课
study-mazes = 迷宫数
study-pairs = 组数
study-fixed-ends = 固定起点和终点
study-fixed-ends-about = 否则每个迷宫都随机选取，因为固定在角落对 DFS 有利。
study-always-random = 只有一个迷宫时，起点和终点总是随机选取。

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
pane-g-is-moves = g 是步数
pane-g-is-cost = g 是代价
pane-found = ✓ 已找到
pane-shortest = ✓ 已找到，最短
pane-cheapest = ✓ 已找到，代价最小
pane-fewest = 已找到，步数最少
pane-over-best = 已找到，比最优多 { $excess }
pane-no-route = 没有路径
pane-pass = 第 { $pass } 轮，界限 { $bound }
pane-cut-short = 步数过多
pane-gave-up = 已放弃
pane-refused = 无法在此运行
count-expanded = 已扩展格数
count-entered = 已走过格数
count-steps = 步
count-visited = 到过的格子
count-chalk = 标记一次
count-trail = 足迹上
count-stack = 栈中
count-queue = 队列中
count-open = 开放列表中
count-peak = 峰值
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

plot-expanded = 扩展的格子数
plot-expanded-about = 每个点代表一次未放弃的搜索。箱体包含中间一半的数据，其中的线是中位数。
plot-steps = 所用步骤
plot-steps-about = 每个步骤扩展一个格子，或是行走类算法的一次移动。放弃的搜索不计入。
plot-cost = 路径代价与最优之比
plot-cost-about = 1 表示代价最小，2 表示代价是它的两倍。没有找到路径的搜索不计入。
plot-peak = 开放列表峰值
plot-peak-about = 开放列表或栈中同时存在的最多格数。
plot-time = 用时（微秒）
plot-time-about = 在本机上、不记录步骤时测得。较短的搜索会重复多次，取最快的一轮。
plots-work = 工作量与代价
plots-memory = 内存与用时
plot-median =
    { $solver }
    中位数 { $median }
plot-median-of =
    { $solver }
    中位数 { $median }
    仅 { $count } 次

legend-start = 起点
legend-goal = 终点
legend-trail = 你的足迹
legend-expanded = 已扩展，越浓越晚
legend-open = 待扩展
legend-route = 路径
legend-mud = 泥地
legend-bridge = 桥
legend-heat = 距起点的代价：黄色 0，蓝色 { $farthest }
legend-working = 当前格子
legend-active = 处理中
legend-unreached = 尚未到达
hide-side = 隐藏侧边栏（B）
show-side = 显示侧边栏（B）
no-room-for-inspector = 放不下观察窗：需要更大的窗口、更小的文字或更少的窗格。
no-room-for-counts = 放不下计数。
no-room-for-tree = 搜索树仅适用于最多 { $most } 个可通行格的迷宫。
no-room-for-numbers = 放大后可看到 g、h 和 f。
hint-clicks = 左键：终点 · 右键：起点 · 滚轮：缩放
    .touch = 轻触：终点 · 长按：起点 · 双指：缩放
hint-edit = 右键：起点 · 中键拖动：平移 · 滚轮：缩放
    .touch = 双指：平移和缩放
hint-predict = 左键：你的预测 · 滚轮：缩放
    .touch = 轻触：你的预测 · 双指：缩放
hint-goal = 左键：终点 · 滚轮：缩放
    .touch = 轻触：终点 · 双指：缩放
hint-zoom = 滚轮：缩放
    .touch = 双指：缩放

key-enter = 回车
key-space = 空格
key-escape = Esc
key-undo = Ctrl+Z
key-redo = Ctrl+Y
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
show-solution = 显示答案
hide-solution = 隐藏答案
walk-for-me = 替我走
no-route-to-walk = 此求解器没有找到路径。
restart = 重新开始
hint = 提示
resume = 继续
take-portal = 传送
predict = 预测
predict-about = 搜索会停下等待，由你点击第一个窗格接下来要取的格子。
first-difference = 首个分歧
no-difference = 需要两个在某一步出现分歧的求解器。
add-loops = 添加环路
swap-ends = 交换起点和终点
reset-ends = 还原起点和终点
show-best = 显示最优路径
hide-best = 隐藏最优路径
undo = 撤销
redo = 重做
nothing-to-undo = 没有可撤销的操作。
nothing-to-redo = 没有可重做的操作。
empty-grid = 清空网格
run-study = 运行实验
cancel = 取消
save-csv = 保存 CSV
no-study-yet = 请先运行实验。
study-progress = { $done } / { $count }
again = 再来一次
compare-run = 对比我的走法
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
    T | 演示：全屏、大字
    Ctrl+Z、Ctrl+Y | 撤销、重做
    M、L | 我的迷宫、关卡
    Shift+字母 | 字母位于 WASD 位置时，使用它的快捷键
    Ctrl+O、Ctrl+S、Ctrl+V | 打开、保存、粘贴迷宫或链接
    Tab，再按回车 | 选中并按下任意控件
    B | 隐藏或显示侧边栏
    F1 或 ? | 本列表

open-title = 打开迷宫
open-about = 支持 .maze 文件或链接、文本或电子表格中的迷宫、图片、Tiled 或 LDtk 关卡、Moving AI 地图和学生的答案。
choose-file = 选择文件…
paste = 粘贴文本或链接
open-by-dropping = 也可以把文件拖到窗口中，或按 Ctrl+V。
pasted-text = 粘贴的文本
pasted-picture = 粘贴的图片
the-link = 链接
change-reading = 更改读取方式…
no-reading-to-change = 当前迷宫不是从含有符号、图块或颜色的文件读取的。
read-again = 重新打开
save-on-picture = 在你的图片上画出路线（PNG）
picture-resized = 迷宫的大小已与图片中的不同。
preview-title = 是这个迷宫吗？
preview-route = { $size }。最短路线有 { $moves } 步。
preview-no-route = { $size }。起点和终点之间没有路线。
preview-unknown = 还有 { $count } 个符号需要指定含义。
preview-layer = 图层
preview-all-layers = 自动
preview-picture = 图片
preview-cells = 按格子
preview-pixels = 按像素
preview-no-grid = 在这张图片中没有找到方格。
preview-invert = 浅色是墙
preview-crop = 裁剪框的角
preview-legend = 图例
preview-blank = 空白
preview-count = × { $count }
preview-rest-floor = 其余是地面
preview-rest-wall = 其余是墙
preview-no-rest = 所有符号都已有含义。
preview-ends = 起点和终点
preview-drag = 拖动圆点或星星即可移动。
preview-drag-picture = 拖动圆点或星星即可移动，拖动方角可裁剪图片。
preview-ends-xy = 把文件中的数字当作 x, y
preview-ends-row-column = 当作行、列
preview-ends-in-wall = 这样起点或终点会在墙里或迷宫之外。
preview-assumed = 所作的假设
preview-reset = 重置
preview-unchanged = 还没有任何更改。
role-unknown = 请选择…
role-wall = 墙
role-floor = 地面
role-start = 起点
role-goal = 终点
role-cost = 代价 { $cost }
your-drawing = 你画的迷宫

save-title = 保存
save-to-open-again = 供以后打开
save-to-print = 供打印
save-animation = 动画
format-maze = .maze 文件
format-text = 文本
format-map = Moving AI
format-svg = SVG
format-png = PNG
format-pdf = PDF
title = 标题
with-solution = 附带答案
with-cat-and-fish = 猫和鱼
paper-a4 = A4
paper-letter = Letter
save-carving-gif = 生成过程 GIF
save-search-gif = 搜索过程 GIF
no-carving = 此迷宫是打开的或经过编辑，没有生成过程可显示。
book-title = 迷宫书
book = 书
make-a-book = 制作并预览迷宫书…
book-4-6 = 4 至 6 岁
book-7-10 = 7 至 10 岁
book-adults = 成人
book-4-6-about = 十二个通道宽敞的小迷宫，帮小猫找小鱼。
book-7-10-about = 十二个形状各异的迷宫，有的带桥、泥地或传送门。
book-adults-about = 十二个大型迷宫，从困难到极难。
book-own = 与当前迷宫同类
book-own-about = 多个设置相同的不同迷宫，最后附答案。
book-of-one = 当前迷宫没有可用来生成其他迷宫的设置，书中只有它和它的答案。
mix-shapes = 混合多种形状
book-pages = 页面
per-page = 每页
with-name-line = 姓名栏
with-page-numbers = 页码
always-cat-and-fish = 这本书总是带有猫和鱼。
previous-page = 上一页
next-page = 下一页
no-more-pages = 这个方向没有更多页面。
making-book = 正在绘制…
other-mazes = 换一批
save-book = 保存 PDF
save-as-file = 保存 .maze 文件
my-mazes = 我的迷宫
my-mazes-about = 你编辑或打开的每个迷宫都保存在这里，直到你删除它。
my-mazes-about-web = 你编辑或打开的每个迷宫都保存在此浏览器中，直到你删除它。浏览器可能清除数据（Safari 在一周未访问后就会清除），请导出备份。
my-mazes-none = 还没有迷宫。可以在“编辑”中画一个，或打开文件。
export-backup = 导出全部
export-backup-about = 把这些迷宫、你的纪录和设置保存为一个文件。
import-backup = 导入…
import-backup-about = 把备份中的迷宫和纪录并入现有内容，并采用其中的设置。
kept-name = 名称
kept-unstored = 未能存储。除非导出或腾出空间，否则退出后会丢失。
kept-deleted = 已删除：{ $name }
delete = 删除
page-stopped = 游戏因自身或显卡驱动的故障而停止。重新加载后即可继续。
page-reload = 重新加载
page-copy-link = 浏览器不允许复制。请从这里复制：

crowd-units = 单位数
crowd-mud = 泥地
crowd-field = 共用一个距离场
crowd-searches = 各自搜索：{ $solver }
crowd-time-about = 最近一次改动之后，为所有单位找到路所用的时间。
crowd-milliseconds = { $figure } 毫秒
crowd-so-far = 前 { $done } 个用了 { $time }
crowd-not-timed = 选中后计时
crowd-arrivals = 已到达：{ $count }
crowd-walking = { $count } 个单位正走向终点。
crowd-paused = { $count } 个单位已暂停。
crowd-stuck = { $count } 个单位中有 { $stuck } 个没有找到通往终点的路。
crowd-goal-hint = 拖动终点，或选一个工具来画。
legend-unit = 单位
legend-stuck = 没找到路
legend-waypoints = 路径点
pane-waypoints = { $count } 个路径点
