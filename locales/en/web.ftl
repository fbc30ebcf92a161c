## Everywhere on the site

web-title = Durak
web-sections = Sections
web-tab-play = Play
web-tab-leaders = Top
web-back = Back
web-home = Home
web-close = Close
web-cancel = Cancel
web-save = Save
web-retry = Try again
web-loading = Loading…
web-previous = Previous page
web-next = Next page
web-page = { $page } of { $pages }
web-reconnecting = No connection. Reconnecting…
web-offline-error = No connection. Please try again in a moment.
web-crashed = Something went wrong on this page. Your games are safe.
web-bad-link = This link leads nowhere. Check that it was copied whole.
web-awaited-elsewhere = A table is waiting for you →
web-nameless = Player
web-guest-name = Guest { $number }
web-rank = { $rank }
web-seconds = { $count } s
web-minutes = { $count } min
web-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
web-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## Home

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
web-friends = Opponents
web-friends-about = Invite someone you have played
web-history = History
web-history-about = Step through your games
web-rules = Rules
web-rules-about = Learn in two minutes
web-to-sandbox = Open the sandbox’s chats

## Quick match and the computer

web-searching = Looking for an opponent
web-search-about = The game starts as soon as someone is found.
web-search-offer = Nobody yet. Keep waiting, or play the computer.
web-search-over = The search has stopped.
web-search-again = Search again
web-level = Level
web-level-easy = Easy
web-level-medium = Medium
web-level-expert = Expert
web-computer-note = No clock and no rating. The computer never sees your cards.
web-deal = Deal

## A table’s options

web-options = Options
web-option-variant = Game
web-variant-simple = Simple
web-variant-throw-in = Throw-in
web-variant-transfer = Transfer
web-about-simple = Hands of five. Lead one, three or five cards; nobody throws in.
web-about-throw-in = Hands of six. The others may add cards of the ranks on the table.
web-about-transfer = Throw-in, where a card of the same rank passes the attack on.
web-option-seats = Seats
web-option-deck = Cards in the deck
web-option-clock = Time for a move
web-clock-none = None
web-no-clock = no clock
web-option-taking = A defender takes
web-taking-all = The whole lead
web-taking-unbeaten = Only the unbeaten
web-option-opening = Limit until the first discard
web-opening-six = 6 cards
web-opening-five = 5 cards
web-option-throwers = Who throws in
web-throwers-all = Everyone
web-throwers-neighbours = Neighbours
web-option-passing = Passing
web-passing-auto = Automatic
web-passing-manual = Manual
web-about-auto = Whoever has nothing to throw in passes at once.
web-about-manual = Everyone taps Pass, so a quick pass gives nothing away.
web-public = List among the open tables
web-open-table = Create the table

## Open tables

web-show-lobbies = Join
web-show-games = Watch
web-filter-any = Any
web-filter-clock-on = Clock
web-filter-clock-off = No clock
web-no-lobbies = No such table is waiting for players just now.
web-no-games = No such game is being played just now.
web-join = Join

## A lobby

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

## Friends

web-recent = Recent opponents
web-no-friends = People you have played will be here. To play a friend, create a table and send them its link.
web-invite = Invite
web-invitation-sent = The invitation is sent.
web-invitations = Invitations
web-invited-toast = { $name } invites you to a game. Answer on the Play tab.
web-accept = Accept
web-decline = Decline
web-declined = { $name } cannot play just now.
web-block = Block { $name }
web-unblock = Unblock
web-blocked = Blocked players
