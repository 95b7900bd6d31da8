game-name = Fireball
game-tagline = Aim ahead, keep moving, and be the last one lit.
mode-daily-about = Five rounds of Warlock, with the same arena and foes for everyone today.
mode-classic-caption = One spell, five hits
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
    .gamepad = Left stick to walk
    .touch = Slide here to walk
hint-arm = then click to shoot
    .gamepad = Right stick to aim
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
hits-count = { $count ->
    [one] 1 hit
   *[other] { $count } hits
}
remark-classic = { $hits ->
    [0] No fireball of yours found its mark. Aim at where a foe will be.
   *[other] { $hits } of your { $shots } fireballs hit, and you knocked { $knockouts ->
        [0] nobody
        [one] one foe
       *[other] { $knockouts } foes
    } out.
}
remark-no-shot = You never cast a fireball. How to play shows the way.
remark-best-shot = { $name } landed the most fireballs: { $hits } of { $shots }.

help-move-title = Keep moving
help-move =
    You are the white fighter. In Classic everyone starts in the middle, and nobody can cast for the first four seconds: use them to get away.

    Right click to walk to a spot. { $up } { $left } { $down } { $right }, the arrows or a gamepad's left stick also walk.
    .touch =
        You are the white fighter. In Classic everyone starts in the middle, and nobody can cast for the first four seconds: use them to get away.

        Slide a thumb at the lower left to walk, or tap a spot to go there.
help-cast-title = Aim ahead
help-cast =
    Press { $arm } to arm a fireball, then left click to shoot it toward the pointer. With the mouse alone, click the flame at the bottom to arm.

    { $shoot } shoots at once: at the pointer, or at the nearest foe if you are not using the mouse. A gamepad aims with its right stick and shoots with the trigger.

    Fireballs are slow, so aim where your foe will be.
    .touch =
        Tap the flame to shoot at the nearest foe. To aim, drag from it and let go. Slide back to the cross to cancel.

        Fireballs are slow, so aim where your foe will be.
help-hits-title = Classic: five hits and you are out
help-hits =
    Each hit knocks a fighter back and shrinks them, which makes them harder to hit. The fifth puts them out. The last one left wins.

    You score 100 for a hit, 300 for a knockout and 200 for each foe you outlast. A win adds 1,000, and 200 for each hit that you could still have taken.

## Warlock

mode-warlock = Warlock
mode-warlock-caption = Spells, a shop and lava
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

option-arena = Arena
arena-rotation = All four
arena-rotation-about = Each round is fought in the next arena.
arena-disc = Caldera
arena-disc-about = Firm ground with pillars for cover, sinking into lava.
arena-ice = Ice floe
arena-ice-about = Everyone slides, and projectiles bounce off the crystals.
arena-ring = Void ring
arena-ring-about = Two edges and no cover. Portals lead across the hole.
arena-tiles = Sunken temple
arena-tiles-about = Keep moving: a tile cracks under you, and falls into the acid.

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
perk-fireball-2 = Blast
perk-fireball-2-about = Explodes where it ends, hurting all nearby.
perk-fireball-3 = Fork
perk-fireball-3-about = Two small fireballs fan out beside it.
perk-blink-2 = Shockwave
perk-blink-2-about = Throws foes away from where you land.
perk-blink-3 = Echo
perk-blink-3-about = Lets you jump a second time straight after.
perk-shield-2 = Vengeance
perk-shield-2-about = What it sends back chases the caster.
perk-shield-3 = Sanctuary
perk-shield-3-about = Keeps off all harm, even lava.
perk-lightning-2 = Chain
perk-lightning-2-about = Leaps on from its victim to another foe.
perk-lightning-3 = Stun
perk-lightning-3-about = Its victims cannot walk for a moment.
perk-homing-2 = Leech
perk-homing-2-about = Heals you as it hurts them.
perk-homing-3 = Twins
perk-homing-3-about = Two smaller bolts close in from either side.
perk-boomerang-2 = Cleave
perk-boomerang-2-about = Cuts down projectiles, and clears pillars.
perk-boomerang-3 = Orbit
perk-boomerang-3-about = Once caught, it circles you as a guard.
perk-meteor-2 = Crater
perk-meteor-2-about = Leaves the ground burning where it lands.
perk-meteor-3 = Shards
perk-meteor-3-about = Bursts into a ring of small fireballs.
perk-well-2 = Hunger
perk-well-2-about = Creeps after the nearest foe.
perk-well-3 = Collapse
perk-well-3-about = Ends in a burst that throws foes out.
perk-swap-2 = Ward
perk-swap-2-about = You arrive with a shield up.
perk-swap-3 = Fling
perk-swap-3-about = Hurls the foe on, away from you.
perk-next = Upgrade to { $perk }: { $about }
perk-owned = { $perk }: { $about }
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
    .gamepad = Right trigger for a fireball
    .touch = Tap a spell to cast it
