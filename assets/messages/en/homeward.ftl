game-name = Homeward
game-tagline = One little walker, one die, and a long way home.
mode-classic-caption = One die, all luck
mode-classic-about = The first, plain game: one die, 24 cells, and all luck.
mode-journey = Journey
mode-journey-caption = 15 levels of choices
mode-journey-about = Choose your dice through meadow, woods and snow, in 15 levels.
mode-race = Race
mode-race-caption = For the whole family
mode-race-about = Two to four of the family, or bots. The first one home wins.
mode-custom = Workshop
mode-custom-caption = Draw your own board
mode-custom-about = Draw a board of your own, and see its odds as you go.
mode-daily-about = A new board each day. Your choices make the score, far more than luck.

## Play

control-roll = Roll and stop
control-next = Next die
control-previous = Previous die
control-hint = Hint
control-odds = Odds map
roll = Roll
stop = Stop
hint = Hint
odds = Odds map
with-key = { $label } ({ $key })
    .touch = { $label }
choose-die = Click a die, or choose with { $previous } { $next }
    .gamepad = Choose a die with { $previous } { $next }
    .touch = Tap a die to choose it
home = Home!
lost = Lost
untitled = My board
rolls-left = Rolls left
steps-to-go = Steps to go
name-you = You
name-person = Player { $seat }
name-bot = Bot { $seat }
finish-exact = Exact
finish-bounce = Bounce
finish-reach = Reach
finish-stay = Stay
finish-exact-rule = Land exactly on home
finish-bounce-rule = Too far, and you walk back
finish-reach-rule = Reach home, or go past it
finish-stay-rule = Too far, and you stay put
tip-roll = Click Roll, or press { $key }.
    .gamepad = Press { $key } to roll.
    .touch = Tap Roll.
tip-stop = Now click Stop, or press { $key }. The die is fair whenever you stop it.
    .gamepad = Now press { $key } again. The die is fair whenever you stop it.
    .touch = Now tap Stop. The die is fair whenever you stop it.
tip-turn = { $name } to roll
tip-your-turn = Your turn
tip-bumping = { $turn }. Land on someone to bump them back!
tip-second-go = Here is another go. Your choices so far still count for stars.
tip-odds = The chance to get home from each cell, with the dice and rolls that you have now.
cell-forward = { $count ->
    [one] Hop one more cell forward.
   *[other] Hop { $count } more cells forward.
}
cell-back = { $count ->
    [one] Hop one cell back.
   *[other] Hop { $count } cells back.
}
cell-goto = A ladder, slide or magic door, which leads to cell { $count }.
cell-pit = A pit. Whoever lands in it is lost.
cell-mud = Mud. It costs a roll where rolls are counted, and a turn in a race.
cell-crow = A crow. It takes all your spare dice.
speech-forward = Whee!
speech-back = Oops!
speech-bounce = Too far!
speech-stay = Too many!
speech-bump = Bump!
speech-past = Where’s my house?
speech-pit = Aaah!
speech-mud = Stuck!
speech-crow = My dice!
speech-crow-empty = Nothing for you!
speech-tired = Too sleepy…

## Result and review

result-you-first = You’re home first!
result-first = { $name } is home first
result-nobody = Nobody got home
result-journey-done = Home at last!
result-unlucky = Bad luck!
result-second-go = You chose well, and the dice were unkind. Have another go from near where you fell!
result-kind-die = The die saw you all the way to the door.
result-unkind-die = With one die it is all luck. It may be kinder next time.
standing-to-go = { $count } to go
fact-stars = Stars
fact-rolls = Rolls
next-level = Next level
another-go = Another go
try-again = Try again
review = Review
review-title = Luck or choice?
review-no-choice = There was only one die, so it was all luck.
review-won-well = You chose well, and the dice did the rest.
review-won-by-luck = Luck made up for some of your choices.
review-lost-by-luck = You chose well, and the dice were unkind.
review-lost-by-choice = Other dice would have given you a better chance.
review-opening = Chance at the start
review-opening-race = At the start (estimated)
review-choices = Your choices, in points
review-luck = The dice, in points
review-luck-race = Dice and rivals, in points
review-only-die = The only die
review-best = ✓ The best die
review-better = ✗ { $die } was better ({ $points })
column-roll = Roll
column-cell = From cell
column-die = Die and face
column-choice = Choice
column-luck = Luck
column-chance = Chance after

## Journey and Race

level-odds = Best play { $best } · guessing { $random }
level-stars =
    ★ Get home
    ★★ Choose your dice well
    ★★★ Choose the best, with no hints
