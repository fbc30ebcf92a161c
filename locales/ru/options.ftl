## In the chat

variant-simple = Простой
variant-throw-in = Подкидной
variant-transfer = Переводной
# What people may type after /newgame and /rules.
variant-words-simple = простой, простого
variant-words-throw-in = подкидной, подкидного
variant-words-transfer = переводной, переводного
about-variant-simple = Простой: по пять карт, ходят одной, тремя или пятью, не подкидывают.
about-variant-throw-in = Подкидной: по шесть карт, можно подкидывать карты тех же достоинств, что на столе.
about-variant-transfer = Переводной: как подкидной, но ход можно перевести на следующего игрока.
about-taking-all = Нужно отбить все карты или взять все.
about-taking-unbeaten = Можно отбить часть карт и взять только остальные.
about-opening-six = За один заход — не больше шести карт.
about-opening-five = Первый отбой — не больше пяти карт.
about-throwers-all = Подкидывают все.
about-throwers-neighbours = Подкидывают только соседи отбивающегося.
about-passing-auto = Если подкинуть нечего, пас засчитывается автоматически.
about-passing-manual = Пас каждый говорит сам, чтобы не выдать, что подкинуть нечего.
choice-taking-all = Брать всё
choice-taking-unbeaten = Только неотбитые
choice-opening-six = Первый отбой: 6
choice-opening-five = Первый отбой: 5
choice-throwers-all = Подкидывают все
choice-throwers-neighbours = Только соседи
choice-passing-auto = Автопас
choice-passing-manual = Пас вручную
summary-taking-unbeaten = брать только неотбитые
summary-opening-five = первый отбой — 5 карт
summary-throwers-neighbours = подкидывают соседи
summary-passing-manual = пас вручную
summary-clock = { $time } на ход
summary-no-clock = без таймера

## Refusals

refused-no-such-option = Такого варианта здесь нет.
refused-no-such-variant = Такой игры я не знаю. Есть три: простой, подкидной и переводной.

## Options that make no game

impossible-seat-count = В простого играют от 2 до 5 человек, в остальные игры — от 2 до 6.
impossible-deck-size = В простого играют 36 картами, в остальные игры — 24, 36 или 52.
impossible-deck-too-small = 24 карт хватит только на четверых. Выберите меньше мест или колоду побольше.
impossible-option-not-in-variant = В этой игре такой настройки нет.
impossible-bad-deck = Колода неполная.

## On the web

web-options = Настройки стола
web-option-variant = Игра
web-variant-simple = Простой
web-variant-throw-in = Подкидной
web-variant-transfer = Переводной
web-about-simple = По пять карт. Ходят одной, тремя или пятью, подкидывать нельзя.
web-about-throw-in = По шесть карт. Можно подкидывать карты тех достоинств, что на столе.
web-about-transfer = Подкидной, в котором ход можно перевести картой того же достоинства.
web-option-seats = Мест
web-option-deck = Карт в колоде
web-option-clock = Время на ход
web-clock-none = Нет
web-no-clock = без таймера
web-option-taking = Отбивающийся берёт
web-taking-all = Весь ход
web-taking-unbeaten = Только неотбитые
web-option-opening = Карт до первого отбоя
web-opening-six = Не больше 6
web-opening-five = Не больше 5
web-option-throwers = Кто подкидывает
web-throwers-all = Все
web-throwers-neighbours = Соседи
web-option-passing = Пас
web-passing-auto = Автоматически
web-passing-manual = Вручную
web-about-auto = Кому нечего подкинуть, тот пасует сразу.
web-about-manual = Каждый сам нажимает «Пас», так что быстрый пас ничего не выдаёт.
