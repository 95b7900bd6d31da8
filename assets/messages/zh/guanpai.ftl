game-name = 关牌
game-tagline = 两人一副牌，先出完的获胜。
mode-classic-about = 54 张牌全部发完，对手的牌可以算出来。
mode-classic-caption = 一局定输赢，每人 27 张
mode-hidden = 暗牌
mode-hidden-about = 暗牌每人 18 张，另有 18 张谁也看不到。
mode-daily-about = 今天人人拿到同一副牌，面对同一位对手。这副牌能赢，但光靠提示赢不了。
summary-rivals = 对手 { $done }/{ $count }
summary-puzzles = 残局 { $done }/{ $count }

control-raise = 选中或放下一张牌
control-clear = 放下所有的牌
control-play = 打出选中的牌
control-pass = 不出
control-hint = 下一个提示
control-take-back = 悔牌（练习时）
control-start-over = 重来（练习时）
control-surrender = 认输
control-counter = 打开或关闭记牌器
control-history = 出牌记录

## Custom game

options = 自选对局
play-classic = 打经典
play-hidden = 打暗牌
opponent = 对手
bot-random = 随机电脑
bot-easy = 简单电脑
bot-normal = 普通电脑
bot-master = 大师电脑
bot-random-about = 能出什么就随便出什么，适合用来熟悉牌型。
bot-easy-about = 只要能出，就先出最小的牌。
bot-normal-about = 会规划自己的手牌，不轻易拆开顺子。
bot-master-about = 会搜索必胜的打法，一旦找到就绝不失手。
option-runs = 连牌最大到 A
runs-to-ace = 连到 A
runs-to-two = 连到 2
totals = 累计：你得 { $yours } 分，{ $name }得 { $theirs } 分
reset-score = 得分清零

## The counter and the history

option-counter = 记牌器
counter-theirs = 对手剩 { $count } 张
counter-unseen = 还有 { $count } 张没见过
history = 出牌记录
history-button = 记录
history-empty = 还没有人出牌。

## The ladder

mode-ladder = 天梯
mode-ladder-caption = 挑战八位对手
mode-ladder-about = 八位对手，一位比一位难打。
ladder-target = 先得 { $points } 分者胜
ladder-score = { $points } / { $target } 分
ladder-record = { $won } 胜 { $lost } 负
ladder-locked = 先赢了{ $name }再来。
ladder-start = 开始挑战
ladder-next-deal = 下一局
ladder-finish-deal = 和{ $name }打完这局
ladder-next-rival = 下一位对手
ladder-rematch = 再次挑战
ladder-won = 你赢了{ $name }！
ladder-lost = 这场输给了{ $name }
ladder-topped = 赢了{ $name }，登顶！
ladder-forfeit = 对手得 { $points } 分，整场比赛也就输了。

rival-doudou = 豆豆
rival-doudou-style = 今年九岁，有大牌就忍不住要出。等他把大牌出完就好办了。
rival-doudou-greeting = 作业我写完了……差不多吧。
rival-doudou-boast = 炸！看见没有？
rival-doudou-shock = 啊，这不算！
rival-doudou-nearly-out = 你猜我还剩什么？
rival-doudou-won = 我要告诉全班同学！
rival-doudou-lost = 这把是练手的。
rival-doudou-beaten = 你等着，我去叫我爸！

rival-qian = 钱老板
rival-qian-style = 大牌总要留到最后才舍得出。趁他不要，赶快跑牌。
rival-qian-greeting = 小本生意，概不赊账。
rival-qian-boast = 这回可是下了血本。
rival-qian-shock = 太浪费了！
rival-qian-nearly-out = 快关门了。
rival-qian-won = 小赚一点，下次再来。
rival-qian-lost = 好牌全压在手里了。
rival-qian-beaten = 这笔账我认了。

rival-mei = 梅姨
rival-mei-style = 先出小牌，能压就压，拆了顺子也不心疼。
rival-mei-greeting = 来来来，坐。吃了吗？
rival-mei-boast = 哎呀，这几张能一起出吧？
rival-mei-shock = 哎呀，吓我一跳！
rival-mei-nearly-out = 我可快出完了。
rival-mei-won = 好了，收拾完了。
rival-mei-lost = 光顾着说话了。
rival-mei-beaten = 真行！去找林老师试试。

