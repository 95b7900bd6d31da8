game-name = 花旗骰
game-tagline = 两颗骰子，一张赌桌，每一注的胜算都算给你看。
mode-classic-about = 最初的玩法，最多掷两次：要么一掷定输赢，要么再掷出同样的点数。
mode-classic-caption = 一注两掷
mode-casino = 赌场
mode-casino-about = 完整的赌桌，从过线注到火热注一应俱全。
mode-casino-caption = 完整的赌桌
mode-daily-about = 今天人人掷出的骰子都一样。在收桌之前，让一小笔本金多出一半。不会动用你自己的筹码。
summary-chips = { $chips }枚筹码
summary-lessons = 已学{ $taken }/{ $count }课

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
result-broke-remark = 最后的筹码也被庄家收走了。你最多时有过{ $most }枚，从头再来可以领{ $fresh }枚。
result-bank-broken-remark = 庄家再也赔不起你的下注了，只好请你拿{ $fresh }枚筹码从头再来。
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
house-minimum-about = 每一注至少要下这么多。加注和中央注区仍然一枚筹码就能下。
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
bet-odds-come = 来注{ $n }加注
about-odds-come = 按公平赔率追加来注，首掷时不计输赢。
bet-odds-dont-come = 不来注{ $n }加注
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

## Learning

learn = 学玩花旗骰
sentences = { $first }{ $second }
list-semicolon = ；
lessons = 课程
lessons-about = 一课学一种注，再做赔付练习，练到像荷官一样张口就来。
lessons-taken = 共{ $count }课，已学{ $taken }课
night = 赌场一夜
night-about = 买好筹码上桌，听荷官报点，散场时算一算输赢里有多少是运气。
lab = 实验室
lab-about = 挑一种打法或自己摆一种，看它怎么下注，再让它玩上一万场。

## Lessons

lesson-go-on = 继续
lesson-next = 下一课
lesson-roll = 请掷骰
lesson-stake = 把“{ $bet }”下到{ $stake }
lesson-take-down = 撤回“{ $bet }”
lesson-too-much = 下多了。再下{ $missing }就够，请换小一点的筹码。
lesson-how-to-take-down = 右键点击它，或选中后按Delete。
    .touch = 用“撤注”就可以。
lesson-free = 轮到你了，这回骰子是随机的
lesson-free-body = 学过的注都可以下，想玩多久都行，这些筹码只是练习用的。准备好了就去做练习。

lesson-pass = 过线注
lesson-pass-about = 首掷与目标点
lesson-pass-1 = 桌上别的先不用管。整个游戏的根本只有一注：押掷骰手赢，叫过线注。筹码是借给你练习的，骰子暂时也由课程安排。
lesson-pass-2 = 圆牌黑面朝上，写着“关”，说明这一掷是首掷。掷出7或11直接赢。
lesson-pass-3 = 一掷就赢！过线注赔1:1，你赢了{ $chips }，本金也退了回来。再下一注。
lesson-pass-4 = 首掷也可能直接输：掷出2、3或12就输，这三个点数叫“花旗”。
lesson-pass-5 = 花旗，{ $chips }归庄家。首掷的36种结果里，8种直接赢，只有4种直接输。再来一次。
lesson-pass-6 = 剩下的24种是4、5、6、8、9或10。看看掷出它们会怎样。
lesson-pass-7 = 6成了目标点，圆牌翻到了白面。你的注不能撤了：先掷出6就赢，先掷出7就输。现在7成了对头。
lesson-pass-8 = 9点和这一注无关。掷骰手要一直掷，直到掷出6或7为止。
lesson-pass-9 = 掷中目标点，你赢了{ $chips }，接下来又是首掷。长期来看，每笔过线注有{ $edge }归庄家，这叫庄家优势。比它更低的注不多。

