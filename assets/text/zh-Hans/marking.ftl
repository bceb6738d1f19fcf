# The verdict on a student's search.

marking-right = 正确：每一步都合法，路径也合法。
marking-right-no-route = 正确：所有可到达的格子都已取过，没有路径。
marking-repeat = 第 { $step } 步再次取了 { $cell }，已略过。
marking-repeats = 有 { $count } 步重复取了格子，均已略过。第一次在第 { $step } 步，格子 { $cell }。
marking-too-many-repeats = 有 { $count } 步重复取了格子，多于不同格子的数量 { $cells }。第一次在第 { $step } 步，格子 { $cell }。这种搜索应记住已取的格子，并跳过它们。

## The order

marking-not-a-cell = 第 { $step } 步：你取了 { $cell }，但它是墙或在迷宫之外。
marking-not-start = 第 1 步：你取了 { $cell }，但搜索应从起点 { $other } 开始。
marking-not-open = 第 { $step } 步：你取了 { $cell }，但它不在开放列表中：已取的格子都走不到它。
marking-after-goal = 第 { $step } 步：搜索应在终点 { $other } 结束，你却又取了 { $cell }。
marking-not-least = 第 { $step } 步：你取了 { $letter } = { $rank } 的 { $cell }，而开放列表中的 { $other } 的 { $letter } = { $least }。
marking-not-nearest = 第 { $step } 步：你取了深度为 { $rank } 的 { $cell }，而开放列表中的 { $other } 深度为 { $least }。
marking-not-deepest = 第 { $step } 步：你取了 { $cell }，而第 { $later } 步的格子旁还有 { $other } 未取。深度优先搜索应从最近一个仍有未取邻格的格子继续。
marking-not-newest = 第 { $step } 步：你取了第 { $earlier } 步入栈的 { $cell }，而第 { $later } 步入栈的 { $other } 在它上面。
marking-empty-order = 顺序为空。它应从起点 { $other } 开始，依次列出所取的格子。
marking-stopped = 你在第 { $step } 步后停止，但尚未到达终点，{ $other } 仍在开放列表中。
marking-stopped-at-sight = 你在第 { $step } 步后停止，此时终点 { $cell } 的 { $letter } = { $rank }，而开放列表中的 { $other } 的 { $letter } = { $least }，可能通向代价更小的路径。

## The path

marking-path-empty = 路径为空，但你的搜索已到达终点。
marking-path-without-route = 没有可到达的终点，路径应为空。
marking-path-backwards = 路径反了：它应从起点 { $other } 开始。
marking-path-start = 路径从 { $cell } 开始，而不是起点 { $other }。
marking-path-move = 路径从 { $other } 走到 { $cell }，这不是合法的移动。
marking-path-twice = 路径两次经过 { $cell }。
marking-path-untaken = 路径经过 { $cell }，但你的搜索从未取过它。
marking-path-past-goal = 路径经过终点 { $cell } 后仍在继续。
marking-path-end = 路径止于 { $cell }，但它不是终点。
marking-path-long = 路径有 { $found } 步，但存在 { $least } 步的路径。
marking-path-expensive = 路径的代价为 { $found }，但存在代价为 { $least } 的路径。

## What the whole order fits

mistake-h-ignored = 可能的错误：忽略了 h。你的顺序符合总取最小 g 的搜索。
mistake-g-ignored = 可能的错误：忽略了 g。你的顺序符合总取最小 h 的搜索。
mistake-cost-ignored = 可能的错误：忽略了代价。你的顺序符合每步代价都为 1 的搜索。
mistake-queue-for-heap = 可能的错误：忽略了代价和 h。你的顺序符合广度优先搜索。
mistake-first-sight = 可能的错误：一见到终点就停止。应在取出格子时而不是加入时判断终点。
mistake-goal-listed-early = 可能的错误：一见到终点就停止，并把它列为已取。可以在此停止，但不要把终点列入顺序。
mistake-first-way-kept = 可能的错误：忽略了通往开放格子的更便宜走法。你的顺序符合始终保留最初 g 值的搜索。
mistake-stack-for-queue = 可能的错误：用栈代替了队列。你的顺序符合深度优先搜索。
mistake-queue-for-stack = 可能的错误：用队列代替了栈。你的顺序符合广度优先搜索。
mistake-cost-counted = 可能的错误：计入了代价。你的顺序符合总取最小代价而不是最少步数的搜索。
mistake-h-added = 可能的错误：多加了 h。你的顺序符合 A*。
mistake-g-added = 可能的错误：多加了 g。你的顺序符合 A*。
mistake-cost-rounded = 可能的错误：代价被取整。你的顺序符合把每步代价都变成整数的搜索。
mistake-h-weighted = 可能的错误：给 h 加了权重。你的顺序符合 h 的权重大于 g 的搜索。
mistake-fits-another = 它也符合另一种错误，这个迷宫无法区分两者。
marking-h-and-diagonals = 这个迷宫可以斜向移动，用曼哈顿距离作 h 会过大。请使用问题给出的 h。
marking-h-and-portals = 这个迷宫有传送门，用网格距离作 h 可能过大。请使用问题给出的 h。

