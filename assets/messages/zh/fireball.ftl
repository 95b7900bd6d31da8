game-name = 火球竞技场
game-tagline = 六人同场。预判走位，不停移动，坚持到最后。
mode-classic-about = 你一人对战五个电脑，被击中五次即出局。

control-arm = 准备火球
control-shoot = 快速发射
control-up = 向上走
control-left = 向左走
control-down = 向下走
control-right = 向右走

fighter-you = 你
fighter-white = 小白
fighter-blue = 小蓝
fighter-green = 小绿
fighter-red = 小红
fighter-yellow = 小黄
fighter-pink = 小粉

countdown = 快散开！
fight = 开战！
hint-walk = 右键移动
hint-arm = 再点左键发射
hint-shoot = 快速发射
armed = 已准备：点左键发射
armed-early = 已准备：等待倒计时结束
knocked-out = { $name }出局
you-are-out = 你出局了
watching-on = 其他人仍在战斗。

result-last-standing = 你笑到了最后！
result-winner = { $name }获胜
result-nobody = 同归于尽
fact-place = 名次
fact-hits = 命中
fact-knockouts = 击败
fact-accuracy = 命中率

help-move-title = 不停移动
help-move =
    你是白色的斗士。所有人都从场地中央出发，前四秒谁也不能施法，趁这段时间拉开距离。

    点鼠标右键走到指定位置。也可以用 { $up } { $left } { $down } { $right }、方向键或手柄左摇杆移动。
help-cast-title = 预判走位
help-cast =
    按 { $arm } 准备火球，再点左键朝指针方向发射。只用鼠标时，点屏幕下方的火焰即可准备。

    按 { $shoot } 立即发射：朝向指针；没在用鼠标时，朝向最近的对手。手柄用右摇杆瞄准，扳机键发射。

    火球飞得不快，要瞄准对手将要到达的位置。
help-hits-title = 被击中五次即出局
help-hits =
    每次被击中都会被击退并缩小，也因此更难被打中。第五次被击中即出局，留到最后的人获胜。

    命中一次得 100 分，击败一人得 300 分，每比一名对手活得久得 200 分。获胜再加 1000 分，每点剩余生命另加 200 分。
