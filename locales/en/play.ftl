## The board

board-stock = Trumps: { $trump } · stock: <b>{ $count }</b>, with { $card } last
board-no-stock = Trumps: { $trump } · the stock is empty
board-unbeaten = On the table: <b>{ $cards }</b>
board-taking = Being picked up: <b>{ $cards }</b>
board-beaten = Beaten: { $cards }
board-shown = 👁 { $who ->
        [you] You have shown
       *[other] { $name } has shown
    } { $card }
board-plays-for = 🔁 { $who ->
        [you] You are
       *[other] { $name } is
    } playing for a partner who is out
seat-name = { $who ->
        [you] <b>{ $name }</b> (you)
       *[other] { $name }
    }
seat-stand-in = 🤖 for { $name }
seat-leader = ⚔️ { $name } · { $cards } · leads
seat-defender = 🛡 { $name } · { $cards } · defends
seat-other = ▫️ { $name } · { $cards }
seat-out = ✅ { $name } · out
waiting-lead = Waiting for { $names } to lead.
waiting-defence = Waiting for { $names } to beat or take.
waiting-throw = Waiting for { $names } to throw in or pass.
table-in-tournament = { $title } · 🏆 Tournament game
deal-hash = 🔏 <b>Fair deal</b>
    The deck was shuffled beforehand, and no card in it can be swapped. This is its hash:
    <code>{ $hash }</code>
deal-hash-help = Copy it now, and after the game compare it with the record from /history.
button-fair-deal = 🔏 Fair deal
watching = 👁 You are watching.
button-unwatch = Stop watching
button-hand = 🃏 My cards
button-rules = Rules
button-to-table = ‹ To the table

## What has just happened

move-log-lead = { $who ->
        [you] You lead
       *[other] { $name } leads
    } { $cards }
move-log-beat = { $who ->
        [you] You beat
       *[other] { $name } beats
    } { $cards }
move-log-take = { $who ->
        [you] You are taking
       *[other] { $name } is taking
    }
move-log-add = { $who ->
        [you] You throw in
       *[other] { $name } throws in
    } { $cards }
move-log-pass = { $who ->
        [you] You pass
       *[other] { $name } passes
    }
move-log-transfer = { $who ->
        [you] You transfer
       *[other] { $name } transfers
    } with { $cards }
move-log-show = { $who ->
        [you] You transfer
       *[other] { $name } transfers
    } by showing { $cards }
move-log-picked-up = { $who ->
        [you] You pick up
       *[other] { $name } picks up
    } { $cards }
move-log-discarded = The cards are discarded
move-log-drew = You draw { $cards }
move-log-out = ✅ { $who ->
        [you] You are out of cards
       *[other] { $name } is out of cards
    }
move-log-timeout-lead = ⏰ Time ran out: I led { $cards } for { $who ->
        [you] you
       *[other] { $name }
    }
move-log-timeout-take = ⏰ Time ran out: { $who ->
        [you] you take
       *[other] { $name } takes
    }
move-log-timeout-pass = ⏰ Time ran out: { $who ->
        [you] you pass
       *[other] { $name } passes
    }
move-log-left = 🚪 { $who ->
        [you] You leave
       *[other] { $name } leaves
    } the game
move-log-timed-out = ⏰ { $who ->
        [you] You have run out of time too often, and leave
       *[other] { $name } has run out of time too often, and leaves
    } the game
move-log-returned = ↩️ { $cards } no longer fitted, so you keep { $count ->
        [one] it
       *[other] them
    }

## The result

result-durak = { $who ->
        [you] 🤡 <b>You are the durak!</b>
       *[other] 🤡 <b>{ $name } is the durak!</b>
    }
result-you-won =
    { $place ->
        [1] 🎉 <b>You win!</b>
       *[other] 👍 <b>You are not the durak.</b>
    }
result-draw = 🤝 <b>A draw:</b> nobody is left with cards.
result-stalled = 🤝 <b>A draw:</b> nothing was discarded for 50 bouts.
result-left = { $line } · left the game
result-holds = { $line } · { cards } left
result-ratings = <b>Rating</b>
result-evening = <b>Times the durak</b> this evening, in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }:
    { $tally }
button-review = 🔍 Review
result-timed-out = { $line } · ran out of time

## Leading

prompt-lead-single = 👉 <b>Your lead.</b> Tap a card.
prompt-lead-single-only = 👉 <b>Your lead.</b> Tap a card. The defender holds too few for more than one.
prompt-lead-three = 👉 <b>Your lead.</b> Tap a card to lead it alone.
    Or lead three: tap a pair, then any other card.
prompt-lead-five = 👉 <b>Your lead.</b> Tap a card to lead it alone.
    Or lead three (a pair and any card) or five (two pairs and any card): tap the pairs first.
