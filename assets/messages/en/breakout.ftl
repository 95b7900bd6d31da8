game-name = Breakout
game-tagline = One bat, one ball, and a wall that has it coming.
mode-classic-about = The plain original: sixty bricks, one ball, and no second chance.
mode-arcade = Arcade
mode-arcade-about = Four worlds with bosses and medals, and LBreakout sets.
mode-daily-about = One level and one boss, the same for everyone today.
editor = Level editor

control-fire = Launch, or shoot
control-skip = Skip the level
switch-follow-classic = Classic: bat follows pointer
switch-follow-arcade = Arcade: bat follows pointer

## Play

lives = Lives
combo = Combo
bricks-left = Bricks left
hint-launch = Click or press { $key } to launch
    .gamepad = Press { $key } to launch
    .touch = Tap Launch when you are ready
hint-drag = Drag the bat, or use the arrow keys
    .touch = Slide a finger anywhere to move the bat
launch = Launch
hint-rewind = Hold to rewind
skip-level = Skip ({ $key })
    .touch = Skip
ball-recalled = Ball returned
level-cleared = Cleared!
nothing-to-break = Nothing to break here
by-author = by { $author }
untitled = Untitled
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
result-set-done = Set complete!
result-game-over = Game over
fact-bricks = Bricks
fact-combo = Best combo
fact-time = Time
fact-level = Level

## Level sets

level-count = { $count ->
    [one] 1 level
   *[other] { $count } levels
}
origin-built-in = Built in
origin-opened = Not kept
origin-yours = Yours
origin-installed = LBreakout
unreadable = Unreadable
bad-set = This set cannot be read
more-sets = For more, import an LBreakout set, or put it in { $folder }
more-sets-web = For more, import an LBreakout set, or drop it on this page.
edit-set = Edit
notice-bad-set = { $file } cannot be played: { $cause }.

## Two players

two-players = Two players
mode-together = Together
mode-together-about = Two bats, four walls and shared lives. Take turns at the ball to earn gifts.
mode-against = Against
mode-against-about = A field each. What you break comes down on your rival. Two rounds win.
pair-second = With
pair-friend = A friend
pair-bot = Bot
pair-you = You
pair-difficulty = Difficulty
pair-wall = Wall { $number } of { $count }
pair-round = Round { $count }
fact-wall = Wall
fact-rounds = Rounds
together-hint = A ball shows whose turn it is. Either of you may save it, but { $count } passes earn a gift.
together-won = What a team!
together-won-remark = All { $walls } walls are down, with { $lives ->
        [one] one life
       *[other] { $lives } lives
    } to spare. Passes between you: { $passes }.
together-lost = The wall stands
together-lost-remark = You came to wall { $wall } of { $walls }, and left { $bricks ->
        [one] just one brick
       *[other] { $bricks } bricks
    } of it. Passes between you: { $passes }.
together-returns = { $count ->
    [one] 1 return
   *[other] { $count } returns
}
against-hint = Every { $count } bricks send your rival a row. Catch pointed bonuses to throw them. Keep your wall above the line.
against-hurry = Hurry!
against-round-won = Round won
against-round-lost = Round lost
against-cleared = Not a brick left
against-outrun = The other wall was cleared
against-buried-rival = The other wall crossed the line
against-buried = The wall crossed the line
against-winner = { $name } wins
against-swept = Two rounds in a row, with none given away.
against-edged = It went all the way to the last round.
against-was-swept = Break your lowest bricks first: they are what crosses the line.
against-was-edged = One round short. The next match could go either way.
against-drawn = Neither of you would give way.
against-rows-sent = { $count ->
    [one] 1 row sent
   *[other] { $count } rows sent
}
help-together-title = Two players: Together
help-together =
    Clear four walls with two bats, which pass through each other. You share lives and bonuses, and lose a life only with the last ball.

    A ball wears the sign of the player whose turn it is. Returning your partner’s ball is a pass, and six passes earn a gift: a second ball, or a bonus if you have two.

    For a wall’s last bricks, both bats get guns.
help-against-title = Two players: Against
help-against =
    Every six bricks that you break push your rival’s wall down a row. A missed ball pushes down your own. Catch pointed bonuses too: they befall your rival.

    You win a round by clearing your wall, or when the other crosses the red line. After a minute, both come down by themselves.

    Two rounds win the match.

## Editor

new-set-name = MyLevels
field-set = Name of the set
field-level = Name of this level
field-author = Author
add-level = Add level
copy-level = Copy
move-level = Earlier
delete-level = Delete
new-set = New set
undo = Undo
redo = Redo
mirror = Mirror
save-set = Save
test-level = Test
add-level-tip = Puts an empty level after this one. A set has room for { $max }.
share-tip = Gives a link to this level, or a file of the whole set.
share-set = A link or code holds this level, and a file holds all { $count }.
copy-level-tip = Puts a copy of this level after it.
move-level-tip = Swaps this level with the one before it.
delete-level-tip = Takes this level out of the set. Undo brings it back.
new-set-tip = Starts another set, with one empty level.
mirror-tip = Paints the left and right halves at once.
unsaved = Not saved yet
palette-bricks = Bricks
palette-bonuses = Bonuses
eraser = Eraser
eraser-about = The right mouse button and Delete rub out too.
    .touch = Rubs out what you draw over.
