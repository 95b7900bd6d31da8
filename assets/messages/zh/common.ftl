## Title screen

play = 开始游戏
new-game = 新游戏
continue = 继续游戏
continue-mode = 继续 · { $mode }
mode-classic = 经典
how-to-play = 玩法说明
records = 战绩
settings = 设置
quit = 退出
all-games = 全部游戏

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
restart-body = 当前这一局将被放弃。
save-and-leave = 保存并离开
to-title = 返回主菜单
rewinding = ◀◀ 回溯中
control-rewind = 回溯（按住）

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

## How to play

help-keys-title = 按键
help-key-pause = 暂停或返回
help-key-fullscreen = 全屏
help-key-screenshot = 保存截图
help-key-overlay = 显示帧耗时

## Settings

language = 语言
volume = 音量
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
just-now = 刚刚
minutes-ago = { $count } 分钟前
hours-ago = { $count } 小时前
days-ago = { $count } 天前

## Notices

notice-set-aside = 文件已损坏，已另存为 { $file }（{ $cause }）。
notice-left-alone = 无法使用 { $file }，文件保持原样（{ $cause }）。
notice-ignored = 已跳过 { $file } 中的一项设置（{ $cause }）。
notice-not-written = 无法保存 { $file }（{ $cause }）。你可以继续游戏。
notice-cannot-start = 无法开局：{ $cause }。
notice-bad-replay = 回放无法继续：{ $cause }。
notice-no-replay = 这一局没有可观看的回放。
notice-screenshot = 截图已保存为 { $file }
notice-no-screenshot = 无法保存截图：{ $cause }
