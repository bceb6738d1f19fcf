### Saving files and links

save-on-picture = 在你的图片上画出路线（PNG）
picture-resized = 迷宫的大小已与图片中的不同。
save-to-open-again = 供以后打开
save-to-print = 供打印
save-animation = 动画
format-maze = .maze 文件
format-text = 文本
format-map = Moving AI
format-svg = SVG
format-png = PNG
format-pdf = PDF
with-solution = 附带答案
save-carving-gif = 生成过程 GIF
save-search-gif = 搜索过程 GIF
no-carving = 此迷宫是打开的或经过编辑，没有生成过程可显示。
save-as-file = 保存 .maze 文件
status-writing = 正在生成文件…
notice-link-too-large = 此迷宫太大，无法生成链接。请改用文件分享。
save-for-class = 课堂用
save-handout = 练习单 PDF
save-handout-about = 为屏幕上每个可手算的算法提供迷宫、手算表格和答案。
handout-too-large = 练习单的迷宫最多 { $most } 个可通行格，每边最多 { $side } 格。
handout-no-solver = 练习单支持 BFS、DFS、Dijkstra、UCS、贪心、A*、IDS 和 IDA*。
save-problem = 题目 JSON
save-problem-about = 把迷宫存为图，供学生自己的搜索程序使用。之后把答案拖到窗口上。
notice-too-slow-to-film = 用 GIF 展示 IDS 或 IDA* 时，迷宫最多 { $most } 个可通行格。
