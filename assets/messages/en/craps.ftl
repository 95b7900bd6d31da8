game-name = Craps
game-tagline = Two dice, a full table, and the true odds of every bet.
mode-classic-about = The game as it began. Two rolls at most: win at once, or match your total.
mode-classic-caption = One bet, two rolls
mode-casino = Casino
mode-casino-about = The whole table, from the pass line to the fire bet.
mode-casino-caption = The whole table
mode-daily-about = The same dice for everyone today. Grow a small stake by half before the table closes. Your own chips stay at home.
summary-chips = { $chips } chips
summary-lessons = { $taken } of { $count } lessons

control-roll = Roll
control-less = Smaller chip or stake
control-more = Larger chip or stake
control-repeat = Repeat the last bets
control-clear = Take all bets down
control-statistics = Statistics

## Both modes

chips = Chips
roll = Roll
rolling = The dice are out…
rolls = Rolls
result-broke = Out of chips
result-bank-broken = You broke the bank!
result-broke-remark = The house has raked in the last of them. At your best you held { $most }, and a fresh start gives you { $fresh }.
result-bank-broken-remark = The house cannot cover another bet of yours. It offers you a fresh start with { $fresh }.
fresh-start = Fresh start

## Classic

roll-again = Roll again
new-round = New round
stake = Stake
a-win-pays = A win pays
wins = Wins
losses = Losses
streak = Streak
streak-won = { $count } won
streak-lost = { $count } lost
dice = Dice
first-die = First die
second-die = Second die
total = Total
noted = Noted
outcome = Result
classic-motto = 7 OR 11 WINS  ·  2, 3 OR 12 LOSES  ·  ANY OTHER: ONE MORE ROLL
classic-odds = Pays { $pays }  ·  Chance to win { $chance }  ·  House edge { $edge } ({ $percent })
classic-ready = Choose your stake, and roll.
classic-natural = { $total } on the first roll. You win { $chips }!
classic-craps = { $total } is craps. You lose { $chips }.
classic-noted = { $noted } is noted. Roll it again to win.
classic-matched = { $noted } again. You win { $chips }!
classic-missed = { $total } is not { $noted }. You lose { $chips }.
log-empty = Every roll will be listed here.
log-natural = Won { $chips }
log-craps = Lost { $chips }
log-noted = One more
log-matched = Won { $chips }
log-missed = Lost { $chips }

## The casino table

on-table = On the table
chip = Chip
repeat = Repeat
clear = Clear
take-down = Take down
tap-again = Tap it again to add { $chips }.
section-line = Line
section-come = Come
section-place = Place
section-center = Centre
section-more = More
tool-take = TAKE
puck-on = ON
puck-off = OFF
felt-pass = PASS LINE
felt-dont-pass = DON’T PASS BAR
felt-dont-come = DON’T COME BAR
felt-odds = ODDS
felt-odds-limit = { $odds } ODDS
felt-six = SIX
felt-nine = NINE
felt-place = PLACE
felt-buy = BUY
felt-lay = LAY
felt-big = BIG
felt-double = PAYS DOUBLE
felt-hops = HOPS { $easy }  ·  DOUBLES { $hard }

call-bets = Place your bets
call-natural = { $total }! The pass line wins
call-craps = { $total }, craps
call-point-is = The point is { $total }
call-point-made = { $total }! The point is made
call-seven-out = Seven out. New shooter
call-hard = Hard { $total }, and the point is still { $point }
call-other = Rolled { $total }, and the point is still { $point }
call-net = net { $chips }

advice-start = New here? Put a chip on the pass line, and roll.
advice-empty = The table is bare. Place a bet, or repeat your last ones.
advice-come-out = Come-out roll: 7 or 11 wins for pass, and 2, 3 or 12 loses.
advice-odds = You can add odds to your line bet. They pay at true odds.
advice-point = The shooter needs { $point } again before a 7.
advice-pointing = Point at any bet to learn it. Click to add a chip; right click to take it down.
    .touch = Tap any bet to learn it, and again to add a chip.
nothing-to-repeat = None of your last bets can be made again now.
nothing-to-clear = There is no bet that can be taken down.

refused-rack = That costs { $cost }, and you have { $rack } in hand.
refused-odds = The odds here can come to { $limit } at most.
refused-point-on = This bet can be made only while no point is on.
refused-point-off = This bet can be made only while a point is on.
refused-no-flat = Odds need a line or come bet to stand behind.
refused-has-rolled = This bet can be made only before a shooter’s first roll.
refused-not-after-seven = This bet can be made only before a shooter’s first roll, or right after a 7.
refused-nothing = You have no chips there.
refused-must-stay = This bet stays until it wins or loses.
refused-other = That cannot be done now.