lesson-odds = 加注
lesson-odds-about = 唯一公平的注
lesson-odds-1 = 赌场里最划算的注，桌布上几乎不写。要下它，先得有一笔过线注。
lesson-odds-2 = 还得有一个目标点。
lesson-odds-3 = 掷出4有3种组合，掷出7有6种，所以公平的赔率是2:1，加注正是照这个赔。目标点是4时，最多可以加到原注的3倍。
lesson-odds-4 = 加注和过线注同赢同输。
lesson-odds-5 = 你赢了{ $chips }：过线注赔1:1，加注赔2:1。再下一注，换个目标点看看。
lesson-odds-6 = 目标点不同，赔率也不同：4和10是2:1，5和9是3:2，6和8是6:5。
lesson-odds-7 = 9点的赔率是3:2，而庄家不赔零头：下5只能赢7。所以要下双数，请放一枚5和一枚1。
lesson-odds-8 = 能足额赔付的注额叫整注。目标点是6或8时，整注是5的倍数。
lesson-odds-9 = 一共赢了{ $chips }。整注加注的庄家优势是{ $edge }，不用付任何代价，只是输赢会更大。

lesson-place = 位置注
lesson-place-about = 为什么下12而不下10
lesson-place-1 = 不必等一个点数成为目标点，你可以直接押它，这就是位置注。位置注在首掷时不计输赢，所以先掷出一个目标点。
lesson-place-2 = 押6：在7之前掷出6就赢，赔率7:6。先凑个整，下10试试。
lesson-place-3 = 按7:6算，下10应该赢11又三分之二。
lesson-place-4 = 你只拿到{ $chips }，零头归了庄家，庄家优势因此变成三倍！位置注赢了还留在桌上，请再加两枚1：下12时，庄家优势是{ $edge }。
lesson-place-5 = 押6和8要下6的倍数，每6枚赢7枚。
lesson-place-6 = 足额赔付，赢了{ $chips }。其他点数要下5的倍数：5和9赔7:5，4和10赔9:5。押9的庄家优势是{ $edge }。
lesson-place-7 = 现在你押着两个点数。
lesson-place-8 = 9点赢了{ $chips }。和过线注不同，位置注随时可以撤回。
lesson-place-9 = 押6的注还在桌上。有一个点数会把所有位置注一次收走。
lesson-place-10 = 7点出局，你输了{ $chips }，骰子交给下一位。押6和8的庄家优势是{ $edge }，和过线注差不多；其他点数就贵得多了。

lesson-come = 来注
lesson-come-about = 自己的目标点
lesson-come-1 = 过线注只能在首掷前下。别的时候想下同样的注，就用来注。先下一笔过线注。
lesson-come-2 = 先掷出一个目标点。
lesson-come-3 = 目标点是8。对来注来说，下一掷就是它自己的首掷：7或11赢，2、3或12输。
lesson-come-4 = 其他点数会成为这一注自己的目标点。注意看筹码。
lesson-come-5 = 筹码移到了5上，在7之前掷出5就赢。它同样可以加注，赔率和过线加注一样公平。
lesson-come-6 = 现在过线注等8，来注等5。
lesson-come-7 = 你赢了{ $chips }：来注赔1:1，加注按3:2赔，本金都退了回来。再下一笔来注。
lesson-come-8 = 想一想：这时掷出7会怎样？
lesson-come-9 = 过线注输了，刚下的来注却赢了；已经移到点数上的来注则会输。来注的庄家优势和过线注一样是{ $edge }，但每多下一注，就多担一份风险。

lesson-dont = 不过线注
lesson-dont-about = 站到7点这一边
lesson-dont-1 = 不过线注押掷骰手输：首掷7或11就输，2或3就赢。
lesson-dont-2 = 要是三种花旗都算赢，优势就在你这边了。看看庄家是怎么防的。
lesson-dont-3 = 12点算和局，本金退回。庄家的优势全靠这一条。再下一注。
lesson-dont-4 = 对这一注来说，最险的就是首掷。
lesson-dont-5 = 现在7比10先出就赢，胜面在你这边，所以加注是下得多、赢得少：4和10赔1:2，5和9赔2:3，6和8赔5:6。
lesson-dont-6 = 整注分别是2、3和6的倍数。不过线注允许撤回，但千万别撤：最险的一关已经过了。
lesson-dont-7 = 7点出局，你赢了{ $chips }。庄家优势是{ $edge }，比过线注还略低一点。不过同桌的人刚刚都输了，高兴也别太大声。
lesson-dont-8 = 不来注和不过线注是同一种注，只是在有目标点时下。它也会移到自己的点数上，同样可以加注。

