## In the chat

rules-intro-simple =
    <b>Simple Durak</b>, 2 to 5 players
    Get rid of your cards: the last one holding any is the durak. This is the old game of five-card hands and leads of one, three or five, not the six-card game that shares its name.
rules-intro-throw-in =
    <b>Throw-in Durak</b>, 2 to 6 players
    Get rid of your cards: the last one holding any is the durak.
rules-intro-transfer =
    <b>Transfer Durak</b>, 2 to 6 players
    Get rid of your cards: the last one holding any is the durak. It is Throw-in with one more move.
rules-cards =
    <b>Cards.</b> There are { $count }, from { $lowest } up to A, and everyone gets { $hand }. The last card of the stock is face up and names the trump suit. A card is beaten by a higher one of its suit, or by any trump if it is not one. With ♥️ as trumps, 9♠️ is beaten by 10♠️ or 6♥️, but not by A♣️.
rules-lead-simple =
    <b>Leading.</b> You lead to the next player, in one of three ways:
    • <b>one</b> card: 9♠️
    • a <b>three</b>, a pair and any card: 6♠️ 6♦️ + 8♣️
    • a <b>five</b>, two pairs and any card: 7♠️ 7♦️ 8♠️ 8♣️ + J♦️
    Never more cards than that player holds. Nobody adds cards afterwards.
rules-defence-all = <b>Defending.</b> Beat every card, each with one of your own: they are all discarded, and you lead next. Or take the whole lead into your hand, and the next player leads.
rules-defence-unbeaten = <b>Defending.</b> Beat every card, each with one of your own: they are all discarded, and you lead next. Or beat some, or none, and take the rest; then the next player leads.
rules-lead-rank = <b>A bout.</b> Whoever has the lowest trump starts. You lead one or more cards of one rank to the next player, who beats them all or takes everything on the table. A defender who beats everything leads next; after a take, the next player does.
rules-throwing = <b>Throwing in.</b> After each beat, and after a take, the leader and then { $throwers ->
        [neighbours] the defender’s other neighbour
       *[all] everyone else
    } may add cards of a rank on the table. If 7♠️ was beaten by J♠️, any 7 or J can go in. A bout has at most 6 attacking cards{ $opening ->
        [five] { " " }(5 until the first discard)
       *[six] { "" }
    }, and never more than the defender held.
rules-transfer = <b>Transferring.</b> Until you have beaten a card, you may add one of the led rank instead: lay 7♦️ beside 7♠️, and the next player has to beat both. They must hold enough cards, and may transfer again.
rules-ending = <b>The end.</b> After each bout everyone draws back up to { $hand }, the leader first and the defender last. Once the stock is empty, whoever has no cards is out. If the last players go out together, it is a draw.
rules-clock = <b>The clock.</b> You have { $time } for a move. After that I take, pass or lead your lowest card for you. Three time-outs in a row count as leaving.
rules-thrower-clock = To throw in you have { $time }; running out is just a pass.

## On the web

web-rules-goal-title = The aim
web-rules-goal =
    { $variant ->
        [simple] Get rid of your cards: the last player holding any is the durak. This is the old game for 2 to 5 players, with hands of five, not the six-card game that shares its name.
       *[other] Get rid of your cards: the last player holding any is the durak. The game is for 2 to 6 players with hands of six, and the holder of the lowest trump starts.
    }
web-rules-cards-title = What beats what
web-rules-cards = The card turned up under the stock names the trump suit. A card is beaten by a higher one of its suit, and any trump beats any other suit. With hearts as trumps, both of these nines are beaten:
web-rules-combinations-title = Leading
web-rules-combinations = You lead to the player on your left: one card, a three (a pair and any card) or a five (two pairs and any card). Never more cards than that player holds, and nobody adds any afterwards.
web-rules-lead-title = Leading
web-rules-lead = You lead one or more cards of one rank to the player on your left. A bout has at most six attacking cards, and never more than the defender held at its start.
web-rules-defence-title = Defending
web-rules-defence = Beat every card with one of your own: they all go to the discard, and you lead next. Or take everything on the table, and the next player leads.
web-rules-throwing-title = Throwing in
web-rules-throwing = After each beat, and after a take, the leader and then the others may add cards of any rank on the table. Once this seven is beaten by a jack, any seven or jack can go in:
web-rules-transfer-title = Transferring
web-rules-transfer = Until you have beaten a card, you may add one of the led rank instead. The next player then has to beat them all, and must hold enough cards for it.
web-rules-ending-title = Drawing, and the end
web-rules-ending = After each bout everyone fills their hand from the stock, the leader first and the defender last. Once the stock is empty, whoever has no cards is out. If the last players go out together, it is a draw.
web-rules-clock-title = The clock
web-rules-clock = If your time runs out, the table takes, passes or leads your lowest card for you. Three time-outs in a row count as leaving the game.
web-rules-controls-title = At the table
web-rules-controls = Tap a card or drag it to the table. If it could be part of a larger move, or could both beat and transfer, finish with a button below your hand. On a keyboard, use Tab, the arrow keys and Enter.