editor-keys = Arrows move · Space paints · Delete erases · [ and ] change the brush · Ctrl+Z undoes · Ctrl+S saves · F5 tests
    .touch = Draw on the grid with a finger. Press and hold a button or a brush to learn what it does.
editor-turn = Turn your screen sideways to use the editor.
tab-paint = Paint
tab-set = Set
discard = Discard
discard-title = Discard your changes?
discard-body = “{ $name }” has changes that are not saved.
rename-title = Rename the set?
rename-body = “{ $old }” can become “{ $new }”, or stay as it is beside a copy.
save-copy = Save a copy
notice-set-saved = Saved as { $file }
notice-set-not-saved = The set was not saved, and stays here as a draft. { $cause }

## Bricks

brick-plain = Plain
brick-plain-about = One hit, whatever its colour.
brick-strong = Strong
brick-strong-about = One hit for each stud.
brick-invisible = Invisible
brick-invisible-about = Unseen until hit. Then three hits more.
brick-healing = Healing
brick-healing-about = One hit for each cross. A cross comes back every 4 s.
brick-explosive = Explosive
brick-explosive-about = Blows up its neighbours.
brick-growing = Seed
brick-growing-about = When it breaks, bricks grow all around it.
brick-wall = Wall
brick-wall-about = Only an energy ball breaks it. It may stay standing.
brick-chaotic = Bumper
brick-chaotic-about = A wall that sends the ball off at random.
brick-indestructible = Steel
brick-indestructible-about = Nothing breaks it.

## Bonuses

bonus-points = +{ $points }
bonus-points-about = Points, as many as it says. K is a thousand.
bonus-gold-rush = Gold rush
bonus-gold-rush-about = For { $seconds } s, bricks without a bonus drop 1,000 points.
bonus-longer = Longer bat
bonus-longer-about = Until you lose a life or finish the level.
bonus-sticky = Sticky bat
bonus-sticky-about = For { $seconds } s, balls stay on the bat until you launch them.
bonus-gun = Gun
bonus-gun-about = For { $seconds } s, hold the launch key or button to shoot.
    .touch = For { $seconds } s, the bat shoots while a finger is down.
bonus-extra-ball = Extra ball
bonus-extra-ball-about = You lose a life only with the last ball.
bonus-energy = Energy ball
bonus-energy-about = For { $seconds } s, balls go through all but steel.
bonus-explosive = Bomb ball
bonus-explosive-about = For { $seconds } s, each brick that is hit blows up, even a seed.
bonus-slow = Slow ball
bonus-slow-about = For { $seconds } s, balls take their time.
bonus-life = Extra life
bonus-life-about = You can have up to nine.
bonus-floor = Floor
bonus-floor-about = For { $seconds } s, no ball can fall out.
bonus-joker = Joker
bonus-joker-about = Collects falling good bonuses and More time twice. The rest go.
bonus-good-magnet = Lucky magnet
bonus-good-magnet-about = For { $seconds } s, good bonuses drift to the bat.
bonus-shorter = Shorter bat
bonus-shorter-about = Until you lose a life or finish the level.
bonus-frozen = Frozen
bonus-frozen-about = For { $seconds } s, the bat cannot move. Freezes do not add up.
bonus-ghost = Ghost bat
bonus-ghost-about = For { $seconds } s, the bat is there only while it moves.
bonus-weak = Weak ball
bonus-weak-about = For { $seconds } s, four hits in ten do nothing.
bonus-chaos = Wild ball
bonus-chaos-about = For { $seconds } s, balls bounce off bricks at random.
bonus-fast = Fast ball
bonus-fast-about = For { $seconds } s, balls fly at full speed.
bonus-darkness = Darkness
bonus-darkness-about = For { $seconds } s, only bricks near a ball show.
bonus-bad-magnet = Jinx magnet
bonus-bad-magnet-about = For { $seconds } s, bad bonuses drift to the bat.
bonus-random = Surprise
bonus-random-about = Any other bonus, good or bad.
bonus-reset = Reset
bonus-reset-about = Ends all timed effects. The bat keeps its width.
bonus-more-time = More time
bonus-more-time-about = Every running effect lasts 7 s longer.

## How to play

help-classic-title = Classic
help-classic =
    Clear all sixty bricks with one ball. If it reaches the bottom, you lose.

    Drag the bat to the mark, or move it with { $left } and { $right }. Then click or press { $fire } to launch. In Settings the bat can follow the pointer instead.

    Missed? Hold { $rewind } or the right mouse button to rewind up to ten seconds. Records then mark the run as assisted.
    .touch =
        Clear all sixty bricks with one ball. If it reaches the bottom, you lose.

        Slide a finger to move the bat. It can land anywhere, so keep it clear of the field. With the bat on the mark, tap Launch.

        Missed? Hold the rewind button to go back up to ten seconds. Records then mark the run as assisted.