## House rules

control-call = Call a bet on or off
control-house = House rules
house-rules = House rules
house-rules-about = Casinos differ, and the small print moves the edge. New rules apply as soon as you have no bets on the table.
house-reset = Usual rules
house-game = Game
house-game-about = In crapless craps, 2, 3, 11 and 12 are points too. Pass cannot lose at once, but 11 no longer wins, and there is no don’t side.
house-standard = Standard
house-crapless = Crapless
house-odds = Most odds
house-odds-about = Odds have no edge, so the more you may put behind a bet, the less the house keeps of all that you wager.
house-field = Field on 12
house-field-about = A field that pays triple on 12 has half the edge.
house-commission = Commission
house-commission-about = Buy and lay bets cost 5%. They are cheaper where that is paid only on a win.
house-up-front = Up front
house-on-win = On a win
house-minimum = Minimum
house-minimum-about = The least on one bet. Odds and the bets in the centre still take a single chip.
house-maximum = Maximum
house-maximum-about = The most on one bet, not counting its odds. It is what stops a doubling system.
house-no-limit = No limit
house-pass-with-odds = Pass with { $odds } odds
section-put = Put
felt-put = PUT
felt-crapless-pass = CRAPLESS PASS LINE
felt-triple = PAYS TRIPLE
felt-triple-twelve = 12 PAYS TRIPLE
felt-minimum = MIN { $limit }
felt-maximum = MAX { $limit }
felt-house-due = NEW RULES ONCE THE TABLE IS BARE
felt-house-due-short = CHANGE DUE
call-on = Call on
call-off = Call off
next-called-off = rests until you call it on
standing-called-on = Your { $stake } would win { $wins }. It is called on for come-outs.
advice-come-out-crapless = Come-out roll: 7 wins for pass, and any other total is the point.
crapless-pass = 7 at once; any other total is the point, to be rolled before a 7.
crapless-odds-pass = More on your pass bet at true odds: from 1× on 2 or 12 to 5× on 6 or 8.
crapless-fire = The shooter makes 4, 5 or 6 of the ten points in one turn.
times-odds-pass = More on your pass bet at true odds: up to { $times }× its stake.
times-odds-dont-pass = More on your don’t pass bet at true odds: enough to win { $times }× its stake.
on-win-buy = { $n } before a 7 at true odds, for 5% of the stake if it wins.
on-win-lay = A 7 before { $n } at true odds, for 5% of the win. Always working.
triple-field = One roll. 2 pays double, and 12 triple.
refused-minimum = This table’s minimum is { $limit }.
refused-maximum = This table’s maximum is { $limit }.
refused-always-works = This bet always works, and cannot be called off.
bet-put = Put { $n }
about-put = { $n } before a 7, at even money. It takes odds, and works on a come-out.
bet-odds-put = Put odds on { $n }
about-odds-put = True odds behind your put bet. Off on a come-out roll.

## What a bet is

pays = Pays { $prices }
pays-in-full = Pays { $prices }, in full on a stake of { $stake }
house-edge = House edge
house-edge-on = House edge on { $stake }
house-edge-unrounded = Edge before rounding
exactly = exactly { $fraction }
next-roll = Next roll:
next-wins = ✓ wins on { $rolls }
next-loses = ✗ loses on { $rolls }
next-returned = returned on { $rolls }
next-travels = → travels on { $rolls }
next-off = off until a point is on
next-nothing = nothing settles it yet
any-other = the rest
list-comma = ,{ " " }
standing-chance = Chance to win: { $chance }
standing-room = You may put up to { $limit } here.
standing-stays = Your { $stake } would win { $wins }. It has to stay.
standing-free = Your { $stake } would win { $wins }. You may take it down.

bet-pass = Pass line
about-pass = 7 or 11 at once, or else the point again before a 7.
bet-dont-pass = Don’t pass
about-dont-pass = 2 or 3 at once, or else a 7 before the point comes again.
bet-odds-pass = Pass odds
about-odds-pass = More on your pass bet at true odds: up to 3×, 4× or 5× its stake.
bet-odds-dont-pass = Don’t pass odds
about-odds-dont-pass = More on your don’t pass bet at true odds: up to 6× its stake.
bet-come = Come
about-come = A pass bet with the next roll as its own come-out.
bet-dont-come = Don’t come
about-dont-come = A don’t pass bet with the next roll as its own come-out.
bet-come-on = Come on { $n }
about-come-on = { $n } before a 7. Click to add odds.
    .touch = { $n } before a 7. More chips go on its odds.
