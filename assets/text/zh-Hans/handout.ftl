### The pages of a handout

handout = 手算搜索
handout-task = 手算：{ $search }
handout-key = 答案：{ $search }
handout-tuned = { $name }（{ $tuning }）
handout-weight = h 乘以 { $weight }
handout-ties-newest = 并列时最新优先
handout-ties-oldest = 并列时最早优先
handout-number = 练习 { $number } · { $heading }
handout-ties-alphabetical = 按字母顺序
handout-revisit-cheaper = 允许重新打开
handout-revisit-always = 树搜索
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
handout-tunnel = 走桥下的隧道是一次移动，到达对面的格子，代价多 1。
handout-portal = 箭头是传送门，通向它所标的格子：这也是一次移动。
handout-tunnel-order = 隧道在邻格之后尝试，顺序为右、左、下、上。
handout-portal-order = 传送门最后尝试。
handout-order-alphabetical = 按字母顺序尝试邻格。
handout-long-alphabet = 两个字母的名字排在 Z 之后。
handout-weighted = 图中的 h 已经乘过权重。

## The rules of a graph

handout-from-to = 从 { $start } 搜索到 { $goals }。
handout-from-to-any = 从 { $start } 搜索到以下任一终点：{ $goals }。
handout-edge-costs = 边上的数字是它的代价。
handout-one-way = 箭头只能顺着它的方向走。
handout-parallel = 从一个节点到另一个节点有多条边时，只用代价最小的一条。
handout-order-listed = 按字母顺序尝试相邻节点，以下情况除外。
handout-order-from = 从 { $node } 出发：{ $order }。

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
handout-depth-first-tree = 每一步进入栈顶的下一个还没尝试过的邻格，即使以前进入过它，并把它入栈。如果没有，就不断出栈，直到有为止。g 是栈中的移动次数。进入终点时停止。
handout-passes-tree = 进行深度优先搜索，并为 { $rank } 设一个上限。第一个上限是起点的值。每一步进入一个不超过上限的邻格，即使以前进入过它。栈空时，把上限提高到超过它的最小值，然后重新开始。进入终点时停止。
handout-best-first-tree = 每一步从开放列表中取出 { $rank } 最小的一项，并把它的所有邻格加入列表，即使它们已在列表中或已取出过。所以一个格子可以在列表中出现多次。
handout-tie-alphabetical = 并列时，取字母顺序最靠前的。
handout-tie-same-name = 同一个格子的两项并列时，取最后加入的。
handout-reopened = 格子得到更小的 g 时重新加入列表，即使已取出过。

## The question about h

handout-h-question = h 是可采纳的吗？是一致的吗？如果不是，请指出能说明这一点的格子或移动。
handout-admissible = h 是可采纳的：它从不高于真实代价。
handout-not-admissible = h 不是可采纳的。它在以下位置高于真实代价：{ $faults }。
handout-consistent = h 是一致的：它的下降从不超过移动的代价。
handout-not-consistent = h 不是一致的。它在以下移动中的下降超过了移动的代价：{ $faults }。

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

## Only in HTML

handout-typing = 请在输入框中作答。要保留答案，请打印本页或打印为 PDF：关闭页面后答案会丢失。表格的行数多于所需。
handout-picture = 迷宫。表格“迷宫的文字说明”描述了它。
handout-picture-route = 图中标出了路线。
handout-about-table = 下表包含图中的信息。它按尝试的顺序列出各个移动，并给出每次移动的总代价。
handout-in-words = 迷宫的文字说明。起点：{ $start }。终点：{ $goals }。
handout-neighbours = 按顺序排列的邻格，附上移动的代价
handout-start = { $name }（起点）
handout-goal = { $name }（终点）
handout-start-and-goal = { $name }（起点和终点）
handout-move = { $name }（代价 { $cost }）
handout-no-moves = 无
handout-your-steps = 你的步骤：{ $search }
handout-right-steps = 正确的步骤：{ $search }
handout-field = 第 { $step } 步：{ $column }

## The same on a graph

handout-ties-newest-on-graph = 并列时最新优先
handout-ties-oldest-on-graph = 并列时最早优先
handout-ties-alphabetical-on-graph = 按字母顺序
handout-order-alphabetical-on-graph = 按字母顺序尝试相邻节点。
handout-depth-first-on-graph = 每一步进入第一个还没进入过的相邻节点，并把它入栈。如果没有，就不断出栈，直到有为止。g 是栈中的移动次数。进入终点时停止。
handout-depth-first-tree-on-graph = 每一步进入栈顶的下一个还没尝试过的相邻节点，即使以前进入过它，并把它入栈。如果没有，就不断出栈，直到有为止。g 是栈中的移动次数。进入终点时停止。
handout-passes-on-graph = 进行深度优先搜索，并为 { $rank } 设一个上限。第一个上限是起点的值。每一步进入一个不超过上限的相邻节点，除非本轮已经以相同或更小的 g 到过它。栈空时，把上限提高到能让新节点进入的最小值，然后重新开始。进入终点时停止。
handout-passes-tree-on-graph = 进行深度优先搜索，并为 { $rank } 设一个上限。第一个上限是起点的值。每一步进入一个不超过上限的相邻节点，即使以前进入过它。栈空时，把上限提高到超过它的最小值，然后重新开始。进入终点时停止。
handout-best-first-on-graph = 每一步从开放列表中取出 { $rank } 最小的节点，并把它从未取出过的相邻节点加入列表。
handout-best-first-tree-on-graph = 每一步从开放列表中取出 { $rank } 最小的一项，并把它的所有相邻节点加入列表，即使它们已在列表中或已取出过。所以一个节点可以在列表中出现多次。
handout-tie-first-on-graph = 并列时，取最早加入的。
handout-tie-last-on-graph = 并列时，取最后加入的。
handout-tie-alphabetical-on-graph = 并列时，取字母顺序最靠前的。
handout-tie-same-name-on-graph = 同一个节点的两项并列时，取最后加入的。
handout-opened-again-on-graph = 列表中的节点得到更小的 g 时，算作重新加入。
handout-opened-once-on-graph = 列表中的节点保持最初的 g 和位置。
handout-reopened-on-graph = 节点得到更小的 g 时重新加入列表，即使已取出过。
handout-h-question-on-graph = h 是可采纳的吗？是一致的吗？如果不是，请指出能说明这一点的节点或移动。
handout-cell-on-graph = 节点
handout-list-by-f-on-graph = 本步之后的开放列表，下一个在前，附上各自的 f
handout-list-by-g-on-graph = 本步之后的开放列表，下一个在前，附上各自的 g
handout-picture-on-graph = 图。表格“图的文字说明”描述了它。
handout-in-words-on-graph = 图的文字说明。起点：{ $start }。终点：{ $goals }。
handout-neighbours-on-graph = 按顺序排列的相邻节点，附上移动的代价
