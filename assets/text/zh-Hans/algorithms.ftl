# Machine-written translation of ../en.

generator-walk-jump = 游走跳跃
generator-walk-jump-about = 随机游走，无路可走时跳到任意一个还能延伸的格子。
generator-walk-jump-code =
    begin        | 站在第一个格子上
    carve branch | 当还有未访问的格子时
    carve branch |   若没有未访问的邻格
    branch       |     跳到任一已访问
    branch       |     且仍有未访问邻格的格子
    carve branch |   随机打通一个未访问的邻格
generator-backtracker = 回溯法
generator-backtracker-about = 随机游走，无路可走时沿自己的足迹回溯。
generator-backtracker-code =
    begin        | 把第一个格子加入足迹
    carve branch | 当足迹非空时
    carve branch |   若没有未访问的邻格
    branch       |     沿足迹回溯
    carve branch |   否则随机打通其中一个
    carve branch |     并把它加入足迹
generator-hunt-kill = 猎杀法
generator-hunt-kill-about = 随机游走，无路可走时逐行寻找未访问的格子。
generator-hunt-kill-code =
    begin        | 站在第一个格子上
    carve branch | 当还有未访问的格子时
    carve branch |   若有未访问的邻格
    carve        |     随机打通其中一个
    branch       |   否则找到第一个未访问的格子
    branch       |     把它连入迷宫
generator-prim = Prim
generator-prim-about = 每次把一个随机的边界格子连入迷宫，向外生长。
generator-prim-code =
    begin | 随机把一个格子加入迷宫
    carve | 当边界非空时
    carve |   随机取一个边界格子
    carve |   把它连到一个随机的
    carve |     已在迷宫中的邻格
    carve |   把其余邻格加入边界
generator-kruskal = Kruskal
generator-kruskal-about = 按随机顺序拆除分隔两个不同集合的墙。
generator-kruskal-code =
    begin | 让每个格子自成一个集合
    carve | 按随机顺序遍历每面墙
    carve |   若它分隔两个不同的集合
    carve |     拆除它
    carve |     合并这两个集合
generator-wilson = Wilson
generator-wilson-about = 不断加入擦除了环路的随机游走，因此所有迷宫出现的概率相同。
generator-wilson-code =
    begin        | 把一个格子加入迷宫
    wander carve | 对迷宫外的每个格子
    wander       |   重复，直到走入迷宫
    wander       |     随机走到一个邻格
    wander       |     擦除形成的环路
    carve        |   打通剩下的游走路线
generator-aldous-broder = Aldous-Broder
generator-aldous-broder-about = 随机游走直到走遍所有格子，因此所有迷宫出现的概率相同。
generator-aldous-broder-code =
    begin        | 站在第一个格子上
    wander carve | 当还有未访问的格子时
    wander carve |   随机走到一个邻格
    wander carve |   若它未被访问过
    carve        |     拆除刚越过的墙
generator-binary-tree = 二叉树
generator-binary-tree-about = 每个格子拆除上方或左侧的墙，因此有明显的斜向偏向。
generator-binary-tree-code =
    begin carve | 对第一个以外的每个格子
    carve       |   抛一枚硬币
    carve       |   拆除它上方或左侧的墙
generator-sidewinder = 响尾蛇
generator-sidewinder-about = 把每行打通成若干段，再把每段连到上一行。
generator-sidewinder-code =
    begin carve branch | 逐行遍历每个格子
    carve branch       |   抛一枚硬币
    carve              |   正面：向右打通，延长本段
    branch             |   反面：结束本段，并从段中
    branch             |     随机一格向上打通
generator-eller = Eller
generator-eller-about = 每次处理一行，只记住该行哪些格子相互连通。
generator-eller-code =
    begin carve branch | 对每一行
    carve              |   连接一部分相邻且
    carve              |     属于不同集合的格子
    carve              |     （最后一行则全部连接）
    branch             |   从每个集合向下打通
    branch             |     至少一次
generator-division = 递归分割
generator-division-about = 从空地开始，用留有一扇门的墙分割每个房间。
generator-division-code =
    begin | 整个网格是一个房间
    build | 当还有房间可分割时
    build |   选一条分割线和一扇门
    build |   砌墙，只留下门
    -     |   两半各成为一个房间
generator-growing-tree = 生长树
generator-growing-tree-about = 从最新的活动格子生长，偶尔改从随机的一个生长。
generator-growing-tree-code =
    begin        | 把第一个格子设为活动
    carve branch | 当还有活动格子时
    branch       |   有时随机取一个，
    carve        |   否则取最新的
    carve branch |   打通一个未访问的邻格
    -            |   若没有，则该格不再活动
