## Which table is meant

button-table = Table { $table } · { $variant } · { $host }
which-table-join = Which table do you want to join?
which-table-leave = Which table do you want to leave?
which-table-start = Which table shall I deal?
which-table-cancel = Which table shall I close?
which-table-show = Which table shall I show?

## A lobby

lobby-players = <b>Players: { $count } of { $seats }</b>
lobby-host = 👑 { $name }
lobby-seated = ▫️ { $name }
lobby-held = ⏳ { $name }
lobby-waiting = Tap <b>Join</b> to take a seat. Your cards will come to your private chat with me.
lobby-ready = There is room for more, or the host can tap <b>Start</b>. A full table starts by itself.
lobby-seated-here = You have a seat. Your cards will come here when the game starts.
lobby-unreachable = ⚠️ { $names }: tap <b>Open my chat</b> and press Start, or I cannot send you cards.
lobby-alone-here = Waiting for players: <b>Share</b> sends a friend the link. A full table starts by itself.
lobby-still-there = 🔔 <b>Are you still there?</b> The table is ready to start. Answer within a minute to keep your seat.
lobby-checking = Ready to start. Those marked ⏳ have a minute to say that they are still there.
lobby-checking-group = Ready to start. If you are marked ⏳ and are still there, tap <b>Join</b> within a minute.
lobby-listed = 🌍 Public: anyone may join or watch from the open tables.
lobby-unlisted = 🔒 By link only: it is not among the open tables.
button-share = Share
button-invite = ✉️ Invite
button-list = Public
button-unlist = By link only
button-still-here = I’m here
options-sets = <b>What shall we play?</b> The host chooses.
options-customs = Tap one to turn it on or off.
options-first = It can go to whoever sat down 1st, 2nd and so on.
options-table = 👤 is seats, ∞ is no clock.
lobby-other-games = 💡 This is Simple: five cards each, and no throwing in. If you are used to six, the host can switch the game below.
button-join = Join
button-leave = Leave
button-start = Start
button-options = ⚙️ Options
button-computers = 🤖 Computers
button-remove-computers = Remove computers
button-open-chat = Open my chat
button-back = ‹ Back
toast-seated = You have a seat. Your cards will come in our private chat.
toast-dealt = The game is on! Your cards are in our private chat.
toast-left = You have left the table.
come-to-join = { $name }, one more tap: open our private chat and press Start. I will seat you right away.
come-for-hand = { $name }, I cannot send you your cards. Open our private chat and press Start.

## A rematch

lobby-rematch = Rematch! The seats marked ⏳ are held for a minute: tap <b>Join</b> to keep yours.
lobby-rematch-asked = You have asked for a rematch. The others have a minute to agree.
result-rematch-open = 🔁 A rematch is waiting at table { $table }. Tap <b>Rematch</b> to sit down.
button-rematch = 🔁 Rematch
lobby-rematch-off = The rematch is off: nobody else is playing. You can wait here for another opponent, or leave.
lobby-rematch-off-group = The rematch is off, and the seats are free. Tap <b>Join</b> to take one.
button-decline-rematch = Decline the rematch
toast-rematch-declined = You have declined the rematch.

## Cancelling and closing

table-cancelled = Table { $table } is closed.
closed-cancelled = This table has been closed.
closed-deserted = Everyone has left this table.
closed-expired = Nothing happened here for a long time, so the table has closed.
closed-broken = Sorry, this game’s record is damaged, so it cannot go on. It counts for nobody.
closed-started-without-you = This game has started without you.
closed-not-watching = You have stopped watching this game.
closed-you-left = You have left this game. A computer is playing your cards, and the result will show here.
cancel-game-question = <b>End this game for everyone?</b> It will have no result, and cannot be resumed.
button-cancel-game-yes = Yes, end it
button-cancel-game-no = No, let it go on
closed-by-admin = An admin of the group has ended this game. It counts for nobody.
closed-by-named-admin = { $name }, an admin of the group, has ended this game. It counts for nobody.

## Lists of tables

tables-title-open = 🔎 <b>Open tables</b>: { $count }
tables-title-running = 👁 <b>Games to watch</b>: { $count }
tables-entry = <b>Table { $table }</b> · { $rules }
tables-no-open = Nobody is waiting just now. Create a table, and it will be listed here.
tables-no-running = No public game is going on just now.
tables-none-fit = No table fits these filters. Tap a filter to change it.
tables-tab-open = To join
tables-tab-running = To watch
filter-any-game = Any game
filter-any-seats = 👤 Any
filter-clock-any = ⏱ Any
filter-clock-on = Clock
filter-clock-off = No clock
button-join-table = Join table { $table } · { $host }
button-watch-table = 👁 Table { $table } · { $host }
button-refresh = 🔄 Refresh
games-title = 🗂 <b>My games</b>
games-none = You are not at any table just now.
games-lobby = Table { $table } · waiting for players
games-playing = Table { $table } · playing
games-your-turn = Table { $table } · your move
games-invitation = ✉️ { $name } invites you

