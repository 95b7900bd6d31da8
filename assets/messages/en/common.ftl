## Title screen

play = Play
new-game = New game
continue = Continue
continue-mode = Continue · { $mode }
mode-classic = Classic
how-to-play = How to play
records = Records
settings = Settings
quit = Quit
all-games = All games

## Buttons

back = Back
cancel = Cancel
done = Done
next = Next
previous = Previous

## Play and pause

paused = Paused
resume = Resume
restart = Start again
restart-title = Start again?
restart-body = The match in play will be given up.
save-and-leave = Save and leave
to-title = Title screen
rewinding = ◀◀ Rewinding
control-rewind = Rewind (hold)

## Result

result-won = You win!
result-lost = You lose
result-drawn = A draw
result-played = Game over
result-new-best = A new best score
result-assisted = Played with rewind
score = Score
play-again = Play again
watch-replay = Watch replay

## How to play

help-keys-title = Keys
help-key-pause = Pause, or go back
help-key-fullscreen = Full screen
help-key-screenshot = Save a screenshot
help-key-overlay = Show frame times

## Settings

language = Language
volume = Volume
mute = Mute
fullscreen = Full screen
reduced-motion = Reduced motion
press-a-key = Press a key…
reset-keys = Reset keys
key-Space = Space
key-Enter = Enter

## Records

records-recent = Recent
records-best = Best
records-totals = { $played } played · { $won } won
records-none = Finish a match, and it will be here with its replay.
verdict-won = Won
verdict-lost = Lost
verdict-drawn = Drawn
verdict-played = Played
assisted = assisted
watch = ▶ Watch
just-now = just now
minutes-ago = { $count } min ago
hours-ago = { $count ->
    [one] an hour ago
   *[other] { $count } hours ago
}
days-ago = { $count ->
    [one] a day ago
   *[other] { $count } days ago
}

## Notices

notice-set-aside = A damaged file was set aside as { $file } ({ $cause }).
notice-left-alone = { $file } cannot be used, and was left as it is ({ $cause }).
notice-ignored = A setting in { $file } was passed over ({ $cause }).
notice-not-written = Could not save { $file } ({ $cause }). You can play on.
notice-cannot-start = The match cannot start: { $cause }.
notice-bad-replay = This replay cannot be played on: { $cause }.
notice-no-replay = There is no replay to show for this match.
notice-screenshot = Screenshot saved as { $file }
notice-no-screenshot = Could not save the screenshot: { $cause }
