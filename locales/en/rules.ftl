### The rules, for the chat and the web table alike, so they have no markup.
### A topic is given $variant, $deck and each house rule by its name. A text that ends in a colon
### is followed by example cards.

rules-goal-title = { $variant ->
        [simple] Simple Durak
        [transfer] Transfer Durak
       *[throw-in] Throw-in Durak
    }
rules-goal = Get rid of your cards: the last player holding any is the durak. { $variant ->
        [simple] This is the old game for 2 to 5 players, with hands of five, not the six-card game that shares its name.
        [transfer] It is Throw-in with one more move: for 2 to 6 players, with hands of six.
       *[throw-in] The game is for 2 to 6 players, with hands of six.
    }
rules-cards-title = The cards
rules-cards = There are { $deck }, from { $deck ->
        [24] 9
        [52] 2
       *[36] 6
    } up to the ace. The last card of the stock is face up and names the trump suit. A card is beaten by a higher one of its suit, and any trump beats any other suit. With hearts as trumps, both of these nines are beaten:
rules-combinations-title = Leading
rules-combinations = You lead to the next player, never more cards than they hold, and nobody adds any afterwards. A lead is one card, a three (a pair and any card) or a five (two pairs and any card):
rules-lead-title = Leading
rules-lead = Whoever has the lowest trump starts. You lead one or more cards of one rank to the next player. A bout has at most 6 attacking cards{ $opening ->
        [five] { " " }(5 until the first discard)
       *[six] { "" }
    }, and never more than the defender held at its start.
rules-defence-title = Defending
rules-defence = Beat every card, each with one of your own: they are all discarded, and you lead next. { $taking ->
        [unbeaten] Or beat some, or none, and take the rest; then the next player leads.
       *[all] Or take everything on the table, and the next player leads.
    }
rules-throwing-title = Throwing in
rules-throwing = After each beat, and after a take, the leader and then { $throwers ->
        [neighbours] the defender’s other neighbour
       *[all] everyone else
    } may add cards of any rank on the table. Once this seven is beaten by a jack, any seven or jack can go in:
rules-transfer-title = Transferring
rules-transfer = Until you have beaten a card, you may add one of the led rank instead. The next player then has to beat them all; they must hold enough cards, and may transfer again. A seven passes on a seven:
rules-ending-title = The end
rules-ending = After each bout everyone draws back up to { $variant ->
        [simple] 5
       *[other] 6
    }, the leader first and the defender last. Once the stock is empty, whoever has no cards is out. If the last players go out together, it is a draw.
rules-clock-title = The clock
rules-clock = If your time runs out, a move is made for you: a take, a pass or a lead of your lowest card. Three time-outs in a row count as leaving the game.

## One table's clock, in the chat

clock-for-move = You have { $time } for a move.
clock-for-throw = To throw in you have { $time }; running out is just a pass.

## On the web

web-rules-controls-title = At the table
web-rules-controls = Tap a card or drag it to the table. If it could be part of a larger move, or could both beat and transfer, finish with a button below your hand. On a keyboard, use Tab, the arrow keys and Enter.
