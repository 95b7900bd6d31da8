language-name = 简体中文

## Title screen

play = 开始游戏
new-game = 新游戏
continue = 继续游戏
continue-mode = 继续 · { $mode }
mode-classic = 经典
online = 联机对战
records-online = 联机
how-to-play = 玩法说明
records = 战绩
settings = 设置
quit = 退出
all-games = 全部游戏

## Unfinished matches

more-unfinished = 另有 { $count } 局未完成…
unfinished-matches = 未完成的对局
progress-moves = 已走 { $count } 步
progress-time = 已玩 { $time }
progress-elsewhere = 已在另一个窗口打开
unfinished-title = 你有一局还没结束
unfinished-body =
    { $mode } · { $progress }
    { $cost }
give-up = 放弃
give-up-title = 要放弃这一局吗？
give-up-and-start = 放弃并新开一局
give-up-cost = 放弃后，这一局的进度不会保留。
elsewhere-match-title = 这一局已在另一个窗口打开
elsewhere-match-body = 同一局只能在一个窗口里玩。改在这里玩，另一个窗口就会停下，进度不变。
elsewhere-match-take = 在这里玩
elsewhere-draft-title = 编辑器已在另一个窗口打开
elsewhere-draft-body = 同一时间只能在一个窗口里编辑。改在这里编辑，另一个窗口的编辑器就会关闭，内容不会丢失。
elsewhere-draft-take = 在这里编辑
not-saved-badge = 未保存
not-saved-title = 有进度尚未保存
not-saved-body = 最新的进度无法保存到“{ $file }”。系统提示：{ $cause }
quit-anyway = 仍要退出

## Buttons

back = 返回
cancel = 取消
done = 完成
next = 下一页
previous = 上一页

## Play and pause

paused = 已暂停
resume = 继续
restart = 重新开始
restart-title = 要重新开始吗？
restart-body = 重新开始就是放弃当前这一局。{ $cost }
save-and-leave = 保存并离开
to-title = 返回主菜单
rewinding = ◀◀ 回溯中
control-rewind = 回溯（按住）
control-left = 向左移动
control-right = 向右移动
control-up = 向上移动
control-down = 向下移动

## People who share a machine

join-title = 谁来玩？
join-player = 玩家 { $number }
join-free = 等待加入…
join-unplugged = 手柄已断开
join-keyboard-left = 键盘左侧
join-keyboard-right = 键盘右侧
join-gamepad = 手柄 { $number }
join-by-keys = 按「{ $key }」加入，用「{ $keys }」操作
join-screen-left = 屏幕左侧
join-screen-right = 屏幕右侧
join-by-touch = 点自己一侧的屏幕加入，再点一次退出。游戏中滑动即可移动，点按即可操作。
join-by-gamepad = 也可以按手柄最下方的按钮加入

## Result

result-won = 你赢了！
result-lost = 你输了
result-drawn = 平局
result-played = 对局结束
result-new-best = 刷新最高分
result-assisted = 本局使用了回溯
score = 得分
play-again = 再来一局
watch-replay = 观看回放

## The daily challenge

mode-daily = 每日挑战
mode-daily-about = 每天一题，人人相同。
daily-title = 每日挑战
daily-date = { $month }月{ $day }日 · { $hours }小时内更新
daily-weekday = { $day ->
    [0] 周一
    [1] 周二
    [2] 周三
    [3] 周四
    [4] 周五
    [5] 周六
   *[6] 周日
}
daily-streak = 已连续{ $count }天
daily-no-streak = 从今天开始连续挑战
daily-to-do = 完成今天的挑战就算数，不论输赢。
daily-score = { $score }分
daily-tries = { $count ->
    [1] 一次完成
   *[other] { $count }次中的最好成绩
}
daily-again = 再试一次
daily-copy = 复制成绩
daily-heading = { $game } · 每日挑战 { $date }

## How to play

help-keys-title = 按键
help-key-pause = 暂停或返回
help-key-fullscreen = 全屏
help-key-screenshot = 保存截图
help-key-overlay = 显示帧耗时

## Settings

language = 语言
volume = 音量
music-volume = 音乐
mute = 静音
fullscreen = 全屏
reduced-motion = 减少动态效果
press-a-key = 请按新按键…
reset-keys = 恢复默认按键
key-Space = 空格
key-Enter = 回车

## Records

records-recent = 最近
records-best = 最佳
records-totals = 共 { $played } 局 · 胜 { $won } 局
records-none = 完成一局后，战绩和回放会出现在这里。
verdict-won = 胜
verdict-lost = 负
verdict-drawn = 平
verdict-played = 对局
assisted = 使用回溯
watch = ▶ 回放
open-replay = 打开回放
just-now = 刚刚
minutes-ago = { $count } 分钟前
hours-ago = { $count } 小时前
days-ago = { $count } 天前

## What players make

