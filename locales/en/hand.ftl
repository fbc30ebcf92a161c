## Leading

prompt-lead-single = 👉 <b>Your lead.</b> Tap a card.
prompt-lead-single-only = 👉 <b>Your lead.</b> Tap a card. The defender holds too few for more than one.
prompt-lead-three = 👉 <b>Your lead.</b> Tap a card to lead it alone.
    Or lead three: tap a pair, then any other card.
prompt-lead-five = 👉 <b>Your lead.</b> Tap a card to lead it alone.
    Or lead three (a pair and any card) or five (two pairs and any card): tap the pairs first.
prompt-last-card = 👉 Leading <b>{ $pairs } + …</b> Tap one more card to go with them.
prompt-last-card-or-pair = 👉 Leading <b>{ $pairs } + …</b> Tap one more card, or add a second pair to lead five.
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