generator-tile-prim = 方块 Prim
generator-tile-prim-about = 在实心方块中挖掘，从不挖开会形成环路的方块。
generator-tile-prim-code =
    begin  | 把 1,1 设为候选
    carve  | 当还有候选时
    carve  |   随机取一个
    carve  |   若至多一个邻格已挖开
    carve  |     挖开它，把邻格加入候选
    branch | 在左右两侧各开一个口
generator-obstacles = 障碍物
generator-obstacles-about = 在空地上散布实心方块；终点可能被围住。
generator-obstacles-code =
    begin | 随机选一个终点
    build | 对其余每个格子
    build |   在剩下的格子中抽签
    build |   若抽中，设为实心方块
generator-caves = 洞穴
generator-caves-about = 把随机噪声平滑成一个连通的洞穴。
generator-caves-code =
    begin carve | 挖开约一半的方块
    branch      | 重复几遍，对每个方块
    branch      |   与周围的多数保持一致
    build       | 只保留一个连通的洞穴
    build       | 把它调整到约占网格的一半
generator-empty = 空白
generator-empty-about = 完全没有墙，可用来绘制，或观察求解器在空地上的表现。
generator-empty-code = begin | 让所有格子保持畅通

generator-braid = 打通死路
generator-braid-code =
    carve | 重复，直到消除足够多的死路
    carve |   随机取一条死路
    carve |   拆除它的一面墙
generator-loops = 环路
generator-loops-code =
    carve | 对每面内墙
    carve |   在剩下的墙中抽签
    carve |   若抽中，拆除它
generator-blocks = 路障
generator-blocks-code =
    build | 对每条通道
    build |   在剩下的通道中抽签
    build |   若抽中，用墙堵住
generator-mud = 泥地
generator-mud-code =
    build | 重复，直到泥地足够多
    build |   把这片泥地扩大一格，
    build |   或另起一片
generator-weave = 桥
generator-weave-code =
    begin | 找出可以架桥的位置
    carve | 按所需比例选取位置
    carve |   在地道上方铺一段走廊

generator-portals = 传送门
generator-portals-code =
    build | 对每一对传送门
    build |   随机连接两个
    build |   互不相邻的格子

solver-dfs = DFS
solver-dfs-long = 深度优先搜索
solver-dfs-about = 沿第一个未访问的邻格深入，无路可走时回溯；不保证最优。
solver-dfs-code =
    begin     | 起点入栈
    step      | 当栈非空时
    step      |   当前格 = 栈顶
    step      |   若有未访问的邻格
    deeper    |     将其中第一个入栈
    goal      |     若它是终点：结束
    back fail |   否则当前格出栈，即回溯
    .nodes =
        begin     | 起点入栈
        step      | 当栈非空时
        step      |   当前节点 = 栈顶
        step      |   若有未访问的邻居
        deeper    |     将其中第一个入栈
        goal      |     若它是终点：结束
        back fail |   否则当前节点出栈，即回溯
solver-astar = A*
solver-astar-long = 代价加估计
solver-astar-about = 取已有代价与剩余估计之和最小的格子；能找到代价最小的路径。
solver-astar-code =
    begin  | 起点加入开放列表
    step   | 当开放列表非空时
    step   |   当前格 = 表中 g + h 最小者
    goal   |   若当前格是终点：结束
    expand |   对每个邻格
    expand |     若是首次到达或代价更小
    open   |       记下父节点，加入开放列表
    fail   | 没有路径
    .nodes =
        begin  | 起点加入开放列表
        step   | 当开放列表非空时
        step   |   当前节点 = 表中 g + h 最小者
        goal   |   若当前节点是终点：结束
        expand |   对每个邻居
        expand |     若是首次到达或代价更小
        open   |       记下父节点，加入开放列表
        fail   | 没有路径
solver-bfs = BFS
solver-bfs-long = 广度优先搜索
solver-bfs-about = 逐层向外扩展，最早入队的格子优先；能找到步数最少的路径。
solver-bfs-code =
    begin  | 起点入队
    step   | 当队列非空时
    step   |   当前格 = { $next }
    goal   |   若当前格是终点：结束
    expand |   对每个邻格
    expand |     若它未被访问
    open   |       记下父节点，入队
    fail   | 没有路径
    .nodes =
        begin  | 起点入队
        step   | 当队列非空时
        step   |   当前节点 = { $next }
        goal   |   若当前节点是终点：结束
        expand |   对每个邻居
        expand |     若它未被访问
        open   |       记下父节点，入队
        fail   | 没有路径
