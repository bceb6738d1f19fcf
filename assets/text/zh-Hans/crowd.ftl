### Crowd

screen-crowd = 群体
key-undo = Ctrl+Z
nothing-to-undo = 没有可撤销的操作。
crowd-units = 单位数
crowd-mud = 泥地
crowd-field = 共用一个距离场
crowd-searches = 各自搜索：{ $solver }
crowd-time-about = 最近一次改动之后，为所有单位找到路所用的时间。
crowd-milliseconds = { $figure } 毫秒
crowd-so-far = 前 { $done } 个用了 { $time }
crowd-not-timed = 选中后计时
crowd-arrivals = 已到达：{ $count }
crowd-walking = { $count } 个单位正走向终点。
crowd-paused = { $count } 个单位已暂停。
crowd-stuck = { $count } 个单位中有 { $stuck } 个没有找到通往终点的路。
crowd-goal-hint = 拖动终点，或选一个工具来画。
crowd-fields = 两个距离场
crowd-room = 占据位置
crowd-room-about = 每格最多一个单位。它们会排队，并互相让路。
crowd-room-for = 可容纳 { $count } 个：格子数的四分之一。
crowd-teams = 两支队伍
crowd-teams-about = 一半单位游过泥地前往起点。其余的不能进入泥地，步行前往终点。
crowd-no-mud = 画一些泥地：只有游泳者能穿过。
crowd-needs-fields = 分队或占据位置的单位总是沿距离场移动。
crowd-crossing = { $count } 个单位交错而行：步行者去终点，游泳者去起点。
