### Edit

tools = 工具
entry-cost = 进入代价
key-redo = Ctrl+Y
redo = 重做
nothing-to-redo = 没有可重做的操作。
empty-grid = 清空网格
status-route = { $solver } 的路径：{ moves }，代价 { $cost }。
tool-portal-second = 现在点击传送门的另一端。
notice-portal-touches = 传送门的两端不能相邻。
notice-no-bridge-here = 桥的两侧都需要空格子，而且不能建在另一条地道的洞口。
