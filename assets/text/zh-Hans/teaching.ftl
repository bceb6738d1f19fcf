# For teachers: conventions, presenting, handouts, homework, and lessons of their own.

teaching = 教学
present = 演示
present-about = 全屏、大字、无侧栏。用 PageDown 和 PageUp 单步进退。
stop-presenting = 退出
save-for-class = 课堂用
save-handout = 练习单 PDF
save-handout-about = 为屏幕上每个可手算的算法提供迷宫、手算表格和答案。
handout-too-large = 练习单的迷宫最多 { $most } 个可通行格，每边最多 { $side } 格。
handout-no-solver = 练习单支持 BFS、DFS、Dijkstra、UCS、贪心、A*、IDS 和 IDA*。
save-problem = 题目 JSON
save-problem-about = 把迷宫存为图，供学生自己的搜索程序使用。之后把答案拖到窗口上。
notice-too-slow-to-film = 用 GIF 展示 IDS 或 IDA* 时，迷宫最多 { $most } 个可通行格。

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
quiz-tie-newest = 不对：{ $guess } 与 { $next } 并列，但后者加入更晚，最新的先取。
quiz-tie-oldest = 不对：{ $guess } 与 { $next } 并列，但后者加入更早，最早的先取。

## A student's answer

open-answer = 打开学生的答案…
open-answer-about = 在当前迷宫上检查，并与我们的搜索并排显示。也可以拖入或粘贴。
student = 学生
student-long = 按 { $algorithm } 检查
pane-right = 正确
pane-wrong = 错误
pane-wrong-at = 第 { $step } 步出错
answer-heading = 学生的答案
answer-judging = 正在检查答案…
answer-is-right = 按 { $algorithm } 检查，答案正确：无论如何处理平局，每一步都合法，结果也正确。
answer-is-wrong = 按 { $algorithm } 检查，答案有误。
answer-guessed = 答案未注明算法，因此假定为最吻合的一种。
answer-on-this-maze = 它没有说明是哪个迷宫，所以按这个迷宫检查。如果不是这个，请打开正确的迷宫。
answer-for-other-maze = 这份答案属于另一个迷宫。打开那个迷宫即可检查。
check-as = 检查为
remove-answer = 关闭答案
go-to-fault = 转到第 { $step } 步
program-heading = 学生的程序
program-running = 学生的程序正在运行…
program-failed = 学生的程序运行失败：{ $cause }
run-again = 再次运行

## A teacher's own lesson

write-lesson = 编写课程…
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
