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
rules-combinations = Seat { $first ->
        [usual] 1
       *[other] { $first }
    } starts. You lead to the next player, never more cards than they hold, and nobody adds any afterwards. A lead is one card, a three (a pair and any card) or a five (two pairs and any card):
rules-lead-title = Leading
rules-lead = { $first ->
        [usual] Whoever has the lowest trump
       *[other] Seat { $first }
    } starts. You lead one or more cards of one rank to the next player. A bout has at most 6 attacking cards{ $opening ->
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
       *[all] { $teams ->
            [on] the rest of the leader’s side
           *[off] everyone else
        }
    } may add cards of any rank on the table. Once this seven is beaten by a jack, any seven or jack can go in:
rules-transfer-title = Transferring
rules-transfer = Until you have beaten a card, you may add one of the led rank instead. The next player then has to beat them all; they must hold enough cards, and may transfer again.{ $transfers ->
        [later] { " " }The first bout cannot be transferred.
       *[always] { "" }
    }{ $showing ->
        [on] { " " }Once in a bout, the trump of the led rank can be shown instead of laid: the attack goes on as it is, and the trump stays in the hand.
       *[off] { "" }
    } A seven passes on a seven:
rules-teams-title = Teams
rules-teams = With 4 or 6 players, Throw-in and Transfer can be played in two sides. Partners sit in every other seat and do not see each other’s cards, and only the leader’s side throws in. When you are out, your next partner plays your place too, so a lone player meets each opponent in turn. The side that is left with cards loses, all of it; so does the side of a player who resigns.
rules-ending-title = The end
rules-ending = After each bout everyone draws back up to { $variant ->
        [simple] 5
       *[other] 6
    }, the leader first and the defender last. Once the stock is empty, whoever has no cards is out. If the last players go out together, { $draws ->
        [off] the one who defended is the durak.
       *[on] it is a draw.
    }
rules-epaulettes-title = Epaulettes
rules-epaulettes = Each unbeaten { $deck ->
        [24] nine
        [52] two
       *[36] six
    } that the durak picks up in the last bout is an epaulette, two at most. They change no result, but everyone remembers them.
rules-clock-title = The clock
rules-clock = If your time runs out, a move is made for you: a take, a pass or a lead of your lowest card. Three time-outs in a row count as leaving the game.

## The customs that a host can choose

rules-customs = Teams and customs
rules-customs-intro = A host can choose these in a table’s options, and they all combine.
rules-first-title = First lead
rules-first = The host can name the seat that starts, whoever has the lowest trump.
rules-draws-title = No draws
rules-draws = If the last players go out together, the one who defended is the durak.
rules-transfers-title = No transfer in the first bout
rules-transfers = In Transfer, the first defender has to beat or take.
rules-showing-title = Showing a trump
rules-showing = In Transfer, you can pass the attack on by showing the trump of the led rank, and keep the card. The next player must hold as many cards as the attack has. A bout has one show at most.
rules-next-title = Lead in the next game
rules-next = “At the durak”: the player on the durak’s right starts the rematch, so the durak defends. “From the durak”: the player on the durak’s left starts. After a draw the usual rule holds.
rules-redeal-title = Redeal
rules-redeal = If anyone would get five or more cards of one suit, the deck is shuffled again before anyone sees it.
rules-match-title = Match
rules-match = You play on, with a running score, until one player or side has been the durak 2, 3 or 5 times.

## One table's clock, in the chat

clock-for-move = You have { $time } for a move.
clock-for-throw = To throw in you have { $time }; running out is just a pass.

## On the web

web-rules-controls-title = At the table
web-rules-controls = Tap a card or drag it to the table. If it could be part of a larger move, or could both beat and transfer, finish with a button below your hand. On a keyboard, use Tab, the arrow keys and Enter.