help-arcade-title = Arcade
help-arcade =
    Here the bat aims: the nearer its end the ball lands, the wider it flies. The ball speeds up as long as you keep it in play.

    Bricks broken in one flight make a combo, and each is worth more than the last. Catch round bonuses, and dodge pointed ones. Energy, bomb and weak balls replace each other.

    Once three quarters of a level are gone, or nothing has broken for a minute, { $skip } skips the rest.
    .touch =
        Here the bat aims: the nearer its end the ball lands, the wider it flies. The ball speeds up as long as you keep it in play.

        Bricks broken in one flight make a combo, and each is worth more than the last. Catch round bonuses, and dodge pointed ones.

        Once three quarters of a level are gone, or nothing has broken for a minute, a button skips the rest.
help-bricks-title = Bricks
help-good-title = Bonuses to catch
help-bad-title = Bonuses to dodge, and three gambles
help-sets-title = More levels
help-sets =
    Any level set for LBreakout2 or LBreakoutHD plays here: import its file under Arcade, Level sets. If either game is installed, its sets are already listed there.

    Each set has its own records, for each difficulty.

    In the level editor you can paint your own, try them at once, and save them as a set that LBreakout plays too.

## The built-in levels

level-name-rainbow = Rainbow
level-name-sweetheart = Sweetheart
level-name-sailboat = Sailboat
level-name-pyramid = Pyramid
level-name-toadstool = Toadstool
level-name-fireworks = Fireworks
level-name-fuse = Fuse
level-name-keep = Keep
level-name-jellyfish = Jellyfish
level-name-orchard = Orchard
level-name-butterfly = Butterfly
level-name-seedlings = Seedlings
level-name-pillars = Pillars
level-name-moonlight = Moonlight
level-name-pinball = Pinball
level-name-cactus = Cactus
level-name-rocket = Rocket
level-name-quilt = Quilt
level-name-lantern = Lantern
level-name-hourglass = Hourglass
level-name-snowflake = Snowflake
level-name-volcano = Volcano
level-name-owl = Owl
level-name-crown = Crown

## The campaign. A line of advice is one line over the field.

mode-campaign = Campaign
mode-arcade-caption = Worlds and bosses
mode-classic-caption = One ball, sixty bricks
level-sets = Level sets
hint-take-hold = First move the bat to the mark
time-and-par = Time / par
world-bay = Tide Bay
world-bay-about = The rows drift with the tide.
world-bay-boss =
    Only his belly is soft.
    Strike while the claws are open.
world-wood = Firefly Wood
world-wood-about = Hit a firefly, and it drops a gift.
world-wood-boss =
    Pop its golden tail, a piece at a time.
    Then see what it turns into.
world-sky = Deep Sky
world-sky-about = Bumpers in orbit throw the ball off course.
world-sky-boss =
    Break a gap in the ring of moons,
    and send the ball through to the eye.
world-forge = Ember Forge
world-forge-about = Spinners bat the ball away. Time your shots.
world-forge-boss =
    Put out both braziers,
    and his door falls open.
level-name-crab = Captain Pinch
level-name-caterpillar = The Glutton
level-name-watcher = The Watcher
level-name-furnace = The Furnace King
boss-enraged = Now it is angry!
boss-beaten = Beaten!
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
goal-finish = Finish the level
goal-no-loss = Lose no life
goal-par = Clear it within { $time }
map-locked = Finish the level before this one to open it.
map-no-medal = No medal yet
map-best = best { $score }
to-map = Map
try-again = Try again
next-level = Next level
next-boss = On to the boss
next-world = Next world
summary = { $done } of { $levels } levels · { $golds } gold
result-medal = { $medal }!
result-world-done = { $world } is yours!
result-campaign-done = All four worlds!
remark-gold = No life lost, and { $time } to spare.
remark-too-slow = No life lost. For gold, be { $time } quicker.
remark-life-lost = Quick enough. For gold, lose no life.
remark-bronze = For silver, lose no life, or be { $time } quicker. Both make gold.
remark-skipped = You skipped the last bricks. Silver and gold need them all.
remark-boss-left = { $count ->
    [one] One more hit would have done it.
   *[other] The boss had { $count } more hits in it.
}
remark-close = { $count ->
    [one] So close: one brick was left.
   *[other] So close: only { $count } bricks were left.
}
remark-bricks-left = { $gone } down, and { $count } still standing.
remark-classic-missed = The first ball got past. Keep the bat on the mark until it comes down.
remark-classic-won = All sixty with one ball, which you returned { $count } times.
remark-set-done = { $count ->
    [one] You broke { $bricks } bricks, and finished on your last life.
   *[other] You broke { $bricks } bricks, and have { $count } lives to spare.
}
remark-set-lost = You reached level { $level } of { $levels }, { $name }.
help-worlds-title = The campaign
help-worlds =
    Arcade opens on a map of four worlds. Each has six levels, something new that moves, and a boss.

    A boss can be hurt only where it wears a golden ring, and gets angrier twice. Dodge its spiked shots, which shorten the bat.

    Finishing a level earns bronze. Lose no life or beat the par time for silver, and do both for gold.

## Unfinished matches

progress-level = { $set }, level { $level } of { $levels }
progress-bricks = Bricks left: { $count }