prompt-last-card = 👉 Leading <b>{ $pairs }</b> Tap one more card to go with them.
prompt-last-card-or-pair = 👉 Leading <b>{ $pairs }</b> Tap one more card, or add a second pair to lead five.
# Also given $rank, a number from 6 to 14.
lead-one-pair = { $first } { $first } + …
lead-two-pairs = { $first } { $first } { $second } { $second } + …
prompt-which-lead = 👉 You have more of that rank than you need. Which cards go?
prompt-lead-rank = 👉 <b>Your lead.</b> Tap a card, or lead several of one rank together.
prompt-several-lead = 👉 Tap cards of one rank, then <b>Done</b>.

## Defending

prompt-beat = 👉 <b>Your defence.</b> { $count ->
        [one] Beat the card with a higher one of its suit or a trump, or take it.
        [2] Beat both cards, or take them. Use the Beat button, or tap your cards one by one.
       *[other] Beat all { $count } cards, or take them. Use the Beat button, or tap your cards one by one.
    }
prompt-part = You may also beat some and take the rest.
prompt-beat-part = 👉 <b>Your defence.</b> You cannot beat them all. Tap cards to beat some and take the rest, or take everything.
prompt-beat-more = 👉 Beating with <b>{ $cards }</b>. Tap { $count } more.
prompt-beat-more-or-take = 👉 Beating with <b>{ $cards }</b>. Tap { $count } more, or take the rest.
prompt-which-to-take = 👉 Your cards fit in more than one way. Which do you take?
prompt-must-take = 👉 <b>Your defence.</b> { $count ->
        [one] Nothing of yours beats it, so you have to take.
        [2] You cannot beat both cards, so you have to take.
       *[other] You cannot beat all { $count } cards, so you have to take.
    }
prompt-may-transfer = Or transfer: a card of the same rank sends the attack on.
prompt-transfer-or-take = 👉 <b>Your defence.</b> You cannot beat this. Transfer it to the next player, or take.
prompt-beat-or-transfer = 👉 <b>{ $card }</b> can beat or transfer. Which will it be?
prompt-may-show = Show { $card }, and the attack goes on while you keep the card.
prompt-how-to-play = 👉 What will you do with <b>{ $card }</b>? If you only show it, the attack goes on and you keep the card.
button-show = Show: { $cards }
button-beat = Beat: { $cards }
button-take = Take
button-take-rest = Take the rest
button-take-these = Take { $cards }
button-transfer = Transfer: { $cards }

## Throwing in

prompt-add = 👉 <b>Throw in?</b> Tap a card of a rank on the table, or pass. There is room for { $room }.
prompt-add-taken = 👉 <b>The defender is taking.</b> Choose up to { $room } more to give, or pass.
prompt-must-pass = 👉 You have nothing to throw in. Tap <b>Pass</b>.
prompt-several-add = 👉 Tap the cards to throw in, then <b>Done</b>.
prompt-more-or-done = 👉 Chosen: <b>{ $cards }</b>. Tap more cards, or <b>Done</b>.
prompt-line-up = You can tap a card now, and it goes in at your next chance.
prompt-waiting = ⏳ { $cards } will go in at your next chance.
# Every text about a pass is given $bout: "beaten", or "taken" after a take.
button-pass = Pass
button-done = Done
button-several = Several + …
button-withdraw = ↩️ Keep my cards

## At any time

prompt-out = ✅ You are out of cards, so you are not the durak.
clock-in = in { $time }
clock = ⏱ Time runs out { $when }.
clock-reminder = ⏰ <b>Hurry:</b> time runs out { $when }.
clock-last-chance = One more time-out and you leave the game.
resign-ends = <b>Resign?</b> The game ends, and you are the durak.
resign-stand-in = <b>Leave the game?</b> A computer will play your cards, and it counts as your loss.
button-resign = Resign
button-resign-yes = Yes, resign
button-resign-no = No, play on
button-hint = 💡 Hint
button-web-table = 🎴 Table
resign-after-another = <b>Leave the game?</b> You will be placed below everyone who stays.

## The result's picture: plain text

picture-title = Durak · { $variant }
picture-verdict = { $count ->
        [0] A draw
        [one] { $names } is the durak!
       *[other] The duraks: { $names }
    }
picture-left = left

## Refusals

refused-not-started = That game has not started yet.
refused-game-over = That game is over.
refused-you-left = You have left that game.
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
refused-not-your-seat = That is not your seat.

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

## On the web: marks on the table

web-table-role-leader = leads
web-table-role-defender = defends
web-table-role-thrower = throws in
web-table-role-takes = takes
web-table-role-passed = pass
web-table-role-out = out
web-table-role-durak = durak
web-table-player-computer = computer
web-table-you = You
web-table-player-stand-in = stand-in

