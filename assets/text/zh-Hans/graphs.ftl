### Graphs, your own heuristic, and visiting every goal

## Graphs

graph = 图
graphs = 图
size-nodes = { $nodes } 个节点
example = 示例
choose-example = 请选择
example-romania = 罗马尼亚
example-romania-about = Russell 与 Norvig 教材中的公路地图，以直线距离为 h。
example-bad-guess = 糟糕的估计
example-bad-guess-about = 它的 h 可采纳但不一致，所以 A* 必须重新打开节点。
example-overestimate = 高估
example-overestimate-about = 有一个 h 太高，所以 A* 错过了代价最小的路径。
new-graph = 新图
new-graph-pending = 正在生成…
new-graph-about = 一道随机的小练习题，所选算法在其上各不相同。
random-graph = 随机图
your-graph = 你的图
empty-graph = 空白图
show-as-graph = 显示为图
show-as-graph-about = 每个格子成为一个节点，每条通道成为一条边。
too-large-as-graph = 最多 { $most } 个可通行格的迷宫可以显示为图。
name-as-graph = { $name }（图）
graph-files = 可以打开、拖入或粘贴 DOT 文本，或含 from、to、cost 的 CSV。
make-one-way = 改为单向
back-to-maze = 返回迷宫
back-to-graph = 返回图
notice-needs-maze = 此界面需要迷宫，所以图已暂时收起。
notice-solvers-alike = { $solvers } 扩展节点的顺序相同，任何图都无法区分它们。
notice-no-exercise = 没有找到能让这些算法各不相同的小图，所以在这张图上有些算法可能相同。
edit-as-text = 以文本编辑
too-large-as-text = 这里最多可编辑 { $most } 个节点和边。更大的图请保存为 DOT 后再打开。
mistake-on-line = 第 { $line } 行：{ $cause }。
no-room-for-labels = 放大后可以看到名称和数字。
edges-are-cut = 只画出前 { $edges } 条边。搜索会使用全部的边。
tree-is-cut = 搜索树只显示前 { $most } 个状态。
count-order = 顺序
hint-graph = 点击代价或 h：修改 · 右键：起点
    .touch = 轻触代价或 h：修改 · 长按：起点
dfs-order-graph = DFS 按边的列出顺序取第一个未访问的邻居，没有就回溯。
dfs-order-alphabetical = DFS 按字母顺序取第一个未访问的邻居，没有就回溯。
refusal-needs-maze = 它需要迷宫，而这是一张图
experiment-romania = 罗马尼亚
experiment-romania-watch = 教材中的公路地图。看贪心算法直奔 Bucharest 而付出更多，A* 则把已走的路也算在内。

## Editing a graph

graph-tool-node = 节点
graph-tool-node-hint = 点击空白处添加节点。拖动节点可移动，点击名称、代价或 h 可修改。
graph-tool-edge = 边
graph-tool-edge-hint = 从一个节点拖到另一个节点，或依次点击两者，建立双向的边。
graph-tool-arrow = 单向边
graph-tool-arrow-hint = 从一个节点拖到另一个节点，或依次点击两者，建立单向的边。
graph-tool-second = 现在点击这条边的另一端。
graph-tool-start = 起点
graph-tool-start-hint = 点击一个节点作为起点。
graph-tool-goal = 终点
graph-tool-goal-hint = 点击节点可将其设为终点，或取消。
graph-tool-erase = 擦除
graph-tool-erase-hint = 点击节点或边可将其删除。
rearrange = 重新布局
node-name = 名称
notice-last-goal = 图必须有终点。请先把另一个节点设为终点。
notice-same-name = 已有另一个节点名为 { $name }。
notice-no-name = 节点必须有名称，所以保留原名。
notice-no-number = 代价和 h 必须是不小于 0 的数，所以保留上一个有效的值。

## Your own heuristic

h = h
own-heuristic = 自定义启发函数
heuristic-own = 自定义
heuristic-own-long = 自定义的 h
heuristic-own-about = 你给出的公式和数值，或图的 h 表。
formula-about = dx 和 dy 是到终点的列数和行数。可以使用 + - * / ^、min、max、abs 和 sqrt。
formula-when-collecting = 它计算到最近的剩余终点的距离；到达所有终点时不做判定。
formula-unknown-name = 无法识别 { $name }。
formula-unexpected = 第 { $place } 个字符处不应出现 { $sign }。
formula-unfinished = 公式还不完整。
click-sets-h = 点击格子设置 h
hint-set-h = 左键：设置 h · 滚轮：缩放
    .touch = 轻触：设置 h · 双指：缩放
cells-with-own-h = 已设置 { $count } 格
clear-own-h = 清除我的 h
click-h = 点击 h 的值即可修改。
    .touch = 轻触 h 的值即可修改。
