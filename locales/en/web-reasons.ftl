## Why a hint or a review prefers a move. The chat uses these too.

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