lesson-field = 场地注
lesson-field-about = 看着划算，其实呢
lesson-field-1 = 场地注一掷定输赢：七个点数赢，只有四个点数输。
lesson-field-2 = 一般赔1:1，掷出2或12赔双倍。
lesson-field-3 = 双倍，你赢了{ $chips }。好得有点不像真的，再试一次。
lesson-field-4 = 会输的四个点数是5、6、7、8。
lesson-field-5 = 要数的是组合，不是点数：36种里16种赢，20种输。庄家优势是{ $edge }，而且每掷一次就收一次；过线注平均三掷多才结算一次。
lesson-field-6 = 大6、大8和位置注押的是同一件事，却只赔1:1，庄家优势高达{ $edge }。要押就下位置注。

lesson-buy = 买注与反买
lesson-buy-about = 公平赔率，另收佣金
lesson-buy-1 = 不下过线注也能拿到公平赔率，只是要付5%的佣金。先掷出一个目标点。
lesson-buy-2 = 买4点。佣金从你手上的筹码里扣，每20收1。这样庄家优势是{ $edge }，比用位置注押4要低。
lesson-buy-3 = 只有4和10值得买，其他点数还是位置注划算。
lesson-buy-4 = 赔2:1，赢了{ $chips }。反买正好相反，押7先出，佣金按可赢的数额收。
lesson-buy-5 = 下40可以赢20，所以佣金是1。
lesson-buy-6 = 你赢了{ $chips }。这笔反买的庄家优势是{ $edge }。不过线加注的赔率和它一样，却不收佣金。

lesson-hard = 对子
lesson-hard-about = 在7点之前掷出对子
lesson-hard-1 = 4、6、8、10可以由两颗相同的骰子掷出，这就是对子。先掷出目标点，再押一个试试。
lesson-hard-2 = 对子8押的是两颗4，赔9:1。对子6也赔9:1，对子4和对子10赔7:1。
lesson-hard-3 = 在掷出8或7之前，它一直留在桌上。
lesson-hard-4 = 正是对子！你赢了{ $chips }。再押一次。
lesson-hard-5 = 能赢的组合只有一种。会输的有几种？
lesson-hard-6 = 不成对的8点也算输。4种不成对的8加上6种7，公平的赔率应是10:1，实际只赔9:1，庄家优势是{ $edge }。

lesson-center = 中央注区
lesson-center-about = 赔得高，代价更高
lesson-center-1 = 荷官总爱招呼你下这些注，当然是有原因的。它们大多一掷定输赢。在11点上放一枚1试试。
lesson-center-2 = 36种组合里有2种是11点，公平的赔率是17:1。
lesson-center-3 = 实际只赔了{ $chips }，不是17。号角注是把2、3、11、12四注合在一起，所以整注是4的倍数。
lesson-center-4 = 四份里最多只有一份能赢。
lesson-center-5 = 12点赢30，另外三份输掉，净赢{ $chips }。中央最贵的一掷注是任意7点：该赔5倍只赔4倍，庄家优势高达{ $edge }。
lesson-center-6 = 押整轮的大奖注还要更贵，火热注的庄家优势是{ $edge }。整张桌子你都学完了：真正值得下的，只有过线注、加注，还有6和8。

## Drills

