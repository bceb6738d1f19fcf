### Compare, Predict and a student's answer

hint-predict = 左键：你的预测 · 滚轮：缩放
    .touch = 轻触：你的预测 · 双指：缩放
predict = 预测
predict-about = 搜索会停下等待，由你点击第一个窗格接下来要取的格子。
first-difference = 首个分歧
no-difference = 需要两个在某一步出现分歧的求解器。
try-loops = 试试有环路的迷宫
show-best = 显示最优路径
hide-best = 隐藏最优路径
verdict-searching = { $solvers } 正在搜索，每步处理一格。按 P 暂停，按回车完成。
    .touch = { $solvers } 正在搜索，每步处理一格。
    .nodes = { $solvers } 正在搜索，每步处理一个节点。按 P 暂停，按回车完成。
    .nodes-touch = { $solvers } 正在搜索，每步处理一个节点。
    .states = { $solvers } 正在搜索，每步处理一个状态。按 P 暂停，按回车完成。
    .states-touch = { $solvers } 正在搜索，每步处理一个状态。
verdict-still-searching = { $solvers } 仍在搜索。
verdict-paused = 已暂停。按 P 运行；按逗号后退一步，按句号前进一步。
    .touch = 已暂停。
verdict-judging = 正在计算结果…
verdict-first-difference = 第 { $step } 步是首个分歧：{ $choices }。
verdict-takes = { $solver } 选了 { $cell }
verdict-arrived = { $solver } 处理 { cells }后到达终点，路径长 { moves }。
    .nodes = { $solver } 处理 { cells.nodes }后到达终点，路径长 { moves }。
    .states = { $solver } 处理 { cells.states }后到达终点，路径长 { moves }。
verdict-arrived-walking = { $solver } 用 { steps }到达终点，路径长 { moves }。
verdict-your-run = 你走了 { moves }，经过 { cells }。
verdict-same-work = { $solvers } { $count ->
    [1] 扩展了
   *[other] 各扩展了
} { cells }。
    .nodes = { $solvers } { $count ->
    [1] 扩展了
   *[other] 各扩展了
} { cells.nodes }。
    .states = { $solvers } { $count ->
    [1] 扩展了
   *[other] 各扩展了
} { cells.states }。
verdict-less-work = { $solvers } 扩展的格子{ $count ->
    [2] 更少
   *[other] 最少
}：{ $cells } 个，相比之下 { $others }。
    .nodes = { $solvers } 扩展的节点{ $count ->
    [2] 更少
   *[other] 最少
}：{ $cells } 个，相比之下 { $others }。
    .states = { $solvers } 扩展的状态{ $count ->
    [2] 更少
   *[other] 最少
}：{ $cells } 个，相比之下 { $others }。
verdict-same-steps = { $solvers } { $count ->
    [1] 用了
   *[other] 各用了
} { steps }。
verdict-fewer-steps = { $solvers } 所用步骤{ $count ->
    [2] 更少
   *[other] 最少
}：{ $steps } 个，相比之下 { $others }。
verdict-figure = { $solver } 为 { $cells } 个
verdict-lucky = 这次是运气：换成别的起点和终点，{ $solver } 赢得更多。
verdict-no-usual-winner = 这说明不了什么：换成别的起点和终点，并没有明显的胜者。
verdict-one-route = { $count ->
    [1] 此迷宫没有环路，所以这条 { moves }的路径是唯一的。
    [2] 两者找到了同一条 { moves }的路径：完美迷宫只有一条路径。
   *[other] 它们都找到了同一条 { moves }的路径：完美迷宫只有一条路径。
}
verdict-shortest = { $count ->
    [0] 最短路径为 { moves }。
   *[other] { $solvers } 找到了最短路径，共 { moves }。
}
verdict-cheapest = { $count ->
    [0] 最小代价为 { $cost }。
   *[other] 代价最小：{ $solvers }，代价为 { $cost }。
}
verdict-fewest = { $count ->
    [0] 最少需要 { $moves } 步。
   *[other] 步数最少：{ $solvers }，共 { $moves } 步。
}
verdict-longer = { $solver } 的路径多了 { moves }（{ $percent }%）：{ $reason }。
verdict-more-expensive = { $solver } 的路径代价高出 { $excess }（{ $percent }%）：{ $reason }。
reason-no-promise = 它不保证最优
reason-counts-moves = 它只算步数，不算代价
reason-overestimates = 它的启发函数高估了：在 { $cell } 估计为 { $guess }，实际剩余代价是 { $rest }
    .nodes = 它的启发函数高估了：在 { $cell } 估计为 { $guess }，实际剩余代价是 { $rest }