bet-dont-come-on = Don’t come on { $n }
about-dont-come-on = A 7 before { $n }. Click to add odds.
    .touch = A 7 before { $n }. More chips go on its odds.
bet-odds-come = Come odds on { $n }
about-odds-come = True odds behind your come bet. Off on a come-out roll.
bet-odds-dont-come = Don’t come odds on { $n }
about-odds-dont-come = True odds behind your don’t come bet. Always working.
bet-place = Place { $n }
about-place = { $n } before a 7. Stays up after a win; off on a come-out roll.
bet-buy = Buy { $n }
about-buy = { $n } before a 7 at true odds, for 5% of the stake, paid at once.
bet-lay = Lay { $n }
about-lay = A 7 before { $n } at true odds, for 5% of the win up front. Always working.
bet-big = Big { $n }
about-big = { $n } before a 7. Placing the same number pays more.
bet-hard = Hard { $n }
about-hard = { $n } as a double, before a 7 or any other { $n }.
bet-field = Field
about-field = One roll. 2 and 12 pay double.
bet-any-seven = Any seven
about-any-seven = One roll: a 7, made any way.
bet-any-craps = Any craps
about-any-craps = One roll: 2, 3 or 12.
bet-two = Two
about-two = One roll: both dice show 1.
bet-three = Three
about-three = One roll: a 1 and a 2.
bet-eleven = Eleven
about-eleven = One roll: a 5 and a 6.
bet-twelve = Twelve
about-twelve = One roll: both dice show 6.
bet-c-and-e = C & E
about-c-and-e = One roll, split between any craps and eleven. 11 pays more.
bet-horn = Horn
about-horn = One roll, split over 2, 3, 11 and 12. The 2 and 12 pay more.
bet-world = World
about-world = One roll, split over 2, 3, 7, 11 and 12. A 7 breaks even.
bet-hop = Hop { $n }-{ $m }
about-hop = One roll: these two faces, in either order.
bet-fire = Fire
about-fire = The shooter makes 4, 5 or all 6 different points in one turn.
bet-small = Small
about-small = Each of 2, 3, 4, 5 and 6 before any 7.
bet-tall = Tall
about-tall = Each of 8, 9, 10, 11 and 12 before any 7.
bet-all = All
about-all = Each of the ten other totals before any 7.

## Learning

learn = Learn craps
sentences = { $first } { $second }
list-semicolon = ;{ " " }
lessons = Lessons
lessons-about = The table, one bet at a time. Then drills, until you can pay each bet like a dealer.
lessons-taken = { $taken } of { $count } taken
night = A night out
night-about = Buy in, hear the dealers call the game, and find out at the end how much was luck.
lab = The lab
lab-about = Pick a betting system or build your own, watch it play, and test it over 10,000 visits.

## Lessons

lesson-go-on = Go on
lesson-next = Next lesson
lesson-roll = Roll the dice
lesson-stake = Bet { $stake } on { $bet }
lesson-take-down = Take down { $bet }
lesson-too-much = That is too much. Pick a smaller chip: { $missing } more will do.
lesson-how-to-take-down = Right click it, or press Delete on it.
    .touch = Use Take down, or the cross in the tray.
lesson-free = Your turn, with fair dice
lesson-free-body = Play the bets that you know for as long as you like. These chips are only for practice. When you are ready, try the drill.

lesson-pass = The pass line
lesson-pass-about = Come-out and point
lesson-pass-1 = Most of this table can wait. The game is one bet, that the shooter will win: the pass line. The lesson lends you the chips, and for now it picks the dice.
lesson-pass-2 = The black puck says OFF, so this is a come-out roll. A 7 or an 11 wins at once.
lesson-pass-3 = A natural! Pass pays even money, so you won { $chips } and have your stake back. Bet again.
lesson-pass-4 = A come-out can lose at once too: on 2, 3 or 12. Those three are called craps.
lesson-pass-5 = Craps, and the house takes your { $chips }. Eight rolls in 36 win a come-out, and only four lose it. Once more.
lesson-pass-6 = The other 24 rolls are a 4, 5, 6, 8, 9 or 10. See what one of those does.
lesson-pass-7 = 6 is now the point, and the puck is ON. Your bet has to stay. It wins if 6 comes again before a 7: now the 7 is your enemy.
lesson-pass-8 = A 9 means nothing to this bet. The shooter rolls on until a 6 or a 7, however long that takes.
lesson-pass-9 = The point is made: you win { $chips }, and a new come-out follows. In the long run the house keeps { $edge } of each pass bet. That is its edge, and few bets have less.

