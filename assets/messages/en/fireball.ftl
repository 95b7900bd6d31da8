game-name = Fireball
game-tagline = Aim ahead, keep moving, and be the last one lit.
mode-classic-about = Classic: you against five bots. Five hits and you are out.

control-arm = Arm the fireball
control-shoot = Quick shot
control-up = Walk up
control-left = Walk left
control-down = Walk down
control-right = Walk right
control-spell1 = Warlock spell 1
control-spell2 = Warlock spell 2
control-spell3 = Warlock spell 3
control-spell4 = Warlock spell 4

fighter-you = You
fighter-white = White
fighter-blue = Blue
fighter-green = Green
fighter-red = Red
fighter-yellow = Yellow
fighter-pink = Pink
fighter-violet = Violet
fighter-teal = Teal
fighters-left = { $count } left

countdown = Spread out!
fight = Fight!
hint-walk = Right click to walk
    .touch = Slide here to walk
hint-arm = then click to shoot
    .touch = Drag it to aim
hint-shoot = quick shot
    .touch = Tap the flame to shoot
armed = Armed: click to shoot
armed-early = Armed: wait for the countdown
thumb-aiming = Slide back to cancel
thumb-cancelled = Let go to cancel
thumb-cooling = Ready in { $seconds } s
knocked-out = { $name } is out
you-are-out = You are out
watching-on = The rest fight on.

result-last-standing = Last one standing!
result-winner = { $name } wins
result-nobody = Nobody is left
fact-place = Place
fact-hits = Hits
fact-knockouts = Knockouts
fact-accuracy = Accuracy

help-move-title = Keep moving
help-move =
    You are the white fighter. Everyone starts in the middle, and nobody can cast for the first four seconds: use them to get away.

    Right click to walk to a spot. { $up } { $left } { $down } { $right }, the arrows or a gamepad's left stick also walk.
    .touch =
        You are the white fighter. Everyone starts in the middle, and nobody can cast for the first four seconds: use them to get away.

        Slide a thumb at the lower left to walk, or tap a spot to go there.
help-cast-title = Aim ahead
help-cast =
    Press { $arm } to arm a fireball, then left click to shoot it toward the pointer. With the mouse alone, click the flame at the bottom to arm.

    { $shoot } shoots at once: at the pointer, or at the nearest foe if you are not using the mouse. A gamepad aims with its right stick and shoots with the trigger.

    Fireballs are slow, so aim where your foe will be.
    .touch =
        Tap the flame to shoot at the nearest foe. To aim, drag from it and let go. Slide back to the cross to cancel.

        Fireballs are slow, so aim where your foe will be.
help-hits-title = Five hits and you are out
help-hits =
    Each hit knocks a fighter back and shrinks them, which makes them harder to hit. The fifth puts them out. The last one left wins.

    You score 100 for a hit, 300 for a knockout and 200 for each foe you outlast. A win adds 1,000, and 200 for each hit that you could still have taken.

## Warlock

mode-warlock = Warlock
mode-warlock-about = Warlock: nine spells, a shop, and ground that sinks into lava.
option-fighters = Fighters
option-teams = Teams
option-rounds = Rounds
option-bots = Bots
level-easy = Easy
level-normal = Normal
level-hard = Hard
teams-none = Free for all
teams-count = { $count } teams
team-name = Team { $letter }
rounds-count = { $count ->
    [one] One round
   *[other] { $count } rounds
}
bots-of-level = { $level } bots

spell-fireball = Fireball
spell-fireball-about = Flies straight, knocks back, and is soon ready again.
spell-blink = Blink
spell-blink-about = Jump to a spot at once, and shake off any knockback.
spell-shield = Shield
spell-shield-about = For a moment, sends projectiles and lightning back.
spell-lightning = Lightning
spell-lightning-about = Strikes at once along a short line. No one can dodge it.
spell-homing = Homing bolt
spell-homing-about = A slow bolt that chases the foe nearest to your aim.
spell-boomerang = Boomerang
spell-boomerang-about = Curves out and back. Catch it to throw again sooner.
spell-meteor = Meteor
spell-meteor-about = Lands after a warning, and hurls foes away from the spot.
spell-well = Gravity well
spell-well-about = Drags foes and their projectiles toward a spot.
spell-swap = Swap
spell-swap-about = Trade places with the foe it hits. Best cast from the lava.
spell-armed = { $spell }: click to cast

shop = Spell shop
shop-about = Choose a spell to learn it, or one of yours to upgrade it.
    .touch = Tap a spell to learn it, or one of yours to upgrade it.
shop-describe = Point at one to read about it.
    .touch = Press and hold to read about it first.
shop-ready = Ready
shop-mastered = Max
shop-no-slot = No slot
shop-slots = You have room for Fireball and four more. Gold that you keep carries over to the next shop.
shop-points = A round is worth 2 points, and a knockout 1. Damage dealt breaks a tie.
shop-closes = Closes in { $seconds } s
shop-waiting = The others are shopping: { $seconds } s at most
figures-damage = Damage { $power } · Every { $cooldown } s
figures-range = Range { $power } · Every { $cooldown } s
figures-time = Lasts { $power } s · Every { $cooldown } s

round-of = Round { $round } of { $rounds }
points = Points
bar-health = Health
bar-knockback = Knockback
hint-fireball = Left click for a fireball
    .touch = Tap a spell to cast it
hint-spells = A spell's key casts it
    .touch = Drag it to aim
knocked-out-by = { $by } ▶ { $name }
lost-to-lava = Lava ▶ { $name }
out-of-round = You are out until the next round
out-of-last-round = You are out. The last round goes on
round-yours = The round is yours!
round-winner = { $name } takes the round
result-champion = You are the champion!
result-team-won = Your team wins!
fact-rounds = Rounds won
fact-damage = Damage

help-warlock-title = Warlock: mind the lava
help-warlock =
    Warlock is played in rounds, on ground that shrinks into lava. Spells do little harm, but they knock back: the further, the more hurt their victim is. The lava does the rest.

    Pillars stop spells, and so does a foe's projectile when it meets yours.

    The last fighter or team left scores 2 points, and each knockout 1. The most points win the match.
help-spells-title = Warlock: casting
help-spells =
    Before each round, gold buys spells and upgrades. You start with Fireball, and have room for four more.

    Left click or { $shoot } casts Fireball, and { $spell1 } { $spell2 } { $spell3 } { $spell4 } cast the rest: at the pointer, or at the nearest foe if you are not using the mouse.

    With the mouse alone, click a spell's icon and then its target. A ring on the icon shows its cooldown.
    .touch =
        Before each round, gold buys spells and upgrades. You have room for Fireball and four more.

        Tap a spell to cast it at the nearest foe. To aim, drag from it and let go: a longer drag goes further. Slide back to the cross to cancel.
help-spell-list-title = Warlock: the spells
help-online-title = Play with friends
help-online =
    Up to eight can play either mode online. Open a private room, or host one on this computer, and send your friends its link or code. Quick match finds others who want the same rules.

    Bots fill the empty seats, and a friend who comes late takes one over. If you are cut off, a bot plays for you until you are back.

## Unfinished matches

progress-fighters = Fighters left: { $count }

## Online

lobby-rules = Rules for a new room
lobby-private = Private room
result-total = Matches won
