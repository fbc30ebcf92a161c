## Words of the game

game-name = Durak
language-name = English
# The codes of other languages whose speakers get this one, until they choose or have their own.
language-also-for = { "" }
nameless = Player
rank-11 = J
rank-12 = Q
rank-13 = K
rank-14 = A
# The letters on drawn cards, also in the chat's pictures: latin or cyrillic.
web-card-alphabet = latin
cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
seconds = { $count } s
minutes = { $count } min
hours = { $count } h
table-title = 🃏 Table { $table }
move-lead = Lead { $cards }
move-beat = Beat: { $cards }
move-take = Take
move-add = Throw in { $cards }
move-pass = Pass
move-transfer = Transfer with { $cards }
move-show = Show { $cards }
move-resign = Resign

## Everywhere on the web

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
