## In the chat

variant-simple = Simple
variant-throw-in = Throw-in
variant-transfer = Transfer
# What people may type after /newgame and /rules.
variant-words-simple = simple, prostoy, prostoi
variant-words-throw-in = throw-in, throw, podkidnoy, podkidnoi
variant-words-transfer = transfer, perevodnoy, perevodnoi
about-variant-simple = Simple: five cards each; lead one, three or five; nobody throws in.
about-variant-throw-in = Throw-in: six cards each; others add cards of the ranks on the table.
about-variant-transfer = Transfer: Throw-in, and the defender can send the attack on to the next player.
about-taking-all = A defender beats the whole lead or takes all of it.
about-taking-unbeaten = A defender may beat some cards and take only the rest.
about-opening-six = A bout has at most six attacking cards.
about-opening-five = Until the first discard, a bout has at most five attacking cards.
about-throwers-all = Everyone but the defender may throw in.
about-throwers-neighbours = Only the defender’s two neighbours may throw in.
about-passing-auto = With nothing to add, you pass automatically.
about-passing-manual = Everyone taps Pass, so a quick pass gives nothing away.
choice-taking-all = Take all
choice-taking-unbeaten = Only unbeaten
choice-opening-six = First bout: 6
choice-opening-five = First bout: 5
choice-throwers-all = All throw in
choice-throwers-neighbours = Neighbours only
choice-passing-auto = Automatic pass
choice-passing-manual = Manual pass
summary-taking-unbeaten = take only the unbeaten
summary-opening-five = first bout of five
summary-throwers-neighbours = only neighbours throw in
summary-passing-manual = manual pass
summary-clock = { $time } a move
summary-no-clock = no clock

## Refusals

refused-no-such-option = There is no such option here.
refused-no-such-variant = I do not know that game. There are three: simple, throw-in and transfer.

## Options that make no game

impossible-seat-count = Simple is for 2 to 5 players, the other games for 2 to 6.
impossible-deck-size = Simple is played with 36 cards, the other games with 24, 36 or 52.
impossible-deck-too-small = 24 cards are enough for at most 4 seats. Choose fewer seats or a larger deck.
impossible-option-not-in-variant = This game does not have that option.
impossible-bad-deck = That is not a whole deck.

## On the web

web-options = Options
web-option-variant = Game
web-variant-simple = Simple
web-variant-throw-in = Throw-in
web-variant-transfer = Transfer
web-about-simple = Hands of five. Lead one, three or five cards; nobody throws in.
web-about-throw-in = Hands of six. The others may add cards of the ranks on the table.
web-about-transfer = Throw-in, where a card of the same rank passes the attack on.
web-option-seats = Seats
web-option-deck = Cards in the deck
web-option-clock = Time for a move
web-clock-none = None
web-no-clock = no clock
web-option-taking = A defender takes
web-taking-all = The whole lead
web-taking-unbeaten = Only the unbeaten
web-option-opening = Limit until the first discard
web-opening-six = 6 cards
web-opening-five = 5 cards
web-option-throwers = Who throws in
web-throwers-all = Everyone
web-throwers-neighbours = Neighbours
web-option-passing = Passing
web-passing-auto = Automatic
web-passing-manual = Manual
web-about-auto = Whoever has nothing to throw in passes at once.
web-about-manual = Everyone taps Pass, so a quick pass gives nothing away.
