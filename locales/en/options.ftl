## A table's options. Each key is made of an option's name and value:
## option-NAME           its heading on the web
## option-NAME-VALUE     the value under that heading
## choice-NAME-VALUE     its button in the chat, which has no heading
## about-NAME-VALUE      a sentence that explains it
## summary-NAME-VALUE    words for a table's summary, unless it is the default

web-options = Options
web-no-customs = As usual
web-own-set-about = The rules that this group usually plays.
web-which-game = Which Durak do you play?
web-which-game-about = { $variant ->
        [throw-in] The best known: six cards, and you throw in.
        [transfer] The same, but an attack can be passed on.
       *[simple] The old game: lead one card, three or five.
    }

option-variant = Game
variant-simple = Simple
variant-throw-in = Throw-in
variant-transfer = Transfer
choice-variant-simple = Simple, 5 cards
choice-variant-throw-in = Throw-in
choice-variant-transfer = Transfer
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
summary-opening-six = first bout of six

option-throwers = Who throws in
option-throwers-all = Everyone
option-throwers-neighbours = Neighbours
choice-throwers-all = All throw in
choice-throwers-neighbours = Neighbours only
about-throwers-all = Everyone but the defender may throw in.
about-throwers-neighbours = Only the defender’s two neighbours may throw in.
summary-throwers-neighbours = only neighbours throw in

option-first = First lead
option-first-usual = As usual
option-first-1 = Seat 1
option-first-2 = Seat 2
option-first-3 = Seat 3
option-first-4 = Seat 4
option-first-5 = Seat 5
option-first-6 = Seat 6
choice-first-usual = First lead as usual
choice-first-1 = 1st leads
choice-first-2 = 2nd leads
choice-first-3 = 3rd leads
choice-first-4 = 4th leads
choice-first-5 = 5th leads
choice-first-6 = 6th leads
about-first-usual = The lowest trump leads first; in Simple, seat 1 does.
about-first-1 = Whoever sat down 1st leads first; in a rematch, the 1st on the dealer’s left.
about-first-2 = Whoever sat down 2nd leads first; in a rematch, the 2nd on the dealer’s left.
about-first-3 = Whoever sat down 3rd leads first; in a rematch, the 3rd on the dealer’s left.
about-first-4 = Whoever sat down 4th leads first; in a rematch, the 4th on the dealer’s left.
about-first-5 = Whoever sat down 5th leads first; in a rematch, the 5th on the dealer’s left.
about-first-6 = Whoever sat down 6th leads first; in a rematch, the 6th on the dealer’s left.
summary-first-1 = the 1st player starts
summary-first-2 = the 2nd player starts
summary-first-3 = the 3rd player starts
summary-first-4 = the 4th player starts
summary-first-5 = the 5th player starts
summary-first-6 = the 6th player starts

option-draws = Draws
option-draws-on = Allowed
option-draws-off = None
choice-draws-on = Draws allowed
choice-draws-off = No draws
about-draws-on = If the last bout leaves nobody with cards, it is a draw.
about-draws-off = If the last bout leaves nobody with cards, its defender is the durak.
summary-draws-off = no draws

option-transfers = Transfers
option-transfers-always = In every bout
option-transfers-later = Not in the first bout
choice-transfers-always = Transfer at once
choice-transfers-later = Transfer later
about-transfers-always = Any bout can be transferred, the first one too.
about-transfers-later = The first bout cannot be transferred.
summary-transfers-later = no transfer in the first bout

option-showing = Showing a trump
option-showing-off = No
option-showing-on = Yes
choice-showing-off = No showing
choice-showing-on = Show a trump
about-showing-off = To transfer, you lay a card down.
about-showing-on = Once a bout, you can transfer by showing the trump of the led rank, and keep it.
summary-showing-on = showing a trump

option-teams = Teams
option-teams-off = Each alone
option-teams-on = Two sides
choice-teams-off = Each alone
choice-teams-on = Teams
about-teams-off = Everyone plays for themselves.
about-teams-on = Two against two, or three against three: partners sit in every other seat, and win or lose together.
summary-teams-on = teams