lesson-odds = Taking odds
lesson-odds-about = The one fair bet
lesson-odds-1 = The best bet in the casino is hardly marked on the felt. It needs a pass bet to stand behind.
lesson-odds-2 = It needs a point too.
lesson-odds-3 = Three rolls make a 4 and six make a 7, so the true odds are 2 to 1 against you. Chips behind the line are paid just that. Here you may put up to three times your bet.
lesson-odds-4 = The odds win and lose together with the pass bet.
lesson-odds-5 = You win { $chips }: even money on the line, and 2:1 on the odds. Bet again, for another point.
lesson-odds-6 = Each point has its own price: 2:1 on 4 and 10, 3:2 on 5 and 9, and 6:5 on 6 and 8.
lesson-odds-7 = A 9 pays 3:2, and the house pays no half chips: 5 would win only 7. So make it an even number, with a 5 and a 1 from the tray.
lesson-odds-8 = A stake that is paid in full is called a proper stake. Behind a 6 or an 8, it is a multiple of 5.
lesson-odds-9 = You win { $chips } in all. On proper odds the house edge is { $edge }. They cost nothing, but they do make your wins and losses larger.

lesson-place = Place bets
lesson-place-about = Why 12, and not 10
lesson-place-1 = You need not wait for a number to become the point: you can place it. Place bets rest on a come-out, so first roll a point.
lesson-place-2 = Place the 6. It wins if a 6 comes before a 7, and pays 7:6. Try it with a round 10.
lesson-place-3 = At 7:6, 10 chips should win 11 and two thirds.
lesson-place-4 = You got { $chips }, as the house keeps the fraction. That triples its edge! The bet stays up after a win, so add two chips of 1: at 12 the edge is { $edge }.
lesson-place-5 = Place the 6 and the 8 in multiples of 6. Every 6 chips win 7.
lesson-place-6 = Paid in full: { $chips }. The other numbers take multiples of 5. 5 and 9 pay 7:5, and 4 and 10 pay 9:5. On the 9 the edge is { $edge }.
lesson-place-7 = Now two numbers are working for you.
lesson-place-8 = The 9 wins { $chips }. Unlike a pass bet, a place bet can come down whenever you like.
lesson-place-9 = The 6 is still up, and one total takes every place bet at once.
lesson-place-10 = Seven out: you lose { $chips }, and the dice go to the next shooter. At { $edge }, the 6 and the 8 are nearly as cheap as the line. The other numbers cost far more.

lesson-come = Come bets
lesson-come-about = A point of your own
lesson-come-1 = A pass bet can be made only before a come-out. The come bet is the same bet, for all the other rolls. Begin on the line.
lesson-come-2 = Roll a point.
lesson-come-3 = The point is 8. For a come bet, the very next roll is its own come-out: 7 or 11 wins, and 2, 3 or 12 loses.
lesson-come-4 = Any other total becomes that bet’s own point. Watch the chip.
lesson-come-5 = It has travelled to the 5, and needs a 5 before a 7. It can take odds there, at the same fair price as the line.
lesson-come-6 = Now the line wants an 8, and your come bet a 5.
lesson-come-7 = You win { $chips }: even money, and 3:2 on the odds. Both stakes come back. Make one more come bet.
lesson-come-8 = What would a 7 do now?
lesson-come-9 = It lost on the line and won the new come bet. A come bet on a number would have lost too. The edge is that of pass, { $edge }, but each one is more money at risk.

lesson-dont = The don’t side
lesson-dont-about = Betting on the 7
lesson-dont-1 = Don’t pass bets against the shooter. On the come-out it loses on 7 or 11, and wins on 2 or 3.
lesson-dont-2 = If it won on every craps, you would have the edge. See how the house prevents that.
lesson-dont-3 = The 12 is barred: a tie, and your stake comes back. That one roll gives the house its edge. Bet again.
lesson-dont-4 = The come-out is the dangerous part for this bet.
lesson-dont-5 = Now a 7 before the 10 wins, and you are the favourite. So you lay odds, risking more to win less: 1:2 against 4 and 10, 2:3 against 5 and 9, 5:6 against 6 and 8.
lesson-dont-6 = The proper stakes are multiples of 2, 3 and 6. You may take a don’t bet down, but never do: it is past the danger.
lesson-dont-7 = Seven out, and you win { $chips }. The edge is { $edge }, a shade less than on pass. The rest of the table has just lost, so cheer quietly.
lesson-dont-8 = Don’t come is to don’t pass what come is to pass: the same bet, made while a point is on. It travels behind its number, and you can lay odds there.

