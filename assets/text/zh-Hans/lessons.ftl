# Machine-written translation of ../en.

lesson-one-route = 完美迷宫只有一条路径
lesson-one-route-text = 这个迷宫有 40 个格子和 39 条通道：刚好把所有格子连通，没有多余的通道来形成环路。这样的迷宫叫完美迷宫。两格之间若有第二条路径，就会与第一条构成环路，所以它不可能存在。
lesson-one-route-task = 用方向键走到星星处。
    .touch = 滑动屏幕走到星星处。
lesson-one-route-moral = 这里只要拐错就通向死路，只能原路退回。DFS、BFS 和 A* 的搜索方式大不相同，最后得到的却都是你找到的那条路径。在完美迷宫中，不同的只有工作量。

lesson-stack = DFS 的栈就是它的路径
lesson-stack-text = 深度优先搜索依次尝试右、左、下、上，把第一个未访问的格子入栈。没有未访问的邻格时就出栈，也就是回溯。橙色的线就是栈。
lesson-stack-task = 点击 DFS 接下来要取的格子，直到答对八次。
lesson-stack-moral = 死路都已出栈，所以栈总是从起点一直连到当前格子。因此 DFS 踏上终点时无需再算什么：栈就是路径。

lesson-four-orders = 四个求解器，一种算法
lesson-four-orders-text = 四者做的是同一件事：从开放列表取出一个格子，再加入它的邻格。区别只在于先取哪个。BFS 取最早加入的，Dijkstra 取已有代价（g）最小的，贪心取剩余估计（h）最小的，A* 取 g + h 最小的。
lesson-four-orders-task = 点击“运行”，看四者运行到结束。
lesson-four-orders-moral = 同一个循环，四种顺序。BFS 和贪心不考虑泥地，直接踩了进去。Dijkstra 和 A* 都找到了代价最小的绕行路径，而 A* 借助估计，扩展的格子更少。

lesson-detour = DFS 绕了远路
lesson-detour-text = 这个迷宫有环路，所以路径不止一条。DFS 不管终点在哪里，只取第一个未访问的邻格，而且从不回头改进已做的选择。
lesson-detour-task = 点击“运行”，结束后点击“显示最优路径”。
lesson-detour-moral = 终点就在起点下方几步，但“右”排在“下”之前。DFS 只保证找到路径，不保证长短。BFS 先看完所有近处的格子再看远处的，所以它找到的第一条路径就是最短路径。

lesson-luck = DFS 靠运气取胜
lesson-luck-text = 这里的路径在每个路口都恰好符合 DFS 的方向顺序，而朝向终点的岔路却在引诱 A*。点击“运行”，DFS 会获胜。
lesson-luck-task = 然后交换起点和终点，再看一次。
lesson-luck-moral = 同一个迷宫，同一条路径，这次却是 A* 获胜。DFS 两次都一无所知，只是碰巧走运了一次。一个迷宫说明不了什么，所以才有“实验”界面。

lesson-mud = 泥地里的 BFS
lesson-mud-text = 进入泥地的代价是 5，普通地面是 1。BFS 只算步数，两者对它没有区别。Dijkstra 会累加代价，总是取开放列表中代价最小的格子。
lesson-mud-task = 点击“首个分歧”看它们在哪里分开，然后点击“运行”。
lesson-mud-moral = 在分歧处，BFS 踏进了泥地，而 Dijkstra 让那个格子等着，先处理完所有代价更小的格子。最终 BFS 步数最少，Dijkstra 代价最小。这是两个不同的问题。

lesson-trap = 贪心落入陷阱
lesson-trap-text = 贪心搜索总是取开放列表中看起来离终点最近的格子，不管已经走了多远。A* 则两者都考虑。正前方的通道看上去再好不过。
lesson-trap-task = 点击“运行”，结束后点击“显示最优路径”。
lesson-trap-moral = 进去之后，下一格总是显得比绕行更近，于是贪心在陷阱里一路绕了下去。A* 也进去了，但随着代价增长，它转回了先前留在开放列表中的格子。