landscape-meadow = Sunny Meadow
landscape-woods = Autumn Woods
landscape-peaks = Snowy Peaks
summary-journey = { $won } of { $levels } levels · ★ { $stars }
figure-child = Pip
figure-rabbit = Rabbit
figure-bear = Bear
figure-cat = Cat
figure-frog = Frog
figure-fox = Fox
figure-panda = Panda
figure-robot = Robot
racer-name = Type a name
racer-head-start = { $count ->
    [0] No head start
   *[other] Head start: { $count }
}
racer-person = Person
racer-random = Easy bot
racer-best = Clever bot
racer-add = Join in
race-heading = Who is racing?
race-bumping = Bumping
race-board = Board
race-note = With bumping, land on someone to send them back three cells or so. A head start lets the youngest begin further on. Take turns with the mouse or keys, or have a gamepad each.
race-start = Start the race
race-walkers = Walkers
race-own-board = Home-made board
race-table = { $board } · { $count } walkers
race-online-note = A board of your own is sent to the others. Quick match finds those who chose the same.
result-total = Races won

## Boards

board-classic = The Way Home
board-daily = Today’s Road
board-daily-tip = Today it is your choices that score, far more than luck. A hint costs 50.
board-first-steps = First Steps
board-first-steps-tip = Roll, then stop the die. Green cells help you on, and red ones send you back.
board-doorstep = The Doorstep
board-doorstep-tip = Go past home and you are lost. Save your spare dice for the last steps.
board-potholes = Potholes
board-potholes-tip = Mind the pits! The rings show where each die can land.
board-small-steps = Small Steps
board-small-steps-tip = The same dice must get you past the pit and in at the door.
board-sunset = Before Sunset
board-sunset-tip = You have only so many rolls. Big dice are quick, but look where they land.
board-ladders = The Orchard
board-ladders-tip = Walking takes too long. Aim for the foot of a ladder.
board-slides = Slippery Hill
board-slides-tip = Slides take you back down. Creep up to them, then leap.
board-knock-knock = Knock, Knock
board-knock-knock-tip = Here a roll past home bounces you back, and the rolls run out.
board-stepping-stones = Stepping Stones
board-stepping-stones-tip = One die is all odd and one all even. Count before you roll.
board-marsh = The Marsh
board-marsh-tip = Each landing in the mud costs one more roll.
board-crows = Crow Field
board-crows-tip = A crow takes all your spare dice. It may pay to spend one to keep the rest.
board-ravine = The Ravine
board-ravine-tip = Walk right up to the edge, and save a long die for the jump.
board-portals = Magic Doors
board-portals-tip = Some doors lead on and some lead back. Read the numbers.
board-night = Night Walk
board-night-tip = A bounce can drop you in a pit that you had already passed.
board-long-way = The Long Way Home
board-long-way-tip = All that you have learned, on one last road.
board-meadow = Meadow Dash
board-hills = Ups and Downs
board-wilds = The Wilds

## Editor

undo = Undo
redo = Redo
editor-new = New
editor-open = Open
editor-save = Save
editor-save-changes = Save •
editor-discard = Discard
editor-test = Test play
editor-tab-tools = Tools
editor-tab-rules = Rules
editor-tab-dice = Dice
editor-tab-odds = Odds
editor-amount = Cells to hop
editor-finish = Finish
editor-rolls = Roll limit
editor-columns = Columns
editor-rows = Rows
editor-dice = Spare dice
editor-add-die = Add a die
editor-rolls-tip = The most rolls that a walker gets. The middle button switches the limit on or off.
editor-dice-tip = A spare die may be rolled in place of the usual one, a few times.
editor-faces-tip = The die’s faces. Type any numbers, with spaces between them.
editor-stock-tip = Changes to the next ready-made die.
editor-uses-tip = How many times this die may be rolled.
editor-remove-tip = Takes this die away.
editor-enter-grid = Press Enter to work on the grid with the keys.
editor-keys-path = The arrows lead the path. 1 to 9 pick a tool, and Esc leaves the grid.
editor-keys = The arrows move, and Space uses the tool. 1 to 9 pick another, and Esc leaves the grid.
editor-pick-target = Now pick the cell that it leads to.
editor-recovered-outside = Here are your unsaved changes to { $file }. That file is not open, so Save adds them to your boards.
editor-recovered = Here is the board that you had not saved.
tool-path = Path
tool-path-tip = Drag from the house to lead the path on. Click a cell to end the path there.
    .touch = Drag from the house to lead the path on. Tap a cell to end the path there.
