game-name = 花旗骰
game-tagline = 两颗骰子，一张赌桌，每一注的胜算都算给你看。
mode-classic-about = 最多掷两次：要么一掷定输赢，要么再掷出同样的点数。
mode-casino = 赌场
mode-casino-about = 完整的赌桌，从过线注到火热注一应俱全。

control-roll = 掷骰
control-less = 减小筹码或注额
control-more = 加大筹码或注额
control-repeat = 重复上次下注
control-clear = 撤回全部下注
control-statistics = 统计

## Both modes

chips = 筹码
roll = 掷骰
rolling = 骰子已掷出…
rolls = 掷骰次数
result-broke = 筹码输光了
result-bank-broken = 你赢垮了庄家！
fresh-start = 从头再来

## Classic

roll-again = 再掷一次
new-round = 新一局
stake = 注额
a-win-pays = 赢了可得
wins = 胜
losses = 负
streak = 连续
streak-won = 胜{ $count }局
streak-lost = 负{ $count }局
dice = 骰子
first-die = 第一颗
second-die = 第二颗
total = 点数
noted = 记点
outcome = 结果
classic-motto = 7或11赢  ·  2、3或12输  ·  其他点数再掷一次
classic-odds = 赔率{ $pays }  ·  胜率{ $chance }  ·  庄家优势{ $edge }（{ $percent }）
classic-ready = 选好注额，掷骰吧。
classic-natural = 首掷{ $total }点，你赢了{ $chips }！
classic-craps = 首掷{ $total }点，你输了{ $chips }。
classic-noted = 记下{ $noted }点，再掷出它就赢。
classic-matched = 又是{ $noted }点，你赢了{ $chips }！
classic-missed = { $total }点，不是{ $noted }点，你输了{ $chips }。
log-empty = 每次掷骰都会记在这里。
log-natural = 赢{ $chips }
log-craps = 输{ $chips }
log-noted = 再掷一次
log-matched = 赢{ $chips }
log-missed = 输{ $chips }

## The casino table

on-table = 桌上
chip = 筹码
repeat = 重复
clear = 清空
take-down = 撤注
tap-again = 再点一下，下注{ $chips }。
section-line = 过线
section-come = 来注
section-place = 位置
section-center = 中央
section-more = 更多
tool-take = 撤注
puck-on = 开
puck-off = 关
felt-pass = 过线注
felt-dont-pass = 不过线注 · 和局
felt-dont-come = 不来注{ " " }和局
felt-odds = 加注
felt-odds-limit = 加注{ $odds }
felt-six = 六
felt-nine = 九
felt-place = 位置
felt-buy = 买注
felt-lay = 反买
felt-big = 大
felt-double = 赔双倍
felt-hops = 跳注{ $easy }  ·  对子{ $hard }

call-bets = 请下注
call-natural = { $total }点！过线注赢
call-craps = { $total }点，过线注输
call-point-is = 目标点是{ $total }
call-point-made = { $total }点！掷中目标点
call-seven-out = 7点出局，换人掷骰
call-hard = 对子{ $total }点，目标点是{ $point }
call-other = { $total }点，目标点是{ $point }
call-net = 合计{ $chips }

advice-start = 第一次玩？在过线注上放一枚筹码，然后掷骰。
advice-empty = 桌上还没有筹码。请下注，或重复上次的下注。
advice-come-out = 首掷：7或11过线注赢，2、3或12输。
advice-odds = 现在可以加注了，加注按公平赔率赔付。
advice-point = 要在7点之前再掷出{ $point }点。
advice-pointing = 指向任意注区可查看说明。左键下注，右键撤注。
    .touch = 点一下注区可查看说明，再点一下就下注。
nothing-to-repeat = 现在没有可以重复的下注。
nothing-to-clear = 现在没有可以撤回的下注。