lesson-field = The field
lesson-field-about = As good as it looks?
lesson-field-1 = The field is settled by the very next roll. It wins on seven totals, and loses on only four.
lesson-field-2 = It pays even money, and double on 2 and 12.
lesson-field-3 = Double: you win { $chips }. It looks too good to be true. Try again.
lesson-field-4 = The four missing totals are 5, 6, 7 and 8.
lesson-field-5 = Count rolls, not totals: 16 of the 36 win, and 20 lose. The edge is { $edge }, and you pay it on every roll, where a pass bet lasts for three or so.
lesson-field-6 = Big 6 and big 8 win exactly when a place bet would, but pay only even money. The edge is { $edge }. Place the number instead.

lesson-buy = Buy and lay
lesson-buy-about = True odds, for a fee
lesson-buy-1 = The house will sell you true odds on any number, with no line bet, for a commission of 5%. First roll a point.
lesson-buy-2 = Buy the 4. The commission comes out of your rack: 1 chip for 20. That makes the edge { $edge }, which is less than for placing the 4.
lesson-buy-3 = Buying is worth it only on 4 and 10. The other numbers are cheaper to place.
lesson-buy-4 = 2:1 wins { $chips }. A lay bet is the reverse: a 7 before the number, with the commission taken on what you could win.
lesson-buy-5 = Your 40 can win 20, so the commission was 1.
lesson-buy-6 = You win { $chips }. This lay bet has an edge of { $edge }. Odds behind a don’t bet pay the same, with no commission.

lesson-hard = Hardways
lesson-hard-about = Doubles before a 7
lesson-hard-1 = A 4, 6, 8 or 10 is hard when it is a double, and easy when it is not. Roll a point, and then try one.
lesson-hard-2 = Hard 8 wins on two fours, and pays 9:1. So does hard 6, and hard 4 and hard 10 pay 7:1.
lesson-hard-3 = It stays up until an 8 or a 7 is rolled.
lesson-hard-4 = The hard way! You win { $chips }. Bet it again.
lesson-hard-5 = One roll wins this bet. How many lose it?
lesson-hard-6 = An easy 8 loses. Four easy eights and six sevens make the true odds 10 to 1, and you are paid 9. That is an edge of { $edge }.

lesson-center = The centre
lesson-center-about = Big prizes, big edges
lesson-center-1 = The dealers will urge these bets on you, and with reason. Most last one roll. Put a single chip on 11, which they call “yo”.
lesson-center-2 = Two rolls in 36 make 11, so the true odds are 17 to 1.
lesson-center-3 = It paid { $chips }, not 17. The horn is four such bets in one, on 2, 3, 11 and 12. So its proper stake is a multiple of 4.
lesson-center-4 = At most one of its four parts can win.
lesson-center-5 = The 12 won 30 and three parts lost, which leaves { $chips }. The dearest one-roll bet is this one, any seven: it pays 4:1 where 5:1 is fair, an edge of { $edge }.
lesson-center-6 = Dearer still are the long shots on a whole turn. Fire has an edge of { $edge }. Now you know the table: the line, odds, and the 6 and 8 are all that you need.

## Drills

drill = Drill
drill-on = Drill: { $lesson }
drill-mixed = Mixed drill
drill-mixed-best = Mixed drill  ·  best run { $best }
drill-point = { $point ->
    [0] No point is on.
   *[other] The point is { $point }.
}
drill-outcome = You have { $stake } on { $bet }, and the dice show { $total }. What happens to it?
drill-winnings = You have { $stake } on { $bet }, and the dice show { $total }. How much does it win?
drill-stake = Which of these stakes on { $bet } is paid in full?
drill-wins = It wins
drill-loses = It loses
drill-returned = It is a tie
drill-stands = No decision yet
drill-right = Right!
drill-wrong = Not quite.
drill-why-point = With a point on, only the point and the 7 count. The point wins for pass, and the 7 for don’t pass.
drill-why-pass = On its first roll, 7 or 11 wins, and 2, 3 or 12 loses. Any other total becomes its point.
drill-why-dont = On its first roll, 2 or 3 wins, 7 or 11 loses, and 12 ties. Any other total becomes its point.
drill-why-winnings = It pays { $price }, and { $sum } is { $won }.
drill-why-rounded = It pays { $price }, and { $sum } is rounded down to { $won }. That was not a proper stake.
drill-why-stake = It pays { $price }, so a proper stake is a multiple of { $unit }.
drill-score = { $right } of { $count } right
drill-comment = { $stars ->
    [3] Not one slip. You could deal this bet.
    [2] Just one slip. Another round may earn the third star.
    [1] You are getting there. The questions are new each time.
   *[other] This one takes practice. Take the lesson again, or try another round.
}
drill-run = { $right } in a row
drill-best = Your best run is { $best }. The questions come from every lesson that you have taken.
drill-again = Again

