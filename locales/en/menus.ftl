## Greetings and help

welcome =
    🃏 <b>Durak</b>

    Get rid of your cards: whoever is left holding some is the durak, the fool. You can learn it in one game, since your hand always says what to do.
introduction =
    🃏 Hello! I deal <b>Durak</b>: the old Simple game, Throw-in and Transfer.

    Tap <b>New game</b> or send /newgame, and let your friends join. The table stays here; your cards come in a private chat with me.
new-game-in-private = A game with friends starts in a group: add me to one, and I will open a table there. Everyone’s cards come in their private chat with me.
new-game-anonymous = I cannot tell who is writing. Tap the button to open a table under your own name.
no-table-here = There is no table here yet.
not-understood = I only understand buttons and commands. /hand brings your cards, and /help lists the rest.
help-private =
    <b>Here</b>
    /start — the menu
    /computer — play the computer
    /hand — my cards again
    /resign — give up a game
    /settings — my settings
help-group =
    <b>In a group</b>
    /newgame — open a table (add <i>throw-in</i> or <i>transfer</i> for those games)
    /join — take a seat
    /startgame — deal
    /table — show the table again
    /hand — my cards again, in private
    /leave — leave a table
    /resign — give up a game
    /cancel — close a table (its host or an admin)
    /rules — how to play
    /settings, /language — for admins
button-home = ‹ Menu
button-new = New game
button-help = Help
button-language = 🌐 Language
button-settings = Settings
button-add-to-group = 👥 Add to a group
button-play-computer = 🤖 Play the computer
button-computer = Level and game…
button-web-home = 🎴 Open the card table
button-deal = Deal
computer-title = 🤖 <b>Play the computer</b>
    Choose its level, the game and the number of seats (👤). There is no clock, and you can ask for hints.

## Questions

button-table = Table { $table } · { $variant } · { $host }
which-table-join = Which table do you want to join?
which-table-leave = Which table do you want to leave?
which-table-start = Which table shall I deal?
which-table-cancel = Which table shall I cancel?
which-table-show = Which table shall I show?

## Settings

language-private = 🌐 Which language shall I speak with you?
language-group = 🌐 Which language shall I speak in this group? An admin chooses. Everyone has their own in private.
button-client-language = As in my Telegram
settings-title = ⚙️ <b>This group’s settings</b>
settings-language = Language: { $language }
settings-clock = New tables: { $clock }
settings-openers-all = Anyone may open a table.
settings-openers-admins = Only admins may open a table.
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
bot-description = Durak, the card game, free and without registration. Play the computer at once, or add me to a group and send /newgame to play with friends. Simple, Throw-in and Transfer, for 2 to 6 players.
command-start = The menu
command-computer = Play the computer
command-newgame = Open a table
command-join = Take a seat
command-startgame = Deal the cards
command-table = Show the table again
command-hand = Send my cards again
command-leave = Leave a table
command-resign = Give up a game
command-cancel = Close a table
command-rules = How to play
command-settings = Settings
command-language = Language
command-help = All commands