hint-spells = A spell's key casts it
    .gamepad = Right stick to aim
    .touch = Drag it to aim
knocked-out-by = { $by } ▶ { $name }
lost-to-disc = Lava ▶ { $name }
lost-to-ice = Icy water ▶ { $name }
lost-to-ring = The void ▶ { $name }
lost-to-tiles = Acid ▶ { $name }
out-of-round = You are out until the next round
out-of-last-round = You are out. The last round goes on
round-yours = The round is yours!
round-winner = { $name } takes the round
result-champion = You are the champion!
result-team-won = Your team wins!
points-count = { $count ->
    [one] 1 point
   *[other] { $count } points
}
remark-warlock = You won { $won ->
    [0] no round
   *[other] { $won } of { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
}, made { $knockouts ->
    [0] no knockout
    [one] one knockout
   *[other] { $knockouts } knockouts
} and dealt { $damage } damage.
remark-fiercest = { $name } hit the hardest, with { $damage } damage.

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
help-arenas-title = Warlock: the arenas
help-online-title = Play with friends
help-online =
    Up to eight can play either mode online. Open a private room, or host one on this computer, and send your friends its link or code. Quick match finds others who want the same rules.

    Bots fill the empty seats, and a friend who comes late takes one over. If you are cut off, a bot plays for you until you are back.

## Together

help-together-title = Several at one machine
help-together =
    Play together seats two to four. Each joins with half of the keyboard or a gamepad, and has a panel with their health, gold and spells.

    The left half walks with W A S D and casts with Space, E, R, F and Q. The right half walks with the arrows and casts with Enter, full stop, comma, M and slash.

    Everyone shops at once, each with their own cursor.
mode-together = Play together
mode-together-caption = Two to four, one screen
mode-together-about = Two to four people at this machine, in Warlock or Classic.
option-rules = Rules
option-people = People
together-bot = Bot
together-how = Each of you takes half of the keyboard, or a gamepad. Spells go at the nearest foe, unless a right stick aims them.
fighter-player = Player { $number }
all-are-out = You are all out
shoot-by-key = { $key } shoots
shoot-by-pad = The right trigger shoots
shoot-by-tap = A tap shoots
shop-undo = Undo
shop-undo-about = Take your latest purchase back, for all of its gold.
shop-is-ready = Ready!
shop-others = The round begins when everyone is ready.
shop-keys-hint = { $buy } chooses · { $undo } undoes
shop-pad-hint = Bottom button chooses · Right undoes

## The gauntlet

mode-gauntlet = Gauntlet
mode-gauntlet-caption = Practice, then eight rivals
mode-gauntlet-about = Gauntlet: learn Warlock in a practice, then beat eight rivals.
gauntlet-summary = { $count } of { $total } rivals beaten
gauntlet-arenas = Three arenas
gauntlet-fight = Fight
gauntlet-locked = First beat { $name }
gauntlet-beat = You beat { $name }!
gauntlet-lost = You lost to { $name }
gauntlet-won = The gauntlet is yours!
gauntlet-next = Next rival
gauntlet-again = Fight again
goal-win = Win the match
goal-rounds = Win every round
goal-damage = Deal twice the damage that you take
star-for-rounds = Win every round for another star.
star-for-damage = For the last star, deal twice the damage that you take.
stars-all = All three stars are yours.
rival-gold = +{ $gold } gold
rival-patch = Patch
rival-patch-title = The straw partner
rival-patch-taunt = “Go on, hit me. I am only straw.”
rival-patch-tip = Learn to walk, cast, use the lava and shop, one step at a time. It takes two minutes, and you cannot lose.
rival-patch-beaten = You are ready for the first rival.
rival-cinder = Cinder
rival-cinder-title = The apprentice
rival-cinder-taunt = “One spell is all that I need. I think.”
rival-cinder-tip = Cinder knows only Fireball, and aims where you stand. Keep walking.
rival-cinder-beaten = “Perhaps I should learn a second spell.”
rival-whirl = Whirl
rival-whirl-title = The ice pirate
rival-whirl-taunt = “What I throw always comes back.”
rival-whirl-tip = A boomerang that misses can still hit on its way home. Mind your back.
rival-whirl-beaten = “That one did not come back.”
rival-twins = Pip and Pop
rival-twins-title = The twins
rival-twins-taunt = “Two of us!” “One of you!”
rival-twins-tip = Push one of them out early, and the rest is a fair fight.
rival-twins-beaten = “It was your fault.” “It was yours!”
rival-pip = Pip
rival-pop = Pop
rival-volt = Volt
rival-volt-title = The quick
rival-volt-taunt = “Blink, and you will miss me.”
rival-volt-tip = Lightning cannot be dodged, but it is short. Fight from afar.
rival-volt-beaten = “I never saw that coming.”
rival-bastion = Bastion
rival-bastion-title = The knight
rival-bastion-taunt = “Throw what you like. You will get it back.”
rival-bastion-tip = A shield sends projectiles back. Meteors and wells pass through it.
rival-bastion-beaten = “A fair hit. I yield.”
rival-comet = Comet
rival-comet-title = The sky-caller
rival-comet-taunt = “Look up.”
rival-comet-tip = Leave every ring that appears under you. Blink gets you out of a well.
rival-comet-beaten = “The stars said otherwise.”
rival-hex = Hex
rival-hex-title = The conjurer
rival-hex-taunt = “Is that your place, or mine?”
rival-hex-tip = When Hex is off the ground, expect a Swap. Step aside, or shield.
rival-hex-beaten = “How did you do that?”
rival-king = The Ash King
rival-king-title = Master of the arenas
rival-king-taunt = “Every champion ends as ash.”
rival-king-tip = He has an answer to everything, but only once. Strike after he blinks.
rival-king-beaten = “The crown is yours.”

practice = Practice
practice-start = Start the practice
practice-done = Done
practice-over = Practice complete
step-walk = Walk
step-cast = Cast a fireball
step-burn = Feel the lava
step-push = Push Patch in
step-shop = Buy a spell
step-spell = Cast it
step-duel = Win a round
lesson-walk = Walk to the green ring, with { $keys } or a right click.
    .gamepad = Walk to the green ring with the left stick.
    .touch = Walk to the green ring: slide a thumb at the lower left.
lesson-cast = Hit Patch with two fireballs. Left click to aim one, or press { $keys }.
    .gamepad = Hit Patch with two fireballs. The right trigger casts, and the right stick aims.
    .touch = Hit Patch with two fireballs. Tap the flame, or drag from it to aim.
lesson-burn = Spells only sting. Step into the lava, to see what really hurts.
lesson-escape = That burns! Walk back to the stone.
lesson-push = Now knock Patch into the lava. The more hurt a fighter is, the further they fly.
lesson-shop = You have earned gold. Buy a new spell with it.
lesson-ready = Undo takes it back. Ready starts the round.
lesson-spell = Press { $keys } to cast your new spell, or click its icon.
    .gamepad = Pull the left trigger to cast your new spell.
    .touch = Tap your new spell, next to the flame, to cast it.
lesson-duel = Patch fights back now, and the ground is shrinking. Stay near the middle, and win!
lesson-done = Well done!

## Unfinished matches

progress-fighters = Fighters left: { $count }

## Online

lobby-rules = Rules for a new room
lobby-private = Private room
result-total = Matches won
