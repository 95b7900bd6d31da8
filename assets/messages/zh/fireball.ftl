game-name = 火球竞技场
game-tagline = 预判走位，不停移动，坚持到最后。
mode-daily-about = 术士之战五回合，今天所有人的场地和对手都一样。
mode-classic-caption = 一个法术，五次出局
mode-classic-about = 经典：你一人对战五个电脑，被击中五次即出局。

control-arm = 准备火球
control-shoot = 快速发射
control-up = 向上走
control-left = 向左走
control-down = 向下走
control-right = 向右走
control-spell1 = 术士法术 1
control-spell2 = 术士法术 2
control-spell3 = 术士法术 3
control-spell4 = 术士法术 4

fighter-you = 你
fighter-white = 小白
fighter-blue = 小蓝
fighter-green = 小绿
fighter-red = 小红
fighter-yellow = 小黄
fighter-pink = 小粉
fighter-violet = 小紫
fighter-teal = 小青
fighters-left = 剩余 { $count }

countdown = 快散开！
fight = 开战！
hint-walk = 右键移动
    .gamepad = 用左摇杆移动
    .touch = 在这里滑动来移动
hint-arm = 再点左键发射
    .gamepad = 用右摇杆瞄准
    .touch = 拖动火焰来瞄准
hint-shoot = 快速发射
    .touch = 点火焰即可发射
armed = 已准备：点左键发射
armed-early = 已准备：等待倒计时结束
thumb-aiming = 滑回中心可取消
thumb-cancelled = 松手即取消
thumb-cooling = 还需 { $seconds } 秒
knocked-out = { $name }出局
you-are-out = 你出局了
watching-on = 其他人仍在战斗。

result-last-standing = 你笑到了最后！
result-winner = { $name }获胜
result-nobody = 同归于尽
hits-count = 命中 { $count } 次
remark-classic = { $hits ->
    [0] 你的火球一个也没打中。要瞄准对手将要到达的位置。
   *[other] 你发射了 { $shots } 个火球，命中 { $hits } 个，击败了 { $knockouts } 人。
}
remark-no-shot = 你一个火球也没发射。可以先看看玩法说明。
remark-best-shot = 命中最多的是{ $name }：{ $shots } 发 { $hits } 中。

help-move-title = 不停移动
help-move =
    你是白色的斗士。经典模式里所有人都从场地中央出发，前四秒谁也不能施法，趁这段时间拉开距离。

    点鼠标右键走到指定位置。也可以用 { $up } { $left } { $down } { $right }、方向键或手柄左摇杆移动。
    .touch =
        你是白色的斗士。经典模式里所有人都从场地中央出发，前四秒谁也不能施法，趁这段时间拉开距离。

        在屏幕左下方滑动即可移动，也可以点一个位置走过去。
help-cast-title = 预判走位
help-cast =
    按 { $arm } 准备火球，再点左键朝指针方向发射。只用鼠标时，点屏幕下方的火焰即可准备。

    按 { $shoot } 立即发射：朝向指针；没在用鼠标时，朝向最近的对手。手柄用右摇杆瞄准，扳机键发射。

    火球飞得不快，要瞄准对手将要到达的位置。
    .touch =
        点火焰，朝最近的对手发射。想要瞄准，就从火焰拖出再松手；滑回中心则取消。

        火球飞得不快，要瞄准对手将要到达的位置。
help-hits-title = 经典：被击中五次即出局
help-hits =
    每次被击中都会被击退并缩小，也因此更难被打中。第五次被击中即出局，留到最后的人获胜。

    命中一次得 100 分，击败一人得 300 分，每比一名对手活得久得 200 分。获胜再加 1000 分，每点剩余生命另加 200 分。

## Warlock

mode-warlock = 术士之战
mode-warlock-caption = 法术、商店与熔岩
mode-warlock-about = 术士之战：九种法术，购买升级，地面不断沉入熔岩。
option-fighters = 人数
option-teams = 分队
option-rounds = 回合数
option-bots = 电脑水平
level-easy = 简单
level-normal = 普通
level-hard = 困难
teams-none = 各自为战
teams-count = { $count } 队
team-name = { $letter } 队
rounds-count = { $count } 回合
bots-of-level = { $level }电脑

