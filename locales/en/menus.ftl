## Greetings and help

welcome =
    🃏 <b>Durak</b>

    Get rid of your cards: the last one holding any is the durak, the fool.
welcome-learn = Never played? /learn teaches you in five minutes.
more-title = 🃏 <b>Tables, tournaments and settings</b>
friends-by-link = To play with someone who is not here yet, <b>create a table</b> and send them its link.
which-game = <b>Which Durak do you play?</b> I will remember, and you can change it in Settings.
search-other-games = 💡 This is Simple: five cards each, and no throwing in. Used to six? Choose Throw-in or Transfer below.
simple-basics = 💡 <b>This is Simple:</b> five cards each, and nobody throws in. A lead is one card, a <b>three</b> (a pair and any card: 6 6 + 8) or a <b>five</b> (two pairs and any card: 7 7 8 8 + 9).
overloaded = 🐢 Many people are playing just now, so my messages may be slow.
overloaded-use-web = 🐢 Many people are playing just now, so my messages may be slow. The <b>web table</b> has the same games with no delay.
new-game-in-private =
    There are two ways to play with friends.

    <b>Create a table</b> here and send them its link, or make it public for anyone to join.

    Or <b>add me to a group</b>, and I will create a table there. Everyone’s cards come in their private chat with me.
new-game-no-groups = To play with friends, <b>create a table</b> here and send them its link, or make it public for anyone to join.
open-on-web = Tap the button to open table { $table } on the web.
no-table-here = There is no table here yet.
not-understood = I only understand buttons and commands. /hand brings your cards, and /help lists the rest.
help-private =
    <b>Here</b>
    /start — the menu
    /play — find an opponent now
    /computer — play the computer
    /friends — see who is free, and invite them
    /puzzle — the day’s puzzle; /puzzles — more
    /learn — lessons for a beginner
    /tables — open tables, and games to watch
    /newgame — a table for friends; /newgame 2x2 — two against two
    /tournaments — tournaments
    /games — my games and invitations
    /hand — my cards again
    /resign — resign a game
    /stats, /top — my statistics, and the top players
    /history — my finished games
    /alert — tell me once when someone is looking
    /notify — which groups call me to their tables
    /report — report a name or a player
    /name — the name that others see
    /rules — how to play
    /settings, /language — my settings
    /privacy — download or erase my data
button-home = ‹ Menu
button-play = ⚡ Play now
button-tables = 🔎 Open tables
button-create = ➕ Create a table
button-games = 🗂 My games
button-games-open = 🗂 My games · { $count }
button-more = ☰ More
button-variant = 🃏 Choose my game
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
# In two languages, for someone who cannot read this one.
button-language = 🌐 Language · Язык
button-settings = Settings
button-add-to-group = 👥 Add to a group
button-play-computer = 🤖 Play the computer
button-computer = 🤖 Computer’s level
button-web-home = 🎴 Web table
button-deal = Deal

## What Telegram shows about the bot

bot-description-no-groups = Durak, the card game, free and without registration. Find an opponent or play the computer at once, or invite a friend by link. Simple, Throw-in and Transfer, for 2 to 6 players.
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

## On the web

web-tagline = Get rid of your cards. The last one holding any is the durak.
web-play-now = Play now
web-my-games = My games
web-your-turn = Your turn
web-computer = Play the computer
web-computer-about = Three levels, with hints
web-create = Create a table
web-create-about = Your rules, and a link for friends
web-tables = Open tables
web-tables-about = Join one, or watch
web-friends = Friends
web-friends-about = See who is free, and invite them
web-history = History
web-rules = Rules
web-learn-about = Lessons and the rules
web-never-played = Never played? Learn here
web-to-sandbox = Open the sandbox’s chats
