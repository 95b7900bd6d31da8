game-name = 小人回家
game-tagline = 一个小人，一颗骰子，一条回家的路。
mode-classic-caption = 一颗骰子，全凭运气
mode-classic-about = 最初的玩法：一颗骰子，24 格，全凭运气。
mode-journey = 旅程
mode-journey-caption = 十五关，动脑筋
mode-journey-about = 选好骰子，走过草地、树林和雪山，共十五关。
mode-race = 赛跑
mode-race-caption = 全家一起玩
mode-race-about = 二到四位家人或电脑，先到家的获胜。
mode-custom = 工坊
mode-custom-caption = 自己画棋盘
mode-custom-about = 画一张自己的棋盘，胜率随画随算。
mode-daily-about = 每天一张新棋盘。得分主要看选择，运气只占一点。

## Play

control-roll = 掷骰子、喊停
control-next = 下一颗骰子
control-previous = 上一颗骰子
control-hint = 提示
control-odds = 胜率图
roll = 掷骰子
stop = 停
hint = 提示
odds = 胜率图
with-key = { $label }（{ $key }）
    .touch = { $label }
choose-die = 点击骰子，或用{ $previous } { $next }选择
    .gamepad = 用{ $previous } { $next }选择骰子
    .touch = 点一颗骰子来选择
home = 到家了
lost = 输了
untitled = 我的棋盘
rolls-left = 剩余次数
steps-to-go = 离家步数
name-you = 你
name-person = 玩家 { $seat }
name-bot = 电脑 { $seat }
finish-exact = 正好
finish-bounce = 折返
finish-reach = 到达
finish-stay = 原地
finish-exact-rule = 要正好走到家
finish-bounce-rule = 走过头就往回退
finish-reach-rule = 走到或走过都算到家
finish-stay-rule = 点数太大就原地不动
tip-roll = 点击“掷骰子”，或按{ $key }。
    .gamepad = 按{ $key }掷骰子。
    .touch = 点“掷骰子”。
tip-stop = 再点“停”，或按{ $key }。什么时候停都一样公平。
    .gamepad = 再按一次{ $key }。什么时候停都一样公平。
    .touch = 再点“停”。什么时候停都一样公平。
tip-turn = 轮到{ $name }
tip-your-turn = 轮到你了
tip-bumping = { $turn }。落在别人那一格，就能把对方撞回去！
tip-second-go = 再给你一次机会。之前的选择照样算进星星。
tip-odds = 以现有的骰子和次数，从每一格出发能到家的机会。
cell-forward = 再往前跳 { $count } 格。
cell-back = 往回跳 { $count } 格。
cell-goto = 梯子、滑梯或魔法门，通往第 { $count } 格。
cell-pit = 深坑。掉进去就输了。
cell-mud = 泥潭。限次数时多扣一次，赛跑时停一轮。
cell-crow = 乌鸦。它会叼走你所有的备用骰子。
speech-forward = 好耶！
speech-back = 哎呀！
speech-bounce = 过头啦！
speech-stay = 太多啦！
speech-bump = 撞到啦！
speech-past = 我的家呢？
speech-pit = 哇啊！
speech-mud = 陷住了！
speech-crow = 我的骰子！
speech-crow-empty = 没得叼啦！
speech-tired = 走不动了…

## Result and review

result-you-first = 你第一个到家！
result-first = { $name }先到家了
result-nobody = 谁也没到家
result-journey-done = 终于到家了！
result-unlucky = 运气不好！
result-second-go = 你选得很好，只是骰子不帮忙。从跌倒的地方附近再走一次吧！
result-kind-die = 骰子一路把你送到了家门口。
result-unkind-die = 只有一颗骰子，全凭运气。下次也许就好了。
standing-to-go = 还差 { $count } 步
fact-stars = 星星
fact-rolls = 已掷次数
next-level = 下一关
another-go = 接着再走
try-again = 再试一次
review = 复盘
review-title = 是运气，还是选择？
review-no-choice = 只有一颗骰子，全凭运气。
review-won-well = 你选得很好，骰子也很给面子。
review-won-by-luck = 有几步选得不够好，多亏了运气。
review-lost-by-luck = 你选得很好，这次只是运气不佳。
review-lost-by-choice = 换一颗骰子，机会本来会更大。
review-opening = 开局胜率
review-opening-race = 开局胜率（估计）
review-choices = 你的选择（百分点）
review-luck = 骰子运气（百分点）
review-luck-race = 运气和对手（百分点）
review-only-die = 只有这颗骰子
review-best = ✓ 最佳选择
review-better = ✗ 选 { $die } 更好（{ $points }）
column-roll = 第几掷
column-cell = 所在格
column-die = 骰子与点数
column-choice = 选择
column-luck = 运气
column-chance = 之后胜率

## Journey and Race

level-odds = 最佳走法 { $best } · 随便选 { $random }
level-stars =
    ★ 回到家
    ★★ 骰子选得不错
    ★★★ 步步最佳，不用提示
