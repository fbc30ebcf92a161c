## Words of the game, for chat and web alike.

game-name = Durak
language-name = English
nameless = Player
rank-11 = J
rank-12 = Q
rank-13 = K
rank-14 = A
cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
seconds = { $count } s
minutes = { $count } min
hours = { $count } h
table-title = 🃏 Table { $table }

## Variants and options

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

## Computer players

level-easy = Easy
level-medium = Medium
level-expert = Expert
about-level-easy = Easy knows the rules, and makes a beginner’s mistakes.
about-level-medium = Medium remembers the cards and plays a sound game.
about-level-expert = Expert looks ahead and counts the ending out. It never sees your cards.
move-lead = Lead { $cards }
move-beat = Beat: { $cards }
move-take = Take
move-add = Throw in { $cards }
move-pass = Pass
move-transfer = Transfer with { $cards }
move-resign = Resign
