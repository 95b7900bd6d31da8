game-name = 打砖块
game-tagline = 一板一球，把整面墙敲个干净。
mode-classic-about = 最初的玩法：六十块砖，一颗球，漏接就结束。
mode-arcade = 街机
mode-arcade-about = 四个世界，有首领和奖牌，还能玩 LBreakout 关卡包。
mode-daily-about = 一关加一个首领，今天人人都一样。
editor = 关卡编辑器

control-fire = 发球或射击
control-skip = 跳过本关
switch-follow-classic = 经典：挡板跟随指针
switch-follow-arcade = 街机：挡板跟随指针

## Play

lives = 生命
combo = 连击
bricks-left = 剩余砖块
hint-launch = 单击或按 { $key } 发球
    .gamepad = 按 { $key } 发球
    .touch = 准备好了就点“发球”
hint-drag = 拖动挡板，或使用方向键
    .touch = 在任意位置滑动手指来移动挡板
launch = 发球
hint-rewind = 按住回溯
skip-level = 跳过（{ $key }）
    .touch = 跳过
ball-recalled = 球已收回
level-cleared = 过关！
nothing-to-break = 本关没有可以打碎的砖
by-author = 作者：{ $author }
untitled = 未命名
difficulty-easy = 简单
difficulty-medium = 普通
difficulty-hard = 困难
result-set-done = 全部通关！
result-game-over = 游戏结束
fact-bricks = 砖块
fact-combo = 最高连击
fact-time = 用时
fact-level = 关卡

## Level sets

level-count = { $count } 关
origin-built-in = 内置
origin-opened = 未保存
origin-yours = 我的
origin-installed = LBreakout
unreadable = 无法读取
bad-set = 无法读取这个关卡包
more-sets = 想玩更多关卡？导入 LBreakout 关卡包，或把它放入 { $folder }
more-sets-web = 想玩更多关卡？导入 LBreakout 关卡包，或把它拖进窗口。
edit-set = 编辑
notice-bad-set = 无法打开 { $file }：{ $cause }。

## Two players

two-players = 双人游戏
mode-together = 合作
mode-together-about = 两块挡板，四面墙，生命共用。轮流接球就有奖励。
mode-against = 对战
mode-against-about = 一人一个场地，你打掉的砖会压向对手。先赢两局者胜。
pair-second = 玩伴
pair-friend = 朋友
pair-bot = 电脑
pair-you = 你
pair-difficulty = 难度
pair-wall = 第 { $number } 面墙，共 { $count } 面
pair-round = 第 { $count } 局
fact-wall = 墙
fact-rounds = 比分
together-hint = 球上的标记表示轮到谁接。谁都可以救球，但传球 { $count } 次就有奖励。
together-won = 配合默契！
together-won-remark = { $walls } 面墙全部打倒，还剩 { $lives } 条命。你们一共传球 { $passes } 次。
together-lost = 墙还没倒
together-lost-remark = { $walls } 面墙，你们打到了第 { $wall } 面，还差 { $bricks } 块砖。一共传球 { $passes } 次。
together-returns = 接球 { $count } 次
against-hint = 每打掉 { $count } 块砖，就给对手加一行。接住尖角道具，就能扔给对手。别让墙越过红线。
against-hurry = 加快！
against-round-won = 本局获胜
against-round-lost = 本局失利
against-cleared = 一块砖都不剩
against-outrun = 对手打光了砖
against-buried-rival = 对手的墙越过了红线
against-buried = 墙越过了红线
against-winner = { $name }获胜
against-swept = 连赢两局，一局未失。
against-edged = 一直打到最后一局才分出胜负。
against-was-swept = 先打最下面的砖：越过红线的正是它们。
against-was-edged = 只差一局，下一场胜负难料。
against-drawn = 你们谁也不肯让步。
against-rows-sent = 送出 { $count } 行
help-together-title = 双人：合作
help-together =
    用两块挡板打倒四面墙，挡板可以互相穿过。生命和道具共用，最后一颗球掉落才会失去一条命。

    球上的标记表示轮到谁接。接住同伴打出的球算一次传球，传球六次就有奖励：多一颗球；已有两颗时则是一个道具。

    一面墙只剩最后几块砖时，两块挡板都会装上机枪。