landscape-meadow = 阳光草地
landscape-woods = 秋日树林
landscape-peaks = 雪山之夜
summary-journey = 已过 { $won } / { $levels } 关 · ★ { $stars }
figure-child = 豆豆
figure-rabbit = 小兔
figure-bear = 小熊
figure-cat = 小猫
figure-frog = 青蛙
figure-fox = 狐狸
figure-panda = 熊猫
figure-robot = 机器人
racer-name = 输入名字
racer-head-start = { $count ->
    [0] 从起点出发
   *[other] 先走 { $count } 格
}
racer-person = 玩家
racer-random = 简单电脑
racer-best = 聪明电脑
racer-add = 加入
race-heading = 谁来赛跑？
race-bumping = 撞人
race-board = 棋盘
race-note = 打开“撞人”后，落在别人那一格，就把对方撞退三格左右。最小的孩子可以先走几格。可以轮流用鼠标或键盘，也可以每人一个手柄。
race-start = 开始赛跑
race-walkers = 人数
race-own-board = 自己做的棋盘
race-table = { $board } · { $count }人
race-online-note = 自己做的棋盘会发给其他人。快速匹配只找选择相同的玩家。
result-total = 胜场

## Boards

board-classic = 回家的路
board-daily = 今日之路
board-daily-tip = 今天的得分主要看选择。每用一次提示扣 50 分。
board-first-steps = 第一步
board-first-steps-tip = 掷骰子，再喊停。绿格子送你向前，红格子让你后退。
board-doorstep = 家门口
board-doorstep-tip = 走过家门就输了。把备用骰子留到最后几步。
board-potholes = 坑坑洼洼
board-potholes-tip = 小心深坑！圆圈标出了每颗骰子可能落到的格子。
board-small-steps = 小步慢走
board-small-steps-tip = 既要躲开深坑，又要正好进门，骰子得省着用。
board-sunset = 日落之前
board-sunset-tip = 次数有限。大骰子走得快，可也要看清落点。
board-ladders = 果园
board-ladders-tip = 光靠走太慢了，瞄准梯子脚。
board-slides = 滑溜溜的山坡
board-slides-tip = 滑梯会把你送下山。先慢慢靠近，再一跃而过。
board-knock-knock = 咚咚敲门
board-knock-knock-tip = 这里走过头会被弹回来，而次数是有限的。
board-stepping-stones = 踏脚石
board-stepping-stones-tip = 一颗全是单数，一颗全是双数。掷之前先数一数。
board-marsh = 沼泽地
board-marsh-tip = 每陷进一次泥潭，就多扣一次。
board-crows = 乌鸦田
board-crows-tip = 乌鸦会叼走所有备用骰子。有时花掉一颗，才能保住其余的。
board-ravine = 大峡谷
board-ravine-tip = 一直走到崖边，留一颗大骰子用来跳。
board-portals = 魔法门
board-portals-tip = 有的门向前，有的门向后。看清门上的数字。
board-night = 夜路
board-night-tip = 被弹回来时，可能掉进已经走过的坑里。
board-long-way = 漫漫回家路
board-long-way-tip = 最后一段路，把学到的本事全用上吧。
board-meadow = 草地冲刺
board-hills = 上上下下
board-wilds = 荒野

## Editor

undo = 撤销
redo = 重做
editor-new = 新建
editor-open = 打开
editor-save = 保存
editor-save-changes = 保存 •
editor-discard = 放弃修改
editor-test = 试玩
editor-tab-tools = 工具
editor-tab-rules = 规则
editor-tab-dice = 骰子
editor-tab-odds = 胜率
editor-amount = 跳几格
editor-finish = 终点规则
editor-rolls = 次数上限
editor-columns = 列数
editor-rows = 行数
editor-dice = 备用骰子
editor-add-die = 添加骰子
editor-rolls-tip = 小人最多能掷几次。点击中间可以打开或关闭上限。
editor-dice-tip = 备用骰子可以代替普通骰子，但只能用几次。
editor-faces-tip = 骰子各面的点数。可以输入任意数字，用空格分开。
editor-stock-tip = 换成下一种现成的骰子。
editor-uses-tip = 这颗骰子可以用几次。
editor-remove-tip = 去掉这颗骰子。
editor-enter-grid = 按回车键，用键盘编辑棋盘。
editor-keys-path = 方向键铺路，1 到 9 选工具，Esc 离开棋盘。
editor-keys = 方向键移动，空格使用工具，1 到 9 换工具，Esc 离开棋盘。
editor-pick-target = 再选它通往的格子。
editor-recovered-outside = 这是你对“{ $file }”还没保存的修改。那个文件没有打开，保存会把它存为你的新棋盘。
editor-recovered = 这是你上次还没保存的棋盘。
tool-path = 铺路
tool-path-tip = 从房子拖动来铺路。点击路上的格子，路就到那里为止。
    .touch = 从房子拖动来铺路。点路上的格子，路就到那里为止。
