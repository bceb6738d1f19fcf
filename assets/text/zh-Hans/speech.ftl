## Names and help for a screen reader

places = 位置导航
progress = 进度
name-with-choice = { $name }：{ $choice }
name-expanded = { $name }，已展开
name-collapsed = { $name }，已折叠
name-unavailable = { $name }，不可用
scroll-text = { $name }：用方向键滚动
code-editor-keys = 按 Ctrl+Enter 运行。先按 Esc 再按 Tab 可离开。
preview-handle-keys = 拖动它，或用方向键移动。
letter-keys = 单字母快捷键
letter-keys-about = 如果你使用语音输入或容易误按，可以关闭。方向键和 Ctrl 组合键仍然有效。
letter-keys-off = 无单字母快捷键
lesson-finished = { $label }，已完成
line-that-ran = 这一步执行了：{ $line }
test-passed = { $title }：通过
test-failed = { $title }：未通过
test-not-run = { $title }：尚未运行
stars-earned = 星星：{ $stars } 颗，共 3 颗。
stars-of-page = 本页星星：{ $stars } 颗，共 { $most } 颗。
star-won = 已获得星星：{ $label }
star-missed = 未获得星星：{ $label }
canvas-walk = 迷宫
    .nodes = 图
canvas-walk-keys = 方向键移动，加 Shift 则用来探索。F2 报告位置，F1 列出所有按键。
canvas-search = 迷宫中的搜索
    .nodes = 图中的搜索
canvas-search-keys = Page Down 前进一步，Shift+F2 朗读开放列表。方向键和 End 移动光标，Shift+回车在光标处点击。
canvas-editor = 待编辑的迷宫
    .nodes = 待编辑的图
canvas-editor-keys = 方向键移动光标，Shift+回车在光标处使用工具。
canvas-level = 关卡
canvas-level-keys = 方向键移动小猫，空格等待。加 Shift 则用来探索。F2 报告所有东西的位置。
canvas-map = 关卡地图
canvas-map-keys = 方向键选择关卡，回车开始。
canvas-study = 图表
canvas-study-keys = 每个图表都有一张数据表，位于控件之后。
key-and-effect = { $key }：{ $effect }。
words-controls =
    I 或 F2 | 报告你的位置和要做的事
    O 或 Shift+F2 | 报告每个搜索的当前一步和开放列表
    Shift+方向键 | 用光标探索
    N 或 End | 光标跳到下一个节点或物品；加 Shift 跳到上一个
    G 或 Shift+回车 | 在光标处点击
    Esc | 从控件回到迷宫
press-an-arrow = 按方向键选择一侧。
    .nodes = 按方向键在那一侧添加节点，或再按一次同一个键来重命名此节点。

## The maze in words

sentence = { $words }。
list-semicolon = ；
count-more = 另外 { $count } 个
bumped = 有墙。
ways-open = 可走：{ $ways }。
ways-none = 没有出路。
run-of-cells = { $direction } { $count } 格
run-into-fog = { $direction } { $count } 格进入迷雾
run-to-gate = { $count ->
    [0] { $direction }是{ $gate }
   *[other] { $direction } { $count } 格到{ $gate }
}
goal-lies = 终点：{ $offset }。
offset-none = 就在这里
thing-fog = 在迷雾中
thing-solid = 实心
thing-mud = 泥地，代价 { $cost }
thing-portal = 传送门
thing-portal-to = 通往 { $cell } 的传送门
thing-dog = { $name } 狗
thing-expanded = 已扩展
thing-on-route = 在路线上
thing-lies = { $cell }，{ $offset }：{ $thing }。
you-are-at = 你在 { $cell }。
cursor-is-at = 光标在 { $cell }。
edges-to = 边：{ $edges }。
edges-none = 没有从这里出发的边。
hint-in-words = 提示：{ $moves }。
dog-is-at = { $name } 狗在 { $cell }，{ $offset }。
dog-will-step = { $name } 狗在 { $cell }，{ $offset }；它将{ $moves }走到 { $next }。
dog-stays = { $name } 狗在 { $cell }，{ $offset }；它不会动。
dog-is-stuck = { $name } 狗在 { $cell }，{ $offset }；还要困 { $count } 回合。
dog-eyes = { $cell } 有发光的眼睛，{ $offset }。
has-yarn = 毛线球：{ $held } 个，共 { $all } 个。
has-key = 你拿到了{ $key }。

## A search in words

step-took = { $solver } 取出 { $place }，f { $f }
step-began = { $solver } 从 { $place } 开始
step-began-pass = { $solver } 从 { $place } 开始第 { $pass } 轮，界限 { $bound }
step-went = { $solver } 走到 { $place }
step-returned = { $solver } 回到 { $place }
step-backed-up = { $solver } 退回 { $from }，再走到 { $place }
step-filled = { $solver } 填掉 { $place }
step-opened = 加入 { $places }
step-opened-nothing = 没有加入新的
step-improved = 找到了去 { $places } 的更好走法
step-found = 已找到路线
at-step = 第 { $step } 步。
no-search-shown = 没有显示任何搜索。
waiting-list = { $list }：{ $entries }。
waiting-entry = { $place }，f { $f }
solver-knows = { $solver }：{ $facts }。
h-here = h { $h }。
h-and-true-cost-here = h { $h }，真实代价 { $cost }。
h-too-high-here = h { $h }，高于真实代价 { $cost }。

## Tables

table-counts = { $solver }：计数
table-count = 项目
table-value = 数值
table-list = { $solver }：{ $list }，{ $all } 个中的 { $rows } 个
table-place = 格子
    .nodes = 节点
table-parent = 来自
table-too-high = h 过高之处，{ $all } 处中的 { $rows } 处
table-true-cost = 真实代价
table-drops = h 的下降超过移动代价之处，{ $all } 处中的 { $rows } 处
table-from = 从
table-to = 到
table-fall = h 的下降
table-least = 最小值
table-lower-quartile = 下四分位数
table-median = 中位数
table-upper-quartile = 上四分位数
table-most = 最大值
table-marks = 成绩
