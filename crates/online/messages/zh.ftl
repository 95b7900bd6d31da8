
## Online: the lobby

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
lobby-cannot-host = 服务器无法启动：{ $cause }。
lobby-no-network = 这个版本的游戏不支持联机。

rejoin-title = 要回到对局吗？
rejoin-body = 你在 { $server } 还有一个座位，只会保留一小段时间。
rejoin = 回到座位
rejoin-decline = 放弃座位

trouble-crowded = 太挤了：房间或服务器已满。可以观战，或者稍后再试。
trouble-no-such-table = 这台服务器上没有这个房间号。
trouble-seat-gone = 你的座位已不再保留。
trouble-closed = 房间已关闭。
trouble-version = 游戏与服务器的版本不一致（{ $cause }）。
trouble-replaced = 你的座位已在另一个窗口中使用。
trouble-unreachable = 无法连接 { $server }。请检查地址，或者在本机开局。（{ $cause }）
trouble-other = 服务器拒绝了请求：{ $cause }。
notice-no-ticket = 座位信息未能保存，重启游戏后将无法回到座位（{ $cause }）。

## Online: the wait

waiting-connecting = 正在连接…
waiting-anyone = 正在寻找玩家…
waiting-friends = 等待朋友加入…
waiting-invite = 把链接发给朋友，粘贴到「联机对战」里即可；也可以告诉对方这个地址和房间号。
waiting-when-full = 满员后就会开始。
waiting-when-you-like = 随时可以开始，空位由电脑补上。
waiting-for-first = 满员，或第一位玩家点「开始」后，比赛就会开始。
waiting-starts = 比赛最迟在 { $seconds } 秒后开始。
waiting-free-seat = 空位
waiting-bot = 电脑
waiting-start = 开始
waiting-copy-link = 复制链接
waiting-copy-code = 复制房间号

## Online: the match

alert-reconnecting = 连接中断，正在重连（还剩 { $seconds } 秒）…
leave = 离开
menu-title = 对局不会暂停
menu-watching = 你离开后，对局照常进行。
menu-hosting = 对局运行在这台电脑上：你再退出联机大厅，所有人的对局都会结束。
