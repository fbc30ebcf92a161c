## Words of the game, for chat and web alike.

game-name = Дурак
language-name = Русский
nameless = Игрок
rank-11 = В
rank-12 = Д
rank-13 = К
rank-14 = Т
cards = { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
seconds = { $count } с
minutes = { $count } мин
hours = { $count } ч
table-title = 🃏 Стол { $table }

## Variants and options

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

## Computer players

level-easy = Новичок
level-medium = Любитель
level-expert = Мастер
about-level-easy = Новичок знает правила, но часто ошибается.
about-level-medium = Любитель помнит вышедшие карты и играет крепко.
about-level-expert = Мастер считает на несколько ходов вперёд. В ваши карты он не подглядывает.
move-lead = Ходить: { $cards }
move-beat = Отбить: { $cards }
move-take = Взять
move-add = Подкинуть { $cards }
move-pass = Пас
move-transfer = Перевести: { $cards }
move-resign = Сдаться