help-against-title = 双人：对战
help-against =
    每打掉六块砖，对手的墙就下降一行；漏接一次，自己的墙下降一行。尖角道具也要接：倒霉的是对手。

    打光自己的砖，或者对手的墙越过红线，就赢下一局。一分钟后，两面墙都会自己下降。

    先赢两局者胜。

## Editor

new-set-name = MyLevels
field-set = 关卡包名称
field-level = 本关名称
field-author = 作者
add-level = 添加关卡
copy-level = 复制本关
move-level = 前移本关
delete-level = 删除本关
new-set = 新关卡包
undo = 撤销
redo = 重做
mirror = 左右对称
save-set = 保存
test-level = 试玩
add-level-tip = 在本关之后添加一个空关卡。一个关卡包最多 { $max } 关。
share-tip = 把本关做成链接，或把整个关卡包存成文件。
share-set = 链接和分享码只含本关，文件包含全部{ $count }关。
copy-level-tip = 复制本关，放在它后面。
move-level-tip = 把本关移到前一关之前。
delete-level-tip = 从关卡包里删除本关，撤销可以找回。
new-set-tip = 新建一个关卡包，里面有一个空关卡。
mirror-tip = 左右两边同时绘制。
unsaved = 尚未保存
palette-bricks = 砖块
palette-bonuses = 道具
eraser = 橡皮
eraser-about = 鼠标右键和 Delete 键也能擦除。
    .touch = 擦掉手指经过的内容。
editor-keys = 方向键移动 · 空格绘制 · Delete 擦除 · [ 和 ] 换笔刷 · Ctrl+Z 撤销 · Ctrl+S 保存 · F5 试玩
    .touch = 用手指在格子上画。按住按钮或笔刷，可以查看它的用法。
editor-turn = 请旋转屏幕，再使用编辑器。
tab-paint = 笔刷
tab-set = 关卡包
discard = 放弃修改
discard-title = 放弃修改？
discard-body = “{ $name }”还有未保存的修改。
rename-title = 重命名关卡包？
rename-body = 可以把“{ $old }”改名为“{ $new }”，也可以保留它，另存一份副本。
save-copy = 另存副本
notice-set-saved = 已保存为 { $file }
notice-set-not-saved = 关卡包没有保存，草稿仍在。{ $cause }

## Bricks

brick-plain = 普通砖
brick-plain-about = 不论颜色，一击即碎。
brick-strong = 坚固砖
brick-strong-about = 有几颗铆钉，就要打几下。
brick-invisible = 隐形砖
brick-invisible-about = 被击中才会现形，之后还要再打三下。
brick-healing = 自愈砖
brick-healing-about = 有几个十字就要打几下，每 4 秒恢复一个。
brick-explosive = 炸药砖
brick-explosive-about = 炸掉周围的砖块。
brick-growing = 种子砖
brick-growing-about = 打碎后，周围的空位会长出新砖。
brick-wall = 石墙
brick-wall-about = 只有能量球能打碎，不打也能过关。
brick-chaotic = 乱弹墙
brick-chaotic-about = 和石墙一样硬，还会把球随机弹开。
brick-indestructible = 钢板
brick-indestructible-about = 坚不可摧。

## Bonuses

bonus-points = +{ $points }
bonus-points-about = 按上面的数字加分，K 表示一千。
bonus-gold-rush = 金币雨
bonus-gold-rush-about = { $seconds } 秒内，没有道具的砖都会掉落 1,000 分。
bonus-longer = 加长挡板
bonus-longer-about = 持续到失去一条命或过关为止。
bonus-sticky = 粘性挡板
bonus-sticky-about = { $seconds } 秒内，球会粘在挡板上等你发出。
bonus-gun = 机枪
bonus-gun-about = { $seconds } 秒内，按住发球键即可射击。
    .touch = { $seconds } 秒内，手指按着屏幕就会射击。
