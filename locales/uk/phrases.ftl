### Set phrases. Each fits half a phone's width, and says nothing of cards or of a move to make.

button-phrases = 💬
button-say = 💬 Сказати
phrase-said = 💬 <i>«{ $phrase }»</i>
toast-said = Надіслано: «{ $phrase }»
toast-said-to-opponents = Надіслано суперникам: «{ $phrase }»
web-said = { $name }: { $text }
web-phrases-opponents-only = До кінця партії ці фрази бачать лише суперники.
web-phrase-good-luck = Хай щастить!
web-phrase-nice = Оце так хід!
web-phrase-no-hurry = Не поспішайте
web-phrase-no-offence = Без образ!
web-phrase-good-game = Дякую за гру!
web-phrase-one-more = Ще партійку?
web-phrase-tea = Уже й чай вистиг…
web-phrase-no-peeking = Не підглядати!
web-phrase-fools-luck = Дурням щастить!
web-phrase-granny = Бабуся навчила?
web-phrase-lucky-in-love = Пощастить у коханні!
web-phrase-next-time = Я ще відіграюся!
