### The lessons, for the chat and the web table alike, so they have no markup.
### A task is given $on, which is chat or web. A text that ends in -miss answers a legal move that
### the task does not ask for. The cards are those of bot/core/lessons/course.py.

button-learn = 🎓 Learn to play
command-learn = Learn to play in five minutes
lessons-title = Learn to play
lessons-goal = In Durak you race to get rid of your cards. One player lays a card, and the other has to beat it with a stronger one. Whoever is left holding cards is the durak, the fool.
lessons-suits = There are four suits: ♠️ spades, ♣️ clubs, ♥️ hearts and ♦️ diamonds.
lessons-ranks = From low to high, the ranks are 6, 7, 8, 9, 10, J (jack), Q (queen), K (king) and A (ace).
lessons-progress = { $done ->
        [0] { $count } short lessons, under five minutes in all. You can’t go wrong here.
       *[other] Lessons done: { $done } of { $count }.
    }
lessons-start = Start
lessons-go-on = Go on
lessons-play = Play a first game
lessons-all = All lessons
lessons-next = Next: { $name }
lessons-offer = That’s all you need! Try a real game against the Easy computer. There is no clock, and you can ask for a hint at any move.
lessons-play-simple = Play Simple
lessons-play-throw-in = Play Throw-in
lessons-play-transfer = Play Transfer
lesson-number = lesson { $number } of { $count }
lesson-try-again = Not quite. See the tip 💡

## A card that cannot be played

lesson-wrong-lower = The suit is right, but this card is lower. The ranks rise like this: 6 7 8 9 10 J Q K A.
lesson-wrong-suit = This card has another suit, so it doesn’t matter how high it is. Look at the sign beside the rank.
lesson-wrong-no-trump = The card on the table is a trump, and only a higher trump beats it. Even an ace of another suit is too weak.
lesson-wrong-for-all = This card beats none of those on the table. Each needs a higher card of its own suit.
lesson-wrong-transfer = To transfer you need the same rank, and the suit doesn’t matter. Look for another eight.
lesson-wrong-rank = No card of this rank is on the table, so you can’t throw it in.

## The lessons

lesson-beat = Beating
lesson-beat-1 = Your opponent has laid 9♠️ on the table. Beat it with a higher card of the same suit. { $on ->
        [web] Your cards are at the bottom: tap one.
       *[chat] The buttons at the bottom are your cards: tap one. Those in brackets won’t do now.
    }
lesson-beat-1-miss = Taking is allowed, but then you have more cards, not fewer. Your J♠️ is higher than the nine: try it.
lesson-beat-2 = Beaten! Both cards leave the game, and each of you draws a new one from the stock. Whoever has beaten the attack leads next, so lay any card. A low one is best.
lesson-beat-done = Your opponent has beaten it, and leads next. So the game goes on, in turns.

lesson-trump = Trumps
lesson-trump-1 = The card that lies face up under the stock makes its suit trumps: here, ♥️. Any trump beats any card of another suit. Beat the ace of clubs, A♣️.
lesson-trump-1-miss = No need to take it: even a low trump beats an ace. Try 7♥️.
lesson-trump-done = A seven has beaten an ace! Trumps are precious, so keep them for when nothing else will do.

lesson-take = Taking
lesson-take-1 = Your opponent has led a trump, Q♥️. Only a higher trump would beat it, and you have none. Press Take.
lesson-take-2 = The queen is in your hand now. Whoever takes loses their turn, so your opponent leads again. Beat 8♣️.
lesson-take-2-miss = You may always take, but this card is easy to beat. Try 9♣️.
lesson-take-done = Take when you can’t beat. When you can, spend the lowest card that will do.

lesson-threes = Threes and fives
lesson-threes-1 = Durak has three versions. In Simple you may lead a three: a pair of one rank and any card. Lead both sixes and 8♣️. { $on ->
        [web] Tap all three.
       *[chat] Press the button of the pair, then the eight.
    }
lesson-threes-1-miss = That is allowed too, but the best lead here sheds all three of your low cards: the pair of sixes first, then 8♣️.
lesson-threes-2 = Your opponent has beaten them, and answers with a three. Each card needs a higher one of its suit. Beat all three.
lesson-threes-2-miss = You would have to pick up all three, and you can beat them: with K♠️, J♦️ and Q♣️.
lesson-threes-3 = You have drawn a five: two pairs and any card. Lead your whole hand! { $on ->
        [web] Tap all five.
       *[chat] Press the button with both pairs, then the king.
    }
lesson-threes-3-miss = That is allowed too, but you can shed all five at once: both eights, both queens and the king.
lesson-threes-done = If even one card can’t be beaten, the defender takes them all. Simple has no other leads: one card, a three or a five.

lesson-throw = Throwing in
lesson-throw-1 = Throw-in is the best-known version. You hold six cards, and there are no threes or fives, but you can add to your attack. Lead your lowest card, 7♠️.
lesson-throw-1-miss = That is allowed too, but high cards and trumps are worth keeping. Lead 7♠️.
lesson-throw-2 = A seven and a jack are on the table, so you may throw in any seven or jack, of any suit. Your opponent must beat that too. Throw one in.
lesson-throw-2-miss = Passing is allowed, but you can get rid of another card first. Throw in J♣️.
lesson-throw-3 = Now a seven, a jack or a queen would do, and you have none. Press Pass.
lesson-throw-done = All four cards leave the game. You may go on throwing in up to six cards, also at someone who is taking.

lesson-transfer = Transferring
lesson-transfer-1 = Transfer is Throw-in with one more move. Instead of beating, you may add a card of the same rank, and the next player must beat them all. Transfer 8♠️ with your own eight.
lesson-transfer-1-miss = You don’t have to take it. Tap 8♦️, and your opponent gets both eights to beat.
lesson-transfer-done = Your opponent couldn’t beat both, and has taken them. You may transfer only before you have beaten any card.

lesson-win = Winning
lesson-win-1 = The stock has run out, so nobody draws any more. Now get rid of your last two cards. First beat 7♦️.
lesson-win-1-miss = So near the end, an extra card could cost you the game. Beat it with 10♦️.
lesson-win-2 = Your lead, and your last card. Play it!
lesson-win-done = You are out of cards, so you win, and your opponent is the durak! 🎉

## On the web

web-learn = Learn to play
web-lesson-number = Lesson { $number } of { $count }
web-lesson-done = Done
web-lessons-start = Start
web-lessons-go-on = Go on
web-lessons-next = Next lesson
web-lessons-play = Play a first game
web-lessons-length = Short lessons, under five minutes in all. You can’t go wrong here.
web-lessons-offer = Try a real game against the Easy computer. There is no clock, and you can ask for a hint at any move.