bonus-extra-ball = 多一颗球
bonus-extra-ball-about = 最后一颗球漏掉才会丢命。
bonus-energy = 能量球
bonus-energy-about = { $seconds } 秒内，球能穿透钢板以外的一切砖块。
bonus-explosive = 爆炸球
bonus-explosive-about = { $seconds } 秒内，被击中的砖都会爆炸，种子砖也一样。
bonus-slow = 慢速球
bonus-slow-about = { $seconds } 秒内，球速变慢。
bonus-life = 加一条命
bonus-life-about = 最多可以有九条命。
bonus-floor = 护底
bonus-floor-about = { $seconds } 秒内，球不会掉出去。
bonus-joker = 幸运星
bonus-joker-about = 下落中的好道具和延时双倍收下，其余全部清除。
bonus-good-magnet = 好运磁铁
bonus-good-magnet-about = { $seconds } 秒内，好道具会飘向挡板。
bonus-shorter = 缩短挡板
bonus-shorter-about = 持续到失去一条命或过关为止。
bonus-frozen = 冰冻
bonus-frozen-about = 挡板 { $seconds } 秒不能移动，时间不叠加。
bonus-ghost = 幽灵挡板
bonus-ghost-about = { $seconds } 秒内，挡板一停下就会消失。
bonus-weak = 无力球
bonus-weak-about = { $seconds } 秒内，四成的撞击不起作用。
bonus-chaos = 乱弹球
bonus-chaos-about = { $seconds } 秒内，球碰到砖会随机弹开。
bonus-fast = 快速球
bonus-fast-about = { $seconds } 秒内，球全速飞行。
bonus-darkness = 黑暗
bonus-darkness-about = { $seconds } 秒内，只能看见球附近的砖。
bonus-bad-magnet = 厄运磁铁
bonus-bad-magnet-about = { $seconds } 秒内，坏道具会飘向挡板。
bonus-random = 神秘道具
bonus-random-about = 随机变成其他道具，好坏都有可能。
bonus-reset = 效果清零
bonus-reset-about = 结束所有限时效果，挡板长度不变。
bonus-more-time = 延时
bonus-more-time-about = 所有生效中的效果延长 7 秒。

## How to play

help-classic-title = 经典模式
help-classic =
    用一颗球打光六十块砖。球落到底边就输了。

    先拖动挡板，或用 { $left } 和 { $right } 把它移到标记处，再单击或按 { $fire } 发球。也可以在设置里让挡板跟随指针。

    漏接了？按住 { $rewind } 或鼠标右键，最多可以回溯十秒，记录里会注明这一局使用了回溯。
    .touch =
        用一颗球打光六十块砖。球落到底边就输了。

        滑动手指来移动挡板。手指放在哪里都可以，最好别挡住场地。把挡板移到标记处，再点“发球”。

        漏接了？按住回溯按钮，最多可以回溯十秒，记录里会注明这一局使用了回溯。
help-arcade-title = 街机模式
help-arcade =
    挡板可以瞄准：球落得越靠边，弹出的角度越斜。球在场上越久，速度越快。

    球飞一趟连续打碎的砖算作连击，一块比一块分高。圆头的道具要接，尖头的道具要躲。能量球、爆炸球和无力球会互相取代。

    打掉四分之三的砖，或一分钟没打碎任何砖之后，可以按 { $skip } 跳过本关。
    .touch =
        挡板可以瞄准：球落得越靠边，弹出的角度越斜。球在场上越久，速度越快。

        球飞一趟连续打碎的砖算作连击，一块比一块分高。圆头的道具要接，尖头的道具要躲。

        打掉四分之三的砖，或一分钟没打碎任何砖之后，可以点“跳过”进入下一关。
help-bricks-title = 砖块
help-good-title = 要接的道具
help-bad-title = 要躲的道具，和三个看运气的
help-sets-title = 更多关卡
help-sets =
    LBreakout2 和 LBreakoutHD 的关卡包都能玩，在街机模式的“关卡包”里导入文件即可。如果装了这两款游戏，它们的关卡包会自动列在那里。

    每个关卡包、每种难度都有各自的记录。

    你还可以在关卡编辑器里自己画关卡，随时试玩，保存的关卡包在 LBreakout 里也能玩。

## The built-in levels

