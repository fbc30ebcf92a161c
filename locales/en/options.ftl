## A table's options. Each key is made of an option's name and value:
## option-NAME           its heading on the web
## option-NAME-VALUE     the value under that heading
## choice-NAME-VALUE     its button in the chat, which has no heading
## about-NAME-VALUE      a sentence that explains it
## summary-NAME-VALUE    words for a table's summary, unless it is the default

web-options = Options

option-variant = Game
variant-simple = Simple
variant-throw-in = Throw-in
variant-transfer = Transfer
about-variant-simple = Simple: five cards each; lead one, three or five; nobody throws in.
about-variant-throw-in = Throw-in: six cards each; others add cards of the ranks on the table.
about-variant-transfer = Transfer: Throw-in, and the defender can send the attack on to the next player.
# What people may type after /newgame and /rules.
variant-words-simple = simple, prostoy, prostoi
variant-words-throw-in = throw-in, throw, podkidnoy, podkidnoi
variant-words-transfer = transfer, perevodnoy, perevodnoi

option-seats = Seats
option-deck = Cards in the deck

option-clock = Time for a move
web-clock-none = None
web-no-clock = no clock
summary-clock = { $time } a move
summary-no-clock = no clock

option-taking = A defender takes
option-taking-all = The whole lead
option-taking-unbeaten = Only the unbeaten
choice-taking-all = Take all
choice-taking-unbeaten = Only unbeaten
about-taking-all = A defender beats the whole lead or takes all of it.
about-taking-unbeaten = A defender may beat some cards and take only the rest.
summary-taking-unbeaten = take only the unbeaten

option-opening = Limit until the first discard
option-opening-six = 6 cards
option-opening-five = 5 cards
choice-opening-six = First bout: 6
choice-opening-five = First bout: 5
about-opening-six = A bout has at most six attacking cards.
about-opening-five = Until the first discard, a bout has at most five attacking cards.
summary-opening-five = first bout of five

option-throwers = Who throws in
option-throwers-all = Everyone
option-throwers-neighbours = Neighbours
choice-throwers-all = All throw in
choice-throwers-neighbours = Neighbours only
about-throwers-all = Everyone but the defender may throw in.
about-throwers-neighbours = Only the defender’s two neighbours may throw in.
summary-throwers-neighbours = only neighbours throw in

option-passing = Passing
option-passing-auto = Automatic
option-passing-manual = Manual
choice-passing-auto = Automatic pass
choice-passing-manual = Manual pass
about-passing-auto = With nothing to add, you pass automatically.
about-passing-manual = Everyone taps Pass, so a quick pass gives nothing away.
summary-passing-manual = manual pass

## Refusals

refused-no-such-option = There is no such option here.
refused-no-such-variant = I do not know that game. There are three: simple, throw-in and transfer.

## Options that make no game

impossible-seat-count = Simple is for 2 to 5 players, the other games for 2 to 6.
impossible-deck-size = Simple is played with 36 cards, the other games with 24, 36 or 52.
impossible-deck-too-small = 24 cards are enough for at most 4 seats. Choose fewer seats or a larger deck.
impossible-option-not-in-variant = This game does not have that option.
impossible-bad-deck = That is not a whole deck.
