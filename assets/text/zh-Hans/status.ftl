# Machine-written translation of ../en.

status-reading = 正在读取迷宫…
status-writing = 正在生成文件…
status-carving = 正在用种子 { $seed } 生成 { $size } 的迷宫。按回车完成，按 P 暂停。
    .touch = 正在用种子 { $seed } 生成 { $size } 的迷宫。
status-then-swipe = 完成后滑动屏幕即可行走。
status-carving-paused = 生成已暂停。按 P 运行，按句号前进一步，按回车完成。
    .touch = 生成已暂停。
status-finishing = 正在完成种子为 { $seed } 的 { $size } 迷宫…
status-choosing = 正在从 25 个 { $size } 的迷宫中挑选…
status-play = 用方向键或 WASD 走到星星处，也可用指针引导玩家。按空格显示答案。
    .touch = 走到星星处：滑动可跑到下一个路口，也可以拖动玩家。
status-walk = 用方向键或 WASD 走到终点。
    .touch = 走到终点：滑动屏幕或拖动玩家。
status-fog = 找到星星。你只能沿畅通的走廊看出去；按 H 获得提示。
    .touch = 滑动屏幕寻找星星。你只能沿畅通的走廊看出去。
status-race = 赶在红色三角之前到达星星。你一动，它就出发。
    .touch = 滑动屏幕，赶在红色三角之前到达星星。你出发时它才出发。
status-race-lost = 对手先到了。可以继续走，或按 Home 再比一次。
    .touch = 对手先到了。可以继续走，或点“重新开始”再比一次。
status-paused = 已暂停，计时停止。移动或按 P 继续。
    .touch = 已暂停，计时停止。移动即可继续。
status-leading = 引导中：沿通道移动指针。把指针移远即可放开。
    .touch = 正在引导：沿通道移动手指。
status-on-portal = 你站在传送门上。按 E 前往字母相同的另一端。
    .touch = 你站在传送门上。点“传送”前往字母相同的另一端。
status-cut-off = 从这里无法到达终点。按 R 生成新迷宫。
    .touch = 从这里无法到达终点。菜单中有“新迷宫”。
status-walking = 正沿 { $solver } 的路径行走。按任意方向键即可接管。
    .touch = 正沿 { $solver } 的路径行走。滑动即可接管。
status-solving = { $solver } 正在搜索。按回车完成。
    .touch = { $solver } 正在搜索。
status-solved = { $solver } 扩展 { cells }后，找到一条 { moves }的路径。
status-solved-walking = { $solver } 用 { steps }经过 { cells }后，找到一条 { moves }的路径。
status-no-route = 无法到达终点。着色部分是 { $solver } 搜索过的范围：{ cells }。
status-fish-walled-in = 鱼被围住了，无法到达。着色部分是 { $solver } 搜索过的范围：{ cells }。
status-routing = 正在寻找路径…
status-route = { $solver } 的路径：{ moves }，代价 { $cost }。
status-lesson-done = 已完成课程：{ $title }。
moves = { $moves } 步
cells = { $cells } 个格子
steps = { $steps } 个步骤
times = 次

tool-wall-hint = 沿网格线拖动来砌墙，或点击一条网格线。
tool-solid-hint = 拖动以绘制实心方块。
tool-erase-hint = 拖过墙、方块、泥地和传送门即可擦除。
tool-cost-hint = 拖动以设置进入格子的代价。
tool-portal-hint = 点击两个格子将其相连，或点击传送门将其移除。
tool-portal-second = 现在点击传送门的另一端。
tool-bridge-hint = 点击格子将其变为桥，再次点击可转向。用“擦除”可填平桥下的地道。
tool-start-hint = 点击或拖动以移动起点。
tool-goal-hint = 点击以添加或移除终点，也可以拖动终点。

won-title = 你成功了！
won-title-guided = 到达终点
won-title-cat = 猫吃到鱼了！
won-title-second = 第二名
won = 你用 { $seconds } 秒、{ moves }到达了终点。
won-guided = 求解器的路径共 { moves }。
won-cat = 猫走了 { moves }找到了鱼。
won-shortest = 没有更短的路径了。
won-shortest-is = 最短路径为 { $moves } 步。
won-cost = 代价为 { $cost }；最小代价为 { $best }。
won-visited = 你走过 { $visited } 个格子。DFS 扩展了 { $dfs } 个，A* 扩展了 { $astar } 个。
race-won = 你战胜了对手。
race-lost = 对手先到，本次成绩不计。
record = 你的最佳成绩：{ $stars } 星（满分 3 星），{ $seconds } 秒。
record-new = 新纪录：{ $stars } 星（满分 3 星）！
record-none-hint = 使用了提示，本次没有星星，也不计纪录。
record-none-solution = 查看了答案，本次没有星星，也不计纪录。
record-none-overlay = 开启了箭头或热力图，本次没有星星，也不计纪录。
record-none-seen-solved = 你看过这个迷宫的路线，它没有星星，也不计纪录。
record-none-seen-without-fog = 你看过这个迷宫没有迷雾的样子，它没有星星，也不计纪录。
record-none-moved = 起点或终点移动过，本次不计纪录。

verdict-searching = { $solvers } 正在搜索，每步处理一格。按 P 暂停，按回车完成。
    .touch = { $solvers } 正在搜索，每步处理一格。
verdict-still-searching = { $solvers } 仍在搜索。
verdict-paused = 已暂停。按 P 运行；按逗号后退一步，按句号前进一步。
    .touch = 已暂停。
