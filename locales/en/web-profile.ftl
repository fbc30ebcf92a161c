## History and leaders

web-no-history = Your finished games will be here.
web-outcome-won = Win
web-outcome-lost = Loss
web-outcome-drawn = Draw
web-leaders = Top players
web-no-leaders = Nobody has played enough rated games yet. Be the first!

## Profile

web-profile = Profile
web-name = The name that others see
web-name-saved = The name is saved.
web-guest-note = You are a guest: only this browser can reach your games and rating.
web-linked-note = You play as your Telegram account, with the same games here and in the chat.
web-count-games = Games
web-count-won = Wins
web-count-lost = Durak
web-count-streak = Streak
web-ratings = Rating
web-rank-badge = #{ $rank }
web-tally-people = Won { $won } of { $games }
web-tally-computers = Won { $won } of { $games } against the computer
web-tally-none = No games yet
web-ratings-note = Only games among people are rated. A question mark means that there have been few so far.
web-trophies = Trophies
web-privacy = Your data
web-privacy-note = This site keeps your name, settings, games, ratings, tournament results, invitations and blocks, and your Telegram id if you use Telegram. It has no trackers.
web-export = Download my data
web-erase = Erase my data
web-erase-warning = You will leave all your tables, and lose your name, ratings and history for good. Other players keep their games, without your name.
web-erase-warning-linked = This also erases you in the Telegram bot: it is one account. You will leave all your tables, and lose your name, ratings and history for good, here and in the chat. Other players keep their games, without your name.
web-erase-confirm = Erase for good
web-erased = Your data has been erased.
web-sign-out = Sign out this browser
web-sign-out-others =
    { $count ->
        [one] Sign out { $count } other browser
       *[other] Sign out { $count } other browsers
    }

## Linking to Telegram

web-link = Link to Telegram
web-link-steps = Open the bot and key in this number. Your games and rating then become your Telegram account’s, here and in the chat. If anything would be lost, the bot asks first.
web-link-open = Open the bot
web-link-command = Or send this to { $bot }:
web-link-warning = The link works once, and expires in { $time }. Give it to nobody.
web-link-renew = Get a new link

## Linking, as the chat asks it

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

## Settings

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
