game-name = Guan Pai
game-tagline = Two players, one deck. Be the first to empty your hand.
mode-classic-about = All 54 cards are dealt, so you can work out the other hand.
mode-classic-caption = One deal, 27 cards each
mode-hidden = Hidden
mode-hidden-about = Hidden deals 18 cards each, and 18 that nobody sees.
mode-daily-about = The same deal and opponent for everyone today. It can be won, but not by the hints alone.
summary-rivals = { $done } of { $count } opponents
summary-puzzles = { $done } of { $count } puzzles

control-raise = Raise or lower a card
control-clear = Lower all cards
control-play = Play the raised cards
control-pass = Pass
control-hint = Next hint
control-take-back = Take back, in practice
control-start-over = Start over, in practice
control-surrender = Surrender
control-counter = Show or hide the card counter
control-history = History of play

## Custom game

options = Custom game
play-classic = Play Classic
play-hidden = Play Hidden
opponent = Opponent
bot-random = Random bot
bot-easy = Easy bot
bot-normal = Normal bot
bot-master = Master bot
bot-random-about = Makes any legal move. Good for learning the plays.
bot-easy-about = Sheds its lowest cards whenever it can.
bot-normal-about = Plans its own hand and keeps its runs together.
bot-master-about = Searches for a forced win. Once it has found one, it does not let go.
option-runs = Runs end at the ace
runs-to-ace = runs to A
runs-to-two = runs to 2
totals = Running score: you { $yours }, { $name } { $theirs }
reset-score = Reset score

## The counter and the history

option-counter = Card counter
counter-theirs = Their hand: { $count }
counter-unseen = Not yet seen: { $count }
history = History of play
history-button = History
history-empty = No card has been played yet.

## The ladder

mode-ladder = Ladder
mode-ladder-caption = Eight opponents to beat
mode-ladder-about = Eight opponents, each harder than the last.
ladder-target = Match to { $points }
ladder-score = { $points } of { $target }
ladder-record = Won { $won }, lost { $lost }
ladder-locked = Beat { $name } first.
ladder-start = Start the match
ladder-next-deal = Next deal
ladder-finish-deal = Back to { $name }
ladder-next-rival = Next opponent
ladder-rematch = Rematch
ladder-won = You beat { $name }!
ladder-lost = { $name } wins
ladder-topped = { $name } bows to you!
ladder-forfeit = Your opponent scores { $points }, and that loses you the match.

rival-doudou = Doudou
rival-doudou-style = Nine years old, and cannot keep a good card for a minute. Let him spend them all.
rival-doudou-greeting = I finished my homework. Mostly.
rival-doudou-boast = Boom! Did you see that?
rival-doudou-shock = Hey, no fair!
rival-doudou-nearly-out = Guess what I have left!
rival-doudou-won = I am telling everyone at school!
rival-doudou-lost = That one was only practice.
rival-doudou-beaten = Just you wait. I am getting my dad!

rival-qian = Mr Qian
rival-qian-style = The shopkeeper hoards his high cards until the end is near. Run while he is saving.
rival-qian-greeting = No credit at this table.
rival-qian-boast = That cost me dearly.
rival-qian-shock = Such waste!
rival-qian-nearly-out = Closing time soon.
rival-qian-won = A small profit. Do come again.
rival-qian-lost = And I still had stock left.
rival-qian-beaten = Our account is settled. Well played.

rival-mei = Aunt Mei
rival-mei-style = Clears out her smallest cards first and beats whatever she can, even if it breaks up a run.
rival-mei-greeting = Sit, sit. Have you eaten?
rival-mei-boast = Oh, do these go together?
rival-mei-shock = Goodness, my heart!
rival-mei-nearly-out = Nearly tidied up, dear.
rival-mei-won = There, all put away.
rival-mei-lost = I was chatting too much.
rival-mei-beaten = Clever you! Now try Ms Lin.

