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