option-arena = 场地
arena-rotation = 四场轮换
arena-rotation-about = 四个场地依次轮换，每回合一个。
arena-disc = 火山口
arena-disc-about = 地面坚实，但会沉入熔岩。石柱可作掩护。
arena-ice = 浮冰
arena-ice-about = 人人都会打滑，飞行法术碰到冰晶会反弹。
arena-ring = 虚空之环
arena-ring-about = 内外都是边缘，没有掩护。传送门通往对面。
arena-tiles = 沉没神殿
arena-tiles-about = 别停下：脚下的石板会开裂，然后掉进酸液。

spell-fireball = 火球
spell-fireball-about = 直线飞行，击退对手，冷却很短。
spell-blink = 闪现
spell-blink-about = 瞬间移到指定位置，并摆脱击退。
spell-shield = 护盾
spell-shield-about = 短时间内反弹飞行法术和闪电。
spell-lightning = 闪电
spell-lightning-about = 瞬间劈出，距离不远，但无法闪避。
spell-homing = 追踪弹
spell-homing-about = 飞得慢，但会追着离准星最近的对手。
spell-boomerang = 回旋镖
spell-boomerang-about = 沿弧线飞出再返回，接住可缩短冷却。
spell-meteor = 陨石
spell-meteor-about = 预警之后落下，把周围的对手炸开。
spell-well = 引力井
spell-well-about = 把对手和他们的飞行法术吸向一点。
spell-swap = 换位
spell-swap-about = 与命中的对手交换位置，身陷熔岩时最好用。
perk-fireball-2 = 爆裂
perk-fireball-2-about = 在终点爆炸，波及附近的对手。
perk-fireball-3 = 分叉
perk-fireball-3-about = 两侧各多出一颗小火球。
perk-blink-2 = 冲击波
perk-blink-2-about = 落地时把身边的对手震开。
perk-blink-3 = 连闪
perk-blink-3-about = 紧接着还能再闪现一次。
perk-shield-2 = 复仇
perk-shield-2-about = 弹回的法术会追向施法者。
perk-shield-3 = 庇护
perk-shield-3-about = 也能挡住陨石、引力井和场外的伤害。
perk-lightning-2 = 连锁
perk-lightning-2-about = 命中后跳向附近的另一个对手。
perk-lightning-3 = 麻痹
perk-lightning-3-about = 被击中的人暂时无法行走。
perk-homing-2 = 吸血
perk-homing-2-about = 把造成的部分伤害变成你的生命。
perk-homing-3 = 双生
perk-homing-3-about = 两颗较小的追踪弹从两侧夹击。
perk-boomerang-2 = 斩击
perk-boomerang-2-about = 斩落飞行法术，还能越过石柱。
perk-boomerang-3 = 环绕
perk-boomerang-3-about = 接住后会绕着你飞，替你防守。
perk-meteor-2 = 火坑
perk-meteor-2-about = 落点的地面会继续燃烧。
perk-meteor-3 = 碎片
perk-meteor-3-about = 炸出一圈小火球。
perk-well-2 = 追噬
perk-well-2-about = 缓缓追向最近的对手。
perk-well-3 = 坍缩
perk-well-3-about = 结束时爆开，把对手抛出去。
perk-swap-2 = 守护
perk-swap-2-about = 换位后立刻获得护盾。
perk-swap-3 = 抛掷
perk-swap-3-about = 换位后把对手抛得更远。
perk-next = 升级获得{ $perk }：{ $about }
perk-owned = { $perk }：{ $about }
spell-armed = { $spell }：点击施放

shop = 法术商店
shop-about = 选择新法术即可学会，选择已有的法术则升级。
    .touch = 点新法术即可学会，点已有的法术则升级。
shop-describe = 指向法术可查看说明。
    .touch = 长按可先查看说明。
shop-ready = 准备好了
shop-mastered = 已满级
shop-no-slot = 无空位
shop-slots = 除火球外，最多再带四个法术。没花完的金币会留到下一回合。
shop-points = 赢下一回合得 2 分，击败一人得 1 分。同分时比较造成的伤害。
shop-closes = { $seconds } 秒后关闭
shop-waiting = 其他人还在购买，最多再等 { $seconds } 秒
figures-damage = 伤害 { $power } · 冷却 { $cooldown } 秒
figures-range = 距离 { $power } · 冷却 { $cooldown } 秒
figures-time = 持续 { $power } 秒 · 冷却 { $cooldown } 秒

round-of = 第 { $round } / { $rounds } 回合
points = 积分
bar-health = 生命
bar-knockback = 击退倍率
hint-fireball = 左键发射火球
    .gamepad = 右扳机发射火球
    .touch = 点法术即可施放
hint-spells = 按法术对应的键施放
    .gamepad = 用右摇杆瞄准
    .touch = 拖动法术来瞄准