rival-lin = 林老师
rival-lin-style = 整手牌都有计划，不轻易拆牌，只是从不记牌。
rival-lin-greeting = 上课了，认真一点。
rival-lin-boast = 这是重点，要记住。
rival-lin-shock = 这一手书上可没有。
rival-lin-nearly-out = 还有两分钟下课。
rival-lin-won = 回去好好复盘。
rival-lin-lost = 做对了，满分。
rival-lin-beaten = 我没什么可教你的了。

rival-fei = 阿飞
rival-fei-style = 先出长牌，要得起就一定要。输得不少，可每次都输不了几分。
rival-fei-greeting = 快点，我还有一单要送。
rival-fei-boast = 让一让！
rival-fei-shock = 哎，红灯！
rival-fei-nearly-out = 马上就到。
rival-fei-won = 已送到，给个好评！
rival-fei-lost = 走错路了。
rival-fei-beaten = 你比我还快，服了。

rival-zhou = 老周
rival-zhou-style = 老船长眼力好，牌过一半就能算到底。要赢他得趁早。
rival-zhou-greeting = 不急，水还平着呢。
rival-zhou-boast = 大浪来了！
rival-zhou-shock = 好大的风！
rival-zhou-nearly-out = 快靠岸了。
rival-zhou-won = 到岸，下船。
rival-zhou-lost = 一开船就走偏了。
rival-zhou-beaten = 这条船，你来开。

rival-xiaoman = 小满
rival-xiaoman-style = 每张牌都记得，出牌全凭感觉。她从不算到底，这就是你的机会。
rival-xiaoman-greeting = 你出吧，我听着呢。
rival-xiaoman-boast = 高音来了。
rival-xiaoman-shock = 这下有点感觉了。
rival-xiaoman-nearly-out = 最后一首。
rival-xiaoman-won = 感觉对了而已。
rival-xiaoman-lost = 没跟上拍子。
rival-xiaoman-beaten = 可以啊，我奶奶想见见你。

rival-yu = 余奶奶
rival-yu-style = 打了七十年的牌，一眼看到底；就算要输，也一分都不多给。
rival-yu-greeting = 先喝口茶，慢慢来。
rival-yu-boast = 这是给你留的。
rival-yu-shock = 就等你这一手呢。
rival-yu-nearly-out = 我剩什么，你算出来了吧？
rival-yu-won = 孩子，这把早就定了。
rival-yu-lost = 不错，再来。
rival-yu-beaten = 好啊，这个位子归你了。

## The table

you = 你
south = 南家
north = 北家
running-score = { $points } 分
unseen = { $count } 张暗牌
lower-all = 重选
hint = 提示
pass = 不出
passed = 不要
cannot-beat = 要不起
play-cards = 出牌
surrender = 认输
surrender-title = 要认输吗？
surrender-winnable = 这局可以重打，不计入累计得分。
surrender-daily = 这一次算你输，今天的这副牌还可以重打。
surrender-body = 本局算你输，对手得 { $points } 分。
tip-choose = 点击一张牌，或拖过多张牌。
    .touch = 点一张牌，或用手指滑过多张牌。
    .gamepad = 下方键选牌，左方键出牌，上方键提示，LB 不出。
keys-move = 移动
keys-raise = 选牌
name-wins = { $name }赢了

kind-single = 单张
kind-pair = 对子
kind-triple = 三张
kind-straight = 顺子
kind-pair-run = 连对
kind-triple-run = 飞机
kind-bomb = 炸弹
kind-rocket = 王炸
kind-single-about = 任意一张牌
kind-pair-about = 两张点数相同
kind-triple-about = 三张相同，不能带牌
kind-straight-about = 五张或更多连续的单张
kind-pair-run-about = 两组或更多连续的对子
kind-triple-run-about = 两组或更多连续的三张
kind-bomb-about = 能压其他牌型
kind-rocket-about = 大小王，什么都能压

status-first-lead = 最小的牌在你手上，你先出。
status-lead = 轮到你出牌，出什么都行。
status-follow = 上一手是{ $kind }，要不要？
status-must-pass = 没有牌大过上一手。
status-their-turn = 等{ $name }出牌…
status-hint = 提示 { $index } / { $count }
status-last = 最后一手