## Following a link to a table

cannot-join-closed = That table is closed. You can find another game below.
cannot-join-over = That game is over. You can find another game below.
cannot-join-started = That game has already started, so there is no seat for you. You can watch it, or find another.
cannot-join-full = That table is full. Its players are confirming their seats, so one may come free within a minute.
seat-lost = ⌛ Table { $table } was ready to start, but you did not answer within a minute, so you have lost your seat.
come-still-there = { $name }, the table is ready to start. Are you still there? Open our private chat within a minute to keep your seat.
come-seat-lost = { $name }, you did not answer, so you have lost your seat. Open our private chat to sit down again.
button-watch = 👁 Watch
button-try-again = Try again
button-sit-again = Take a seat again

## Changed options

lobby-changed =
    ⚠️ <b>The options have changed.</b>
    Before: { $was }
    Now: <b>{ $now }</b>
lobby-agree = Will you play with these options?
lobby-agree-soon = Will you play with these options? Answer within a minute to keep your seat.
lobby-agree-group = If you are marked ⏳, tap <b>Join</b> to agree to them.
lobby-agree-group-soon = If you are marked ⏳, tap <b>Join</b> within a minute to agree to them.
lobby-agreeing = Those marked ⏳ have yet to agree to the new options.
lobby-full = The table is full. The host can tap <b>Start</b>.
lobby-no-seat = Every seat is taken or held for another player.
button-agree = Agree
toast-options-changed = The options have changed. Look at them before you take your seat.

## Refusals

refused-host-lists = Only the host decides whether the table is public.
refused-table-full = Every seat at that table is taken.
refused-table-closed = That table is closed.
refused-already-started = That game has already started.
refused-already-seated = You already have a seat.
refused-not-seated = You have no seat at that table.
refused-seats-held = The free seats are held for the last game’s players for a minute.
refused-no-table-of-yours = You are not at any table just now.
refused-lobby-is-open = Your table is already open here.
refused-table-limit = You are at { $limit } tables already. Finish or leave one first.
refused-too-few-players = It takes at least two players. Wait for a friend, or add a computer.
refused-too-many-seated = Not everyone would fit: { $count } players are seated already.
refused-host-only = Only the table’s host or an admin can do that.
refused-host-starts = The host starts the game. In { $seconds } s anyone seated may.
refused-bystander-start = Take a seat first.
refused-rematch-for-players = Only a player of that game can ask for a rematch.
refused-table-unavailable = This table is not open to you.
refused-checking-seats = The table is waiting for its players to confirm their seats. That takes a minute at most.

## On the web: open tables

web-public = List among the open tables
web-open-table = Create the table
web-show-lobbies = Join
web-show-games = Watch
web-filter-any = Any
web-filter-clock-on = Clock
web-filter-clock-off = No clock
web-no-lobbies = No such table is waiting for players just now.
web-no-games = No such game is being played just now.
web-join = Join

## On the web: a lobby

web-table = Table
web-lobby = { $variant } Durak
web-free-seat = Free seat
web-seat-held = to confirm
web-you = you
web-host = host
web-lobby-join = There is a seat for you at this table.
web-lobby-confirm = Your seat is held for { $time }. Are you playing?
web-lobby-held = Waiting for the others to confirm: { $time }
web-lobby-players = Waiting for players. A full table starts by itself.
web-lobby-start = Start now, or wait for more players.
web-lobby-host = Waiting for the host to start.
web-confirm-seat = I’m playing
web-start = Start
web-leave = Leave
web-cancel-table = Close this table
web-invite-friends = Invite friends
web-invitation-link = Invitation link
web-copy = Copy
web-copied = The link is copied.
web-copy-yourself = Copying is not allowed here. Select the link and copy it yourself.
web-share = Share
web-share-text = Come and play Durak with me!
web-add-computer = Add a computer player
web-remove-computers = Remove the computer players
web-seat-lost = You did not confirm in time, so the table gave up your seat.
web-closed-cancelled = This table has been closed.
web-closed-deserted = Everyone has left this table.
web-closed-expired = Nobody played at this table for too long, so it has closed.
web-closed-broken = This game’s record is damaged, so it cannot go on.
web-lobby-changed = The options have changed
web-lobby-agreeing = Waiting for the others to agree to the new options.
web-lobby-full = Every seat is taken or held for another player.
web-lobby-ready = The table is full. Start when you are ready.
web-closed-by-admin = An admin of the group has ended this game. It counts for nobody.
web-closed-by-named-admin = { $name }, an admin of the group, has ended this game. It counts for nobody.

## On the web: a rematch

web-lobby-rematch-off = The rematch is off: nobody else is playing. You can wait here for another opponent, or leave.
web-decline-rematch = Decline
web-rematch = Rematch
web-accept-rematch = Accept the rematch
web-to-rematch = Go to the rematch