option-passing = Passing
option-passing-auto = Automatic
option-passing-manual = Manual
choice-passing-auto = Automatic pass
choice-passing-manual = Manual pass
about-passing-auto = With nothing to add, you pass automatically.
about-passing-manual = Everyone taps Pass, so a quick pass gives nothing away.
summary-passing-manual = manual pass

option-next = Lead in the next game
option-next-usual = As usual
option-next-at-durak = At the durak
option-next-from-durak = From the durak
choice-next-usual = Next as usual
choice-next-at-durak = At the durak
choice-next-from-durak = From the durak
about-next-usual = The durak deals the next game, and its first lead is found as in this one.
about-next-at-durak = The player on the durak’s right leads the next game, so the durak defends.
about-next-from-durak = The player on the durak’s left leads the next game.
summary-next-at-durak = next lead at the durak
summary-next-from-durak = next lead from the durak

option-redeal = Redeal
option-redeal-off = No
option-redeal-on = Yes
choice-redeal-off = No redeal
choice-redeal-on = With a redeal
about-redeal-off = There is no redeal, even if someone gets five cards of one suit.
about-redeal-on = If anyone would get five cards of one suit, the deck is shuffled again.
summary-redeal-on = with a redeal

option-match = Match
option-match-1 = No
option-match-2 = To 2
option-match-3 = To 3
option-match-5 = To 5
choice-match-1 = One game
choice-match-2 = Match to 2
choice-match-3 = Match to 3
choice-match-5 = Match to 5
about-match-1 = One game. A match goes on until someone has been the durak 2, 3 or 5 times.
about-match-2 = Match to 2: the first to be the durak twice loses.
about-match-3 = Match to 3: the first to be the durak three times loses.
about-match-5 = Match to 5: the first to be the durak five times loses.
summary-match-2 = match to 2
summary-match-3 = match to 3
summary-match-5 = match to 5

## Named sets of options, and the sections of the details

set-throw-in = Throw-in
set-showing = Transfer + show
set-teams = Two against two
set-simple = Simple, 5 cards
set-own = ⭐ Our rules
about-set-throw-in = The classic: six cards each, everyone throws in, a first bout of five.
about-set-showing = An attack can be passed on, even just by showing a trump. Plain Transfer is under “Game and deck”.
about-set-teams = Throw-in for four, with partners sitting opposite.
about-set-simple = Lead one, three or five cards; nobody throws in.
about-set-own = { $rules }.
section-game = Game and deck
section-lead = Who leads
section-customs = Customs
section-table = Seats, clock, match

## Refusals

refused-first-seat-empty = Player { $seat } is to lead first, but the table has only { $count } players. Wait for more, or change the first lead in the options.
refused-no-such-option = There is no such option here.
refused-no-such-variant = I do not know that game. There are three: simple, throw-in and transfer.

## Options that make no game

impossible-seat-count = Simple is for 2 to 5 players, the other games for 2 to 6.
impossible-deck-size = Simple is played with 36 cards, the other games with 24, 36 or 52.
impossible-deck-too-small = 24 cards are enough for at most 4 seats. Choose fewer seats or a larger deck.
impossible-option-not-in-variant = This game does not have that option.
impossible-first-seat = The table has no such seat to lead first. Choose another first lead, or more seats.
impossible-transfers-variant = Only Transfer has transfers. Choose that game first.
impossible-showing-variant = A trump is shown only in Transfer. Choose that game first.
impossible-teams-variant = Teams play Throw-in or Transfer, not Simple.
impossible-teams-seats = Teams need 4 or 6 seats: two against two, or three against three.
impossible-bad-deck = That is not a whole deck.

## Moves that a custom forbids

illegal-transfer-first-bout = At this table the first bout cannot be transferred.
illegal-show-wrong-card = Only the trump of the led rank can be shown.
illegal-show-twice = A trump can be shown only once in a bout.