lesson-overestimate = 过高的估计
lesson-overestimate-text = 只有 h 从不高估剩余代价，A* 才保证找到代价最小的路径。右边的 h 乘了 3。每个格子中间是 f，左边是 g，右边是 h。
lesson-overestimate-task = 点击“运行”，结束后点击“显示最优路径”。
lesson-overestimate-moral = h 变为三倍后，远离终点的一步显得代价太高，更好的走法一直留在开放列表中，直到为时已晚。扩展的格子少了，路径的代价却高了。游戏中常常有意做这种取舍。

lesson-island = 沿墙法何时失效
lesson-island-text = 一只手扶着墙走，就能经过与这面墙相连的所有地方。但这个终点在一座孤岛上，不与外墙相连。点击“运行”，看沿墙法绕行一圈后放弃。
lesson-island-task = 然后点击外墙旁的一个格子，把终点移过去。
lesson-island-moral = 沿墙法没有记忆，只能沿着最初的那面墙走。Trémaux 用粉笔给通道做记号，只要终点可达就一定能到达。

lesson-ties = 如何处理平局
lesson-ties-text = 在这片空地上，不绕路走到的每个格子 f 都是 12，所以几乎每次选择都是平局。两边都是正确的 A*：一个取并列格子中最早加入的，另一个取最新加入的。
lesson-ties-task = 点击“运行”，看两者运行到结束。
lesson-ties-moral = 两条路径的代价都是 12，但一个扩展了全部 48 格，另一个只扩展了路径上的 13 格。平局规则不改变代价，只改变工作量和找到哪条路径。所以两个正确的程序很少列出相同的格子。

lesson-deepening = 迭代加深
lesson-deepening-text = IDS 是深度不得超过界限的深度优先搜索。一轮失败后，它把界限加一，再从头开始。轮次和界限显示在它的窗格上方。
lesson-deepening-task = 点击“运行”，对比它的栈和 BFS 的队列。
lesson-deepening-moral = 两者都找到了步数最少的路径。BFS 有整整一圈格子同时等待，而 IDS 的栈里从不超过一条路径。IDS 的代价是步数：它要重复之前的每一轮。IDA* 用 g + h 的界限做同样的事。

lesson-graph = 迷宫就是图
lesson-graph-text = 搜索从来看不到墙。它只问：从这里能去哪里，代价是多少。把每个格子叫作节点，每条通道叫作边，迷宫就成了图。
lesson-graph-task = 先运行一次。然后把迷宫显示为图，并看到结束。
lesson-graph-moral = 搜索的步骤和顺序完全相同。所以你对迷宫的全部了解，同样适用于地图、谜题和任何其他的图。

lesson-admissible = 可采纳
lesson-admissible-text = 如果启发函数从不高于剩余的真实代价，它就是可采纳的。这里有一个 h 太高，那个节点看起来太差，A* 从不去那里。没有 h 的 UCS 却会去。
lesson-admissible-task = 先运行。然后点击红色的 h，把它调低到可采纳，并看到结束。
lesson-admissible-moral = 现在最优路径上没有哪个节点看起来比这条路径更差，A* 不会再错过它。估计太低只是多费些功夫，太高却可能错过最优路径。

lesson-consistent = 一致性与重新打开
lesson-consistent-text = 这个 h 可采纳，但在代价为 1 的一步上下降了 6：它不一致。所以在找到通往 C 的最便宜的路之前，C 就被扩展了。第二个 A* 会重新打开 C，第一个不会。
lesson-consistent-task = 先运行。然后修改 h 直到它也一致，并看到结束。
lesson-consistent-moral = h 一致时，f 沿路径从不下降，每个节点第一次扩展就已是最便宜的路，无需重新打开。h 仅仅可采纳时，A* 必须重新打开节点。

lesson-states = 状态不只是位置
lesson-states-text = 路径必须收集所有毛线球。站在同一格，还剩三个球和只剩一个球并不一样。所以状态是格子加上剩余的球，每格显示它有多少个状态被扩展过。
lesson-states-task = 按“运行”并看到结束。
lesson-states-moral = UCS 反复扩展同样的格子，剩余的球每换一种组合就再来一次。每多一个球，状态就可能翻倍，这时好的启发函数比在迷宫中重要得多。

