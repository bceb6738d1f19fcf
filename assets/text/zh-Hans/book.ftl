## Printed pages

page-maze = 迷宫 { $number }
page-name = 姓名
page-number = 第 { $number } 页，共 { $count } 页
page-answers = 答案
page-titled-answers = { $title }：答案
page-moves = { $count } 步
page-one-move = 1 步
page-scan = 扫码游玩
page-help-the-cat = 帮小猫找到小鱼吧！
page-disc-to-star = 找出从圆点到星星的路。
page-help-the-cat-cheaply = 帮小猫找到去小鱼那里代价最小的路吧！
page-disc-to-star-cheaply = 找出从圆点到星星代价最小的路。
page-cost = 代价 { $cost }
key-bridge = 桥：只能从桥上或桥下直行
key-mud = 泥地：一步算 5 步
key-costs = 泥地：一步按所标数字计算
key-portal = 传送门：跳到相同的字母
key-water = 水：只与水相连
book-4-6-title = 我的第一本迷宫书
book-7-10-title = 小探险家的迷宫
book-adults-title = 高难度迷宫

## Notes on a page or a book

note-narrow-corridors = 最窄的通道宽 { $width } 毫米，不到 { $wanted } 毫米
note-text-too-long = 通道宽 { $wanted } 毫米时，一页放不下这些文字，所以通道可能只有 { $width } 毫米宽
note-wrapped = 为了放进页面，文字排成 { $lines }
note-thin-letters = 字母的笔画只有一条通道宽，所以迷宫较容易；通道更窄时会更难
note-repeats = 这些字母能构成的迷宫不多，所以有些迷宫相同；通道更窄时会有更多
note-fewer-shapes = 有些形状会使文字的通道太窄，已略去
note-no-code = 如果二维码会使通道太窄，文字迷宫就不带二维码

## The dialog

difficulty-rising = 从 1 到 5 递增
paper-a4 = A4
paper-letter = Letter
book = 书
make-a-book = 制作并预览迷宫书…
book-4-6 = 4 至 6 岁
book-7-10 = 7 至 10 岁
book-adults = 成人
book-4-6-about = 十二个通道宽敞的小迷宫，帮小猫找小鱼。
book-7-10-about = 十二个形状各异的迷宫，有的带桥、泥地或传送门。
book-adults-about = 十二个大型迷宫，从困难到极难。
book-own = 与当前迷宫同类
book-own-about = 多个设置相同的不同迷宫，最后附答案。
book-of-one = 当前迷宫没有可用来生成其他迷宫的设置，书中只有它和它的答案。
mix-shapes = 混合多种形状
book-pages = 页面
per-page = 每页
with-name-line = 姓名栏
with-page-numbers = 页码
always-cat-and-fish = 这本书总是带有猫和鱼。
previous-page = 上一页
next-page = 下一页
no-more-pages = 这个方向没有更多页面。
making-book = 正在绘制…
other-mazes = 换一批
save-book = 保存 PDF
book-name = 名字
book-name-ready = 由第一个迷宫拼出
book-name-own = 由每个迷宫拼出
corridor = 通道
corridor-about = 名字或文字的通道在纸上的宽度，单位是毫米。小于 2 毫米时，也允许书中有这么窄的通道。
book-corridors = 最窄的通道：{ $width } 毫米。
book-too-narrow = 通道只有 { $width } 毫米宽，太窄，无法画线。请减少每页的迷宫、缩小迷宫，或把“通道”设为 { $width } 以允许这样做。
answers-apart = 答案另存为一个文件
answers-apart-about = 用于迷宫书或练习单。
notice-answers-not-saved = 没有为答案选择文件，所以答案没有保存。
save-answers-title = 保存答案
notice-answers-over-puzzles = { $name } 里是题目，所以答案没有保存。请重新保存，并为答案另取名字。
size-follows-text = 大小由文字及其通道的宽度决定。
mask-corridor-about = 文字的通道在纸上的宽度，单位是毫米。通道越窄，迷宫越难。
