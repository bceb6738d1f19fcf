### The pages of a handout

handout = 手算搜索
handout-task = 手算：{ $search }
handout-key = 答案：{ $search }
handout-tuned = { $name }（{ $tuning }）
handout-weight = h 乘以 { $weight }
handout-ties-newest = 并列时最新优先
handout-ties-oldest = 并列时最早优先
handout-solver-astar = A*
handout-solver-bfs = 广度优先搜索
handout-solver-dfs = 深度优先搜索
handout-solver-dijkstra = Dijkstra 算法
handout-solver-greedy = 贪心最佳优先搜索
handout-solver-ida-star = IDA*
handout-solver-ids = 迭代加深搜索
handout-solver-ucs = 一致代价搜索

## The rules of the maze

handout-between-sentences = {""}
handout-ends = 从圆点出发，到达一颗星星。进入一个格子的代价是 1，另有标注的除外。
handout-diagonal = 斜向移动的代价是它的 √2 倍，约 1.41 倍。
handout-diagonal-no-corners = 绕过拐角的两条路都必须畅通。
handout-diagonal-one-corner = 绕过拐角的路至少要有一条畅通。
handout-diagonal-squeeze = 绕过拐角的路至少要有一条畅通，或者从两个实心格之间穿过。
handout-order = 按以下顺序尝试邻格：{ $order }。
handout-right = 右
handout-left = 左
handout-down = 下
handout-up = 上
handout-down-right = 右下
handout-up-left = 左上
handout-down-left = 左下
handout-up-right = 右上
handout-order-hex = 右、左、右下、左上、左下、右上
handout-order-triangle = 右、左，然后是下或上
handout-order-polar = 顺时针、逆时针、向外、向内，然后是向外的第二个格子；从中心出发时，按名字的顺序尝试第 1 环
handout-tunnel = 走桥下的隧道是一次移动，到达对面的格子，代价多 1。隧道在邻格之后尝试，顺序为右、左、下、上。
handout-portal = 箭头是传送门，通向它所标的格子：这也是一次移动，最后尝试。

## The rules of the search

handout-depth-first = 每一步进入第一个还没进入过的邻格，并把它入栈。如果没有，就不断出栈，直到有为止。g 是栈中的移动次数。进入终点时停止。
handout-rank-moves = g（移动次数）
handout-rank-cost = g（已花费的代价）
handout-rank-guess = f = h
handout-rank-sum = f = g + h
handout-passes = 进行深度优先搜索，并为 { $rank } 设一个上限。第一个上限是起点的值。每一步进入一个不超过上限的邻格，除非本轮已经以相同或更小的 g 到过它。栈空时，把上限提高到能让新格子进入的最小值，然后重新开始。进入终点时停止。
handout-best-first = 每一步从开放列表中取出 { $rank } 最小的格子，并把它从未取出过的邻格加入列表。
handout-tie-first = 并列时，取最早加入的。
handout-tie-last = 并列时，取最后加入的。
handout-opened-again = 列表中的格子得到更小的 g 时，算作重新加入。
handout-opened-once = 列表中的格子保持最初的 g 和位置。
handout-stop = 取出终点时才停止，而不是加入时。
handout-stop-early = 终点加入列表时即停止。

## The table and the key

handout-step = 步骤
handout-bound = 上限
handout-cell = 格子
handout-list-by-f = 本步之后的开放列表，下一个在前，附上各自的 f
handout-list-by-g = 本步之后的开放列表，下一个在前，附上各自的 g
handout-stack = 本步之后的栈，从栈底起
handout-empty = 空
handout-route = 路线：{ $cells }。移动次数：{ $moves }。代价：{ $cost }。
handout-no-route = 没有路线。
