### Study

screen-study = 实验
study-pairs = 组数
study-fixed-ends = 固定起点和终点
study-fixed-ends-about = 否则每个迷宫都随机选取，因为固定在角落对 DFS 有利。
study-always-random = 只有一个迷宫时，起点和终点总是随机选取。
plot-expanded = 扩展的格子数
plot-expanded-about = 每个点代表一次未放弃的搜索。箱体包含中间一半的数据，其中的线是中位数。
plot-steps = 所用步骤
plot-steps-about = 每个步骤扩展一个格子，或是行走类算法的一次移动。放弃的搜索不计入。
plot-cost = 路径代价与最优之比
plot-cost-about = 1 表示代价最小，2 表示代价是它的两倍。没有找到路径的搜索不计入。
plot-peak = 开放列表峰值
plot-peak-about = 开放列表或栈中同时存在的最多格数。
plot-time = 用时（微秒）
plot-time-about = 在本机上、不记录步骤时测得。较短的搜索会重复多次，取最快的一轮。
plots-work = 工作量与代价
plots-memory = 内存与用时
plot-median =
    { $solver }
    中位数 { $median }
plot-median-of =
    { $solver }
    中位数 { $median }
    仅 { $count } 次
run-study = 运行实验
save-csv = 保存 CSV
no-study-yet = 请先运行实验。
study-progress = { $done } / { $count }
cells = { $cells } 个格子
    .nodes = { $cells } 个节点
    .states = { $cells } 个状态
steps = { $steps } 个步骤
study-idle = 一次搜索说明不了什么。“运行实验”会用所选算法求解{ study-subject }。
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
