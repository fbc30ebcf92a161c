## Greetings and help

welcome =
    🃏 <b>Durak</b>

    Get rid of your cards: the last one holding any is the durak, the fool. You can learn it in one game, since I always say what to do next.
overloaded = 🐢 Many people are playing just now, so my messages may be slow.
overloaded-use-web = 🐢 Many people are playing just now, so my messages may be slow. The <b>web table</b> has the same games with no delay.
introduction =
    🃏 Hello! I deal <b>Durak</b>: the old Simple game, Throw-in and Transfer.

    Tap <b>New game</b> or send /newgame, and let your friends join. The table stays here; your cards come in a private chat with me.
new-game-in-private =
    There are two ways to play with friends.

    <b>Create a table</b> here and send them its link, or make it public for anyone to join.

    Or <b>add me to a group</b>, and I will create a table there. Everyone’s cards come in their private chat with me.
new-game-anonymous = I cannot tell who is writing. Tap the button to create a table under your own name.
no-table-here = There is no table here yet.
not-understood = I only understand buttons and commands. /hand brings your cards, and /help lists the rest.
help-private =
    <b>Here</b>
    /start — the menu
    /play — find an opponent now
    /computer — play the computer
    /tables — open tables, and games to watch
    /newgame — a table for friends
    /tournaments — tournaments
    /games — my games and invitations
    /hand — my cards again
    /resign — resign a game
    /stats, /top — my statistics, and the top players
    /history — my finished games
    /opponents — invite or block a recent opponent
    /name — the name that others see
    /rules — how to play
    /settings, /language — my settings
    /privacy — download or erase my data
help-group =
    <b>In a group</b>
    /newgame — create a table (add <i>throw-in</i> or <i>transfer</i> for those games)
    /join — take a seat
    /startgame — deal
    /table — show the table again
    /hand — my cards again, in private
    /leave — leave a table
    /resign — resign a game
    /cancel — close a table (its host or an admin)
    /top, /stats — the group’s top players, and my statistics
    /newtournament — create a tournament
    /enter — enter it
    /starttournament — start it now
    /tournaments — the group’s tournaments
    /rules — how to play
    /settings, /language — for admins
button-home = ‹ Menu
button-play = ⚡ Play now
button-tables = 🔎 Open tables
button-create = ➕ Create a table
button-games = 🗂 My games
button-profile = 👤 Profile
button-name = ✏️ My name
button-stats = 📊 Statistics
button-top = 🏅 Top players
button-history = 📜 History
button-opponents = Opponents
button-blocked = 🚫 Blocked
button-privacy = 🔐 My data
button-new = New game
button-help = Help
button-language = 🌐 Language
button-settings = Settings
button-add-to-group = 👥 Add to a group
button-play-computer = 🤖 Play the computer
button-computer = Level and game…
button-web-home = 🎴 Web table
button-deal = Deal
computer-title = 🤖 <b>Play the computer</b>
    Choose its level, the game and the number of seats (👤). There is no clock, and you can ask for hints.

## Questions

button-table = Table { $table } · { $variant } · { $host }
which-table-join = Which table do you want to join?
which-table-leave = Which table do you want to leave?
which-table-start = Which table shall I deal?
which-table-cancel = Which table shall I close?
which-table-show = Which table shall I show?

## Settings

language-private = 🌐 Which language shall I speak with you?
language-group = 🌐 Which language shall I speak in this group? An admin chooses. Everyone has their own in private.
button-client-language = As in my Telegram
settings-title = ⚙️ <b>This group’s settings</b>
settings-language = Language: { $language }
settings-clock = New tables: { $clock }
settings-openers-all = Anyone may create tables and tournaments.
settings-openers-admins = Only admins may create tables and tournaments.
choice-openers-all = Anyone
choice-openers-admins = Admins only
own-settings =
    ⚙️ <b>Your settings</b>

    From the top: your usual game; the order of your hand; card buttons in a row; which notices make a sound (🔔); and what other players may send you.
choice-hand_order-rank = By rank
choice-hand_order-suit = By suit
choice-cards-in-row = { $count } in a row
bell = { $state ->
        [on] 🔔
       *[off] 🔕
    }
switch-sound_turn = { bell } My turn
switch-sound_reminder = { bell } The clock
switch-sound_result = { bell } Results
switch-sound_invitations = { bell } Invitations
switch-mute_reactions = Reactions: { $state ->
        [on] no
       *[off] yes
    }
switch-mute_invitations = Invitations: { $state ->
        [on] no
       *[off] yes
    }

## What Telegram shows about the bot

bot-about = Play Durak with friends, strangers or the computer: Simple, Throw-in and Transfer.
bot-description = Durak, the card game, free and without registration. Find an opponent or play the computer at once, invite a friend by link, or add me to a group and send /newgame to play there. Simple, Throw-in and Transfer, for 2 to 6 players.
command-start = The menu
command-computer = Play the computer
command-newgame = Create a table
command-join = Take a seat
command-startgame = Deal the cards
command-table = Show the table again
command-hand = Send my cards again
command-leave = Leave a table
command-resign = Resign a game
command-cancel = Close a table
command-rules = How to play
command-settings = Settings
command-language = Language
command-help = All commands
command-play = Find an opponent now
command-tables = Open tables, and games to watch
command-stats = My statistics
command-top = Top players
command-history = My finished games
command-name = Change my name
command-privacy = My data: download or erase
