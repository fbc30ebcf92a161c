## Why something did not work. These are toasts too, so: no markup, and at most 200 characters.

failed = Sorry, that did not work, and nothing has changed. Please try again.
failed-storage = I cannot save anything just now, so that did not count. Your game is safe; please try again shortly.
failed-unreadable = Sorry, this game’s record is damaged, so it cannot go on.

## Tables

refused-table-closed = That table is closed.
refused-already-started = That game has already started.
refused-not-started = That game has not started yet.
refused-game-over = That game is over.
refused-already-seated = You already have a seat.
refused-not-seated = You have no seat at that table.
refused-seats-held = The free seats are held for the last game’s players for a minute.
refused-no-table-of-yours = You are not at any table just now.
refused-lobby-is-open = Your table is already open here.
refused-table-limit = You are at { $limit } tables already. Finish or leave one first.
refused-group-table-limit = This group has { $limit } tables already. Wait for one to finish.
refused-too-few-players = It takes at least two players. Wait for a friend, or add a computer.
refused-too-many-seated = Not everyone would fit: { $count } players are seated already.
refused-host-only = Only the table’s host or an admin can do that.
refused-host-starts = The host starts the game. In { $seconds } s anyone seated may.
refused-bystander-start = Take a seat first.
refused-admins-cancel = Only an admin can cancel a running game. To leave it, use /resign.
refused-rematch-for-players = Only a player of that game can ask for a rematch.
refused-no-such-option = There is no such option here.
refused-no-such-variant = I do not know that game. There are three: simple, throw-in and transfer.
refused-you-left = You have left that game.
refused-banned = You are banned from that table’s group.

## Chats

refused-old-button = That button no longer works.
refused-too-fast = Not so fast! Please wait a moment.
refused-anonymous = I cannot tell who is writing. Please use the buttons, or write under your own name.
refused-private-only = That works in a private chat with me.
refused-admins-only = Only an admin of this group can do that.
refused-admins-open = In this group only admins create tables, also for a rematch.
refused-admins-language = Only an admin sets the group’s language. Choose your own in our private chat.
refused-role-unknown = Telegram did not tell me whether you are an admin. Please try again.
refused-not-your-question = That question is for someone else.

## Putting a move together

refused-turn-over = That turn is over.
refused-no-longer-fits = Too late: the game has moved on. You keep the card.
refused-already-waiting = That card is already waiting to go in.
refused-nothing-waiting = No card of yours is waiting.
refused-already-chosen = You have chosen that card already.
refused-answer-first = Answer with the buttons above your cards, or go back.
refused-choose-cards = Choose at least one card first.
refused-choose-lead = Choose one of the leads above your cards, or go back.
refused-card-in-pair = That card is part of the pair. Choose another.
refused-beats-nothing = That card beats nothing here: it takes a higher one of the suit, or a trump.
refused-beats-nothing-else = What that card could beat is covered by your other choices.
refused-no-complete-cover = You cannot beat every card, so beating one does not help.

## Moves that the rules forbid

illegal-game-over = That game is over.
illegal-no-such-seat = You have no seat in that game.
illegal-seat-is-out = You are out of cards already.
illegal-not-your-turn = It is not your turn.
illegal-not-in-variant = This game has no such move.
illegal-must-lead = It is your lead: choose a card.
illegal-must-defend = You are defending: beat or take.
illegal-must-add-or-pass = You can only throw in or pass now.
illegal-wrong-card-count = That is the wrong number of cards.
illegal-card-twice = A card can be used only once.
illegal-card-not-held = You no longer hold that card.
illegal-lead-size = A lead is one, three or five cards.
illegal-three-needs-pair = A three is a pair and any one card.
illegal-five-needs-two-pairs = A five is two pairs and any one card.
illegal-mixed-ranks = Lead cards of one rank only.
illegal-over-limit = The defender may not be given that many cards.
illegal-not-on-table = That card is not waiting to be beaten.
illegal-does-not-beat = That does not beat it: it takes a higher card of the suit, or a trump.
illegal-must-beat-all = Beat every card, or take.
illegal-rank-not-on-table = Only ranks that are on the table can be thrown in.
illegal-transfer-too-late = You have beaten a card, so it is too late to transfer.
illegal-transfer-rank = A transfer takes a card of the led rank.
illegal-transfer-too-many = The next player holds too few cards for a transfer.

## Options that make no game

impossible-seat-count = Simple is for 2 to 5 players, the other games for 2 to 6.
impossible-deck-size = Simple is played with 36 cards, the other games with 24, 36 or 52.
impossible-deck-too-small = 24 cards are enough for at most 4 seats. Choose fewer seats or a larger deck.
impossible-option-not-in-variant = This game does not have that option.
impossible-bad-deck = That is not a whole deck.
