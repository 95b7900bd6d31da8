game-name = 关牌
game-tagline = 两人一副牌，先出完的获胜。
mode-classic-about = 54 张牌全部发完，对手的牌可以算出来。
mode-hidden = 暗牌
mode-hidden-about = 每人 18 张，另有 18 张谁也看不到。

control-raise = 选中或放下一张牌
control-clear = 放下所有的牌
control-play = 打出选中的牌
control-pass = 不出
control-hint = 下一个提示
control-surrender = 认输

## Table options

options = 牌桌选项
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
totals = 累计得分：你 { $yours }，{ $name } { $theirs }
reset-score = 得分清零

## The table

you = 你
south = 南家
north = 北家
running-score = { $points } 分
unseen = { $count } 张暗牌
lower-all = 重选
hint = 提示
pass = 不出
passed = 不出
play-cards = 出牌
surrender = 认输
surrender-title = 要认输吗？
surrender-body = 本局算你输，对手得 { $points } 分。
tip-choose = 点击一张牌，或拖过多张牌。
    .touch = 点一张牌，或用手指滑过多张牌。
keys-move = 移动
keys-raise = 选牌
name-wins = { $name } 获胜

kind-single = 单张
kind-pair = 对子
kind-triple = 三张
kind-straight = 顺子
kind-pair-run = 连对
kind-triple-run = 三顺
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

status-first-lead = 最小的牌在你手上，由你先出，牌型不限。
status-lead = 轮到你领出，牌型不限。
status-follow = 压过对方的{ $kind }，或者不出。
status-must-pass = 没有能压过的牌。
status-their-turn = 等待 { $name } 出牌…
status-hint = 提示 { $index } / { $count }
status-last = 最后一手

why-over = 本局已经结束。
why-not-your-turn = 还没轮到你。
why-must-lead = 由你领出，必须出牌。
why-not-held = 你手里没有这些牌。
why-no-cards = 请先选牌。
why-extra-cards = 不能带牌：连牌的每个点数须同为一张、两张或三张。
why-joker-in-run = 王只能单出，或者大小王一起出。
why-not-in-a-row = 这些牌的点数不连续。
why-two-in-run = 本桌的连牌最大到 A。
why-short-straight = 顺子至少要五张。
why-too-low = 不够大，压不过。
why-rocket = 王炸最大，压不过。
why-bomb = 只有更大的炸弹或王炸才能压过炸弹。
why-wrong-kind = 需要更大的{ $kind }，或者炸弹。
why-wrong-length = 对方出了 { $count } 张，你的张数必须相同。

## The result and the review

deal-again = 再来一局
fact-cards-left = 剩余张数
fact-shut-out = 全关，得分加倍
fact-totals = 你 : { $name }

review = 复盘
review-working = 正在推算牌局… { $percent }%
review-threw-away = 你本来必胜，却在第 { $turn } 手错过了。
review-flawless = 打得好：拿到必胜局面之后，你一步也没有走错。
review-never-winning = 你始终没有必胜的机会：只要对手不出错，怎么打都会输。
review-unknown = 后半局没有错过胜机；开局变化太多，没能算完。
review-hidden = （按双方明牌推算。）
review-yours = 你的手牌
review-theirs = 对手的手牌
review-to-beat = 要压的牌
review-lead = 自由领出
review-you-played = 你出
review-they-played = 对手出
review-better = 这样必胜
review-turn = 第 { $turn } / { $turns } 手
review-show = 查看失误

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
    领出的人可以出任何牌型。另一方要用牌型和张数相同、点数更大的牌压过，也可以不出。一方不出，另一方就重新领出。

    炸弹能压其他牌型和更小的炸弹，王炸最大。

    连牌可以连到 2，但不能含王，也不能首尾相接。任何牌型都不能带牌。
help-choosing-title = 选牌
help-choosing =
    点击一张牌可以选中或放下，也可以拖过多张牌：拖动时会自动挑出连牌，跳过多余的牌。点右键全部放下。

    用键盘时，← 和 → 移动，{ $raise } 选牌；也可以直接输入点数，T 是 10，B 和 R 是小王和大王。{ $play } 出牌，{ $pass } 不出。

    按 { $hint } 可以依次查看所有能出的牌。
    .touch =
        点一张牌可以选中或放下，也可以用手指滑过多张牌：滑动时会自动挑出连牌，跳过多余的牌。可以从一行滑到另一行。

        点「重选」全部放下，点「提示」可以依次查看所有能出的牌。
help-tables-title = 其他玩法
help-tables =
    「暗牌」模式每人 18 张，另有 18 张不发。拿到最小一张牌的人先出。

    在「牌桌选项」里可以选择四种电脑对手，也可以让连牌最大到 A。每局结束后，「复盘」会找出错过胜机的那一手。

    联机时每一手都有时间限制。掉线或关闭游戏后，座位会保留 40 秒。

## Unfinished matches

progress-cards = 你剩 { $yours } 张，对手剩 { $theirs } 张
forfeit-points = 如果放弃，这一局算输，对手得 { $points } 分。
