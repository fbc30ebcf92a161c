### Set phrases. Each fits half a phone's width, and says nothing of cards or of a move to make.

button-phrases = 💬
button-say = 💬 Say something
phrase-said = 💬 <i>“{ $phrase }”</i>
toast-said = Sent: “{ $phrase }”
toast-said-to-opponents = Sent to your opponents: “{ $phrase }”
web-said = { $name }: { $text }
web-phrases-opponents-only = Until the game is over, only your opponents see these phrases.
web-phrase-good-luck = Good luck!
web-phrase-nice = Nicely done!
web-phrase-no-hurry = Take your time
web-phrase-no-offence = No hard feelings!
web-phrase-good-game = Good game!
web-phrase-one-more = One more game?
web-phrase-tea = My tea’s gone cold…
web-phrase-no-peeking = No peeking!
web-phrase-fools-luck = Fool’s luck!
web-phrase-granny = Granny taught you?
web-phrase-lucky-in-love = Lucky in love, then!
web-phrase-next-time = I’ll get you yet!