drill = 练习
drill-on = 练习：{ $lesson }
drill-mixed = 综合练习
drill-mixed-best = 综合练习  ·  最多连对{ $best }题
drill-point = { $point ->
    [0] 现在是首掷。
   *[other] 目标点是{ $point }。
}
drill-outcome = 你在“{ $bet }”下了{ $stake }，掷出了{ $total }点。这一注会怎样？
drill-winnings = 你在“{ $bet }”下了{ $stake }，掷出了{ $total }点。不算本金，赢多少？
drill-stake = 在“{ $bet }”下多少才能足额赔付？
drill-wins = 赢
drill-loses = 输
drill-returned = 和局退回
drill-stands = 还没分输赢
drill-right = 答对了！
drill-wrong = 不对。
drill-why-point = 有目标点时，只看目标点和7：掷出目标点，过线注赢；掷出7，不过线注赢。
drill-why-pass = 它的首掷：7或11赢，2、3或12输，其他点数成为它的目标点。
drill-why-dont = 它的首掷：2或3赢，7或11输，12和局，其他点数成为它的目标点。
drill-why-winnings = 赔率是{ $price }，{ $sum }等于{ $won }。
drill-why-rounded = 赔率是{ $price }，{ $sum }去掉零头是{ $won }。这一注不是整注。
drill-why-stake = 赔率是{ $price }，所以整注是{ $unit }的倍数。
drill-score = { $count }题答对{ $right }题
drill-comment = { $stars ->
    [3] 一题没错，都可以去当荷官了。
    [2] 只错了一题，再来一轮争取三颗星。
    [1] 有点样子了。每一轮的题目都不一样。
   *[other] 这一注还得多练。可以重学一遍，或者再来一轮。
}
drill-run = 连对{ $right }题
drill-best = 你最多连对过{ $best }题。题目来自你学过的所有课程。
drill-again = 再来一轮

## A night out

nights = { $count ->
    [0] 还没去过
   *[other] 已去过{ $count }晚
}
nights-tally = { $count }晚下来，下注的代价共{ $cost }，运气合计{ $luck }。
night-intro =
    赌桌从20:00开到23:00，一共{ $rolls }掷。想怎么下就怎么下，随时可以结账离场。

    散场时，你会拿到一张赌场从不提供的账单：哪些是下注的代价，哪些只是运气。今晚用的是单独的筹码，规则沿用你上次在“赌场”里选的。
buy-in = 买入筹码
night-start = 上桌
night-resume = 回到赌桌
night-under-way = 位子还留着，现在是{ $time }
night-leave = 结账
night-stay = 接着玩
night-leave-title = 今晚就到这里？
night-leave-bare = 结账后可以看到今晚的账单。
night-leave-bets = 进行到一半的注连同加注会先掷出结果，其余的注直接撤回。
night-elsewhere = 这一晚已在另一个窗口里继续了。
night-damaged = 保存的这一晚无法继续，可以重新开始一晚。