## Iterative deepening

marking-too-deep = 第 { $step } 步：你取了深度为 { $rank } 的 { $cell }，但第 { $pass } 轮的深度限制至多为 { $bound }。
marking-over-bound = 第 { $step } 步：你取了 f = { $rank } 的 { $cell }，但第 { $pass } 轮的上限至多为 { $bound }。
marking-missed-depth = 第 { $step } 步：你开始了新的一轮，但第 { $pass } 轮从未取过 { $other }，而它的深度为 { $rank }，在限制之内。
marking-missed-f = 第 { $step } 步：你开始了新的一轮，但第 { $pass } 轮从未取过 { $other }，而它的 f = { $rank }，在上限之内。
marking-off-the-way = 第 { $step } 步：你取了 { $cell }，但从起点到 { $top } 的路上没有一处能一步走到它。
marking-pass-stopped = 你在第 { $step } 步后停止，但尚未到达终点，而第 { $pass } 轮还没有取过可以到达的 { $other }。
marking-goal-over-bound = 你在第 { $step } 步后停在终点 { $cell }，它的 f 至少为 { $rank }，但第 { $pass } 轮的上限至多为 { $bound }。
mistake-no-bound = 可能的错误：没有设限。你的顺序符合一次普通的深度优先搜索。
mistake-no-passes-bfs = 可能的错误：没有分轮。你的顺序符合广度优先搜索。
mistake-no-passes-astar = 可能的错误：没有分轮。你的顺序符合 A*。
mistake-visited-shared = 可能的错误：一整轮共用一个已访问集合，挡住了后来更好的走法。只应跳过当前路径上的位置，或本轮已用不更差的走法到达的位置。
mistake-visited-kept = 可能的错误：已访问的记录被带到了下一轮。每一轮都应从头开始。
mistake-goal-before-bound = 可能的错误：先判断终点，后判断上限。应先判断上限。
mistake-bound-raised = 可能的错误：上限太高，或判断得太晚。只应把它提高到超过它的最小值，并在取后继之前判断。
mistake-gave-up = 可能的错误：放弃得太早。只有某一轮没有因超过上限而舍弃任何位置时，才说明没有路径。
mistake-pass-not-deep = 可能的错误：用队列代替了栈。每一轮都应从起点开始，按深度优先进行。

## A heuristic for collecting all the yarn