level-name-rainbow = 彩虹
level-name-sweetheart = 爱心
level-name-sailboat = 帆船
level-name-pyramid = 金字塔
level-name-toadstool = 蘑菇
level-name-fireworks = 烟花
level-name-fuse = 导火索
level-name-keep = 城堡
level-name-jellyfish = 水母
level-name-orchard = 果园
level-name-butterfly = 蝴蝶
level-name-seedlings = 幼苗
level-name-pillars = 石柱
level-name-moonlight = 月光
level-name-pinball = 弹珠台
level-name-cactus = 仙人掌
level-name-rocket = 火箭
level-name-quilt = 拼布
level-name-lantern = 灯笼
level-name-hourglass = 沙漏
level-name-snowflake = 雪花
level-name-volcano = 火山
level-name-owl = 猫头鹰
level-name-crown = 王冠

## The campaign. A line of advice is one line over the field.

mode-campaign = 闯关
mode-arcade-caption = 世界与首领
mode-classic-caption = 一颗球，六十块砖
level-sets = 关卡包
hint-take-hold = 先把挡板移到标记处
time-and-par = 用时 / 目标
world-bay = 潮汐湾
world-bay-about = 一排排砖块随潮水漂动。
world-bay-boss =
    它只有肚子是软的。
    趁钳子张开时出手。
world-wood = 萤火林
world-wood-about = 击中萤火虫，它会掉下礼物。
world-wood-boss =
    一节一节打掉它金色的尾巴，
    再看看它会变成什么。
world-sky = 星海
world-sky-about = 绕行的弹珠会把球撞偏。
world-sky-boss =
    在卫星环上打出缺口，
    再把球送进去击中眼睛。
world-forge = 余烬熔炉
world-forge-about = 转杆会把球打飞，看准时机。
world-forge-boss =
    打灭两个火盆，
    炉门就会打开。
level-name-crab = 钳子船长
level-name-caterpillar = 贪吃虫
level-name-watcher = 守望之眼
level-name-furnace = 熔炉之王
boss-enraged = 它发怒了！
boss-beaten = 击败首领！
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
goal-finish = 完成本关
goal-no-loss = 不丢一条命
goal-par = 在 { $time } 内通关
map-locked = 完成上一关即可解锁。
map-no-medal = 还没有奖牌
map-best = 最高 { $score }
to-map = 地图
try-again = 再试一次
next-level = 下一关
next-boss = 挑战首领
next-world = 下一个世界
summary = 已过 { $done } / { $levels } 关 · { $golds } 枚金牌
result-medal = { $medal }！
result-world-done = 拿下{ $world }！
result-campaign-done = 四个世界全部通关！
remark-gold = 一命未丢，还提前了 { $time }。
remark-too-slow = 一命未丢。再快 { $time } 就是金牌。
remark-life-lost = 速度够了。不丢命就是金牌。
remark-bronze = 不丢命或再快 { $time } 可得银牌，都做到就是金牌。
remark-skipped = 你跳过了最后的砖块。全部打完才有银牌和金牌。
remark-boss-left = 再击中 { $count } 次就能打败首领。
remark-close = 就差一点：只剩 { $count } 块砖。
remark-bricks-left = 打掉了 { $gone } 块砖，还剩 { $count } 块。
remark-classic-missed = 第一球就漏了。发球后把挡板留在标记处，等球落下。
remark-classic-won = 一颗球打完六十块砖，共接球 { $count } 次。
remark-set-done = 共打掉 { $bricks } 块砖，还剩 { $count } 条命。
remark-set-lost = 你打到了第 { $level } / { $levels } 关：{ $name }。
help-worlds-title = 闯关
help-worlds =
    街机模式从一张地图开始，共有四个世界。每个世界有六关、一种会动的新东西和一个首领。

    首领只有带金色圆环的部位会受伤，还会发怒两次。躲开它带刺的子弹，否则挡板会变短。

    过关得铜牌。不丢命或在目标时间内通关得银牌，都做到得金牌。

## Unfinished matches

progress-level = { $set }，第 { $level } / { $levels } 关
progress-bricks = 还剩 { $count } 块砖