reason-inconsistent = 它的启发函数不可采纳，或不满足一致性
luck = 是运气吗？另换 { $count } 组起点和终点，谁的工作量更少：
luck-cut-short = 是运气吗？只另换了 { $count } 组起点和终点（再多会太慢），谁的工作量更少：
luck-working = 是运气吗？正在尝试别的起点和终点…
luck-no-pairs = 是运气吗？试过的其他起点和终点都没有路径。
luck-tie = 平局
luck-part = { $solver } 赢 { $count } 次
luck-won = 在 { $pairs } 组中，{ $solver } 有 { $count } 组工作量最少，有 { $best } 组找到了最优路径。
luck-tied = 在 { $pairs } 组中，有 { $count } 组没有唯一的胜者。
luck-typical = 单击观看一个典型例子，从 { $start } 到 { $goal }。步数：{ $figures }。
notice-typical-win = 起点和终点已换成 { $solver } 获胜的一个典型例子。
notice-typical-tie = 起点和终点已换成一个典型的平局。
try = 试一试
experiment-loops = 环路
experiment-loops-watch = 有了环路就有许多条路径。看 DFS 四处游荡，找到哪条算哪条；而 A* 会找到一条最短路径。
experiment-open-field = 空地
experiment-open-field-watch = 看 A* 径直前进，因为它对距离的估计在这里是准确的。BFS 不作估计，只能向四周扩散。
experiment-mud = 泥地
experiment-mud-watch = 注意代价。BFS 只数步数，所以穿过泥地，付出更高的代价。Dijkstra 计算代价，因此绕行。
experiment-trap = 陷阱
experiment-trap-watch = 看贪心搜索总是选看起来离终点最近的格子，走进了弯路。A* 还计算已走的路程，因此找到了近路。
experiment-no-route = 无路可走
experiment-no-route-watch = 小鱼被墙围住了。看两者都扩展了能到达的每个格子：要证明没有路径，估计帮不上忙。
experiment-changed = 你改动了这个实验。
experiment-leave = 回到我的迷宫
experiment-leave-short = 回到原迷宫
experiment-next = 下一个：{ $name }
quiz-ask = 点击 { $solver } 接下来要取的格子。
    .nodes = 点击 { $solver } 接下来要取的节点。
quiz-ask-from-goal = 点击 { $solver } 接下来在终点一侧要取的格子。
quiz-over = 搜索已结束。
quiz-score = 得分：{ $right } / { $asked }。
quiz-right = 答对了！
quiz-tied = 答对了！它与 { $next } 并列，平局规则选了后者。
quiz-not-least = 不对：{ $guess } 为 { $guess_numbers }，而 { $next } 为 { $next_numbers }，最小的优先。
quiz-not-open = 不对：{ $guess } 不在开放列表中。
quiz-already-expanded = 不对：{ $guess } 已经扩展过了。
quiz-next-least = { $next } 在开放列表中，且值最小：{ $next_numbers }。
quiz-next-oldest = { $next } 是队列中最早的。
quiz-not-oldest = 不对：{ $guess } 在队列中，但 { $next } 入队更早，最早的先取。
quiz-other-side = 不对：{ $guess } 在另一侧的开放列表中，还没轮到那一侧。这一侧取的是 { $next }。
quiz-not-scored = 这一步你已经看过，所以不计分。
quiz-dfs-order = 不对，是 { $next } 而不是 { $guess }：DFS 依次尝试{ $order }，从 { $from } 出发，第一条未走过的路是{ $direction }。
quiz-dfs-backed-up = 不对，是 { $next } 而不是 { $guess }：DFS 回溯到 { $from }，即栈中最近一个还有未访问邻格的格子，然后{ $direction }。
quiz-rule = 不对，是 { $next }。{ $rule }
dfs-order-hex = DFS 按右、左、右下、左上、左下、右上的顺序取第一个未访问的格子，没有则回溯。
dfs-order-triangle = DFS 按右、左、下、上的顺序取第一个未访问的格子，没有则回溯。
dfs-order-polar = DFS 按顺时针、逆时针、向外、向内、向外第二格的顺序取第一个未访问的格子，没有则回溯。
direction-0 = 向右
direction-1 = 向左
direction-2 = 向下
direction-3 = 向上
direction-4 = 向右下
direction-5 = 向左上
direction-6 = 向左下
direction-7 = 向右上
direction-portal = 穿过传送门
direction-tunnel = 从桥下穿过
quiz-tie-newest = 不对：{ $guess } 与 { $next } 并列，但后者加入更晚，最新的先取。
quiz-tie-oldest = 不对：{ $guess } 与 { $next } 并列，但后者加入更早，最早的先取。
quiz-tie-alphabetical = 不对：{ $guess } 与 { $next } 并列，但后者按字母顺序更靠前。
answer-heading = 学生的答案
answer-judging = 正在检查答案…
answer-is-right = 按 { $algorithm } 检查，答案正确：无论如何处理平局，每一步都合法，结果也正确。
answer-is-wrong = 按 { $algorithm } 检查，答案有误。
answer-guessed = 答案未注明算法，因此假定为最吻合的一种。
answer-stack-guessed = 图中的栈和 g 是按顺序猜测的，可能与程序不同。
answer-on-this-maze = 它没有说明是哪个迷宫，所以按这个迷宫检查。如果不是这个，请打开正确的迷宫。
answer-for-other-maze = 这份答案属于另一个迷宫。打开那个迷宫即可检查。
check-as = 检查为
remove-answer = 关闭答案
go-to-fault = 转到第 { $step } 步
program-heading = 学生的程序
program-running = 学生的程序正在运行…
program-failed = 学生的程序运行失败：{ $cause }
run-again = 再次运行