refused-rack = 需要{ $cost }筹码，你手上只有{ $rack }。
refused-odds = 这里最多只能加注到{ $limit }。
refused-point-on = 这一注只能在没有目标点时下。
refused-point-off = 这一注只能在有目标点时下。
refused-no-flat = 先有对应的基本注，才能加注。
refused-has-rolled = 这一注只能在掷骰手第一次掷骰之前下。
refused-not-after-seven = 这一注只能在掷骰手第一次掷骰之前，或刚掷出7点时下。
refused-nothing = 你在这里没有下注。
refused-must-stay = 这一注分出输赢之前不能撤回。
refused-other = 现在不能这样做。

## House rules

control-call = 叫开或叫停一注
control-house = 赌桌规则
house-rules = 赌桌规则
house-rules-about = 各家赌场的规则不同，庄家优势也跟着变。等你桌上没有下注，新规则就生效。
house-reset = 恢复默认
house-game = 玩法
house-game-about = 全点玩法里，2、3、11和12也是目标点。过线注首掷不会输，但11不再直接赢，也不能押不过线。
house-standard = 标准
house-crapless = 全点
house-odds = 加注上限
house-odds-about = 加注没有庄家优势，所以加得越多，庄家从总注额里拿走的比例越小。
house-field = 场地注12点
house-field-about = 12点赔三倍，场地注的庄家优势就少一半。
house-commission = 佣金
house-commission-about = 买注和反买要付5%的佣金。赢了才付，比先付划算。
house-up-front = 先付
house-on-win = 赢了再付
house-minimum = 最低注额
house-minimum-about = 每一注至少要下这么多。加注和中央区仍然一枚筹码就能下。
house-maximum = 最高注额
house-maximum-about = 每一注最多下这么多，加注不算在内。输了就翻倍的打法会卡在这里。
house-no-limit = 不限
house-pass-with-odds = 过线注，加注{ $odds }
section-put = 直放
felt-put = 直放
felt-crapless-pass = 全点过线注
felt-triple = 赔三倍
felt-triple-twelve = 12赔三倍
felt-minimum = 最低{ $limit }
felt-maximum = 最高{ $limit }
felt-house-due = 桌上清空后换用新规则
felt-house-due-short = 即将更换
call-on = 叫开
call-off = 叫停
next-called-off = 已叫停，叫开之前不计输赢
standing-called-on = 已下{ $stake }，可赢{ $wins }。已叫开，首掷时也有效。
advice-come-out-crapless = 首掷：7点过线注赢，其他点数都成为目标点。
crapless-pass = 首掷7点；其他点数都是目标点，要在7点之前再掷出。
crapless-odds-pass = 按公平赔率追加过线注：2和12最多1倍，6和8最多5倍。
crapless-fire = 掷骰手在出局前掷中十个目标点里的4个、5个或6个。
times-odds-pass = 按公平赔率追加过线注，最多为原注的{ $times }倍。
times-odds-dont-pass = 按公平赔率追加不过线注，最多加到能赢原注的{ $times }倍。
on-win-buy = 在7点之前掷出{ $n }点。公平赔率，赢了再付注额的5%作佣金。
on-win-lay = 在{ $n }点之前掷出7点。公平赔率，赢了再付所赢的5%，始终有效。
triple-field = 一掷定输赢，2赔双倍，12赔三倍。
refused-minimum = 本桌最低下注{ $limit }。
refused-maximum = 本桌最高下注{ $limit }。
refused-always-works = 这一注始终有效，不能叫停。
bet-put = 直放{ $n }
about-put = { $n }先于7出现就赢，一赔一。可以加注，首掷时也有效。
bet-odds-put = 直放{ $n }加注
about-odds-put = 按公平赔率追加直放注，首掷时不计输赢。

## What a bet is

pays = 赔率{ $prices }
pays-in-full = 赔率{ $prices }，下{ $stake }才能足额赔付
house-edge = 庄家优势
house-edge-on = 下{ $stake }的庄家优势
house-edge-unrounded = 取整前的庄家优势
exactly = 即{ $fraction }
next-roll = 下一掷：
next-wins = ✓ 赢：{ $rolls }
next-loses = ✗ 输：{ $rolls }
next-returned = 退回：{ $rolls }
next-travels = → 移注：{ $rolls }
next-off = 有目标点之前不计输赢
next-nothing = 还不会分出输赢
any-other = 其余点数
list-comma = 、
standing-chance = 胜率：{ $chance }
standing-room = 这里最多可以下{ $limit }。
standing-stays = 已下{ $stake }，可赢{ $wins }，不能撤回。
standing-free = 已下{ $stake }，可赢{ $wins }，可以撤回。