## A night out

nights = { $count ->
    [0] No night yet
    [one] One night so far
   *[other] { $count } nights so far
}
nights-tally = { $count ->
    [one] In one night
   *[other] In { $count } nights
}, your bets have cost { $cost } and luck has come to { $luck }.
night-intro =
    The table is open from 20:00 to 23:00, which is { $rolls } rolls. Bet as you please, and cash out when you like.

    Then you get the account that no casino gives: what your bets cost, and what was only luck. The night has its own chips, and the house rules that you last chose in Casino.
buy-in = Buy in for
night-start = Step up to the table
night-resume = Back to the table
night-under-way = Your place is kept, at { $time }
night-leave = Cash out
night-stay = Play on
night-leave-title = Call it a night?
night-leave-bare = You will get the account of your night.
night-leave-bets = Bets that are under way are first rolled to their end, with their odds. All others come down.
night-elsewhere = This night has gone on in another window.
night-damaged = The night that was kept cannot be played on. You can start a new one.

dealer-welcome = New shooter, coming out!
dealer-welcome-means = The dealer slides you your chips: “Good luck.” Place your bets, and roll.
dealer-back = Welcome back. Bets, please!
dealer-back-means = The table is as you left it.
dealer-proper = Make it { $proper }, friend?
dealer-proper-means = A win on { $stake } is rounded down. With { $proper } on { $bet }, the dealer can pay you in full.
dealer-mark = { $variation ->
    [0] { $total }! Mark the { $total }
   *[1] The point is { $total }. Mark it
}
dealer-mark-means = The puck goes on { $total }. The line needs it again before a 7, and can now take odds.
dealer-natural = { $variation ->
    [0] Seven! Front line winner
   *[1] Seven, a natural! Pay the line
}
dealer-natural-means = A 7 on the come-out wins for pass, the front line, and loses for don’t pass. The shooter keeps the dice.
dealer-yo-winner = Yo eleven! Pay the line
dealer-yo-winner-means = An 11 on the come-out wins for pass. Dealers say “yo” so that nobody hears “seven”.
dealer-craps = { $variation ->
    [0] { $total }, craps! Line away
   *[1] Craps, { $total }! Pay the don’ts
}
dealer-craps-means = Craps on the come-out: pass loses, and don’t pass wins. The shooter keeps the dice.
dealer-twelve-craps = Twelve, craps! Bar the don’ts
dealer-twelve-craps-means = Pass loses, but the 12 is barred for don’t pass, which only gets its stake back.
dealer-seven-out = { $variation ->
    [0] Seven out! Line away
   *[1] Seven out. Pay the don’ts
}
dealer-seven-out-means = The 7 came before the point. Pass and the numbers lose, the don’t side wins, and the dice move on.
dealer-winner = { $variation ->
    [0] Winner, { $total }! Pay the line
   *[1] { $total }, a winner! Same good shooter
}
dealer-winner-means = The point is made. Pass and its odds win, and the same shooter comes out again.
dealer-number = { $total }! Pay the { $total }
dealer-number-means = At a crapless table { $total } is a number like any other. Bets on it are paid, and so is the field.
dealer-aces = { $variation ->
    [0] Aces! Double the field
   *[1] Two craps, snake eyes!
}
dealer-aces-means = Two ones. The field pays double and a new come bet loses. The line is not touched.
dealer-ace-deuce = Three craps, ace-deuce!
dealer-ace-deuce-means = A one and a two. The field wins and a new come bet loses. The line is not touched.
dealer-five = { $variation ->
    [0] Five, no field five
   *[1] Fever five!
}
dealer-five-means = Bets on the 5 are paid. “No field” reminds the dealers to take the field bets.
dealer-nine = { $variation ->
    [0] Nine, centre field nine
   *[1] Nina, nine! Pay the field
}
dealer-nine-means = Bets on the 9 are paid, and so is the field, where 9 is printed in the middle.
dealer-yo = Yo eleven! Good field, good come
dealer-yo-means = The field and a new come bet win. Dealers say “yo” so that nobody hears “seven”.
dealer-boxcars = { $variation ->
    [0] Twelve craps, boxcars!
   *[1] Midnight! Pay the field
}
dealer-boxcars-means = Two sixes. The field pays extra and a new come bet loses. The line is not touched.
dealer-hard = { $variation ->
    [0] { $total }, the hard way!
   *[1] Hard { $total }! It came hard
}
dealer-hard-means = { $total } as a double. Bets on the { $total } are paid, and so is hard { $total }.
dealer-easy = { $variation ->
    [0] { $total }, easy { $total }
   *[1] { $total } came easy. Hardway down
}
dealer-easy-means = { $total }, but not as a double. Bets on the { $total } are paid, and hard { $total } loses.