## The screen, and writing a lesson

lessons = 课程
hide-text = 隐藏文字
show-text = 显示文字
lesson-done = ✓ 已完成
lesson-ran-out = 搜索已结束，但答对的次数还不够。请点击“再来一次”。
next-lesson = 下一课
hint-goal = 左键：终点 · 滚轮：缩放
    .touch = 轻触：终点 · 双指：缩放
hint-zoom = 滚轮：缩放
    .touch = 双指：缩放
status-lesson-done = 已完成课程：{ $title }。
notice-lesson-locked = 本课依赖这个迷宫，所以它不能更改。
notice-lesson-predicts = 在本课中，只有点击格子，搜索才会继续。
write-lesson-title = 编写课程
write-lesson-about = 课程包含屏幕上的迷宫（{ $size }）、{ $solvers } 以及“显示”中的选项。关闭后文字仍会保留。
use-opened-lesson = 替换为当前课程的文字
lesson-field-text = 正文
lesson-field-task = 任务
lesson-field-conclusion = 任务完成后显示（可选）
lesson-text-is-full = 最多 { $most } 个字符。
lesson-lacks-letters = 游戏字体缺少字符 { $code }。它会被保留，但显示为方框。
lesson-right-to-left = 这些输入框会颠倒从右向左文字的词序，光标位置也不准。请在别处写好再粘贴。“试一试”显示的才是学生看到的样子。
lesson-untitled = 一节课
lesson-of-teacher = 老师的课程
try-lesson = 试一试
copy-lesson-link = 复制链接
save-lesson-file = 保存文件
task-checking = 正在检查任务能否完成…
task-reads = 学生会看到：{ $instruction }
task-predictions = 次数
task-watch = 看到结束
task-watch-instruction = 点击“运行”，看到结束。
task-watch-unfair = 有算法无法在这个迷宫上运行。
task-predict = 预测下一格
task-predict-instruction = 点击 { $solver } 下一步要取的格子，直到答对 { $count } 次。
task-predict-unfair = 此任务要求算法能在这里运行，且第一个搜索的步数多于预测次数。
task-find-difference = 找出首个分歧
task-find-difference-instruction = 停在各搜索首次出现分歧的那一步。
task-find-difference-unfair = 此任务需要两个能在这里运行、且取格顺序不同的算法。
task-show-best = 显示最优路径
task-show-best-instruction = 点击“运行”，结束后点击“显示最优路径”。
task-show-best-unfair = 此任务要求算法能在这里运行，且其中之一找不到最优路径。
task-walk = 走到终点
task-walk-instruction = 用方向键走到星星处。
    .touch = 滑动，走到星星处。
task-walk-unfair = 此任务要求算法能在这里运行，且有路可走。
task-swap-ends = 交换起点和终点
task-swap-ends-instruction = 先看一遍，再交换起点和终点，然后再看一遍。
task-swap-ends-unfair = 此任务需要两个算法，且第二个只有在交换起点和终点后步数才更少。
task-move-goal = 移动终点
task-move-goal-instruction = 点击一个格子，把终点移到 { $solver } 能找到的地方，并看到结束。
task-move-goal-unfair = 此任务要求第一个算法能离开起点，但找不到现在的终点。
task-show-graph = 把迷宫显示为图
task-show-graph-instruction = 按“显示为图”，再按“运行”并看到结束。
task-show-graph-unfair = 此任务需要能在这里运行的算法，以及最多 100 个可通行格的迷宫。
task-make-admissible = 让 h 可采纳
task-make-admissible-instruction = 修改 h 直到它可采纳，并看到结束。
task-make-admissible-unfair = 此任务需要能在这里运行的算法，以及一个尚不可采纳的 h。
task-make-consistent = 让 h 一致
task-make-consistent-instruction = 修改 h 直到它可采纳且一致，并看到结束。
task-make-consistent-unfair = 此任务需要能在这里运行的算法，以及一个尚不一致的 h。