document-rename = 重命名
document-delete = 删除
document-delete-title = 要永久删除吗？
document-delete-body = “{ $name }”将被删除，无法恢复。
document-conflict-title = 两份都保留吗？
document-keep-both = 都保留
document-replace = 替换
document-changed = 打开之后，“{ $name }”在别处被修改过。
document-unreadable = “{ $name }”无法读取，将保持原样。
document-name-taken = 已经有一个名为“{ $name }”的文件。
document-bad-name = 请起一个能用作文件名的名字：不含斜杠、冒号等符号，首尾不能是点。
document-reserved-name = “{ $name }”是保留的名字，请另起一个。
document-outdated = “{ $name }”刚在别处被修改、重命名或删除，因此没有改动。
document-failed = { $cause }。
document-kept = 已保存为“{ $name }”。
document-already-kept = 已经保存过了，名为“{ $name }”。
document-not-kept = 现在可以使用，但没能保存。{ $cause }

## Sharing

share = 分享
share-title = 分享“{ $name }”
share-link = 对方打开链接就能玩，不会上传任何内容。
share-code = 对方在游戏或网页的“导入”里粘贴分享码就能玩。
share-too-large = 内容太多，链接放不下，可以存成文件发送。
share-copy-link = 复制链接
share-copy-code = 复制分享码
share-copied = 已复制，粘贴到消息里就能发送。
share-save = 存为文件
import = 导入
import-body = 导入别人发来的链接、分享码或文件。
import-copy-first = 请先复制链接或分享码，再来粘贴。
import-paste = 粘贴链接或分享码
import-file = 选择文件
code-not-found = 粘贴的内容里没有这个游戏的链接或分享码。
code-other-game = 这个链接或分享码属于另一个游戏：{ $game }。
code-newer = 这个链接或分享码来自更新的版本，请先更新游戏。
code-damaged = 链接或分享码不完整，或被改动过。请对方重发，并完整复制。
code-too-large = 链接或分享码的内容超出上限，请对方改发文件。
file-unknown = 它不是回放，也不是备份

## The player's data

data = 我的数据
data-open = 导出或导入…
data-body = 备份是一个文件，包含你的设置、进度、战绩、回放和全部作品。可以留着保存，也可以在另一台设备上导入。
data-export = 导出
data-import = 导入
data-import-title = 要导入这份备份吗？
data-import-body = 它会替换你的设置，以及这些游戏的进度和未完成的对局：{ $games }。其余内容与现有的合并。之后可以撤销。
data-import-no-games = 它会替换你的设置，其余内容与现有的合并。之后可以撤销。
data-undo = 撤销导入
data-undo-title = 要撤销导入吗？
data-undo-body = 设置和这些游戏会回到最近一次导入之前：{ $games }。导入之后在其中玩出的进度会丢失。
data-undo-no-games = 设置会回到最近一次导入之前。
data-none = 这里还没有保存任何数据，无法导出。
data-imported = 完成，数据已就绪。
data-imported-in-part = 数据已就绪，但空间不足，有{ $count }个回放没能保存。
data-in-use = 没有导入。请先退出另一个窗口里的对局或编辑器，再试一次。
data-not-imported = 导入中断，可以再试一次。系统提示：{ $cause }

## Notices

notice-set-aside = 文件已损坏，已另存为“{ $file }”（{ $cause }）。
notice-left-alone = 无法使用“{ $file }”，文件保持原样（{ $cause }）。
notice-rules-changed = 游戏规则已修改，这一局无法继续。文件保留为“{ $file }”。
notice-rules-changed-cause = 游戏规则已修改，这一局无法继续（{ $cause }）。文件保留为“{ $file }”。
notice-replay-starts-late = 游戏规则在这一局中有过修改，回放在 { $time } 开始。
notice-ignored = 已跳过“{ $file }”中的一项设置（{ $cause }）。
notice-not-written = 无法保存“{ $file }”。你可以继续游戏，稍后会再试。系统提示：{ $cause }
notice-saving-again = 已恢复保存，进度都已存好。
notice-played-elsewhere = 这一局已在另一个窗口继续，这里的最后几步不算。
notice-ended-elsewhere = 那一局已在另一个窗口结束。
notice-draft-rescued = 另一个窗口正在使用编辑器。你在这里的修改已另存为副本。
notice-cannot-start = 无法开局：{ $cause }。
notice-bad-replay = 回放无法继续：{ $cause }。
notice-no-replay = 这一局没有可观看的回放。
notice-no-copy = 无法复制：{ $cause }
notice-screenshot = 截图已保存为“{ $file }”
notice-no-screenshot = 无法保存截图：{ $cause }
notice-file-saved = 已保存为“{ $file }”
notice-file-not-saved = 无法保存文件：{ $cause }
notice-bad-file = 无法打开“{ $file }”：{ $cause }。
notice-no-file-picker = 无法显示文件对话框。Linux 用户请安装 xdg-desktop-portal 或 zenity。
