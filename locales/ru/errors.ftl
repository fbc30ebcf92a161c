## Why something did not work. These are toasts too, so: no markup, and at most 200 characters.

failed = Не получилось, извините. Всё осталось как было, попробуйте ещё раз.
failed-storage = Сейчас я не могу ничего сохранить, поэтому действие не засчитано. С партией всё в порядке, попробуйте чуть позже.
failed-unreadable = Извините, запись этой партии повреждена, и продолжить её нельзя.

## Tables

refused-table-closed = Этот стол уже закрыт.
refused-already-started = Эта партия уже началась.
refused-not-started = Эта партия ещё не началась.
refused-game-over = Эта партия уже закончилась.
refused-already-seated = Вы уже за столом.
refused-not-seated = Вас нет за этим столом.
refused-seats-held = Свободные места ещё минуту ждут игроков прошлой партии.
refused-no-table-of-yours = Сейчас вы не сидите ни за одним столом.
refused-lobby-is-open = Вы уже создали здесь стол.
refused-table-limit = Вы уже сидите за { $limit } столами. Сначала доиграйте или выйдите из-за одного.
refused-group-table-limit = В этой группе уже { $limit } столов. Дождитесь, пока один освободится.
refused-too-few-players = Нужны хотя бы двое. Подождите друга или добавьте компьютер.
refused-too-many-seated = Всем не хватит места: игроков за столом уже { $count }.
refused-host-only = Это может сделать только хозяин стола или администратор.
refused-host-starts = Партию начинает хозяин стола. Через { $seconds } с сможет любой игрок.
refused-bystander-start = Сначала сядьте за стол.
refused-admins-cancel = Начатую партию может отменить только администратор. Сдаться можно командой /resign.
refused-rematch-for-players = Предложить реванш может только участник партии.
refused-no-such-option = Такого варианта здесь нет.
refused-no-such-variant = Такой игры я не знаю. Есть три: простой, подкидной и переводной.
refused-you-left = Вы уже покинули эту партию.
refused-banned = Вы забанены в группе этого стола.

## Chats

refused-old-button = Эта кнопка больше не работает.
refused-too-fast = Не так быстро! Подождите немного.
refused-anonymous = Я не вижу, кто пишет. Пользуйтесь кнопками или пишите от своего имени.
refused-private-only = Это работает в личном чате со мной.
refused-admins-only = Это может сделать только администратор группы.
refused-admins-open = В этой группе столы создают только администраторы, даже для реванша.
refused-admins-language = Язык группы выбирает администратор. Свой можно выбрать в личном чате.
refused-role-unknown = Telegram не ответил, администратор ли вы. Попробуйте ещё раз.
refused-not-your-question = Этот вопрос не вам.

## Putting a move together

refused-turn-over = Этот ход уже сделан.
refused-no-longer-fits = Поздно: эту карту уже не подкинуть. Она остаётся у вас.
refused-already-waiting = Эта карта уже ждёт своей очереди.
refused-nothing-waiting = У вас нет карт, которые ждут очереди.
refused-already-chosen = Эта карта уже выбрана.
refused-answer-first = Ответьте кнопками над картами или вернитесь назад.
refused-choose-cards = Сначала выберите хотя бы одну карту.
refused-choose-lead = Выберите один из ходов над картами или вернитесь назад.
refused-card-in-pair = Эта карта уже в паре. Выберите другую.
refused-beats-nothing = Эта карта ничего не бьёт: нужна старшая той же масти или козырь.
refused-beats-nothing-else = Всё, что бьёт эта карта, уже покрыто выбранными.
refused-no-complete-cover = Всё отбить не получится, а крыть часть нельзя.

## Moves that the rules forbid

illegal-game-over = Эта партия уже закончилась.
illegal-no-such-seat = Вас нет в этой партии.
illegal-seat-is-out = У вас уже нет карт.
illegal-not-your-turn = Сейчас не ваш ход.
illegal-not-in-variant = В этой игре так не ходят.
illegal-must-lead = Ваш ход: выберите карту.
illegal-must-defend = Вы отбиваетесь: кройте или берите.
illegal-must-add-or-pass = Сейчас можно только подкинуть или сказать «пас».
illegal-wrong-card-count = Не то количество карт.
illegal-card-twice = Одну карту нельзя положить дважды.
illegal-card-not-held = Этой карты у вас уже нет.
illegal-lead-size = Ходят одной, тремя или пятью картами.
illegal-three-needs-pair = Тройка — это пара и любая карта.
illegal-five-needs-two-pairs = Пяток — это две пары и любая карта.
illegal-mixed-ranks = Ходить можно только картами одного достоинства.
illegal-over-limit = Столько карт отбивающемуся класть нельзя.
illegal-not-on-table = Эту карту крыть уже не нужно.
illegal-does-not-beat = Так не покрыть: нужна старшая карта той же масти или козырь.
illegal-must-beat-all = Нужно покрыть все карты или взять.
illegal-rank-not-on-table = Подкидывать можно только карты тех достоинств, что уже на столе.
illegal-transfer-too-late = Вы уже начали отбиваться, переводить поздно.
illegal-transfer-rank = Переводят картой того же достоинства.
illegal-transfer-too-many = У следующего игрока слишком мало карт для перевода.

## Options that make no game

impossible-seat-count = В простого играют от 2 до 5 человек, в остальные игры — от 2 до 6.
impossible-deck-size = В простого играют 36 картами, в остальные игры — 24, 36 или 52.
impossible-deck-too-small = 24 карт хватит только на четверых. Выберите меньше мест или колоду побольше.
impossible-option-not-in-variant = В этой игре такой настройки нет.
impossible-bad-deck = Колода неполная.
