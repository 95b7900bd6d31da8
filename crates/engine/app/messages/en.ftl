language-name = English

## Title screen

play = Play
new-game = New game
continue = Continue
continue-mode = Continue · { $mode }
mode-classic = Classic
online = Play online
records-online = Online
how-to-play = How to play
records = Records
settings = Settings
quit = Quit
all-games = All games

## Unfinished matches

more-unfinished = { $count } more to continue…
unfinished-matches = Unfinished matches
progress-moves = { $count ->
    [one] One move made
   *[other] { $count } moves made
}
progress-time = { $time } played
progress-elsewhere = Open in another window
unfinished-title = You have an unfinished match
unfinished-body =
    { $mode } · { $progress }
    { $cost }
give-up = Give up
give-up-title = Give up this match?
give-up-and-start = Give up and start new
give-up-cost = If you give up, its progress is lost.
elsewhere-match-title = This match is open in another window
elsewhere-match-body = One window at a time can play it. If you play here, the other window stops, and you go on from where it left off.
elsewhere-match-take = Play here
elsewhere-draft-title = The editor is open in another window
elsewhere-draft-body = One window at a time can edit. If you edit here, the editor closes in the other window and any unsaved work comes with you.
elsewhere-draft-take = Edit here
not-saved-badge = Not saved
not-saved-title = Some progress is not saved
not-saved-body = Your latest progress could not be saved to { $file } ({ $cause }).
quit-anyway = Quit anyway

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
restart-body = To start again is to give up. { $cost }
save-and-leave = Save and leave
to-title = Title screen
rewinding = ◀◀ Rewinding
control-rewind = Rewind (hold)
control-left = Move left
control-right = Move right
control-up = Move up
control-down = Move down

## People who share a machine

join-title = Who is playing?
join-player = Player { $number }
join-free = Waiting…
join-unplugged = Gamepad unplugged
join-keyboard-left = Left keys
join-keyboard-right = Right keys
join-gamepad = Gamepad { $number }
join-by-keys = Press { $key } to play with { $keys }
join-screen-left = Left side
join-screen-right = Right side
join-by-touch = Tap your side of the screen to join, or to leave. In play, slide there to move and tap to act.
join-by-gamepad = Or press the bottom button of a gamepad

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

## The daily challenge

mode-daily = Daily
mode-daily-about = One challenge a day, the same for everyone.
daily-title = Daily challenge
daily-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} · { $hours ->
    [one] a new one within the hour
   *[other] a new one in { $hours } hours
}
daily-weekday = { $day ->
    [0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
   *[6] Sun
}
daily-streak = { $count }-day streak
daily-no-streak = Start a streak
daily-to-do = Finish today's, won or lost, and it counts.
daily-score = score { $score }
daily-tries = { $count ->
    [one] first try
   *[other] best of { $count } tries
}
daily-again = Try again
daily-copy = Copy result
daily-heading = { $game } · daily challenge { $date }

## How to play

help-keys-title = Keys
help-key-pause = Pause, or go back
help-key-fullscreen = Full screen
help-key-screenshot = Save a screenshot
help-key-overlay = Show frame times

## Settings

language = Language
volume = Volume
music-volume = Music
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
open-replay = Open a replay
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

## What players make

document-rename = Rename
document-delete = Delete
document-delete-title = Delete it for good?
document-delete-body = “{ $name }” will be deleted. This cannot be undone.
document-conflict-title = Keep both?
document-keep-both = Keep both
document-replace = Replace
document-changed = “{ $name }” has been changed elsewhere since you opened it.
document-unreadable = “{ $name }” cannot be read, so it is left as it is.
document-name-taken = You already have one called “{ $name }”.
document-bad-name = Choose a name that a file can have: no slash, colon or the like, and no dot at either end.
document-reserved-name = The name “{ $name }” is reserved. Choose another.
document-outdated = “{ $name }” has just been changed, renamed or deleted elsewhere, so nothing was done.
document-failed = { $cause }.
document-kept = Kept as “{ $name }”.
document-already-kept = You have this one already, as “{ $name }”.
document-not-kept = It can be used now, but could not be kept. { $cause }

## Sharing

share = Share
share-title = Share “{ $name }”
share-link = Anyone who opens the link can play it. Nothing is uploaded.
share-code = Whoever gets the code can paste it under Import, in this game or on its page.
share-too-large = It is too large for a link, but you can send it as a file.
share-copy-link = Copy link
share-copy-code = Copy code
share-copied = Copied. Paste it into a message.
share-save = Save as file
import = Import
import-body = Bring in what someone has sent you: a link, a code or a file.
import-copy-first = Copy the link or code first, and then paste it here.
import-paste = Paste link or code
import-file = Choose a file
code-not-found = The text that was pasted has no link or code of this game in it.
code-other-game = This link or code is for another game: { $game }.
code-newer = This link or code is from a newer version. Update the game to open it.
code-damaged = This link or code is cut off or changed. Ask for it again, and copy all of it.
code-too-large = This link or code holds more than one may. Ask for a file instead.
file-unknown = it is neither a replay nor a backup

## The player's data

data = Your data
data-open = Export or import…
data-body = A backup is one file with your settings, progress, records, replays and all that you have made. Keep it safe, or import it on another device.
data-export = Export
data-import = Import
data-import-title = Import this backup?
data-import-body = It replaces your settings, and your progress and unfinished matches in: { $games }. The rest is added to what you have. You can undo this.
data-import-no-games = It replaces your settings. The rest is added to what you have. You can undo this.
data-undo = Undo import
data-undo-title = Undo the import?
data-undo-body = Your settings go back to before the latest import, and so do these games: { $games }. What you have played in them since is lost.
data-undo-no-games = Your settings go back to before the latest import.
data-none = Nothing is stored here yet, so there is nothing to export.
data-imported = Done. Your data is in place.
data-imported-in-part = Your data is in place, but there was no room for { $count } of its replays.
data-in-use = Nothing was imported. Leave the match or editor that is open in another window, and try again.
data-not-imported = The import stopped at { $cause }. You can try it again.

## Notices

notice-set-aside = A damaged file was set aside as { $file } ({ $cause }).
notice-left-alone = { $file } cannot be used, and was left as it is ({ $cause }).
notice-rules-changed = The game's rules have changed since this match was saved, so it cannot be continued. Its save is kept as { $file }.
notice-rules-changed-cause = The game's rules have changed since this match was saved, so it cannot be continued ({ $cause }). Its save is kept as { $file }.
notice-replay-starts-late = The game's rules changed during this match, so its replay starts at { $time }.
notice-ignored = A setting in { $file } was passed over ({ $cause }).
notice-not-written = Could not save { $file } ({ $cause }). You can play on, and saving will be tried again.
notice-saving-again = Saving works again, and your progress is stored.
notice-played-elsewhere = This match went on in another window, so the last moves made here do not count.
notice-ended-elsewhere = That match has ended in another window.
notice-draft-rescued = Another window has the editor. The work that you did here is kept as a copy.
notice-cannot-start = The match cannot start: { $cause }.
notice-bad-replay = This replay cannot be played on: { $cause }.
notice-no-replay = There is no replay to show for this match.
notice-no-copy = Could not copy to the clipboard: { $cause }
notice-screenshot = Screenshot saved as { $file }
notice-no-screenshot = Could not save the screenshot: { $cause }
notice-file-saved = Saved as { $file }
notice-file-not-saved = Could not save the file: { $cause }
notice-bad-file = { $file } cannot be opened: { $cause }.
notice-no-file-picker = No dialog for files could be shown. On Linux, install xdg-desktop-portal or zenity.