## On the web: what a screen reader says

web-table-card =
    { $rank ->
        [r2] two
        [r3] three
        [r4] four
        [r5] five
        [r6] six
        [r7] seven
        [r8] eight
        [r9] nine
        [r10] ten
        [rJ] jack
        [rQ] queen
        [rK] king
       *[rA] ace
    } of { $suit ->
        [S] spades
        [H] hearts
        [D] diamonds
       *[C] clubs
    }
web-table-table = Table
web-table-seats = Players
web-table-your-hand = Your hand
web-table-bout = Cards on the table
web-table-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
web-table-to-move = to move
web-table-seconds =
    { $count ->
        [one] { $count } second left
       *[other] { $count } seconds left
    }
web-table-is-trump = trump
web-table-is-playable = can be played
web-table-is-waiting = waiting to be thrown in
web-table-beaten = { $card }, beaten by the { $by }
web-table-unbeaten = { $card }, not beaten
web-table-piles = Trump card: { $trump }. Cards in the stock: { $stock }. In the discard: { $discard }.
web-table-did-lead = { $name } leads: { $cards }.
web-table-did-add = { $name } throws in: { $cards }.
web-table-did-transfer = { $name } transfers: { $cards }.
web-table-did-show = { $name } shows the { $cards } and transfers.
web-table-shown = has shown the { $card }
web-table-did-beat = { $name } beats: { $cards }.
web-table-did-take = { $name } takes.
web-table-did-pass = { $name } passes.
web-table-did-resign = { $name } resigns.
web-table-did-discard = The cards go to the discard.
web-table-did-go-out = { $name } is out.

## On the web: the result

web-result-left =
    { $who ->
        [you] You left the game.
       *[other] { $name } left the game.
    }
web-result-timed-out =
    { $who ->
        [you] Your time ran out.
       *[other] { $name } ran out of time.
    }
web-resign-after-another = You will be placed below everyone who stays.
web-result-won =
    { $place ->
        [1] You win!
       *[other] You are not the durak
    }
web-result-lost = You are the durak
web-result-drawn = A draw
web-result-over = The game is over
web-result-durak = Durak: { $name }.
web-result-you = Better luck next time.
web-result-nobody =
    { $ending ->
        [stalled] Nothing was discarded for 50 bouts in a row.
       *[other] The last players went out together.
    }
web-replay = Step through

## On the web: what to do now

web-dealt-elsewhere = Your new game has begun →
web-prompt-lead =
    { $variant ->
        [simple] Your lead: one card, a three or a five
       *[other] Your lead
    }
web-simple-leads = A lead is one, three or five cards. Nobody throws in.
web-simple-three = A three: a pair and any card
web-simple-five = A five: two pairs and any card
web-prompt-more = Pick more cards to complete the move
web-prompt-defend = Beat or take
web-prompt-transfer = You may transfer this attack
web-prompt-show = You may transfer by only showing
web-prompt-must-take = You cannot beat this, so you have to take
web-prompt-throw = Throw in, or pass
web-prompt-throw-after-take = { $name } takes. Last chance to throw in
web-prompt-throw-early = You can line up a card to throw in next
web-prompt-waiting = Your throw-in goes in at your next chance
web-prompt-other-lead = { $name } is to lead
web-prompt-other-defend = { $name } is defending
web-prompt-other-throw = { $name } may throw in
web-prompt-out = You are out of cards. The others play on
web-prompt-left = You have left, and a stand-in plays your cards
web-returned =
    { $count ->
        [one] Your throw-in no longer fits, so you keep the card.
       *[other] Your throw-ins no longer fit, so you keep the cards.
    }
web-timed-out =
    { $count ->
        [1] Your time ran out, so a move was made for you.
       *[other] Your time ran out again. Three in a row count as leaving.
    }

## On the web: buttons

web-move-lead = Lead
web-move-beat = Beat
web-move-take = Take
web-move-add = Throw in
web-move-pass = Pass
web-move-transfer = Transfer
web-move-show = Show
web-move-resign = Resign
web-take-rest = and take the rest
web-withdraw = Take back
web-clear = Put the cards back
web-play-yourself = Find a game of your own
web-watching = Watching
web-menu = Menu
web-switch-to-2d = Switch to 2D
web-switch-to-3d = Switch to 3D
web-no-3d = 3D does not work on this device, so the table is flat.
web-copy-watch-link = Copy a link for spectators
web-deal-hash = The deck was shuffled beforehand, and no card in it can be swapped. This is its hash, which you can check against the record afterwards.
web-fair-deal = Fair deal
web-resign-warning = You will count as the durak of this game.
