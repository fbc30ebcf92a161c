## Settings

language-private = 🌐 Which language shall I speak with you?
button-client-language = As in my Telegram
own-settings =
    ⚙️ <b>Your settings</b>

    From the top: your usual game; the order of your hand; card buttons in a row; which notices make a sound (🔔); and what you want to receive.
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
    • Reports by you and about you, and what a moderator has done about you.
    • Your friends, friend requests, and your score against each person.
    • Your puzzles, lessons and points on the boards, and the notices that you asked for.
    • Invitations, for a day.

    A group’s ban outlasts erasing your data, as a record with no name or id. If a moderator has banned you or reset your name, your Telegram id is kept until that is undone.

    Other players see your name, ratings and results, never your username or id. Only friends see whether you are free. A message to me is kept only until I have dealt with it.
privacy-export = Your data. The cards of each game are in its record: see /history.
privacy-erase =
    <b>Erase all your data?</b>

    Your name, ratings, history and settings are deleted for good, and you resign any running game. Other players keep their games with you, without your name. A group’s ban stays, as a record with no name or id. If a moderator has banned you or reset your name, your Telegram id is kept until that is undone.
privacy-erased = Your data is erased. If you send /start, you will be a new player.
button-export = 💾 Download
button-erase = 🗑 Erase
button-erase-yes = Yes, erase
button-erase-no = No, keep it
guest-not-linked = Nothing was linked.

## Linking a guest to Telegram

link-offer = Link the web guest “{ $name }” to your account? That browser will then play as you, and can see or erase your games. If you asked for this yourself just now, key in the number that your browser shows. If anyone sent you this link or told you a number, cancel.
link-cancel = Cancel
link-erase = ⌫ Delete
link-loses = <b>Linking will lose this for good:</b>
link-loses-rating =
    { $whose ->
        [guest] The guest’s
       *[account] This account’s
    } { $variant } rating of { $points }, from { $games ->
        [one] { $games } game
       *[other] { $games } games
    }. Your rating will be { $kept }.
link-loses-games =
    The guest’s { $count ->
        [one] result in { $count } game
       *[other] results in { $count } games
    } against this account{ $wins ->
        [0] {""}
        [one] , including { $wins } win
       *[other] , including { $wins } wins
    }.
link-loses-places =
    The guest’s { $count ->
        [one] place in { $count } tournament
       *[other] places in { $count } tournaments
    } that this account entered too.
link-loses-name = The guest’s name, “{ $name }”.
link-loses-settings = The guest’s settings. This account’s stay.
link-loses-question = Everything else is kept. Link anyway?
link-anyway = Link anyway
link-done = Linked. You now have the same games here and in that browser. To sign it out, open Profile on the web table.
link-wrong-number = That is not the number, so nothing was linked. To try again, get a new link in your browser.

## Refusals

refused-signed-out = This session has ended. Please reload the page.
refused-init-data-forged = Telegram did not confirm who you are. Please open the game from the bot again.
refused-init-data-stale = Telegram signed you in here more than a day ago. Close this window, send /start and open the game from the bot again. If that does not help, restart Telegram.
refused-download-expired = This link no longer works. Start the download again.
refused-no-telegram = This site runs without a Telegram bot. Open its address in a browser instead.
refused-already-linked = You are already linked to Telegram.
refused-guest-sign-out = A guest has no way to sign in again. Link to Telegram first, or erase your data.
refused-link-expired = That link has been used or has expired. Get a new one in your browser.
refused-name-length =
    A name needs from 1 to { $limit } { $limit ->
        [one] character
       *[other] characters
    }.
refused-name-contact = A name cannot contain a username, a link or a phone number.
refused-rename-limit = You have changed your name a lot. Try again later.
refused-merge-shared-table = Both players sit at the same table. Link them once that game is over.

## On the web: the table's look and sounds

web-look-view = Table
web-look-view-2d = 2D
web-look-view-3d = 3D
web-look-face = Card faces
web-look-face-classic = Classic
web-look-face-bold = Big and bold
web-look-face-folk = Folk
web-look-face-night = Midnight
web-look-back = Card backs
web-look-back-lattice = Lattice
web-look-back-berry = Rowan
web-look-back-frost = Frost
web-look-back-deco = Sunburst
web-look-cloth = Table cloth
web-look-cloth-green = Baize
web-look-cloth-blue = Damask
web-look-cloth-wine = Velvet
web-look-cloth-oak = Oak
web-look-fourColour = Four-colour deck
web-look-size = Card size
web-look-size-small = Small
web-look-size-medium = Medium
web-look-size-large = Large
web-look-order = Hand order
web-look-order-rank = By rank
web-look-order-suit = By suit
web-look-order-trumps-first = Trumps first
web-look-hand = Playing hand
web-look-hand-right = Right
web-look-hand-left = Left
web-look-speed = Animation
web-look-speed-slow = Slow
web-look-speed-normal = Normal
web-look-speed-fast = Fast
web-look-speed-off = Off
web-look-theme = Theme
web-look-theme-auto = Automatic
web-look-theme-light = Light
web-look-theme-dark = Dark
web-sound-turn = Your turn
web-sound-card = A card is played
web-sound-take = Cards are taken
web-sound-clock = Time is running out
web-sound-result = The result

## On the web: the profile

web-profile = Profile
web-name = The name that others see
web-name-saved = The name is saved.
web-guest-note = You are a guest: only this browser can reach your games and rating.
web-linked-note = You play as your Telegram account, with the same games here and in the chat.
web-trophies = Trophies
web-privacy = Your data
web-privacy-note = This site keeps your name, settings, games, ratings, tournament results, puzzles, lessons, friends, invitations, blocks, reports and moderators’ actions, and your Telegram id if you use Telegram. It has no trackers. A Telegram group’s ban outlasts erasing, as a record with no name or id. If a moderator has banned you or reset your name, your Telegram id is kept until that is undone.
web-export = Download my data
web-erase = Erase my data
web-erase-warning = You will leave all your tables, and lose your name, ratings and history for good. Other players keep their games, without your name.
web-erase-warning-linked = This also erases you in the Telegram bot: it is one account. You will leave all your tables, and lose your name, ratings and history for good, here and in the chat. Other players keep their games, without your name. A group’s ban stays, as a record with no name or id. If a moderator has banned you or reset your name, your Telegram id is kept until that is undone.
web-erase-confirm = Erase for good
web-erased = Your data has been erased.
web-sign-out = Sign out this browser
web-sign-out-others =
    { $count ->
        [one] Sign out { $count } other browser
       *[other] Sign out { $count } other browsers
    }

## On the web: linking to Telegram

web-link = Link to Telegram
web-link-steps = Open the bot and key in this number. Your games and rating then become your Telegram account’s, here and in the chat. If anything would be lost, the bot asks first.
web-link-open = Open the bot
web-link-command = Or send this to { $bot }:
web-link-warning = The link works once, and expires in { $time }. Give it to nobody.
web-link-renew = Get a new link

## On the web: settings

web-settings = Settings
web-look = Cards and table
web-your-hand = Your hand
web-saved-later = Not saved yet. It will be as soon as the connection is back.
web-sounds = Sounds
web-volume = Volume
web-haptics = Vibration
web-general = General
web-language = Language
web-allow-reactions = Show others’ reactions
web-allow-invitations = Receive invitations