verdict-judging = 正在计算结果…
verdict-arrived = { $solver } 处理 { cells }后到达终点，路径长 { moves }。
verdict-arrived-walking = { $solver } 用 { steps }到达终点，路径长 { moves }。
verdict-your-run = 你走了 { moves }，经过 { cells }。
verdict-unreachable = 无法到达终点。
verdict-start-is-goal = 起点就是终点，所以路径为零步。
verdict-same-work = { $solvers } { $count ->
    [1] 扩展了
   *[other] 各扩展了
} { cells }。
verdict-less-work = { $solvers } 扩展的格子{ $count ->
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
verdict-lucky = DFS 只是方向顺序碰巧合适，并无保证。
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
reason-inconsistent = 它的启发函数在最优路径上没有高估，但不满足一致性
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

quiz-ask = 点击 { $solver } 接下来要取的格子。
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

study-idle = 一次搜索说明不了什么。“运行实验”会用所选算法求解{ study-subject }。
study-subject = { $unit ->
    [pairs] { $name } 上 { $count } 组随机的起点和终点
   *[mazes] { $name } 生成的 { $count } 个迷宫
}
study-running = 正在求解{ study-subject }…
study-done = 已求解{ study-subject }。
study-winners = { $unit ->
    [steps] 所用步骤最少
   *[cells] 扩展格子最少
}：{ $wins }。
study-wins = { $solver } { $count } 次
study-tie = { $solvers } 有 { $count } 次并列最少。
study-ties = 有 { $count } 次并列最少。
study-gave-up = { $solver } 放弃了 { $count } 次。
study-refused = { $solver } 有 { $count } 次无法运行：{ $reason }。
study-no-route = 有 { $count } 次没有路径。
study-skipped-ends = 另有 { $count } 个因固定的起点或终点是实心格而跳过。
study-skipped-recipe = 另有 { $count } 个因该种子在当前设置下无法生成迷宫而跳过。
study-outdated = 此后设置已更改；“运行实验”会使用新的设置。

notice-problem = { $problem }
notice-solid-end = 该格是实心方块，请选择空格子。
notice-lesson-locked = 本课依赖这个迷宫，所以它不能更改。
notice-lesson-predicts = 在本课中，只有点击格子，搜索才会继续。
notice-kept-is-gone = 该迷宫已不在“我的迷宫”中。
notice-too-small = 此生成算法至少需要 { $least }×{ $least } 个格子。
notice-no-room = 此迷宫最多只能容纳 { $most } { $what ->
    [obstacles] 个障碍物
    [blocks] 个路障
   *[portals] 对传送门
}。
notice-needs-squares = “{ $name }”需要完整的方格网格，已改用其他生成算法。
notice-empty-mask = 在此尺寸下遮罩没有覆盖任何格子，已将其移除。
notice-portal-touches = 传送门的两端不能相邻。
notice-no-bridge-here = 桥的两侧都需要空格子，而且不能建在另一条地道的洞口。
notice-cannot-weave = 桥需要方格网格，以及回溯法或 Kruskal，因此这个迷宫没有桥。
notice-no-difficulty = 按这些设置生成的 25 个迷宫都没有路线，无法按难度挑选。
notice-opened = 已打开 { $name }，{ $size }。
status-preview = 请检查 { $name } 的读取结果，然后打开。
notice-file-saved = { $name } 已保存，迷宫已更新。
notice-file-saved-over-edits = { $name } 已保存，但你已在这里编辑过迷宫。
notice-saved = 已保存 { $name }。{ $notes }
notice-not-saved = 无法保存 { $name }：{ $problem }
notice-no-file = 未选择文件。
notice-no-dialog = 未选择文件。如果没有出现对话框，请安装 xdg-desktop-portal 或 zenity。
notice-nothing-to-paste = 剪贴板中没有文本或图片。
notice-paste-refused = 浏览器不允许读取剪贴板。请授予权限，或改为打开文件。
notice-link-copied = 链接已复制。
notice-link-copied-desktop = 链接已复制。可粘贴到游戏中，或接在网页地址后面。
notice-link-too-large = 此迷宫太大，无法生成链接。请改用文件分享。

store-newer = { $file } 来自更新版本的 Mazewright。该文件将保持原样，对它的更改不会保存。
store-damaged = { $file } 已损坏（{ $problem }），已保留为 { $kept }。
store-unreadable = 无法读取 { $file }（{ $problem }）。该文件将保持原样，对它的更改不会保存。
store-unwritable = 无法写入 { $file }（{ $problem }）。原文件已保留；请用“保存”留住你的成果。
store-full = 存储空间已满，最新的更改未能存储。原有内容均未删除。可在“我的迷宫”中导出全部，或删除迷宫以腾出空间。
store-not-removed = 无法删除 { $file }（{ $problem }）。
store-no-home = 没有数据文件夹；请设置 MAZEWRIGHT_HOME
backup-imported = 已导入备份及其设置。新增迷宫 { $added } 个，已有 { $known } 个；合并纪录 { $records } 条。
backup-newer = { $name } 是更新版本 Mazewright 的备份，未导入任何内容。
backup-damaged = 备份 { $name } 已损坏（{ $problem }），未导入任何内容。

cannot-start = 游戏无法启动：{ $cause }。generate、solve、info 和 convert 命令不需要窗口；参见 mazewright --help。
gpu-failed = 显卡停止工作（{ $cause }），游戏已保存并关闭。重新打开即可继续。
no-display = 没有显示器
no-adapter = 没有图形适配器