account = Your night’s account
account-bet = Bet
account-wagered = Wagered
account-cost = Cost
account-luck = Luck
account-result = Result
account-total = In all
account-no-bets = You came with { $in }, watched, and leave with { $out }. No cheaper night can be had.
account-story = You came with { $in } and leave with { $out }. Bets like yours cost { $cost } on average, whatever the dice do.
account-lucky = Luck gave you { $luck }.
account-unlucky = Luck took another { $luck }.
account-dear = Chip for chip, your dearest bet was { $bet }. The same { $wagered } on the pass line would have cost { $pass }.
account-cheap = Well chosen: the same { $wagered } on the pass line would have cost no less, at { $pass }.

## The lab

lab-systems = Systems
lab-compare = Compare
lab-build = Build a system
lab-edit = Change
lab-watch = Watch
lab-bankroll = Bankroll
lab-rolls = Rolls a visit
lab-chart = How { $visits } visits ended
lab-chart-across = Chips at the end of a visit
lab-chart-even = Even
lab-too-dear = This bankroll covers none of its bets. Choose a larger one.
lab-not-a-strategy = it is not a strategy, a replay or a backup
lab-ruin-never = Never went broke in { $count } visits.
lab-ruin-one-in = Goes broke about 1 visit in { $count } ({ $percent }).
lab-ruin-in-ten = Goes broke about { $count } visits in 10 ({ $percent }).
lab-ruin-nearly-always = Goes broke nearly every visit ({ $percent }).
lab-ruin-always = Went broke on every visit.
lab-results = It ends { $ahead } of its visits ahead. The middle half leave with { $low } to { $high }. On average it wagers { $wagered }, for a result of { $net }.

system-pass = Pass line
system-pass-about = 10 on the line, and nothing else
system-pass-odds = Pass with full odds
system-pass-odds-about = 10 on the line, and all the odds allowed
system-dont-pass = Don’t pass
system-dont-pass-about = 10 against the shooter
system-iron-cross = Iron cross
system-iron-cross-about = 5, 6, 8 and the field: all but the 7 wins
system-three-point-molly = Three-point Molly
system-three-point-molly-about = The line and two come bets, with full odds
system-martingale = Martingale
system-martingale-about = Doubles after a loss, and leaves 250 ahead

watch-place = visit { $visit }, roll { $roll }
watch-play = Play
watch-pause = Pause
watch-step = Step
watch-fast = Fast
watch-another = Next visit
watch-waits = No new bet.
watch-bets = { $bet }: bets { $stake }
watch-changes = { $bet }: makes it { $stake }
watch-takes-down = { $bet }: comes down
watch-time = Time is up. It leaves with { $chips } ({ $net }).
watch-ruin = Broke: with { $chips } left ({ $net }), it cannot make a bet.
watch-stop-loss = It has reached its stop-loss, and leaves with { $chips } ({ $net }).
watch-goal = It has reached its goal, and leaves with { $chips } ({ $net }).

build-come-out = Your bets for a come-out
build-come-out-about = Put down the chips that your system bets while no point is on, such as the pass line. You may leave this empty.
build-point-on = Your bets with a point on
build-point-on-about = Now the chips that it keeps up while any point is on, such as odds, come and place bets. Odds at their limit here will be at the limit on every point.
build-no-bets = A system needs at least one bet.
build-rules = Its rules
build-name = Name your system
build-unnamed = My system
build-flat = Same stake
build-press = Up after a win
build-martingale = Double on a loss
build-dalembert = Up after a loss
build-come-bets = Come bets at once
build-come-odds = Odds behind them
build-none = None
build-most = The most
build-stop-loss = Leave when down
build-goal = Leave when up
build-never = Never
build-save = Save
build-leave-title = Leave without saving?
build-leave-body = What you have changed here will be lost.
build-discard = Leave

## Statistics

statistics = Statistics
statistics-empty = Roll the dice, and your bankroll and totals will be plotted here.
most-chips = Most chips
bets-won = Bets won
bets-lost = Bets lost
fresh-starts = Fresh starts
bankroll-title = { $count ->
    [one] Bankroll over the last roll
   *[other] Bankroll over the last { $count } rolls
}
totals-title = Totals
rolled = Rolled
expected = Expected

## How to play

