# For teachers: conventions, presenting, handouts, homework, and lessons of their own.

teaching = 教学
present = 演示
present-about = 全屏、放大迷宫、无侧栏。用 PageDown 和 PageUp 单步进退。
stop-presenting = 退出

## A course's conventions

conventions = 课程约定
convention-usual = 默认
convention-usual-about = BFS 取最早加入的，其余取最新加入的。
ties = 平局
ties-newest = 最新者优先
ties-newest-about = 并列时取最后加入的格子。
ties-newest-short = 最新优先
ties-oldest = 最早者优先
ties-oldest-about = 并列时取最早加入的格子。
ties-oldest-short = 最早优先
ties-alphabetical = 按字母顺序
ties-alphabetical-about = 并列时取名称最靠前的；在迷宫中按阅读顺序。DFS 也按此顺序尝试邻居。
ties-alphabetical-short = 按字母顺序
ties-unused = 所选算法都不使用平局规则。
order = 顺序
order-about = 尝试邻格的顺序。
order-needs-squares = 邻格顺序只适用于方格。
order-unused = 所选算法都不使用邻格顺序。
early-goal = BFS 见到终点即停
early-goal-about = 在格子入队时而不是出队时判断是否为终点。
early-goal-short = 提前判断终点
early-goal-unused = 只有 BFS 能在此时停止而不失其保证。
way-0 = 右
way-1 = 左
way-2 = 下
way-3 = 上
way-4 = 右下
way-5 = 左上
way-6 = 左下
way-7 = 右上

## A student's answer

open-answer = 打开学生的答案…
open-answer-about = 在当前迷宫上检查，并与我们的搜索并排显示。也可以拖入或粘贴。
student = 学生
student-long = 按 { $algorithm } 检查
pane-right = 正确
pane-wrong = 错误
pane-wrong-at = 第 { $step } 步出错

## A teacher's own lesson

write-lesson = 编写课程…