solver-bfs-early-code =
    begin  | 起点入队
    step   | 当队列非空时
    step   |   当前格 = { $next }
    expand |   对每个邻格
    expand |     若它未被访问
    open   |       记下父节点，入队
    goal   |       若它是终点：结束
    fail   | 没有路径
    .nodes =
        begin  | 起点入队
        step   | 当队列非空时
        step   |   当前节点 = { $next }
        expand |   对每个邻居
        expand |     若它未被访问
        open   |       记下父节点，入队
        goal   |       若它是终点：结束
        fail   | 没有路径
bfs-takes-oldest = 队首
bfs-takes-alphabetical = 最近一层中名称最前者
bfs-takes-newest = g 最小者中最新的
solver-dijkstra = Dijkstra
solver-dijkstra-long = 代价最小者优先
solver-dijkstra-about = 取到达代价最小的格子；能找到代价最小的路径。
solver-dijkstra-code =
    begin  | 起点加入开放列表
    step   | 当开放列表非空时
    step   |   当前格 = 表中 g 最小者
    goal   |   若当前格是终点：结束
    expand |   对每个邻格
    expand |     若是首次到达或代价更小
    open   |       记下父节点，加入开放列表
    fail   | 没有路径
    .nodes =
        begin  | 起点加入开放列表
        step   | 当开放列表非空时
        step   |   当前节点 = 表中 g 最小者
        goal   |   若当前节点是终点：结束
        expand |   对每个邻居
        expand |     若是首次到达或代价更小
        open   |       记下父节点，加入开放列表
        fail   | 没有路径
solver-ucs = UCS
solver-ucs-long = 一致代价搜索
solver-ucs-about = Dijkstra 的别名：取到达代价最小的格子；能找到代价最小的路径。
solver-ucs-code = { solver-dijkstra-code }
    .nodes = { solver-dijkstra-code.nodes }
solver-ids = IDS
solver-ids-long = 迭代加深
solver-ids-about = 反复进行深度优先搜索，每轮加深一步；能找到步数最少的路径。
solver-ids-code =
    begin      | 界限 = 0
    pass       | 每一轮：起点入栈
    step       |   当栈非空时
    step       |     若有新的或更好的走法
    step       |     且深度 ≤ 界限
    deeper     |       将该格入栈
    goal       |       若它是终点：结束
    back       |     否则出栈，即回溯
    raise fail |   若有格子超限，界限加 1
    .nodes =
        begin      | 界限 = 0
        pass       | 每一轮：起点入栈
        step       |   当栈非空时
        step       |     若有新的或更好的走法
        step       |     且深度 ≤ 界限
        deeper     |       将该节点入栈
        goal       |       若它是终点：结束
        back       |     否则出栈，即回溯
        raise fail |   若有节点超限，界限加 1
solver-ida-star = IDA*
solver-ida-star-long = 迭代加深 A*
solver-ida-star-about = 反复进行深度优先搜索，逐轮提高 g + h 的界限；能找到代价最小的路径。
solver-ida-star-code =
    begin      | 界限 = 起点的 h
    pass       | 每一轮：起点入栈
    step       |   当栈非空时
    step       |     若有新的或更好的走法
    step       |     且 g + h ≤ 界限
    deeper     |       将该格入栈
    goal       |       若它是终点：结束
    back       |     否则出栈，即回溯
    raise fail |   界限 = 超限的最小 f（若有）
    .nodes =
        begin      | 界限 = 起点的 h
        pass       | 每一轮：起点入栈
        step       |   当栈非空时
        step       |     若有新的或更好的走法
        step       |     且 g + h ≤ 界限
        deeper     |       将该节点入栈
        goal       |       若它是终点：结束
        back       |     否则出栈，即回溯
        raise fail |   界限 = 超限的最小 f（若有）
solver-greedy = 贪心
solver-greedy-long = 看似最近者优先
solver-greedy-about = 取看起来离终点最近的格子；速度快，但不保证最优。
solver-greedy-code =
    begin  | 起点加入开放列表
    step   | 当开放列表非空时
    step   |   当前格 = 表中 h 最小者
    goal   |   若当前格是终点：结束
    expand |   对每个邻格
    expand |     若它未被访问
    open   |       记下父节点，加入开放列表
    fail   | 没有路径
    .nodes =
        begin  | 起点加入开放列表
        step   | 当开放列表非空时
        step   |   当前节点 = 表中 h 最小者
        goal   |   若当前节点是终点：结束
        expand |   对每个邻居
        expand |     若它未被访问
        open   |       记下父节点，加入开放列表
        fail   | 没有路径