knocked-out-by = { $by } ▶ { $name }
lost-to-disc = 熔岩 ▶ { $name }
lost-to-ice = 冰水 ▶ { $name }
lost-to-ring = 虚空 ▶ { $name }
lost-to-tiles = 酸液 ▶ { $name }
out-of-round = 你出局了，下一回合再战
out-of-last-round = 你出局了，最后一回合还在继续
round-yours = 你赢下了这一回合！
round-winner = { $name }赢下这一回合
result-champion = 你是冠军！
result-team-won = 你的队伍获胜！
points-count = { $count } 分
remark-warlock = 你在 { $rounds } 个回合中赢了 { $won } 个，击败 { $knockouts } 人，造成 { $damage } 点伤害。
remark-fiercest = 下手最重的是{ $name }，造成了 { $damage } 点伤害。

help-warlock-title = 术士之战：小心熔岩
help-warlock =
    术士之战分回合进行，地面会不断缩小，沉入熔岩。法术的伤害不高，但能击退对手：受伤越重，飞得越远。剩下的就交给熔岩。

    石柱能挡住法术；敌我的飞行法术相撞时会一起消失。

    留到最后的人或队伍得 2 分，每击败一人得 1 分。总分最高者获胜。
help-spells-title = 术士之战：施法
help-spells =
    每回合开始前，可以用金币购买和升级法术。起初只有火球，最多再带四个。

    点左键或按 { $shoot } 发射火球，按 { $spell1 } { $spell2 } { $spell3 } { $spell4 } 施放其余法术：朝向指针；没在用鼠标时，朝向最近的对手。

    只用鼠标时，先点法术图标，再点目标。图标上的圆环表示冷却时间。
    .touch =
        每回合开始前，可以用金币购买和升级法术。起初只有火球，最多再带四个。

        点法术，朝最近的对手施放。想要瞄准，就从图标拖出再松手，拖得越远，落点越远；滑回中心则取消。
help-spell-list-title = 术士之战：法术一览
help-arenas-title = 术士之战：场地
help-online-title = 和朋友一起玩
help-online =
    两种模式都可以联机，最多八人。开一个私人房间，或者在本机开局，再把链接或房间号发给朋友。快速匹配会寻找选择了相同规则的玩家。

    空位由电脑补上，晚到的朋友可以接替电脑。掉线时，电脑会替你战斗，直到你回来。

## Together

help-together-title = 多人同屏
help-together =
    同屏对战可供两到四人游玩。每人用半边键盘或一个手柄加入，各有一块面板显示生命、金币和法术。

    左半边用 W A S D 移动，用空格、E、R、F、Q 施法。右半边用方向键移动，用回车、句号、逗号、M、斜杠施法。

    所有人同时购买法术，各用各的光标。
mode-together = 同屏对战
mode-together-caption = 两到四人，同一块屏幕
mode-together-about = 两到四人共用一台机器，玩术士之战或经典。
option-rules = 规则
option-people = 玩家
together-bot = 电脑
together-how = 每人用半边键盘或一个手柄。法术会飞向最近的对手，也可以用右摇杆瞄准。
fighter-player = 玩家 { $number }
all-are-out = 你们都出局了
shoot-by-key = 按 { $key } 发射
shoot-by-pad = 按右扳机发射
shoot-by-tap = 点一下即可发射
shop-undo = 撤销
shop-undo-about = 退回上一次购买，金币全额返还。
shop-is-ready = 已准备！
shop-others = 所有人都准备好后，回合开始。
shop-keys-hint = { $buy } 选择 · { $undo } 撤销
shop-pad-hint = 下方键选择 · 右方键撤销

## The gauntlet

