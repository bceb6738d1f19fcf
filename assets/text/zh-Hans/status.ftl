# Machine-written translation of ../en.

status-reading = 正在读取迷宫…
status-carving = 正在用种子 { $seed } 生成 { $size } 的迷宫。按回车完成，按 P 暂停。
    .touch = 正在用种子 { $seed } 生成 { $size } 的迷宫。
status-carving-paused = 生成已暂停。按 P 运行，按句号前进一步，按回车完成。
    .touch = 生成已暂停。
status-finishing = 正在完成种子为 { $seed } 的 { $size } 迷宫…
status-choosing = 正在从 25 个 { $size } 的迷宫中挑选…
status-routing = 正在寻找路径…
moves = { $moves } 步
times = 次

tool-wall-hint = 沿网格线拖动来砌墙，或点击一条网格线。
tool-solid-hint = 拖动以绘制实心方块。
tool-erase-hint = 拖过墙、方块、泥地和传送门即可擦除。
tool-cost-hint = 拖动以设置进入格子的代价。
tool-portal-hint = 点击两个格子将其相连，或点击传送门将其移除。
tool-bridge-hint = 点击格子将其变为桥，再次点击可转向。用“擦除”可填平桥下的地道。
tool-start-hint = 点击或拖动以移动起点。
tool-goal-hint = 点击以添加或移除终点，也可以拖动终点。

won = 你用 { $seconds } 秒、{ moves }到达了终点。

verdict-unreachable = 无法到达终点。
    .states = 没有能到达所有终点的路径。
verdict-start-is-goal = 起点就是终点，所以路径为零步。
verdict-cut-short = { $solver } 在 { $steps } 步后被停止，游戏无法回放更多步。请换一个小一些的迷宫。
verdict-gave-up = { $solver } 在第 { $steps } 步放弃：{ $steps ->
    [1] 它无路可走
   *[other] 它在绕圈
}。
verdict-refused = { $solver } 无法在此运行：{ $reason }。
refusal-thin-walls = 它需要方块地图，而此迷宫用的是薄墙
refusal-not-square = 它需要方格网格
refusal-costs = 它要求代价相同，而此迷宫有泥地
refusal-portals = 它不能使用传送门
refusal-corners = 它不能切角

study-subject = { $unit ->
    [pairs] { $name } 上 { $count } 组随机的起点和终点
   *[mazes] { $name } 生成的 { $count } 个迷宫
}

notice-problem = { $problem }
notice-solid-end = 该格是实心方块，请选择空格子。
notice-too-small = 此生成算法至少需要 { $least }×{ $least } 个格子。
notice-no-room = 此迷宫最多只能容纳 { $most } { $what ->
    [obstacles] 个障碍物
    [blocks] 个路障
   *[portals] 对传送门
}。
notice-needs-squares = “{ $name }”需要完整的方格网格，已改用其他生成算法。
notice-empty-mask = 在此尺寸下遮罩没有覆盖任何格子，已将其移除。
notice-cannot-weave = 桥需要方格网格，以及回溯法或 Kruskal，因此这个迷宫没有桥。
notice-no-difficulty = 按这些设置生成的 25 个迷宫都没有路线，无法按难度挑选。

cannot-start = 游戏无法启动：{ $cause }。generate、solve、info 和 convert 命令不需要窗口；参见 mazewright --help。
gpu-failed = 显卡停止工作（{ $cause }），游戏已保存并关闭。重新打开即可继续。
no-display = 没有显示器
no-adapter = 没有图形适配器