solver-bi-bfs = 双向 BFS
solver-bi-bfs-long = 从两端逐层扩展
solver-bi-bfs-about = 从起点和终点同时逐层扩展，直到相遇；能找到步数最少的路径。
solver-bi-bfs-code =
    begin  | 起点入队；终点入队
    step   | 两侧轮流进行
    step   |   当前格 = 本侧{ $next }
    expand |   对每个邻格
    expand |     若两侧相遇，记录下来
    open   |     若它未被访问，入队
    goal   |   若不会有更优的相遇：结束
    fail   | 没有路径
solver-bi-astar = 双向 A*
solver-bi-astar-long = 从两端运行 A*
solver-bi-astar-about = 从两端运行 A*，直到不会有更优的相遇；能找到代价最小的路径。
solver-bi-astar-code =
    begin  | 起点、终点各加入开放列表
    step   | 两侧轮流进行
    step   |   当前格 = 表中 g + h 最小者
    expand |   对每个邻格
    expand |     若两侧相遇，记录下来
    open   |     若是新格或代价更小，加入列表
    goal   |   若不会有更优的相遇：结束
    fail   | 没有路径
solver-jps = JPS
solver-jps-long = 跳点搜索
solver-jps-about = 在方块地图上沿直线跳跃的 A*；能找到代价最小的路径。
solver-jps-code =
    begin  | 起点加入开放列表
    step   | 当开放列表非空时
    step   |   当前格 = 表中 g + h 最小者
    goal   |   若当前格是终点：结束
    expand |   对每个值得尝试的方向
    expand |     跳到强制转弯处或终点
    open   |     若是新格或代价更小，加入列表
    fail   | 没有路径
solver-tremaux = Trémaux
solver-tremaux-long = 边走边做记号
solver-tremaux-about = 边走边用粉笔做记号，每条通道至多走两次；不保证最优。
solver-tremaux-code =
    begin        | 站在起点
    step         | 重复，直到抵达终点
    deeper again |   走一条没有记号的通道，做记号
    again        |     遇到走过的格子就折返
    back         |   若没有，则原路退出
    goal         | 只有一个记号的通道就是路径
    fail         | 回到起点：没有路径
solver-dead-end = 死路填充
solver-dead-end-long = 俯瞰全局
solver-dead-end-about = 填上所有死路，再沿剩下的通道寻路；不保证最优。
solver-dead-end-code =
    fill  | 对每条死路
    fill  |   一直填到路口
    begin | 起点入队
    step  | 当队列非空时
    step  |   当前格 = 队首
    goal  |   若当前格是终点：结束
    open  |   未访问且未填充的邻格入队
    fail  | 没有路径
solver-wall-follower = 沿墙法
solver-wall-follower-long = 左手扶墙
solver-wall-follower-about = 左手始终扶着墙；发现在绕圈时就放弃。
solver-wall-follower-code =
    begin | 向右走，直到遇到墙
    step  | 左手扶着墙
    step  |   优先左转，其次直行，
    step  |   再次右转，最后掉头
    goal  |   若这里是终点：结束
    fail  |   若回到最初遇墙处：放弃

heuristic-auto = 自动
heuristic-auto-long = 无墙时的距离
heuristic-auto-about = 在此迷宫中绝不高估的最接近的估计，已考虑传送门。
heuristic-manhattan = 曼哈顿
heuristic-manhattan-long = 曼哈顿距离
heuristic-manhattan-about = 列差加行差。允许斜向移动时会高估。
heuristic-euclidean = 欧几里得
heuristic-euclidean-long = 直线距离
heuristic-euclidean-about = 直线距离。没有传送门时不会高估，但在网格上估计偏弱。
heuristic-octile = 八方向
heuristic-octile-long = 八方向距离
heuristic-octile-about = 先尽量斜向走，再横竖走。
heuristic-chebyshev = 切比雪夫
heuristic-chebyshev-long = 切比雪夫距离
heuristic-chebyshev-about = 列差与行差中的较大者。
heuristic-zero = 零
heuristic-zero-long = 不作估计
heuristic-zero-about = 完全不作估计，A* 就退化为 Dijkstra。