why-over = 本局已经结束。
why-not-your-turn = 还没轮到你。
why-must-lead = 轮到你先出，不能不出。
why-not-held = 你手里没有这些牌。
why-no-cards = 请先选牌。
why-extra-cards = 不能带牌：顺子、连对和飞机里，每个点数的张数要一样。
why-joker-in-run = 王只能单出，或者大小王一起出。
why-not-in-a-row = 这些牌的点数不连续。
why-two-in-run = 本桌的连牌最大到 A。
why-short-straight = 顺子至少要五张。
why-too-low = 不够大，管不上。
why-rocket = 王炸最大，要不起。
why-bomb = 只有更大的炸弹或王炸才能压过炸弹。
why-wrong-kind = 需要更大的{ $kind }，或者炸弹。
why-wrong-length = 上一手是 { $count } 张，你也得出 { $count } 张。

## The result and the review

deal-again = 再来一局
ending-won-out = 你先出完了，{ $name }手里还剩 { $count } 张。
ending-won-shut-out = 全关！{ $name }的 { $count } 张牌一张也没出，得分加倍。
ending-won-surrender = { $name }认输了，手里还剩 { $count } 张。
ending-lost-out = { $name }先出完了，你手里还剩 { $count } 张。
ending-lost-shut-out = 被{ $name }全关了：你的 { $count } 张牌一张也没出，失分加倍。
ending-lost-surrender = 你认输了，手里还剩 { $count } 张。
ending-won-surrender-shut-out = { $name }一张牌没出就认输了，{ $count } 张算全关，得分加倍。
ending-lost-surrender-shut-out = 你一张牌没出就认输了，{ $count } 张算全关，失分加倍。
ending-last-play = 最后一手
ending-in-hand = 剩牌
fact-totals = 你 : { $name }

review = 复盘
review-working = 正在推算：共 { $turns } 手，已算出 { $solved } 手…
review-threw-away = 你本来必胜，却在第 { $turn } 手错过了。
review-flawless = 打得好：拿到必胜局面之后，你一步也没有走错。
review-gave-up = 认输的时候，你其实是必胜的。
review-never-winning = 这副牌起手就输了：对手不出错，怎么打都赢不了。看看「心得」吧。
review-sound-from = 从第 { $turn } 手起没有错过胜机，再往前没能算完。
review-sound-so-far = 从第 { $turn } 手起没有错过胜机，正在往前推算…
review-unknown = 这个局面变化太多，没能算完。再次打开复盘会接着算。
review-hidden = { $verdict }（按双方明牌推算。）
review-yours = 你的手牌
review-theirs = 对手的手牌
review-to-beat = 上一手
review-lead = 任意出牌
review-you-played = 你出
review-they-played = 对手出
review-better = 这样必胜
review-turn = 第 { $turn } / { $turns } 手
review-previous = 前一手
review-next = 后一手
review-show = 查看失误
review-show-next = 下一处失误
review-surrendered = 认输
review-saving = 只剩 { $count } 张
review-outlook = 形势
review-you-win = 你必胜
review-they-win = 对手必胜
review-solving = 正在推算…
review-too-deep = 还算不清
review-try = 从这手重打
review-try-theirs = 换边来打

lessons = 心得
lesson-cards = 看看牌力
lesson-cards-go = 查看起手牌
lesson-cards-text = 你的牌要 { $plays } 手出完，对手要 { $their-plays } 手；2 和王你有 { $top } 张，对手 { $their-top } 张；炸弹你有 { $bombs } 个，对手 { $their-bombs } 个。{ $moral }
lesson-cards-close = 论牌力你并不差，输在牌型不对路。
lesson-cards-open = 论牌力你并不差，换个开局试试。
lesson-cards-plays = 散牌一张就是一手。趁对手出牌时顺掉散牌，连牌不要拆。
lesson-cards-top = 对手大牌多，总能抢回出牌权。多出连牌，大牌就管不上。
lesson-cards-bombs = 有炸弹就随时能抢回出牌权。长牌要早出，别被关在手里。
lesson-points = 少输几分
lesson-points-go = 查看这一手
lesson-points-saving = 剩一张就输一分，你剩了 { $left } 张。第 { $turn } 手换个打法，不管对手怎么出，最多只剩 { $fewer } 张。
lesson-points-least = 剩一张就输一分。你只剩一张，已经输得最少了。
lesson-points-none = 剩一张就输一分，赢不了就尽量多跑牌。
lesson-swap = 换边试试
lesson-swap-go = 换边来打
lesson-swap-text = 对手的牌从第 { $turn } 手起就是必胜。你来打这手牌，电脑拿你的牌防守，看能不能赢下来。
lesson-swap-none = 还没算出对手从哪一手起必胜。

