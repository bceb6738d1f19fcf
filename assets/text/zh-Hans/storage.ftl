### What is kept across restarts

pasted-text = 粘贴的文本
pasted-picture = 粘贴的图片
record = 你的最佳成绩：{ $stars } 星（满分 3 星），{ $seconds } 秒。
notice-saved = 已保存 { $name }。{ $notes }
notice-not-saved = 无法保存 { $name }：{ $problem }
notice-no-file = 未选择文件。
notice-no-dialog = 未选择文件。如果没有出现对话框，请安装 xdg-desktop-portal 或 zenity。
notice-nothing-to-paste = 剪贴板中没有文本或图片。
notice-paste-refused = 浏览器不允许读取剪贴板。请授予权限，或改为打开文件。
notice-link-copied = 链接已复制。
notice-link-copied-desktop = 链接已复制。可粘贴到游戏中，或接在网页地址后面。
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