rival-lin = Ms Lin
rival-lin-style = The teacher plans her whole hand and keeps her runs together, but never counts your cards.
rival-lin-greeting = Show your working, please.
rival-lin-boast = This will be in the test.
rival-lin-shock = That was not in the textbook.
rival-lin-nearly-out = Two minutes left, class.
rival-lin-won = Go over that one at home.
rival-lin-lost = Correct. Full marks.
rival-lin-beaten = I have nothing left to teach you.

rival-fei = Fei
rival-fei-style = The courier leads his long runs first and never passes if he can help it. He often loses, but never by much.
rival-fei-greeting = Quick, I have a delivery waiting.
rival-fei-boast = Coming through!
rival-fei-shock = Whoa, red light!
rival-fei-nearly-out = Almost at your door.
rival-fei-won = Delivered. Five stars, please!
rival-fei-lost = Took a wrong turn there.
rival-fei-beaten = You are faster than me. Respect.

rival-zhou = Old Zhou
rival-zhou-style = The ferry captain sees to the end of a deal once half the cards are gone. Get ahead early.
rival-zhou-greeting = Calm water, for now.
rival-zhou-boast = Big wave ahead!
rival-zhou-shock = Hold on to the rail!
rival-zhou-nearly-out = I can see the shore.
rival-zhou-won = Safe in harbour.
rival-zhou-lost = Ran aground early.
rival-zhou-beaten = The wheel is yours, captain.

rival-xiaoman = Xiaoman
rival-xiaoman-style = The student remembers every card and plays on instinct. She never works it out to the end: you can.
rival-xiaoman-greeting = Go on, I am listening. Sort of.
rival-xiaoman-boast = Here comes the drop.
rival-xiaoman-shock = Okay, I felt that one.
rival-xiaoman-nearly-out = Last track.
rival-xiaoman-won = It just felt right.
rival-xiaoman-lost = Huh. Off the beat.
rival-xiaoman-beaten = Nice. Granny will want to meet you.

rival-yu = Granny Yu
rival-yu-style = Seventy years at the table. She works the whole deal out, and plays for every point, even when she is losing.
rival-yu-greeting = Tea first. Then we shall see.
rival-yu-boast = I was saving this for you.
rival-yu-shock = Yes, I wondered when.
rival-yu-nearly-out = You know what these are, I hope.
rival-yu-won = It was over some time ago, dear.
rival-yu-lost = Good. Now do it again.
rival-yu-beaten = At last. Take my seat by the window.

## The table

you = You
south = South
north = North
running-score = { $points ->
    [one] 1 point
   *[other] { $points } points
}
unseen = { $count } unseen
lower-all = Lower all
hint = Hint
pass = Pass
passed = Pass
cannot-beat = Pass
play-cards = Play
surrender = Surrender
surrender-title = Surrender?
surrender-winnable = You can try this deal again, and your running score stays as it is.
surrender-daily = You lose this try at today’s deal, and may try it again.
surrender-body = You lose this game, and your opponent scores { $points }.
tip-choose = Click a card, or drag across several.
    .touch = Tap a card, or slide across several.
    .gamepad = Bottom button raises, left plays, top hints. Left bumper passes.
keys-move = Move
keys-raise = Raise
name-wins = { $name } wins

kind-single = Single
kind-pair = Pair
kind-triple = Triple
kind-straight = Straight
kind-pair-run = Run of pairs
kind-triple-run = Run of triples
kind-bomb = Bomb
kind-rocket = Rocket
kind-single-about = Any one card
kind-pair-about = Two of a rank
kind-triple-about = Three, with nothing added
kind-straight-about = Five or more ranks in a row
kind-pair-run-about = Two or more pairs in a row
kind-triple-run-about = Two or more triples in a row
kind-bomb-about = Beats any other kind
kind-rocket-about = Both jokers: beats everything

status-first-lead = You hold the lowest card, so you lead. Play anything.
status-lead = Your lead. Play anything.
status-follow = Beat the { $kind }, or pass.
status-must-pass = Nothing in your hand beats that.
status-their-turn = { $name } to play…
status-hint = hint { $index } of { $count }
status-last = your last cards

