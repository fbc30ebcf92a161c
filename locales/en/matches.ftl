## The running score. It counts how often each was the durak.

score-match = 🏁 Game { $game } · times the durak: { $tally }
score-evening = 🔁 Game { $game } · times the durak: { $tally }
match-tally = Times the durak: { $tally }
match-goes-on = 🏁 <b>The match to { $length } goes on.</b>
match-over = { $who ->
        [winner] 🏆 <b>The match is over, and you win!</b> { $names } { $count ->
            [1] loses
           *[other] lose
        }.
        [loser] 🏁 <b>The match is over, and you lose.</b>
       *[other] 🏁 <b>The match is over.</b> { $names } { $count ->
            [1] loses
           *[other] lose
        }.
    }
match-dropped = ⚠️ The unfinished match can go on only with the same players and the same game. Otherwise its score is dropped.

## What a match says in place of "rematch"

match-button-rematch = ▶️ Next game
match-button-decline-rematch = Quit the match
match-result-rematch-open = The next game is waiting at table { $table }. Tap <b>Next game</b> to sit down.
match-lobby-rematch = The match goes on! Seats marked ⏳ are held for a minute: tap <b>Join</b> to take yours.
match-lobby-rematch-off = The others have not sat down. The match goes on if they come back.
match-lobby-rematch-off-group = The match is waiting for its players. Tap <b>Join</b> to come back to it.
match-lobby-rematch-asked = I will deal as soon as the others sit down. They have a minute.

## Why a seat leads first. No text may tell of a card.

first-lead = { $who ->
        [you] You start
       *[other] { $name } starts
    }: { $reason }.
first-lead-lobby = { $name } leads first.
first-lead-lowest-trump = the lowest trump
first-lead-lowest-trump-or-none = the lowest trump (or nobody has one)
first-lead-seat-one = the first seat at the table
first-lead-after-dealer = the seat on the dealer’s left
first-lead-chosen = the host’s choice
first-lead-at-durak = the lead goes at the durak
first-lead-from-durak = the lead goes from the durak

## On the web

web-match = Match to { $length }
web-evening = This evening
web-game-number = game { $number }
web-score-losses = times the durak
web-score-of = { $losses } of { $length }
web-table-losses = times the durak: { $count }
web-match-won = The match is over, and you win it!
web-match-lost = The match is over, and you lose it.
web-match-over = The match is over. { $names } { $count ->
        [one] loses
       *[other] lose
    } it.
web-match-restarted = The last match goes on only with the same players and the same game. Otherwise its score is lost.
web-next-game = Next game
web-to-next-game = To the next game
web-first-lead = { $who ->
        [you] You start
       *[other] { $name } starts
    }: { $reason }.

## Refusals

refused-match-waits = The match is waiting for its other players. If they have not sat down within a minute, you can begin a new one without them.