tool-start = 新起点
tool-start-tip = 点击一个方格，从那里重新铺路。
    .touch = 点一个方格，从那里重新铺路。
tool-forward = 前进
tool-forward-tip = 点击格子，让它送小人向前。右键清除。
    .touch = 点一个格子，让它送小人向前。
tool-back = 后退
tool-back-tip = 点击格子，让它送小人后退。右键清除。
    .touch = 点一个格子，让它送小人后退。
tool-goto = 传送
tool-goto-tip = 先点一个格子，再点它通往的格子。离得近就是梯子或滑梯。
    .touch = 先点一个格子，再点它通往的格子。离得近就是梯子或滑梯。
tool-pit = 深坑
tool-pit-tip = 点击格子挖一个坑，掉进去就输了。
    .touch = 点一个格子挖坑，掉进去就输了。
tool-mud = 泥潭
tool-mud-tip = 泥潭在限次数时多扣一次，赛跑时停一轮。
tool-crow = 乌鸦
tool-crow-tip = 谁落在乌鸦那格，备用骰子就全被叼走。
tool-erase = 清除
tool-erase-tip = 点击格子，把它变回普通格子。
    .touch = 点一个格子，把它变回普通格子。
meter-best = 最佳走法的胜率
meter-random = 随便选的胜率
meter-rolls = 平均掷 { $rolls } 次
skill-none = 全凭运气，怎么选都一样
skill-some = 技巧有点用：{ $points } 个百分点
skill-much = 技巧很重要：{ $points } 个百分点
fault-title = 还不能玩
fault-no-path = 路至少要有一步。
fault-trap = 走到第 { $cells } 格就永远结束不了。请留一条出路，或限制次数。
fault-unreachable = 到不了家：小人最远只能停在第 { $cell } 格。
fault-few-rolls = 来不及到家：最快也要掷 { $rolls } 次。
fault-too-large = 棋盘太大，算不过来。请减少骰子、使用次数、次数上限或远距离跳转。
unsaved-title = 要保存这张棋盘吗？
unsaved-body = 它还有没保存的修改。
picker-title = 打开棋盘
picker-own = 我的
picker-unreadable = 无法读取
picker-bad = 无法读取这张棋盘
picker-shipped = 作为副本
file-saved = 已保存为“{ $file }”
file-not-saved = 棋盘没有保存，草稿仍在。{ $cause }
file-reloaded = “{ $file }”有改动，已重新载入。
file-changed = “{ $file }”在别处被修改了。你的修改还在，保存时可以选择保留哪一份。
file-bad = “{ $file }”无法使用：{ $cause }

## How to play

help-roll-title = 掷骰子回家
help-roll =
    点击“掷骰子”或按{ $roll }让骰子转起来，再来一次让它停下。什么时候停都一样公平。

    小人按点数往前跳，再照落脚格子的指示做一次。经典模式必须正好走到家，走过头就输了。

    点击或按{ $roll }可以跳过动画。
    .touch =
        点“掷骰子”让骰子转起来，再点一次让它停下。什么时候停都一样公平。

        小人按点数往前跳，再照落脚格子的指示做一次。经典模式必须正好走到家，走过头就输了。

        点一下可以跳过动画。按住格子可以查看它的作用。
help-cells-title = 各种格子
help-dice-title = 备用骰子
help-dice =
    多数棋盘会给你备用骰子，每颗只能用几次。点击它，或用{ $previous }和{ $next }选择，就能用它代替普通骰子。棋盘上的圆圈标出它可能落到的格子。

    胜率图（{ $odds }）显示从每一格到家的机会。提示（{ $hint }）显示每颗骰子的胜率。
    .touch =
        多数棋盘会给你备用骰子，每颗只能用几次。点它一下，就能用它代替普通骰子。棋盘上的圆圈标出它可能落到的格子。

        胜率图显示从每一格到家的机会。提示显示每颗骰子的胜率。
help-finishes-title = 四种终点规则
help-finishes =
    点数超过家门会怎样，每张棋盘各有规定。图中是离家两步时掷出了 3 点。

    正好：走过头就输了。折返：多出的步数往回退。到达：就算到家。原地：不能走，这一次白掷了。
help-race-title = 全家来赛跑
help-race =
    赛跑时，二到四人轮流掷骰子。每人选一个角色、起一个名字，最小的孩子可以先走几格。

    打开“撞人”后，落在别人那一格，对方就后退三格；那里若是特殊格子，就退到它之前的普通格子。还没掷过骰子的人不会被撞。
help-stars-title = 星星奖励好选择
help-stars =
    在旅程中，到家得一颗星。你的选择总共损失的胜率不超过 15 个百分点，得两颗星；不超过 3 个百分点且没用提示，得三颗星。

    选得好却没到家，可以从跌倒的地方附近再走一次。“复盘”会告诉你哪些是运气，哪些是选择。

    到家得 1000 分，每掷一次减 25 分；接着再走的只得 100 分。每颗星加 500 分。

## Unfinished matches

progress-cell = { $board }，第 { $cell } / { $home } 格