dealer-welcome = 新掷骰手，准备首掷！
dealer-welcome-means = 荷官把筹码推到你面前：“祝你好运。”下好注就掷骰吧。
dealer-back = 欢迎回来，请下注！
dealer-back-means = 桌上还是你离开时的样子。
dealer-proper = 凑到{ $proper }怎么样？
dealer-proper-means = 下{ $stake }赢了要抹掉零头。“{ $bet }”下到{ $proper }，荷官才能足额赔给你。
dealer-mark = { $variation ->
    [0] { $total }点！目标{ $total }点
   *[1] 开{ $total }点，圆牌上{ $total }
}
dealer-mark-means = 目标点定为{ $total }。过线注要在7之前再掷出它，现在可以加注了。
dealer-natural = { $variation ->
    [0] 7点！过线通赔
   *[1] 开门见7，过线赢！
}
dealer-natural-means = 首掷7点，过线注赢，不过线注输。掷骰手接着掷。
dealer-yo-winner = 11点！过线通赔
dealer-yo-winner-means = 首掷11点，过线注赢。英语赌桌上把它喊成“Yo”，免得被听成7。
dealer-craps = { $variation ->
    [0] { $total }点花旗！过线通杀
   *[1] 花旗{ $total }点，赔不过线
}
dealer-craps-means = 首掷掷出花旗，过线注输，不过线注赢。掷骰手接着掷。
dealer-twelve-craps = 12点花旗！不过线和局
dealer-twelve-craps-means = 过线注输；不过线注遇到12点算和局，只退本金。
dealer-seven-out = { $variation ->
    [0] 7点出局！过线通杀
   *[1] 7点出局，换人掷骰
}
dealer-seven-out-means = 7比目标点先出。过线注和押点数的注都输，不过线注赢，骰子交给下一位。
dealer-winner = { $variation ->
    [0] { $total }点，中了！过线通赔
   *[1] 中{ $total }点！好手气，接着来
}
dealer-winner-means = 掷中目标点，过线注和加注都赢。还是这位掷骰手，重新首掷。
dealer-number = 开{ $total }点，赔{ $total }点
dealer-number-means = 这张桌上{ $total }点和别的点数一样。押它的注赢，场地注也赢。
dealer-aces = { $variation ->
    [0] 一对幺！场地赔双倍
   *[1] 2点，蛇眼！
}
dealer-aces-means = 两颗都是1。场地注赔双倍，刚下的来注输，过线注不受影响。
dealer-ace-deuce = 幺二，3点花旗！
dealer-ace-deuce-means = 一颗1，一颗2。场地注赢，刚下的来注输，过线注不受影响。
dealer-five = { $variation ->
    [0] 5点，场地不中
   *[1] 开5点，赔5点
}
dealer-five-means = 押5点的注赢，场地注输。
dealer-nine = { $variation ->
    [0] 9点，正中场地
   *[1] 开9点，场地有赔
}
dealer-nine-means = 押9点的注赢，场地注也赢，9正好印在场地中间。
dealer-yo = 11点！场地、来注都赔
dealer-yo-means = 场地注和刚下的来注都赢。英语赌桌上把它喊成“Yo”，免得被听成7。
dealer-boxcars = { $variation ->
    [0] 一对六，12点花旗！
   *[1] 12点到顶！场地有赔
}
dealer-boxcars-means = 两颗都是6。场地注加倍赔，刚下的来注输，过线注不受影响。
dealer-hard = { $variation ->
    [0] { $total }点，对子！
   *[1] 对子{ $total }，赔对子！
}
dealer-hard-means = 用对子掷出了{ $total }点。押{ $total }点的注和“对子{ $total }”都赢。
dealer-easy = { $variation ->
    [0] { $total }点，不成对
   *[1] 开{ $total }点，对子不中
}
dealer-easy-means = 掷出{ $total }点，但不是对子。押{ $total }点的注赢，“对子{ $total }”输。

account = 今晚的账单
account-bet = 注
account-wagered = 下注额
account-cost = 代价
account-luck = 运气
account-result = 输赢
account-total = 合计
account-no-bets = 你带着{ $in }进场，只看不下，带着{ $out }离场。没有比这更省的玩法了。
account-story = 你带着{ $in }进场，带着{ $out }离场。不管骰子怎么掷，你下的这些注平均要付出{ $cost }。
account-lucky = 运气帮你多得了{ $luck }。
account-unlucky = 运气不好，又多输了{ $luck }。
account-dear = 按注额算，代价最高的是“{ $bet }”。同样的{ $wagered }如果都下过线注，代价只有{ $pass }。
account-cheap = 注选得好：同样的{ $wagered }就算都下过线注，代价也要{ $pass }。

## The lab

