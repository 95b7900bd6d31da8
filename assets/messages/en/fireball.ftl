game-name = Fireball
game-tagline = Six enter the ring. Aim ahead, keep moving, be the last one lit.
mode-classic-about = You against five bots. Five hits and you are out.

control-arm = Arm the fireball
control-shoot = Quick shot
control-up = Walk up
control-left = Walk left
control-down = Walk down
control-right = Walk right

fighter-you = You
fighter-white = White
fighter-blue = Blue
fighter-green = Green
fighter-red = Red
fighter-yellow = Yellow
fighter-pink = Pink

countdown = Spread out!
fight = Fight!
hint-walk = Right click to walk
hint-arm = then click to shoot
hint-shoot = quick shot
armed = Armed: click to shoot
armed-early = Armed: wait for the countdown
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
help-cast-title = Aim ahead
help-cast =
    Press { $arm } to arm a fireball, then left click to shoot it toward the pointer. With the mouse alone, click the flame at the bottom to arm.

    { $shoot } shoots at once: at the pointer, or at the nearest foe if you are not using the mouse. A gamepad aims with its right stick and shoots with the trigger.

    Fireballs are slow, so aim where your foe will be.
help-hits-title = Five hits and you are out
help-hits =
    Each hit knocks a fighter back and shrinks them, which makes them harder to hit. The fifth puts them out. The last one left wins.

    You score 100 for a hit, 300 for a knockout and 200 for each foe you outlast. A win adds 1,000, and 200 for each hit that you could still have taken.
