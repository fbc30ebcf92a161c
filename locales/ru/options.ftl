## A table's options. Each key is made of an option's name and value:
## option-NAME           its heading on the web
## option-NAME-VALUE     the value under that heading
## choice-NAME-VALUE     its button in the chat, which has no heading
## about-NAME-VALUE      a sentence that explains it
## summary-NAME-VALUE    words for a table's summary, unless it is the default

web-options = Настройки стола

option-variant = Игра
variant-simple = Простой
variant-throw-in = Подкидной
variant-transfer = Переводной
about-variant-simple = Простой: по пять карт, ходят одной, тремя или пятью, не подкидывают.
about-variant-throw-in = Подкидной: по шесть карт, можно подкидывать карты тех же достоинств, что на столе.
about-variant-transfer = Переводной: как подкидной, но ход можно перевести на следующего игрока.
# What people may type after /newgame and /rules.
variant-words-simple = простой, простого
variant-words-throw-in = подкидной, подкидного
variant-words-transfer = переводной, переводного

option-seats = Мест
option-deck = Карт в колоде

option-clock = Время на ход
web-clock-none = Нет
web-no-clock = без таймера
summary-clock = { $time } на ход
summary-no-clock = без таймера

option-taking = Отбивающийся берёт
option-taking-all = Весь ход
option-taking-unbeaten = Только неотбитые
choice-taking-all = Брать всё
choice-taking-unbeaten = Только неотбитые
about-taking-all = Нужно отбить все карты или взять все.
about-taking-unbeaten = Можно отбить часть карт и взять только остальные.
summary-taking-unbeaten = брать только неотбитые

option-opening = Карт до первого отбоя
option-opening-six = Не больше 6
option-opening-five = Не больше 5
choice-opening-six = Первый отбой: 6
choice-opening-five = Первый отбой: 5
about-opening-six = За один заход — не больше шести карт.
about-opening-five = Первый отбой — не больше пяти карт.
summary-opening-five = первый отбой — 5 карт

option-throwers = Кто подкидывает
option-throwers-all = Все
option-throwers-neighbours = Соседи
choice-throwers-all = Подкидывают все
choice-throwers-neighbours = Только соседи
about-throwers-all = Подкидывают все.
about-throwers-neighbours = Подкидывают только соседи отбивающегося.
summary-throwers-neighbours = подкидывают соседи

option-passing = Пас
option-passing-auto = Автоматически
option-passing-manual = Вручную
choice-passing-auto = Автопас
choice-passing-manual = Пас вручную
about-passing-auto = Если подкинуть нечего, пас засчитывается автоматически.
about-passing-manual = Пас каждый говорит сам, чтобы не выдать, что подкинуть нечего.
summary-passing-manual = пас вручную

## Refusals

refused-no-such-option = Такого варианта здесь нет.
refused-no-such-variant = Такой игры я не знаю. Есть три: простой, подкидной и переводной.

## Options that make no game

impossible-seat-count = В простого играют от 2 до 5 человек, в остальные игры — от 2 до 6.
impossible-deck-size = В простого играют 36 картами, в остальные игры — 24, 36 или 52.
impossible-deck-too-small = 24 карт хватит только на четверых. Выберите меньше мест или колоду побольше.
impossible-option-not-in-variant = В этой игре такой настройки нет.
impossible-bad-deck = Колода неполная.