tool-start = New start
tool-start-tip = Click a square to begin a new path there.
    .touch = Tap a square to begin a new path there.
tool-forward = Forward
tool-forward-tip = Click a cell to make it send the walker on. A right click clears it.
    .touch = Tap a cell to make it send the walker on.
tool-back = Backward
tool-back-tip = Click a cell to make it send the walker back. A right click clears it.
    .touch = Tap a cell to make it send the walker back.
tool-goto = Go to
tool-goto-tip = Click a cell, then where it leads. Near ones get a ladder or a slide.
    .touch = Tap a cell, then where it leads. Near ones get a ladder or a slide.
tool-pit = Pit
tool-pit-tip = Click a cell to dig a pit, in which the walker is lost.
    .touch = Tap a cell to dig a pit, in which the walker is lost.
tool-mud = Mud
tool-mud-tip = Mud costs a roll where rolls are counted, and a turn in a race.
tool-crow = Crow
tool-crow-tip = A crow takes all the spare dice of whoever lands on it.
tool-erase = Clear
tool-erase-tip = Click a cell to make it plain again.
    .touch = Tap a cell to make it plain again.
meter-best = Best play gets home
meter-random = Guessing gets home
meter-rolls = { $rolls } rolls on average
skill-none = All luck: choices make no difference
skill-some = Skill matters a little: { $points } points
skill-much = Skill matters a lot: { $points } points
fault-title = Not playable yet
fault-no-path = The path needs at least one step.
fault-trap = Play could never end from cells { $cells }. Open a way out, or limit the rolls.
fault-unreachable = Home cannot be reached: no walker gets beyond cell { $cell }.
fault-few-rolls = Home cannot be reached in time: the quickest way takes { $rolls } rolls.
fault-too-large = This board is too large to solve. Use fewer dice, uses, rolls or long jumps.
unsaved-title = Save this board?
unsaved-body = It has changes that are not saved.
picker-title = Open a board
picker-own = Yours
picker-unreadable = Unreadable
picker-bad = This board cannot be read
picker-shipped = As a copy
file-saved = Saved as { $file }
file-not-saved = The board was not saved, and stays here as a draft. { $cause }
file-reloaded = { $file } changed, and was reloaded.
file-changed = { $file } has been changed elsewhere. Your own changes stay here, and Save will ask what to keep.
file-bad = { $file } cannot be used: { $cause }

## How to play

help-roll-title = Roll your way home
help-roll =
    Click Roll or press { $roll } to spin the die, and again to stop it. The die is fair however you time it.

    The walker hops that many cells, then does what the cell says, once. In Classic it must land exactly on home: go past, and it is lost.

    Click or press { $roll } to skip a walk.
    .touch =
        Tap Roll to spin the die, and again to stop it. The die is fair however you time it.

        The walker hops that many cells, then does what the cell says, once. In Classic it must land exactly on home: go past, and it is lost.

        Tap to skip a walk. Hold a cell to learn what it does.
help-cells-title = The cells
help-dice-title = Spare dice
help-dice =
    Most boards give you spare dice, each good for a few rolls. Click one, or choose with { $previous } and { $next }, to roll it in place of the usual die. Rings on the board show where it can land.

    The odds map ({ $odds }) shows the chance to get home from each cell. A hint ({ $hint }) shows the chance with each die.
    .touch =
        Most boards give you spare dice, each good for a few rolls. Tap one to roll it in place of the usual die. Rings on the board show where it can land.

        The odds map shows the chance to get home from each cell. A hint shows the chance with each die.
help-finishes-title = Four ways to finish
help-finishes =
    Each board says what a roll past home does. The picture shows a 3, rolled two steps from the door.

    Exact: you are lost. Bounce: you walk back the rest. Reach: you are home. Stay: you do not move, and the roll is spent.
help-race-title = A family race
help-race =
    In Race, two to four take turns. Each picks a walker and a name, and the youngest can have a head start.

    With bumping on, land on someone to send them back three cells, or to the plain cell before that. Nobody is bumped before their first roll.
help-stars-title = Stars are for choices
help-stars =
    In Journey, getting home earns one star. You get two if your choices gave away at most 15 points of chance in all, and three for at most 3 points with no hints.

    Choose well and lose, and you get another go from near where you fell. Review shows what was luck and what was choice.

    Home scores 1,000, less 25 a roll, or 100 on another go. Each star adds 500.

## Unfinished matches

progress-cell = { $board }, cell { $cell } of { $home }
