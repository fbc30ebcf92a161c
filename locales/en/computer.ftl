## Levels

level-easy = Easy
level-medium = Medium
level-expert = Expert
about-level-easy = Easy knows the rules, and makes a beginner’s mistakes.
about-level-medium = Medium remembers the cards and plays a sound game.
about-level-expert = Expert looks ahead and counts the ending out. It never sees your cards.
computer-title = 🤖 <b>Play the computer</b>
    Choose its level, the game and the number of seats (👤). There is no clock, and you can ask for hints.
computers-help = Tap a level to seat a computer player.

## A review

toast-reviewing = Going through your moves. The review will come in our private chat.
review-title = 🔍 <b>Review of table { $table }</b>
review-intro = The moves that cost you the most, judged by what you could know.
review-clean = The computer found no move of yours that cost much.
review-move = <b>Move { $number }</b> · trumps { $trump } · stock { $stock }
review-hand = Your hand: { $cards }
review-rival-hand = Opponent’s hand: { $cards }
review-table = On the table: { $cards }
review-played = ✖️ { $move }
review-better = ✅ { $move }
review-cost = That lowered your chances by about { $percent }%.
review-good = <b>Well played</b>
review-good-move = 👍 { $move }
review-tempting = Weaker: { $move }

## What was wrong with a move, in the chat and on the web

flaw-win-to-loss = You had a forced win, and now your opponent has one.
flaw-win-to-draw = You had a forced win, and now your opponent can hold a draw.
flaw-draw-to-loss = You could hold a draw, and now your opponent has a forced win.
flaw-resigned = You resigned a game that was not lost.
flaw-needless-take = You picked up cards that you could have beaten.
flaw-costly-defence = Fighting this off cost more than taking it.
flaw-missed-transfer = You could have passed the attack on.
flaw-needless-transfer = The transfer did you more harm than a beat.
flaw-wasted-trump = You spent a trump that you could have kept.
flaw-new-rank = You put a new rank on the table to throw in on.
flaw-kept-cards = You could have got rid of more cards.
flaw-spent-cards = You gave up cards that were worth keeping.
flaw-high-card = You spent a high card where a lower one would do.
flaw-split-pair = You split a pair.
flaw-worse-chances = It did worse when the computer played both moves on.

## A line of best play, in the chat and on the web. The cards follow each text.

line-title = { $flaw ->
        [draw-to-loss] How your move loses
       *[other] How it could have gone
    }
line-lead = { $who ->
        [you] You lead
       *[other] Opponent leads
    }
line-beat = { $who ->
        [you] You beat with
       *[other] Opponent beats with
    }
line-take = { $who ->
        [you] You take
       *[other] Opponent takes
    }
line-add = { $who ->
        [you] You throw in
       *[other] Opponent throws in
    }
line-transfer = { $who ->
        [you] You transfer with
       *[other] Opponent transfers with
    }
line-show = { $who ->
        [you] You show
       *[other] Opponent shows
    }
line-pass = { $who ->
        [you] You pass
       *[other] Opponent passes
    }

## Why a hint or a review prefers a move, in the chat and on the web

reason-only-move = There is no other move.
reason-proven-win = This wins whatever the opponent does.
reason-proven-draw = This secures at least a draw.
reason-goes-out = It plays your last cards.
reason-unbeatable = The defender cannot beat it.
reason-sheds-low = It gets rid of your lowest cards.
reason-sheds-many = It gets rid of several cards at once.
reason-piles-on = The defender has to pick these up too.
reason-saves-trumps = It saves your trumps.
reason-cheapest-beat = It is the cheapest way to beat.
reason-no-new-ranks = It puts no new rank on the table to throw in on.
reason-passes-attack = The next player has to defend instead.
reason-cannot-beat = You cannot beat it all.
reason-taking-is-cheaper = Beating would cost more than taking.
reason-keeps-cards = Your cards are worth more in your hand.
reason-best-chances = It did best when the computer looked ahead.

## Refusals

refused-advice-busy = The computer is busy just now. Try again in a moment.
refused-still-thinking = The computer is still thinking about your last request.
refused-hints-against-computer = Hints are only for games against the computer.
refused-not-finished = This game is not over yet.

## On the web

web-level = Level
web-level-easy = Easy
web-level-medium = Medium
web-level-expert = Expert
web-computer-note = No clock and no rating. The computer never sees your cards.
web-deal = Deal
web-hint = Hint
web-review = Review
web-no-mistakes = The computer found no serious mistake of yours in this game.
web-move-number = Move { $number }
web-cost = −{ $percent }% of your chances
web-missed-win = a missed win
web-missed-draw = a missed draw
web-well-played = well played
web-tempting = Weaker:
web-you-played = You chose:
web-better = Better:
web-show-position = Show on the table
web-rival = Opponent