## Practice

practice = 残局
pack-first = 入门
pack-easy = 茶馆
pack-club = 牌社
pack-hard = 老手
pack-expert = 高手
pack-master = 宗师
pack-deals = 整副必胜局
puzzles-about =
    双方明牌，第一手只有一种打法能赢。不看提示、不悔牌就能得星。
    已破解 { $won } / { $count } 关
deals-about =
    整副牌，已经算出必胜。你先出，对手是大师电脑，复盘能算清每一手。
    已赢 { $won } / { $count } 局
play-puzzle = 挑战第 { $number } 关
play-deal = 挑战第 { $number } 局
mode-winnable = 必胜局
winnable-board = 已算出必胜
next-deal = 下一局
same-deal = 重打这局
puzzle-title = { $pack }第 { $number } 关
practice-title = 从第 { $turn } 手重打
take-back = 悔牌
start-over = 重来
next-puzzle = 下一关
outlook-won = 你有必胜的打法
outlook-slipped = 胜机已经错过
outlook-lost = 对手不出错就必胜
note-lead = 你先出，只有一种打法能赢。
note-follow = 要不要？只有一种打法能赢。
note-slipped = 胜机错过了。可以悔牌，也可以打下去看看为什么。
note-hint = 想想{ $kind }。再点一次提示就给出答案。
note-hint-pass = 这一手让过去，不出。
puzzle-starred = 破解成功，得一颗星
puzzle-starred-body = 没看提示，也没悔牌，赢下了不会出错的对手。
puzzle-solved = 破解成功
puzzle-solved-body = 下次不看提示、不悔牌，就能得到一颗星。
practice-won = 你先出完了
practice-won-body = 这副牌原来可以这样赢。
practice-lost = 对手先出完了
practice-lost-body = 你还剩 { $count } 张。

## Online

waiting-anyone = 等待对手…
waiting-friends = 等待朋友加入…

## How to play

help-lowest = 最小
help-highest = 最大
help-beats = 压过
help-goal-title = 先出完手牌
help-goal =
    每人 27 张牌，拿到 ♠3 的人先出。点数从 3 到 A 依次变大，再往上是 2、小王（月亮）和大王（太阳）。花色不分大小。

    先出完的人获胜，对手每剩一张牌就得 1 分。如果对手一张都没出，就是「全关」，得分加倍。
help-plays-title = 牌型
help-turns-title = 压过，或者不出
help-turns =
    先出的人可以出任何牌型。另一方要用牌型和张数相同、点数更大的牌压过，也可以不出。一方不出，另一方就接着任意出牌。

    炸弹能压其他牌型和更小的炸弹，王炸最大。

    连牌可以连到 2，但不能含王，也不能首尾相接。任何牌型都不能带牌。
help-choosing-title = 选牌
help-choosing =
    点击一张牌可以选中或放下，也可以拖过多张牌：拖动时会自动挑出连牌，跳过多余的牌。点右键全部放下。

    用键盘时，← 和 → 移动，按「{ $raise }」选牌；也可以直接输入点数，T 是 10，B 和 R 是小王和大王。按「{ $play }」出牌，按「{ $pass }」不出。

    按「{ $hint }」可以依次查看所有能出的牌。
    .touch =
        点一张牌可以选中或放下，也可以用手指滑过多张牌：滑动时会自动挑出连牌，跳过多余的牌。可以从一行滑到另一行。

        点「重选」全部放下，点「提示」可以依次查看所有能出的牌。
    .gamepad =
        用十字键左右移动，按十字键的下可以全部放下。下方键可以选中或放下一张牌。

        左方键出牌，LB 不出，上方键可以依次查看所有能出的牌。在残局里，LT 悔牌，RT 重来。
help-tables-title = 其他玩法
help-tables =
    「暗牌」模式每人 18 张，另有 18 张不发。拿到最小一张牌的人先出。

    「天梯」有八位对手，先得够分数的一方赢下整场。在「自选对局」里可以选择电脑对手、打暗牌、打开记牌器，也可以让连牌最大到 A。每局结束后，「复盘」会找出错过胜机的那一手；想练牌可以打「残局」。

    联机时每一手都有时间限制。掉线或关闭游戏后，座位会保留 40 秒。

## Unfinished matches

progress-cards = 你剩 { $yours } 张，对手剩 { $theirs } 张
forfeit-points = 如果放弃，这一局算输，对手得 { $points } 分。