bet-pass = 过线注
about-pass = 首掷7或11，或者在7点之前再掷出目标点。
bet-dont-pass = 不过线注
about-dont-pass = 首掷2或3，或者在目标点再次出现之前掷出7点。
bet-odds-pass = 过线加注
about-odds-pass = 按公平赔率追加过线注，最多为原注的3、4或5倍。
bet-odds-dont-pass = 不过线加注
about-odds-dont-pass = 按公平赔率追加不过线注，最多为原注的6倍。
bet-come = 来注
about-come = 与过线注相同，只是把下一掷当作它的首掷。
bet-dont-come = 不来注
about-dont-come = 与不过线注相同，只是把下一掷当作它的首掷。
bet-come-on = 来注{ $n }
about-come-on = 在7点之前掷出{ $n }点。点击可加注。
    .touch = 在7点之前掷出{ $n }点。再放筹码就是加注。
bet-dont-come-on = 不来注{ $n }
about-dont-come-on = 在{ $n }点之前掷出7点。点击可加注。
    .touch = 在{ $n }点之前掷出7点。再放筹码就是加注。
bet-odds-come = 来注加注{ $n }
about-odds-come = 按公平赔率追加来注，首掷时不计输赢。
bet-odds-dont-come = 不来注加注{ $n }
about-odds-dont-come = 按公平赔率追加不来注，始终有效。
bet-place = 位置注{ $n }
about-place = 在7点之前掷出{ $n }点。赢后本金留在桌上，首掷时不计输赢。
bet-buy = 买注{ $n }
about-buy = 在7点之前掷出{ $n }点。公平赔率，先付注额的5%作佣金。
bet-lay = 反买{ $n }
about-lay = 在{ $n }点之前掷出7点。公平赔率，先付可赢额的5%作佣金，始终有效。
bet-big = 大{ $n }
about-big = 在7点之前掷出{ $n }点。同一点数的位置注赔得更多。
bet-hard = 对子{ $n }
about-hard = 在7点和其他{ $n }点之前，用对子掷出{ $n }点。
bet-field = 场地注
about-field = 一掷定输赢，2和12赔双倍。
bet-any-seven = 任意7点
about-any-seven = 一掷定输赢：任何组合的7点。
bet-any-craps = 任意花旗
about-any-craps = 一掷定输赢：2、3或12。
bet-two = 2点
about-two = 一掷定输赢：两颗都是1。
bet-three = 3点
about-three = 一掷定输赢：一颗1，一颗2。
bet-eleven = 11点
about-eleven = 一掷定输赢：一颗5，一颗6。
bet-twelve = 12点
about-twelve = 一掷定输赢：两颗都是6。
bet-c-and-e = 花旗与11
about-c-and-e = 一掷定输赢，分押任意花旗和11点，11点赔得更多。
bet-horn = 号角注
about-horn = 一掷定输赢，分押2、3、11和12，其中2和12赔得更多。
bet-world = 世界注
about-world = 一掷定输赢，分押2、3、7、11和12，掷出7点保本。
bet-hop = 跳注{ $n }-{ $m }
about-hop = 一掷定输赢：正好是这两面，不分先后。
bet-fire = 火热注
about-fire = 掷骰手在出局前掷中4个、5个或全部6个不同的目标点。
bet-small = 全小
about-small = 在7点之前，2、3、4、5、6全都掷出。
bet-tall = 全大
about-tall = 在7点之前，8、9、10、11、12全都掷出。
bet-all = 全中
about-all = 在7点之前，其余十个点数全都掷出。

## Statistics

