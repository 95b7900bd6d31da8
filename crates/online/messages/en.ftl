## The lobby

lobby-name = Your name
lobby-player = Player
lobby-server = Server address
lobby-rules = Rules for a new table
lobby-new-table = Start a game
lobby-quick = Quick match
lobby-private = Private table
lobby-by-code = Have a code or a link?
lobby-code = Code
lobby-join = Join
lobby-watch = Watch
lobby-no-server = No server?
lobby-host = Host a game
lobby-host-about = Runs a server on this computer, open to your network, and shows the link to give a friend.
lobby-bad-address = That is not a server's address: { $cause }.
lobby-bad-code = Type the code first: { $count } letters and digits.
lobby-other-game = That link is for another game.
lobby-bad-link = That link is cut off or changed. Ask for it again, or type the table's code.
name-about = The others at the table will see it.
rename = Change name
lobby-cannot-host = The server could not start: { $cause }.

rejoin-title = Back to your table?
rejoin-body = You left a table at { $server }. Go back to see whether your seat is still kept.
rejoin = Go back
rejoin-decline = Give it up
missed-body = You were away too long, and the match ended without you. It is in Records.
missed-body-scored = You were away too long, and the match ended without you. Records have it with a score of { $score }.
invited-title = Leave this table?
invited-body = You have a seat at table { $here }, and the invitation is to table { $there }. { $cost }
invited-go = Go to the invitation
invited-stay = Stay here
full-title = That table is full
full-body = Table { $code } has no free seat, but you can watch.

trouble-crowded = It is crowded. Try again soon. ({ $cause })
trouble-no-such-table = No table has that code. It may have closed, or the code may be mistyped.
trouble-no-such-game = { $server } does not host this game.
trouble-seat-gone = That table has closed, or your seat is no longer kept.
trouble-closed = The table has closed.
trouble-version = This game and the server are different versions ({ $cause }).
trouble-bad-setup = The server does not play that: { $cause }.
trouble-replaced = Your seat was taken up in another window.
trouble-unreachable = Cannot reach { $server }. Check the address, or host a game. ({ $cause })
trouble-stale = That came too late, and had no effect.
trouble-too-fast = The server asks you to slow down: { $cause }.
trouble-too-large = That is too large to play online: { $cause }.
trouble-other = The server refused: { $cause }.
notice-no-ticket = Your seat could not be stored, so a restart would lose it ({ $cause }).

## The wait

waiting-connecting = Connecting…
waiting-anyone = Looking for players…
waiting-friends = Waiting for your friends…
waiting-next = Waiting for the next match…
waiting-invite = Friends can open the link, scan it, or type the code in Play online.
waiting-invite-local = This link works only on this computer. Others need the server's network address.
waiting-when-full = The game starts when every seat is taken.
waiting-when-you-like = Start when you like: bots take the empty seats.
waiting-for-first = The match starts when every seat is taken, or when the first player says so.
waiting-when-ready = The last match has just ended. The next starts when everyone is ready.
waiting-for-return = { $name } is away for a moment, and the table waits.
waiting-away = { $name } (away)
waiting-starts = The match starts in { $seconds } s at the latest.
waiting-free-seat = Free seat
waiting-bot = Bot
waiting-start = Start
waiting-ready = Ready
waiting-copy-link = Copy link
waiting-copy-code = Copy code

## The match

alert-reconnecting = Connection lost. Trying again…
alert-away = { $name } is cut off, and has { $seconds } s to come back.
alert-hurry = Your turn: { $seconds } s left.
alert-watching = { $count } watching
unsent-too-fast = Not sent: the last move is still on its way.
unsent-out-of-step = Not sent: the game is catching up with the server.
unsent-not-yours = It is another player's turn.
menu-title = The game does not pause
table-note = { $count ->
    [0] Table { $code }
   *[other] Table { $code } · { $count } watching
}
leave = Leave
leave-watching = The match goes on without you.
leave-waiting = If you leave, your seat is given up.
leave-link = The table closes with its last player, and its link then leads nowhere.
leave-to-bot = If you leave, a bot takes your seat.
leave-to-lose = If you leave, you give the match up.
leave-hosting = { $cost } The table runs on this computer, and stops once you leave the lobby too.

## Phrases

chat = Say something
chat-wait = Wait a moment…
chat-mute = Hide what the others say
say-hello = Hello!
say-good-luck = Good luck!
say-well-played = Well played!
say-thanks = Thanks!
say-one-moment = One moment
say-goodbye = Goodbye!

## The result

result-name-wins = { $name } wins
result-total = At this table
to-lobby = Lobby
rematch = Rematch
rematch-asked = Waiting for { $name } to agree…
rematch-offered = { $name } wants a rematch.
ending-left = { $name } has left the table.
ending-away = { $name } is cut off.
ending-dropped = { $name } did not come back in time.
ending-out-of-time = { $name } ran out of time.
