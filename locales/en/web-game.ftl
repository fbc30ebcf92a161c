## What to do now

web-prompt-lead =
    { $variant ->
        [simple] Your lead: one card, a three or a five
       *[other] Your lead
    }
web-prompt-more = Pick more cards to complete the move
web-prompt-defend = Beat or take
web-prompt-transfer = You may transfer this attack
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

## Buttons

web-move-lead = Lead
web-move-beat = Beat
web-move-take = Take
web-move-add = Throw in
web-move-pass = Pass
web-move-transfer = Transfer
web-move-resign = Resign
web-take-rest = and take the rest
web-withdraw = Take back
web-clear = Put the cards back
web-play-yourself = Find a game of your own
web-watching = Watching
web-hint = Hint
web-menu = Menu
web-switch-to-2d = Switch to 2D
web-switch-to-3d = Switch to 3D
web-no-3d = 3D does not work on this device, so the table is flat.
web-copy-watch-link = Copy a link for spectators
web-deal-hash = The hash of this deal, which you can check against the record afterwards:
web-resign-warning = You will count as the durak of this game.
web-react = Reactions
web-reaction-hello = Hello
web-reaction-well-played = Well played
web-reaction-wow = Wow
web-reaction-oops = Oops
web-reaction-thinking = Hmm
web-reaction-thanks = Thanks

## The result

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
web-rematch = Rematch
web-accept-rematch = Accept the rematch
web-to-rematch = Go to the rematch
web-replay = Step through

## Stepping through a game

web-the-deal = The cards are dealt
web-did-lead = { $name } leads
web-did-beat = { $name } beats with
web-did-take = { $name } takes
web-did-add = { $name } throws in
web-did-pass = { $name } passes
web-did-transfer = { $name } transfers with
web-did-resign = { $name } resigns
web-moves = Moves
web-step-to-first = To the deal
web-step-to-back = Previous move
web-step-to-next = Next move
web-step-to-last = To the end
web-show-hands = Show everyone’s cards
web-hide-hands = Hide the others’ cards
web-record-file = Download the record
web-review = Review
web-no-mistakes = The computer found no serious mistake of yours in this game.
web-move-number = Move { $number }
web-cost = −{ $percent }% of your chances
web-missed-win = a missed win
web-you-played = You chose:
web-better = Better:
web-show-position = Show on the table
