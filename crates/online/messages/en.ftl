
## Online: the lobby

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
lobby-cannot-host = The server could not start: { $cause }.
lobby-no-network = This version of the game cannot play online.

rejoin-title = Back to your table?
rejoin-body = You had a seat at { $server }. It is kept for a short while only.
rejoin = Take my seat
rejoin-decline = Give it up

trouble-crowded = It is crowded: that table or the server is full. You can watch, or try again soon.
trouble-no-such-table = Nothing on this server has that code.
trouble-seat-gone = Your seat is no longer kept.
trouble-closed = The table has closed.
trouble-version = This game and the server are different versions ({ $cause }).
trouble-replaced = Your seat was taken up in another window.
trouble-unreachable = Cannot reach { $server }. Check the address, or host a game. ({ $cause })
trouble-other = The server refused: { $cause }.
notice-no-ticket = Your seat could not be stored, so a restart would lose it ({ $cause }).

## Online: the wait

waiting-connecting = Connecting…
waiting-anyone = Looking for players…
waiting-friends = Waiting for your friends…
waiting-invite = Send a friend the link to paste into Play online, or tell them this address and code.
waiting-when-full = The game starts when every seat is taken.
waiting-when-you-like = Start when you like: bots take the empty seats.
waiting-for-first = The match starts when every seat is taken, or when the first player says so.
waiting-starts = The match starts in { $seconds } s at the latest.
waiting-free-seat = Free seat
waiting-bot = Bot
waiting-start = Start
waiting-copy-link = Copy link
waiting-copy-code = Copy code

## Online: the match

alert-reconnecting = Connection lost. Trying again for { $seconds } s…
leave = Leave
menu-title = The game does not pause
menu-watching = It goes on without you.
menu-hosting = It runs on this computer, so it ends for everyone once you leave the lobby too.