statistics = 统计
statistics-empty = 掷过骰子之后，这里会画出筹码走势和点数分布。
most-chips = 最高筹码
bets-won = 赢的注数
bets-lost = 输的注数
fresh-starts = 重来次数
bankroll-title = 最近{ $count }掷的筹码走势
totals-title = 点数分布
rolled = 实际
expected = 理论

## How to play

picture-win = 7或11赢
picture-lose = 2、3或12输
picture-noted = 再掷一次
help-classic-title = 经典：最多掷两次
help-classic =
    用{ $less }和{ $more }选择注额，按{ $roll }掷骰。首掷7或11就赢，2、3或12就输。

    掷出其他点数则记下它，并且只能再掷一次：点数相同就赢，否则就输，掷出7点也一样。

    每下4枚筹码，赢了可得9枚。筹码和战绩会一直保留；输光之后，可以领1,000枚从头再来。
    .touch =
        用“−”和“+”选择注额，再点“掷骰”。首掷7或11就赢，2、3或12就输。

        掷出其他点数则记下它，并且只能再掷一次：点数相同就赢，否则就输，掷出7点也一样。

        每下4枚筹码，赢了可得9枚。输光之后，可以领1,000枚从头再来。
help-casino-title = 赌场：目标点
help-casino =
    先在过线注上放一枚筹码。首掷7或11就赢，2、3或12就输。

    其他点数成为目标点，圆牌会移到它上面。接着一直掷：先掷出目标点就赢；先掷出7点就输，这位掷骰手也随之出局。

    不过线注押的是相反的结果。有目标点时，可以用来注和不来注另开一场同样的较量。
help-table-title = 怎样下注
help-table =
    选一枚筹码，再点击注区就能下注。要撤回，可以右键点击，或者选中叉号后再点击。

    用键盘时，方向键在桌上移动，回车下注，Delete撤注，{ $less }和{ $more }更换筹码。

    按{ $roll }掷骰，再按一次可跳过动画。{ $repeat }重复上次的下注，{ $clear }撤回所有能撤的注。
    .touch =
        点一下或按住注区，可以查看赔率；再点一下，就放上选中的筹码。在手机上，赌桌分成六页，每页的名字下面是你在那里下的注额。

        要撤回，先点注区，再点“撤注”。屏幕较大时，先选中叉号，再点注区。

        “重复”会再下一次上次的注，“清空”会撤回所有能撤的注。
help-house-title = 赌桌规则与叫停
help-house =
    点击过线注下方的牌子，或按{ $house }，可以选择加注上限、场地注赔率、佣金和注额限制，也可以改玩全点。桌上显示的庄家优势都会跟着变。

    位置注、买注和来注加注在首掷时不计输赢。想让它照常有效，或想暂时停掉某一注，可以选中“开/关”再点击它，或者指向它按{ $call }。

    直放注就是直接放到点数上的来注。它少了首掷7和11的赢面，不多加注就不划算。
    .touch =
        点一下桌面上的“赌桌规则”，可以选择加注上限、注额限制等。桌上显示的庄家优势都会跟着变。

        位置注、买注和来注加注在首掷时不计输赢。想改变，就点一下这一注，再点“叫开”或“叫停”。屏幕较大时，先选“开/关”再点这一注。

        直放注就是直接放到点数上的来注，不多加注就不划算。
help-edge-title = 庄家优势
help-edge =
    庄家优势是长期来看，每一注里归庄家的那一部分。任何下注方法都改变不了它。

    赢得的筹码向下取整，图中是足额赔付时的数字：“位置注6”下12，庄家优势是1.515%，下10则是4.545%。每个注区的说明里，都有你这一注的庄家优势。

    足额赔付的加注是公平的。桌子中央那些赔率诱人的注，代价反而最高。

## Unfinished matches

progress-turn = 已掷{ $rolls }次，桌上{ $staked }
forfeit-no-bets = 桌上没有你的下注，放弃不会损失筹码。
forfeit-nothing = 所有下注都可以撤回，放弃不会损失筹码。
forfeit-chips = 如果放弃，无法撤回的{ $chips }枚筹码将会输掉。