lab-systems = 打法
lab-compare = 去比较
lab-build = 自己摆一种
lab-edit = 修改
lab-watch = 观看
lab-bankroll = 本钱
lab-rolls = 每场掷数
lab-chart = { $visits }场的结果
lab-chart-across = 散场时的筹码
lab-chart-even = 保本
lab-too-dear = 这点本钱一注也下不起，请多带一些。
lab-not-a-strategy = 它不是打法文件，也不是回放或备份
lab-ruin-never = { $count }场里一次也没输光。
lab-ruin-one-in = 大约每{ $count }场输光1次（{ $percent }）。
lab-ruin-in-ten = 大约每10场输光{ $count }次（{ $percent }）。
lab-ruin-nearly-always = 几乎场场输光（{ $percent }）。
lab-ruin-always = 场场输光。
lab-results = 有{ $ahead }的场次是赢着走的。有一半的场次散场时剩{ $low }到{ $high }。平均每场下注{ $wagered }，净输赢{ $net }。

system-pass = 过线注
system-pass-about = 每次只下10的过线注
system-pass-odds = 过线加满
system-pass-odds-about = 过线注下10，加注加到上限
system-dont-pass = 不过线注
system-dont-pass-about = 每次下10，押掷骰手输
system-iron-cross = 铁十字
system-iron-cross-about = 押5、6、8和场地，除了7都有赔
system-three-point-molly = 三点莫莉
system-three-point-molly-about = 过线注加两笔来注，全都加满
system-martingale = 倍投法
system-martingale-about = 输了就加倍，赢到250就走

watch-place = 第{ $visit }场，第{ $roll }掷
watch-play = 播放
watch-pause = 暂停
watch-step = 单步
watch-fast = 快进
watch-another = 下一场
watch-waits = 没有新下的注。
watch-bets = { $bet }：下{ $stake }
watch-changes = { $bet }：改为{ $stake }
watch-takes-down = { $bet }：撤回
watch-time = 时间到，带着{ $chips }离场（{ $net }）。
watch-ruin = 输光了：只剩{ $chips }（{ $net }），一注也下不起。
watch-stop-loss = 到了止损线，带着{ $chips }离场（{ $net }）。
watch-goal = 赢够了，带着{ $chips }离场（{ $net }）。

build-come-out = 首掷时下哪些注
build-come-out-about = 把没有目标点时要下的注摆到桌上，比如过线注。也可以什么都不摆。
build-point-on = 有目标点时下哪些注
build-point-on-about = 再摆上有目标点时要一直保持的注，比如加注、来注和位置注。这里加到上限的加注，在任何目标点都会加满。
build-no-bets = 至少要下一注。
build-rules = 定规矩
build-name = 给打法起个名字
build-unnamed = 我的打法
build-flat = 注额不变
build-press = 赢了加码
build-martingale = 输了加倍
build-dalembert = 输加赢减
build-come-bets = 来注最多几笔
build-come-odds = 来注的加注
build-none = 不加
build-most = 加满
build-stop-loss = 输多少就走
build-goal = 赢多少就走
build-never = 不限
build-save = 保存
build-leave-title = 不保存就离开？
build-leave-body = 刚才的改动会丢失。
build-discard = 离开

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

## The daily challenge

challenge-call = 把{ $start }变成{ $goal }
challenge-task = 掷完{ $rolls }次，手里要有{ $goal }枚筹码
challenge-rules = 今天人人掷出的骰子都一样。除加注外，每注最多{ $limit }。结束时还在桌上的注按本金计算。
challenge-progress = 已掷{ $roll }/{ $rolls }次，目标{ $goal }
challenge-roll = { $count ->
    [0] 已收桌
    [1] 最后一掷
   *[other] 掷骰·剩{ $count }次
}
challenge-goal = 目标{ $goal }
challenge-goal-met = ✓ { $goal }
challenge-made = 达成目标！
challenge-missed = 没能达成目标
challenge-won = 你掷了{ $rolls }次，把{ $start }变成了{ $chips }。目标是{ $goal }。
challenge-ahead = 你赢了庄家，把{ $start }变成了{ $chips }，离目标还差{ $gap }。
challenge-behind = 你带着{ $start }进场，带着{ $chips }离场。目标是{ $goal }。
challenge-broke = 一共{ $rolls }次，掷到第{ $roll }次，{ $start }枚筹码就全输了。注下小一点，能玩得更久。