why-over = The game is over.
why-not-your-turn = It is not your turn.
why-must-lead = You lead, so you cannot pass.
why-not-held = You do not hold those cards.
why-no-cards = Raise some cards first.
why-extra-cards = No extra cards: a run has one, two or three of every rank.
why-joker-in-run = A joker plays alone, or with the other joker.
why-not-in-a-row = These ranks are not in a row.
why-two-in-run = At this table a run ends at the ace.
why-short-straight = A straight needs five ranks or more.
why-too-low = That is not high enough.
why-rocket = Nothing beats the rocket.
why-bomb = Only a higher bomb or the rocket beats a bomb.
why-wrong-kind = You need a higher { $kind }, or a bomb.
why-wrong-length = The run to beat has { $count } cards, so yours must too.

## The result and the review

deal-again = Deal again
ending-won-out = You went out first, and left { $name } holding { $count ->
    [one] one last card
   *[other] { $count } cards
}.
ending-won-shut-out = You shut { $name } in, holding all { $count } cards. That scores double.
ending-won-surrender = { $name } gave up, holding { $count ->
    [one] one last card
   *[other] { $count } cards
}.
ending-lost-out = { $name } went out first, and left you holding { $count ->
    [one] one last card
   *[other] { $count } cards
}.
ending-lost-shut-out = { $name } shut you in, holding all { $count } cards. That scores double.
ending-lost-surrender = You gave up, holding { $count ->
    [one] one last card
   *[other] { $count } cards
}.
ending-won-surrender-shut-out = { $name } gave up before playing, holding all { $count } cards. That scores double.
ending-lost-surrender-shut-out = You gave up before playing, holding all { $count } cards. That scores double.
ending-last-play = The last play
ending-in-hand = Left in hand
fact-totals = You : { $name }

review = Review
review-working = Solving the game: { $solved } of { $turns } turns…
review-threw-away = You had a forced win, and turn { $turn } threw it away.
review-flawless = Well played: once you had a forced win, you never let it go.
review-gave-up = You had a forced win when you surrendered.
review-never-winning = Lost from the deal: best play beats you at every turn. Lessons says why.
review-sound-from = No win was thrown away from turn { $turn } on. Before that it is too deep to say.
review-sound-so-far = No win was thrown away from turn { $turn } on. Solving the earlier turns…
review-unknown = This position is too deep to solve. Open Review again to search on.
review-hidden = { $verdict } (Judged with both hands open.)
review-yours = Your hand
review-theirs = Their hand
review-to-beat = To beat
review-lead = A free lead
review-you-played = You
review-they-played = They
review-better = This wins
review-turn = Turn { $turn } of { $turns }
review-previous = Previous
review-next = Next
review-show = The mistake
review-show-next = Next mistake
review-surrendered = Surrendered
review-saving = Leaves { $count }
review-outlook = Best play
review-you-win = You win
review-they-win = They win
review-solving = Solving…
review-too-deep = Too deep to say
review-try = Try from here
review-try-theirs = Play their hand

lessons = Lessons
lesson-cards = Weigh the deal
lesson-cards-go = Show the deal
lesson-cards-text = Plays needed: you { $plays }, they { $their-plays }. Twos and jokers: you { $top }, they { $their-top }. Bombs: you { $bombs }, they { $their-bombs }. { $moral }
lesson-cards-close = On paper you were no weaker: how the two hands fit decided it.
lesson-cards-open = On paper you were no weaker. Try another opening.
lesson-cards-plays = Each loose card needs a turn of its own. Shed those on their leads, and keep runs whole.
lesson-cards-top = They could take the lead back more often. Lead runs, which high cards cannot answer.
lesson-cards-bombs = A bomb takes the lead at will. Play your long runs early, before it can strand them.
lesson-points = Lose by less
lesson-points-go = Show the turn
lesson-points-saving = Each card left costs a point, and you were left with { $left }. Another move at turn { $turn } leaves { $fewer } at most, whatever they do.
lesson-points-least = Each card left costs a point, and you got down to one. No loss is smaller than that.
lesson-points-none = Each card left costs a point, so when you are lost, shed all you can.
lesson-swap = Change seats
lesson-swap-go = Play their hand
lesson-swap-text = Their cards have a forced win from turn { $turn }. Take them, and see if you can find it while the solver defends yours.
lesson-swap-none = None of their turns is solved yet.

