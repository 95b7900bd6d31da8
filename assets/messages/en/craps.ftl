game-name = Craps
game-tagline = Two dice, a full table, and the true odds of every bet.
mode-classic-about = Two rolls at most: win at once, or match your total.
mode-casino = Casino
mode-casino-about = The whole table, from the pass line to the fire bet.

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
