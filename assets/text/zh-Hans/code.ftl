### Code, and marking a class

## The editor

screen-code = 代码
code-editor = Python 代码
code-invitation = 写好 { $function }，然后按“运行”（在编辑器中按 Ctrl+Enter）。你的搜索会显示在我们的旁边。
    .touch = 写好 { $function }，然后按“运行”。你的搜索会显示在我们的旁边。
code-run = 在此迷宫上运行
    .nodes = 在此图上运行
code-run-tests = 运行全部测试
code-stop = 停止
code-idle = 没有正在运行的程序。
code-save = 保存 { $name }
code-prints = 你的输出
code-yours = 你的 { $function }
code-guides-ours = 引导我们的 A*
code-running = 正在运行你的 { $function }…
code-step-line = 第 { $line } 行取出了这个格子。
code-error-line = 错误在第 { $line } 行。
code-edited-since = 此后代码已有改动。
code-maze-too-large = 你的代码最多能在 { $most } 个格子上运行。请在“设置”中选择更小的迷宫。
code-no-editor = 无法下载编辑器。网络恢复后它会出现。

## Programs

code-programs = 程序…
code-new = 从模板新建
code-start-again = 重新开始
code-started-again = 你之前的代码在“程序”中。
code-open-file = 打开 .py 文件…
code-delete = 删除此程序
code-deleted = 已删除“{ $name }”。
code-restore = 恢复
code-from-link = { $function }（来自链接）
code-continued = 这是你在该链接的初始代码上写的内容。
code-opened = 已打开 { $name }。只有按“运行”后它才会运行。你的其他代码在“程序”中。
code-too-long = { $name } 超过了 { $most } 字节的代码上限。
code-changed-elsewhere = 另一个标签页或窗口也改动了此程序。两个版本都在“程序”中。
backup-programs = 添加到“代码”的程序：{ $programs } 个。

## Tests

code-tests = 测试
code-tests-about = “运行全部测试”会在用于评分的各类迷宫上测试每个函数。
code-test-about = 打开此测试的迷宫，并在上面运行你的代码。
tests-running = 正在运行测试：{ $done } / { $all }…
tests-stopped = 测试已停止，完成了 { $done } / { $all }。
tests-passed = 通过的测试：{ $scores }。
tests-score = { $function } { $passed } / { $of }
tests-open = 查看“{ $test }”

## Python

python-fetching = 正在下载 Python：{ $percent }%。之后可离线使用。
python-starting = 正在启动 Python…
python-not-fetched = 无法下载 Python：{ $cause }。请检查网络后再次运行。
python-not-installed = 未安装 Python。请从 python.org 或系统软件源安装后再次运行。Mazewright 网页版无需安装。
python-not-confined = 此系统无法把程序与你的文件隔离，因此这里不运行程序：{ $cause }。Mazewright 网页版可以安全地运行。
run-timed-out = 程序达到 { $seconds } 秒的时间上限，已被停止。是否有循环没有结束？
run-flooded = 程序输出过多，已被停止。
run-stopped = 你停止了程序。
run-crashed = 程序因错误而结束。{ $said }
run-failed = 程序失败：{ $cause }

## A class

screen-class = 班级
class-mark-one = 批改全班作业
class-about = 从 Moodle 或 Canvas 把全部作业下载为一个 zip，再拖到这里。每位学生的 Python 都在本机运行，与你的文件和其他学生隔离。不会上传或存储任何内容。
class-choose = 选择 zip…
class-invitation = 把 Moodle 或 Canvas 的作业 zip 拖到窗口上。
    .touch = 选择 Moodle 或 Canvas 的作业 zip。
class-ready = 学生：{ $students } 人。选择要批改的函数，然后按“运行并批改”。
class-functions = 要批改的函数
class-more = 种子与主文件
class-seed = 种子 { $seed }
class-entry = 主文件
class-entry-about = 学生有多个文件且都不是 search.py 时，运行这个文件。
class-run = 运行并批改
class-no-function = 请选择要批改的函数。
class-marking = 正在批改：{ $done } / { $students } 人…
class-stopped = 已停止，完成了 { $done } / { $students } 人。
class-marked = 批改完成。学生：{ $students } 人；满分：{ $full } 人；未批改：{ $missing } 人。点击分数可查看错误。关闭前请保存。
    .touch = 批改完成。学生：{ $students } 人；满分：{ $full } 人；未批改：{ $missing } 人。点按分数可查看错误。关闭前请保存。
class-choices-changed = 这些分数是改动之前的。请重新批改以应用改动。
class-failed-alike = { $count } 位学生以同样的方式失败，原因可能不在他们。{ $message }
class-not-marked = 全班还没有批改完。
class-save-marks = 保存分数
class-save-feedback = 保存反馈
class-total = 总分
class-watching = { $name }，测试“{ $test }”。
class-all-passed = { $name } 通过了 { $function } 的全部测试。
