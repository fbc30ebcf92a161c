## The quick match

search-title = 🔎 <b>Looking for an opponent</b> · { $variant }
search-waited = Waiting: { $time }
search-hint = Your cards will come here as soon as I find someone.
search-offer = Nobody yet. I am still looking, or you can play the computer now.
search-stopped = The search is stopped.
search-nobody = Nobody came, so I have stopped looking. Try again, play the computer, or create a table for others to find.
button-stop-search = Cancel
button-search-again = ⚡ Search again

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

## At a table's door

door-closed = That table is closed. You can find another game below.
door-over = That game is over. You can find another game below.
door-started = That game has already started, so there is no seat for you. You can watch it, or find another.
door-full = That table is full. Its players are confirming their seats, so one may come free within a minute.
seat-lost = ⌛ Table { $table } was ready to start, but you did not answer within a minute, so you have lost your seat.
come-still-there = { $name }, the table is ready to start. Are you still there? Open our private chat within a minute to keep your seat.
come-seat-lost = { $name }, you did not answer, so you have lost your seat. Open our private chat to sit down again.
button-watch = 👁 Watch
button-try-again = Try again
button-sit-again = Take a seat again
refused-host-lists = Only the host decides whether the table is public.

## Friends

opponents-title = 👥 <b>Recent opponents</b>
opponents-help = Tap a name to invite that player to a game, or to block them.
opponents-none = The people you play with will be listed here, so that you can invite them again.
person =
    👤 <b>{ $name }</b>

    An invitation creates a table for the two of you. A player you block is not matched with you and cannot invite you. They are not told.
invite-whom = ✉️ Whom shall I invite to table { $table }? These are your recent opponents.
blocked-title = 🚫 <b>Blocked players</b>
blocked-help = Tap a name to unblock that player.
blocked-none = You have blocked nobody.
invitation = ✉️ <b>{ $name }</b> invites you to a game of Durak.
invitation-declined = { $name } has declined your invitation.
invitation-after-decline = You have declined the invitation from { $name }.
invitation-after-mute = Declined. Nobody can invite you now; you can change that in the settings.
invitation-after-block = { $name } is blocked, and can no longer invite you or be matched with you.
share-table = Invite to table { $table }
share-bot = Suggest a game of Durak
share-no-table = You have no open table, so this sends a link to the bot.
button-accept = Accept
button-decline = Decline
button-no-invitations = 🔕 No invitations
button-block = 🚫 Block
toast-invited = The invitation is sent.
toast-unblocked = Unblocked.
refused-nobody-to-invite = This invites people you have played with, and there are none to ask. Use Share to invite anyone else.

## Reactions

button-reactions = 🙂
button-footer = ‹
button-mute = 🔕
button-unmute = 🔔
toast-reacted = Sent: { $emoji }
toast-reactions-mute = You will not see other players’ reactions.
toast-reactions-unmute = You will see other players’ reactions again.

## Standing

date = { $year }-{ $month }-{ $day }
profile-trophies = <b>Trophies</b>: { $medals }
profile-trophy = { $medal } { $format ->
        [arena] Arena
        [swiss] Swiss
       *[knockout] Knockout
    } · { $variant } · { $date }
stats-title = 📊 <b>Statistics</b> · { $name }
stats-none = No finished games yet.
stats-tally = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $won } won, { $lost } lost
stats-drawn = { $drawn ->
        [0] { "" }
       *[other] , { $drawn } drawn
    }
stats-total = In all: { $tally }
stats-people = With people: { $tally }
stats-computers = With computers: { $tally }
stats-streak = 🔥 Games in a row without being the durak: { $count }
stats-rating = <b>{ $variant }</b>: ⭐{ $points } · place { $rank }
stats-unrated = <b>{ $variant }</b>: no rating yet
stats-provisional = <i>A rating with ? rests on only a few games.</i>
top-title = 🏅 <b>Top players</b> · { $variant }
top-none = Nobody has played enough rated games to be listed yet.
top-you = You: place { $rank }, ⭐{ $points }
top-group-title = 🏅 <b>Who is least often the durak here</b>
top-group-line = { $place } { $name } · lost { $lost } of { $games }
top-group-none = No game has been finished here yet.
top-reigning = 🤡 { $count ->
        [one] Reigning durak
       *[other] Reigning duraks
    }: <b>{ $names }</b>

## History

history-title = 📜 <b>Finished games</b>: { $count }
history-none = Each game you finish will be here, to look through or download.
history-help = Tap a table to look through that game.
history-entry = { $mark } <b>Table { $table }</b> · { $variant } · { $date }
history-against = against { $names }
button-past-game = { $mark } Table { $table }
history-game = 📜 <b>Table { $table }</b> · { $date }
history-step = 📜 <b>Table { $table }</b> · { $step ->
        [0] the deal
       *[other] move { $step } of { $last }
    }
history-record = The record of table { $table }: the deck and every move. <code>durak replay</code> checks the moves, and the deck against the deal’s hash.
button-steps = ▶️ Step through
button-record = 💾 Download

## The result's picture: plain text

picture-title = Durak · { $variant }
picture-verdict = { $count ->
        [0] A draw
        [one] { $names } is the durak!
       *[other] The duraks: { $names }
    }
picture-left = left

## A player's name and data

name-question =
    ✏️ Other players see you as <b>{ $name }</b>, and never see your username.

    To change that, send me a new name of up to { $limit } characters.
name-changed = Other players now see you as <b>{ $name }</b>.
button-old-name = Use my Telegram name
privacy =
    🔐 <b>What I store about you</b>

    • Your Telegram id, first name, chosen name, language and settings.
    • Your games: who sat where, the deck and the moves.
    • Ratings, tournament results, scores and bans in groups, and whom you have blocked.
    • Invitations, for a day.

    Other players see your name, ratings and results, never your username or id. A message to me is kept only until I have dealt with it.
privacy-export = Your data. The cards of each game are in its record: see /history.
privacy-erase =
    <b>Erase all your data?</b>

    Your name, ratings, history and settings are deleted for good, and you resign any running game. Other players keep their games with you, without your name.
privacy-erased = Your data is erased. If you send /start, you will be a new player.
button-export = 💾 Download
button-erase = 🗑 Erase
button-erase-yes = Yes, erase
button-erase-no = No, keep it
guest-not-linked = Nothing was linked.