## Practice

practice = Puzzles
pack-first = First steps
pack-easy = Tea house
pack-club = Card club
pack-hard = Old hand
pack-expert = Champion
pack-master = Grandmaster
pack-deals = Winnable deals
puzzles-about =
    Both hands are open, and only one first move wins. Win with no hint and no take-back for a star.
    Solved: { $won } of { $count }
deals-about =
    Whole deals that are proved winnable. You lead against the Master bot, and Review judges every turn.
    Won: { $won } of { $count }
play-puzzle = Play puzzle { $number }
play-deal = Play deal { $number }
mode-winnable = Winnable deal
winnable-board = Proved winnable
next-deal = Next deal
same-deal = Same deal again
puzzle-title = { $pack } { $number }
practice-title = From turn { $turn }
take-back = Take back
start-over = Start over
next-puzzle = Next puzzle
outlook-won = You can force a win
outlook-slipped = The win is gone
outlook-lost = Lost to best play
note-lead = Your lead, and only one play wins.
note-follow = Beat it or pass? Only one move wins.
note-slipped = The win is gone. Take back, or play on to see why.
note-hint = Look for a { $kind }. Hint again to see it.
note-hint-pass = Let this one go: pass.
puzzle-starred = Solved, with a star
puzzle-starred-body = You beat a perfect defence, with no hint and no move taken back.
puzzle-solved = Solved
puzzle-solved-body = For a star, win it another time with no hint and no move taken back.
practice-won = You went out first
practice-won-body = That is how it could have gone.
practice-lost = They went out first
practice-lost-body = { $count ->
    [one] You were left with one card.
   *[other] You were left with { $count } cards.
}

## Online

waiting-anyone = Waiting for an opponent…
waiting-friends = Waiting for your friend…

## How to play

help-lowest = Lowest
help-highest = Highest
help-beats = beats
help-goal-title = Empty your hand
help-goal =
    Each player gets 27 cards, and whoever holds ♠3 leads. Ranks run from the 3 up to the ace, then the 2, the small joker (moon) and the big joker (sun). Suits do not matter.

    The first to shed every card wins, and scores a point for each card that the other still holds. If the other never played at all, the points are doubled.
help-plays-title = The plays
help-turns-title = Beat it, or pass
help-turns =
    The leader plays anything. The other answers with a higher play of the same kind and length, or passes. After a pass, the last to play leads afresh.

    A bomb beats every other kind, and a lower bomb. The rocket beats all.

    Runs may end in the 2. They never hold a joker or wrap round, and no play carries extra cards.
help-choosing-title = Choosing cards
help-choosing =
    Click a card to raise or lower it, or drag across several: a drag picks out a run and skips its spare cards. Right click lowers them all.

    By keyboard, ← and → move and { $raise } raises. Or type the ranks: T is the 10, and B and R are the jokers. { $play } plays and { $pass } passes.

    { $hint } steps through every play that you could make.
    .touch =
        Tap a card to raise or lower it, or slide a finger across several: that picks out a run and skips its spare cards. A slide may go on from one row to the other.

        Lower all puts them back, and Hint steps through every play that you could make.
    .gamepad =
        Left and right move along the hand. The bottom button raises or lowers a card, and down lowers them all.

        The left button plays, the left bumper passes, and the top button steps through every play that you could make. In a puzzle, the left trigger takes a move back and the right one starts over.
help-tables-title = Other tables
help-tables =
    In Hidden each player gets 18 cards and 18 stay unseen. The lowest card dealt leads.

    The Ladder has eight opponents, in matches to a target score. Custom game has four bots, Hidden, a card counter and runs that end at the ace. After a game, Review finds the turn that threw a win away, and Puzzles has endgames to practise on.

    Online, every turn has a clock. If you are cut off or close the game, your seat is kept for 40 seconds.

## Unfinished matches

progress-cards = Cards left: { $yours } against { $theirs }
forfeit-points = If you give up, you lose this game and your opponent scores { $points }.