picture-win = 7 or 11 wins
picture-lose = 2, 3 or 12 loses
picture-noted = One more roll
help-classic-title = Classic: two rolls at most
help-classic =
    Choose a stake with { $less } and { $more }, and roll with { $roll }. A first roll of 7 or 11 wins, and 2, 3 or 12 loses.

    Any other total is noted, and you get exactly one more roll. The same total wins; anything else loses, even a 7.

    A win pays 9 chips for every 4 staked. Your chips and score are kept, and if the chips run out you start afresh with 1,000.
    .touch =
        Choose a stake with − and +, and tap Roll. A first roll of 7 or 11 wins, and 2, 3 or 12 loses.

        Any other total is noted, and you get exactly one more roll. The same total wins; anything else loses, even a 7.

        A win pays 9 chips for every 4 staked. If your chips run out, you start afresh with 1,000.
help-casino-title = Casino: the point
help-casino =
    Start with a chip on the pass line. The first roll, the come-out, wins on 7 or 11 and loses on 2, 3 or 12.

    Any other total becomes the point, and the puck moves onto it. Roll on until the point comes again, which wins, or a 7, which loses and ends the shooter’s turn.

    Don’t pass is the other side of that bet. Come and don’t come start the same race while a point is on.
help-table-title = Placing bets
help-table =
    Pick a chip, and click a bet to put it there. To take a bet down, right click it, or pick the cross and click it.

    With the keyboard, the arrows move over the table, Enter adds a chip and Delete takes the bet down. { $less } and { $more } change the chip.

    { $roll } rolls, and skips the throw. { $repeat } makes your last bets again, and { $clear } takes down all that may come down.
    .touch =
        Tap a bet, or hold it, to see what it pays. Tap it again to put the chosen chip there. On a phone the table is in six sections, and each tab shows what you have staked in it.

        To take a bet down, tap it and then Take down. On a larger screen, pick the cross and tap the bet.

        Repeat makes your last bets again, and Clear takes down all that may come down.
help-house-title = House rules and calls
help-house =
    Click the sign under the pass line, or press { $house }, to choose the odds, the field, the commission and the limits, or to play crapless. Every edge that the table shows follows them.

    Place and buy bets and come odds rest on a come-out. To make one work then, or to rest a bet until you say so, pick ON/OFF in the tray and click it, or point at it and press { $call }.

    A put bet is a come bet put straight on its number. It misses the come-out’s 7 and 11, so it is poor without large odds.
    .touch =
        Tap the House rules sign on the felt to choose the odds, the limits and more. Every edge at the table follows them.

        Place and buy bets and come odds rest on a come-out. To change that, tap the bet and then Call on or Call off. On a larger screen, pick ON/OFF and tap the bet.

        A put bet is a come bet put straight on its number. It is poor without large odds.
help-edge-title = The house edge
help-edge =
    The house edge is the share of each stake that the house keeps in the long run. No system of betting changes it.

    Wins round down, and the bars are for the usual house rules and stakes that pay in full: 12 on place 6 has an edge of 1.515%, but 10 has 4.545%. Each bet’s card gives the edge of your stake.

    Odds behind a line or come bet are fair when they pay in full. The bets in the middle, with the big prizes, cost the most.

## Unfinished matches

progress-turn = { $rolls ->
    [0] No roll yet
    [one] One roll
   *[other] { $rolls } rolls
}, { $staked } on the table
forfeit-no-bets = You have no bets on the table, so giving up costs no chips.
forfeit-nothing = All your bets can be taken down, so giving up costs no chips.
forfeit-chips = If you give up, you lose the bets that cannot be taken down: { $chips } in all.

## The daily challenge

challenge-call = Turn { $start } into { $goal }
challenge-task = Hold { $goal } chips after { $rolls } rolls
challenge-rules = Everyone has the same dice today. A bet may be { $limit } at most, odds aside. Bets still up at the end count at their stakes.
challenge-progress = Roll { $roll } of { $rolls }, goal { $goal }
challenge-roll = { $count ->
    [0] Closed
    [1] Last roll
   *[other] Roll · { $count } left
}
challenge-goal = Goal { $goal }
challenge-goal-met = ✓ { $goal }
challenge-made = Goal reached!
challenge-missed = Short of the goal
challenge-won = You turned { $start } into { $chips } in { $rolls } rolls. The goal was { $goal }.
challenge-ahead = You beat the house, and turned { $start } into { $chips }. Another { $gap } would have made the goal.
challenge-behind = You came with { $start } and leave with { $chips }. The goal was { $goal }.
challenge-broke = The house had all { $start } by roll { $roll } of { $rolls }. Smaller bets last longer.
