### Set phrases. Each fits half a phone's width, and says nothing of cards or of a move to make.

button-phrases = 💬
button-say = 💬 Сказать
phrase-said = 💬 <i>«{ $phrase }»</i>
toast-said = Отправлено: «{ $phrase }»
toast-said-to-opponents = Отправлено соперникам: «{ $phrase }»
web-said = { $name }: { $text }
web-phrases-opponents-only = До конца партии эти фразы видят только соперники.
web-phrase-good-luck = Ни пуха!
web-phrase-nice = Красиво!
web-phrase-no-hurry = Спешить некуда
web-phrase-no-offence = Без обид!
web-phrase-good-game = Спасибо за игру!
web-phrase-one-more = Ещё партейку?
web-phrase-tea = Чай уже остыл…
web-phrase-no-peeking = Не подглядывать!
web-phrase-fools-luck = Дуракам везёт!
web-phrase-granny = Бабушка учила?
web-phrase-lucky-in-love = Повезёт в любви!
web-phrase-next-time = Я ещё отыграюсь!