table-of-h = h 表
table-is-cut = 这里只列出前 { $most } 个节点。
h-beside-true-cost = 同时显示真实代价
show-true-costs = h 与真实代价
show-true-costs-about = 在比较中：先是每个 h，然后是从那里到终点的真实最小代价。
h-admissible = 可采纳
h-is-not-admissible = 不可采纳
h-not-admissible = 不可采纳：{ $count } 个格子。在 { $place }，h 为 { $h }，真实代价为 { $cost }
    .nodes = 不可采纳：{ $count } 个节点。在 { $place }，h 为 { $h }，真实代价为 { $cost }
h-consistent = 一致
h-not-consistent = 不一致：{ $count } 步。从 { $from } 到 { $to }，h 下降 { $fall }，代价只有 { $cost }
h-falls = h 下降 { $fall }，而这一步代价为 { $cost }
h-unusable = 公式在 { $cell } 处得不到不小于 0 的数。为负或无定义时按 0 计。
legend-too-high = h 太高
legend-drop = h 下降太快
refusal-own-h = 它还需要估计返回起点的代价，而自定义的 h 不提供
reason-taken-too-soon = { $place } 以 g = { $g } 被扩展，之后 { $by } 才给出 g = { $better }，因为 h 从 { $from } 到 { $to } 不一致
verdict-not-free = { $solver } 的路径代价为 { $excess }，而最小代价为零：{ $reason }。
experiment-challenge = 胜过曼哈顿
experiment-challenge-watch = 在侧栏输入一个可采纳的 h，让 A* 扩展的格子尽量少。注意每个格子的代价。
challenge-score = 你的 h 可采纳，A* 扩展了 { cells }。
challenge-not-admissible = A* 扩展了 { cells }，但不算数：你的 h 在标记的格子上太高。
challenge-worse-route = A* 扩展了 { cells }，但不算数：你的 h 不一致，错过了代价最小的路径。
challenge-marks = 曼哈顿距离需要 { $automatic } 个，任何 h 都不可能少于 { $fewest } 个。
challenge-best = 你的最好成绩：{ $best }。

## Expanding a node again

revisit = 重访
solver-revisiting-cheaper = { $name } 重开
solver-revisiting-always = { $name } 树搜索
revisit-never = 从不
revisit-never-long = 从不重新打开
revisit-never-about = 图搜索：每个节点只扩展一次。
revisit-cheaper = 代价更小时
revisit-cheaper-long = 出现更便宜的路时重新打开
revisit-cheaper-about = 出现代价更小的路径时，重新打开已扩展的节点。这样 A* 只需要可采纳的 h。
revisit-cheaper-code = open | （已扩展的也重新打开）
revisit-always = 总是
revisit-always-long = 不记录任何节点
revisit-always-about = 树搜索：每条路径都算新的，所以有环时可能永不结束。
revisit-always-code = open | （每条路径都算新的）
refusal-revisits = 这里不能使用重新打开节点或树搜索的算法
verdict-endless-tree = { $solver } 在 { steps }后被停止：有环时，路径树没有尽头。
facts-visits = 在此扩展了 { $count } 次

## Visiting every goal

visit-every-goal = 到达所有终点
visit-every-goal-about = 一条经过所有终点的路径，顺序不限。此时状态是位置加上剩余的终点。
verdict-one-of-goals = 共有 { $goals } 个终点，路径在到达其中第一个时结束。
verdict-too-many-states = { $solver } 在 { steps }后放弃：状态太多，无法保存。
verdict-best-unknown = 状态太多，无法得知代价最小的路径。
collecting-code = goal | （目标：没有剩下的）
legend-yarn = 要收集的毛线球
facts-left = { $count ->
    [0] 已全部收集
   *[other] 还剩 { $count } 个：{ $goals }
}
list-left = （剩 { $count }）
heuristic-tour = 生成树
heuristic-tour-long = 剩余终点的生成树
heuristic-tour-about = 按真实距离，到接下来几个终点的代价，加上连接其余终点的最小生成树。
heuristic-farthest = 最远的终点
heuristic-farthest-long = 最远的剩余终点
heuristic-farthest-about = 到最远的剩余终点的真实代价。
refusal-cannot-collect = 它不能到达所有终点
refusal-too-many-goals = 一条路径最多到达 { $most } 个终点
refusal-too-large-to-collect = 迷宫太大，无法从每个终点计算距离
refusal-farthest = 它的启发函数只用于到达所有终点
experiment-yarn = 所有毛线球
experiment-yarn-watch = 一条路径要收集所有毛线球。看颜色深浅：剩余的毛线球每换一种组合，同一格就要再扩展一次，而 A* 的次数少得多。