mode-gauntlet = 闯关
mode-gauntlet-caption = 先练习，再战八位对手
mode-gauntlet-about = 闯关：先在练习中学会术士之战，再击败八位对手。
gauntlet-summary = 已击败 { $count } / { $total } 位对手
gauntlet-arenas = 三个场地
gauntlet-fight = 挑战
gauntlet-locked = 请先击败{ $name }
gauntlet-beat = 你击败了{ $name }！
gauntlet-lost = 你输给了{ $name }
gauntlet-won = 你闯过了所有关卡！
gauntlet-next = 下一位对手
gauntlet-again = 再战一场
goal-win = 赢得比赛
goal-rounds = 赢下每一回合
goal-damage = 造成的伤害达到所受伤害的两倍
star-for-rounds = 赢下每一回合，可以再得一颗星。
star-for-damage = 造成的伤害达到所受伤害的两倍，就能得到最后一颗星。
stars-all = 三颗星全部到手。
rival-gold = 多 { $gold } 金币
rival-patch = 补丁
rival-patch-title = 稻草陪练
rival-patch-taunt = “尽管打，我只是个稻草人。”
rival-patch-tip = 一步一步学会移动、施法、利用熔岩和购买法术。只需两分钟，而且不会输。
rival-patch-beaten = 可以去挑战第一位对手了。
rival-cinder = 小炭
rival-cinder-title = 学徒
rival-cinder-taunt = “我会一个法术就够了……吧。”
rival-cinder-tip = 小炭只会火球，而且只瞄准你站的位置。别停下脚步。
rival-cinder-beaten = “也许我该再学一个法术。”
rival-whirl = 旋风
rival-whirl-title = 冰海海盗
rival-whirl-taunt = “我扔出去的，总会回来。”
rival-whirl-tip = 回旋镖就算没打中，返回时还能再打一次。小心背后。
rival-whirl-beaten = “这一次没能回来。”
rival-twins = 皮皮和泡泡
rival-twins-title = 双胞胎
rival-twins-taunt = “我们两个！”“你才一个！”
rival-twins-tip = 尽早把其中一个打出局，剩下的就是公平对决。
rival-twins-beaten = “都怪你。”“明明怪你！”
rival-pip = 皮皮
rival-pop = 泡泡
rival-volt = 伏特
rival-volt-title = 快手
rival-volt-taunt = “一眨眼，你就找不到我了。”
rival-volt-tip = 闪电躲不开，但距离很短。拉开距离再打。
rival-volt-beaten = “我居然没看清。”
rival-bastion = 铁壁
rival-bastion-title = 骑士
rival-bastion-taunt = “随便打，我会如数奉还。”
rival-bastion-tip = 护盾会反弹飞行法术，但挡不住陨石和引力井。
rival-bastion-beaten = “打得漂亮，我认输。”
rival-comet = 彗星
rival-comet-title = 唤星者
rival-comet-taunt = “抬头看看。”
rival-comet-tip = 脚下出现圆圈就赶紧离开。闪现可以逃出引力井。
rival-comet-beaten = “星星可不是这么说的。”
rival-hex = 幻术师
rival-hex-title = 戏法大师
rival-hex-taunt = “那是你的位置，还是我的？”
rival-hex-tip = 幻术师被打出场地时，多半会用换位。侧身躲开，或者开盾。
rival-hex-beaten = “你是怎么做到的？”
rival-king = 灰烬之王
rival-king-title = 竞技场之主
rival-king-taunt = “所有冠军，终成灰烬。”
rival-king-tip = 他什么都能应对，但都有冷却。等他闪现之后再出手。
rival-king-beaten = “王冠归你了。”

practice = 练习
practice-start = 开始练习
practice-done = 已完成
practice-over = 练习完成
step-walk = 移动
step-cast = 发射火球
step-burn = 试试熔岩
step-push = 把补丁推下去
step-shop = 购买法术
step-spell = 施放新法术
step-duel = 赢下一回合
lesson-walk = 用 { $keys } 或鼠标右键，走到绿色圆圈里。
    .gamepad = 用左摇杆走到绿色圆圈里。
    .touch = 在屏幕左下方滑动，走到绿色圆圈里。
lesson-cast = 用火球打中补丁两次。点左键瞄准发射，或者按 { $keys }。
    .gamepad = 用火球打中补丁两次。右扳机发射，右摇杆瞄准。
    .touch = 用火球打中补丁两次。点火焰发射，拖动可以瞄准。
lesson-burn = 法术的伤害不高。走进熔岩，看看什么才真的疼。
lesson-escape = 好烫！快走回石台。
lesson-push = 现在把补丁打进熔岩。受伤越重，飞得越远。
lesson-shop = 你赚到了金币，买一个新法术吧。
lesson-ready = 买错了可以撤销，准备好了就开始。
lesson-spell = 按 { $keys } 施放新法术，也可以点它的图标。
    .gamepad = 按左扳机施放新法术。
    .touch = 点火焰旁边的新法术来施放。
lesson-duel = 补丁要还手了，地面也在缩小。守住中间，赢下这一回合！
lesson-done = 做得好！

## Unfinished matches

progress-fighters = 还剩 { $count } 人

## Online

lobby-rules = 新房间的规则
lobby-private = 私人房间
result-total = 胜场
