## The lobby

lobby-name = 你的名字
lobby-player = 玩家
lobby-server = 服务器地址
lobby-rules = 新房间的规则
lobby-new-table = 开始对局
lobby-quick = 快速匹配
lobby-private = 私人房间
lobby-by-code = 已经有房间号或链接？
lobby-code = 房间号
lobby-join = 加入
lobby-watch = 观战
lobby-no-server = 没有服务器？
lobby-host = 本机开局
lobby-host-about = 在这台电脑上运行服务器，对你所在的网络开放，并显示可以发给朋友的链接。
lobby-bad-address = 服务器地址有误：{ $cause }。
lobby-bad-code = 请先输入房间号：{ $count } 位字母或数字。
lobby-other-game = 这是另一个游戏的链接。
lobby-bad-link = 链接不完整或已被改动。请对方重发，或者直接输入房间号。
name-about = 房间里的其他人会看到这个名字。
rename = 改名
lobby-cannot-host = 服务器无法启动：{ $cause }。

rejoin-title = 要回到对局吗？
rejoin-body = 你之前在 { $server } 入过座。回去看看座位是否还在。
rejoin = 回去看看
rejoin-decline = 放弃座位
missed-body = 你离开得太久，对局已经结束，结果已记入战绩。
missed-body-scored = 你离开得太久，对局已经结束。得分{ $score }，已记入战绩。
invited-title = 要离开这个房间吗？
invited-body = 你在房间{ $here }有座位，而邀请来自房间{ $there }。{ $cost }
invited-go = 接受邀请
invited-stay = 留在这里
full-title = 房间已满
full-body = 房间{ $code }没有空位了，不过可以观战。

trouble-crowded = 太挤了，请稍后再试。（{ $cause }）
trouble-no-such-table = 没有这个房间号。房间可能已关闭，也可能是输错了。
trouble-no-such-game = { $server } 上没有这个游戏。
trouble-seat-gone = 房间已关闭，或者你的座位已不再保留。
trouble-closed = 房间已关闭。
trouble-version = 游戏与服务器的版本不一致（{ $cause }）。
trouble-bad-setup = 服务器不支持这样的对局：{ $cause }。
trouble-replaced = 你的座位已在另一个窗口中使用。
trouble-unreachable = 无法连接 { $server }。请检查地址，或者在本机开局。（{ $cause }）
trouble-stale = 操作来得太晚，没有生效。
trouble-too-fast = 服务器请你慢一点：{ $cause }。
trouble-too-large = 内容太大，无法联机：{ $cause }。
trouble-other = 服务器拒绝了请求：{ $cause }。
notice-no-ticket = 座位信息未能保存，重启游戏后将无法回到座位（{ $cause }）。

## The wait

waiting-connecting = 正在连接…
waiting-anyone = 正在寻找玩家…
waiting-friends = 等待朋友加入…
waiting-next = 等待下一局…
waiting-invite = 朋友可以打开链接、扫码，或者在「联机对战」里输入房间号。
waiting-invite-local = 这个链接只能在本机打开，其他人需要服务器的网络地址。
waiting-when-full = 满员后就会开始。
waiting-when-you-like = 随时可以开始，空位由电脑补上。
waiting-for-first = 满员，或第一位玩家点「开始」后，比赛就会开始。
waiting-when-ready = 上一局刚刚结束，大家准备好后开始下一局。
waiting-for-return = { $name }暂时离开了，请稍等。
waiting-away = { $name }（暂离）
waiting-starts = 比赛最迟在{ $seconds }秒后开始。
waiting-free-seat = 空位
waiting-bot = 电脑
waiting-start = 开始
waiting-ready = 准备
waiting-copy-link = 复制链接
waiting-copy-code = 复制房间号

## The match

alert-reconnecting = 连接中断，正在重连…
alert-away = { $name }掉线了，座位还保留{ $seconds }秒。
alert-hurry = 轮到你了，还剩{ $seconds }秒。
alert-watching = { $count }人观战
unsent-too-fast = 未发送：上一步还在路上。
unsent-out-of-step = 未发送：正在与服务器同步。
unsent-not-yours = 还没轮到你。
menu-title = 对局不会暂停
table-note = { $count ->
    [0] 房间 { $code }
   *[other] 房间 { $code } · { $count }人观战
}
leave = 离开
leave-watching = 你离开后，对局照常进行。
leave-waiting = 离开就会放弃座位。
leave-link = 最后一个人离开后，房间就会关闭，链接也就没有用了。
leave-to-bot = 你离开后，由电脑接替你的座位。
leave-to-lose = 离开就是放弃这一局。
leave-hosting = { $cost }房间运行在这台电脑上，你再退出联机大厅，它就会停止。

## Phrases

chat = 说句话
chat-wait = 请稍等…
chat-mute = 不显示别人说的话
say-hello = 你好！
say-good-luck = 祝你好运！
say-well-played = 打得好！
say-thanks = 谢谢！
say-one-moment = 等我一下
say-goodbye = 再见！

## The result

result-name-wins = { $name }获胜
result-total = 累计
to-lobby = 回大厅
rematch = 再来一局
rematch-asked = 等待{ $name }同意…
rematch-offered = { $name }想再来一局。
ending-left = { $name }已离开房间。
ending-away = { $name }掉线了。
ending-dropped = { $name }没能及时回来。
ending-out-of-time = { $name }超时了。
