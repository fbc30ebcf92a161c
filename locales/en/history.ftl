## Past games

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

## Refusals

refused-no-such-game = There is no such game.
refused-players-only = Only those who played this game can open it.

## On the web

web-outcome-left = Left
web-no-history = Your finished games will be here.
web-outcome-won = Win
web-outcome-lost = Loss
web-outcome-drawn = Draw
web-the-deal = The cards are dealt
web-did-lead = { $name } leads
web-did-beat = { $name } beats with
web-did-take = { $name } takes
web-did-add = { $name } throws in
web-did-pass = { $name } passes
web-did-transfer = { $name } transfers with
web-did-show = { $name } shows
web-did-resign = { $name } resigns
web-moves = Moves
web-step-to-first = To the deal
web-step-to-back = Previous move
web-step-to-next = Next move
web-step-to-last = To the end
web-show-hands = Show everyone’s cards
web-hide-hands = Hide the others’ cards
web-record-file = Download the record