marking-no-collecting = 搜索只找通往一个终点的路径，不能收集全部终点。那是启发函数的练习。
marking-too-many-states = 问题太大，无法询问每个 h。上限为 { $states } 个状态、状态间 { $moves } 种移动和 { $goals } 个终点。每少一个终点，状态大约减半。
marking-cannot-collect = 从 { $cell } 出发无法收集 { $left } 处的全部毛线球，因此没有可估计的代价。
marking-h-right = 正确：h 可采纳且一致。A* 用它扩展 { $count } 个状态，而 h = 0 时为 { $blind } 个。
marking-h-strong = 正确：h 可采纳且一致，A* 用它扩展 { $count } 个状态。本级允许 { $most } 个，h = 0 时为 { $blind } 个。
marking-h-weak = 你的 h 可采纳且一致，但 A* 用它扩展了 { $count } 个状态。本级允许 { $most } 个，h = 0 时为 { $blind } 个。h 越大，省得越多。
marking-h-count = 列表 h 应为每个状态给出一个数，共 { $states } 个，但它有 { $count } 个。
marking-h-no-number = 在 { $cell }，剩余毛线球为 { $left } 时，h 不是有限的数。
marking-h-negative = 在 { $cell }，剩余毛线球为 { $left } 时，h = { $h }。它不能为负。
marking-h-at-end = 在 { $cell }，毛线球已收集完，h = { $h }。此时它必须为 0。
marking-h-too-high = 不可采纳：在 { $cell }，剩余毛线球为 { $left } 时，h = { $h }，但收集它们的代价只有 { $cost }。
marking-h-drops = 不一致：在 { $cell }，剩余毛线球为 { $left } 时，h = { $h }，走到 { $other } 后变为 { $after }。它下降了 { $drop }，但这一步的代价只有 { $cost }。
mistake-distances-added = 可能的错误：把到各个毛线球的距离相加了，但一趟可以经过好几个。
mistake-yarn-counted = 可能的错误：数了毛线球的个数，但这里一步的代价可能小于 1。
mistake-yarn-counted-twice = 可能的错误：最近的毛线球算了两次，既算了距离，又算进了个数。
mistake-across-grid = 可能的错误：用了网格距离，但斜向移动或传送门可以更近。请使用 problem.distance。
mistake-tree-with-place = 可能的错误：生成树包含了当前位置，走一步可能同时缩短好几条边。只连接毛线球，再加上到最近一个的距离。
marking-h-and-short-cuts = 这个迷宫有斜向移动或传送门，网格距离可能过大。

## The same on a graph

marking-right-no-route-on-graph = 正确：所有可到达的节点都已取过，没有路径。
marking-repeats-on-graph = 有 { $count } 步重复取了节点，均已略过。第一次在第 { $step } 步，节点 { $cell }。
marking-too-many-repeats-on-graph = 有 { $count } 步重复取了节点，多于不同节点的数量 { $cells }。第一次在第 { $step } 步，节点 { $cell }。这种搜索应记住已取的节点，并跳过它们。
marking-not-a-cell-on-graph = 第 { $step } 步：你取了 { $cell }，但图中没有这个节点。
marking-not-open-on-graph = 第 { $step } 步：你取了 { $cell }，但它不在开放列表中：已取的节点都走不到它。
marking-not-least-on-graph = 第 { $step } 步：你取了 { $letter } = { $rank } 的 { $cell }，而开放列表中的 { $other } 的 { $letter } = { $least }。
marking-not-nearest-on-graph = 第 { $step } 步：你取了深度为 { $rank } 的 { $cell }，而开放列表中的 { $other } 深度为 { $least }。
marking-not-deepest-on-graph = 第 { $step } 步：你取了 { $cell }，而第 { $later } 步的节点旁还有 { $other } 未取。深度优先搜索应从最近一个仍有未取相邻节点的节点继续。
marking-not-newest-on-graph = 第 { $step } 步：你取了第 { $earlier } 步入栈的 { $cell }，而第 { $later } 步入栈的 { $other } 在它上面。
marking-empty-order-on-graph = 顺序为空。它应从起点 { $other } 开始，依次列出所取的节点。
marking-stopped-on-graph = 你在第 { $step } 步后停止，但尚未到达终点，{ $other } 仍在开放列表中。
marking-stopped-at-sight-on-graph = 你在第 { $step } 步后停止，此时终点 { $cell } 的 { $letter } = { $rank }，而开放列表中的 { $other } 的 { $letter } = { $least }，可能通向代价更小的路径。
mistake-first-sight-on-graph = 可能的错误：一见到终点就停止。应在取出节点时而不是加入时判断终点。
mistake-first-way-kept-on-graph = 可能的错误：忽略了通往开放节点的更便宜走法。你的顺序符合始终保留最初 g 值的搜索。
mistake-fits-another-on-graph = 它也符合另一种错误，这个图无法区分两者。

## The names of the tests, which must be short

test-own = { $name }
test-start-is-goal = 起点即终点
test-one-route = 唯一路径
test-no-route = 没有路径
test-first-sight = 初见终点
test-loops = 环路
test-mud = 泥地
test-cheaper-way = 更省的路
test-several-goals = 多个终点
test-all-together = 综合
test-weight = h 的权重
test-fractions = 小数代价
test-one-ball = 一个球
test-two-balls = 两个球
test-diagonals = 斜向移动
test-nearest-first = 最近优先
test-portal = 传送门
test-drop = 突然下降
test-step-1 = 快
test-step-2 = 更快
test-step-3 = 最快
