## A table's options. Each key is made of an option's name and value:
## option-NAME           its heading on the web
## option-NAME-VALUE     the value under that heading
## choice-NAME-VALUE     its button in the chat, which has no heading
## about-NAME-VALUE      a sentence that explains it
## summary-NAME-VALUE    words for a table's summary, unless it is the default

web-options = Настройки стола
web-no-customs = Как обычно
web-own-set-about = Так обычно играют в этой группе.
web-which-game = В какого дурака играете?
web-which-game-about = { $variant ->
        [throw-in] Самый привычный: по шесть карт, можно подкидывать.
        [transfer] То же, но ход можно перевести.
       *[simple] Старинный: ходят одной, тремя или пятью.
    }

option-variant = Игра
variant-simple = Простой
variant-throw-in = Подкидной
variant-transfer = Переводной
choice-variant-simple = Простой, 5 карт
choice-variant-throw-in = Подкидной
choice-variant-transfer = Переводной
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
summary-clock = На ход { $time }
summary-no-clock = Без таймера

option-taking = Отбивающийся берёт
option-taking-all = Весь ход
option-taking-unbeaten = Только непокрытые
choice-taking-all = Брать всё
choice-taking-unbeaten = Только непокрытые
about-taking-all = Нужно покрыть все карты или взять все.
about-taking-unbeaten = Можно покрыть часть карт и взять только остальные.
summary-taking-unbeaten = брать только непокрытые

option-opening = Карт до первого отбоя
option-opening-six = Не больше 6
option-opening-five = Не больше 5
choice-opening-six = Первый отбой: 6
choice-opening-five = Первый отбой: 5
about-opening-six = За один заход — не больше шести карт.
about-opening-five = Первый отбой — не больше пяти карт.
summary-opening-six = первый отбой — 6 карт

option-throwers = Кто подкидывает
option-throwers-all = Все
option-throwers-neighbours = Соседи
choice-throwers-all = Подкидывают все
choice-throwers-neighbours = Только соседи
about-throwers-all = Подкидывают все.
about-throwers-neighbours = Подкидывают только соседи отбивающегося.
summary-throwers-neighbours = подкидывают соседи

option-first = Первый ход
option-first-usual = Как обычно
option-first-1 = Место 1
option-first-2 = Место 2
option-first-3 = Место 3
option-first-4 = Место 4
option-first-5 = Место 5
option-first-6 = Место 6
choice-first-usual = Первый ход как обычно
choice-first-1 = Ходит 1-й
choice-first-2 = Ходит 2-й
choice-first-3 = Ходит 3-й
choice-first-4 = Ходит 4-й
choice-first-5 = Ходит 5-й
choice-first-6 = Ходит 6-й
about-first-usual = Первым ходит тот, у кого младший козырь, а в простом — первое место.
about-first-1 = Первым ходит тот, кто сел за стол 1-м, а в реванше — 1-й слева от раздающего.
about-first-2 = Первым ходит тот, кто сел за стол 2-м, а в реванше — 2-й слева от раздающего.
about-first-3 = Первым ходит тот, кто сел за стол 3-м, а в реванше — 3-й слева от раздающего.
about-first-4 = Первым ходит тот, кто сел за стол 4-м, а в реванше — 4-й слева от раздающего.
about-first-5 = Первым ходит тот, кто сел за стол 5-м, а в реванше — 5-й слева от раздающего.
about-first-6 = Первым ходит тот, кто сел за стол 6-м, а в реванше — 6-й слева от раздающего.
summary-first-1 = начинает 1-й игрок
summary-first-2 = начинает 2-й игрок
summary-first-3 = начинает 3-й игрок
summary-first-4 = начинает 4-й игрок
summary-first-5 = начинает 5-й игрок
summary-first-6 = начинает 6-й игрок

option-draws = Ничья
option-draws-on = Бывает
option-draws-off = Не бывает
choice-draws-on = С ничьей
choice-draws-off = Без ничьих
about-draws-on = Если карты кончились у всех сразу — ничья.
about-draws-off = Если карты кончились у всех сразу, в дураках тот, кто отбивался.
summary-draws-off = без ничьих

option-transfers = Перевод
option-transfers-always = С первого захода
option-transfers-later = Со второго захода
choice-transfers-always = Перевод сразу
choice-transfers-later = Перевод не сразу
about-transfers-always = Переводить можно с первого же захода.
about-transfers-later = Первый заход не переводят.
summary-transfers-later = первый заход не переводят

option-showing = Проездной
option-showing-off = Нет
option-showing-on = Есть
choice-showing-off = Без проездного
choice-showing-on = С проездным
about-showing-off = Чтобы перевести, карту кладут на стол.
about-showing-on = Раз за заход можно перевести, только показав козырь того же достоинства: он остаётся на руках.
summary-showing-on = с проездным

option-teams = Команды
option-teams-off = Каждый за себя
option-teams-on = Две команды
choice-teams-off = Каждый за себя
choice-teams-on = Командами
about-teams-off = Каждый играет за себя.
about-teams-on = Пара на пару или трое на трое: напарники сидят через одного, выигрывают и проигрывают вместе.
summary-teams-on = командами

option-passing = Пас
option-passing-auto = Автоматически
option-passing-manual = Вручную
choice-passing-auto = Автопас
choice-passing-manual = Пас вручную
about-passing-auto = Если подкинуть нечего, «Бито» или «Пас» засчитывается само.
about-passing-manual = «Бито» и «Пас» каждый говорит сам, чтобы не выдать, что подкинуть нечего.
summary-passing-manual = пас вручную

option-next = Ход в следующей партии
option-next-usual = Как обычно
option-next-at-durak = Под дурака
option-next-from-durak = Из-под дурака
choice-next-usual = Дальше как обычно
choice-next-at-durak = Под дурака
choice-next-from-durak = Из-под дурака
about-next-usual = В следующей партии раздаёт дурак, а первый ход — как в первой.
about-next-at-durak = Следующую партию начинает сосед дурака справа.
about-next-from-durak = Следующую партию начинает сосед дурака слева.
summary-next-at-durak = ход под дурака
summary-next-from-durak = ход из-под дурака

option-redeal = Пересдача
option-redeal-off = Нет
option-redeal-on = Есть
choice-redeal-off = Без пересдачи
choice-redeal-on = С пересдачей
about-redeal-off = Пересдачи нет, даже если кому-то пришло пять карт одной масти.
about-redeal-on = Если у кого-то пять карт одной масти, раздают заново.
summary-redeal-on = с пересдачей

option-match = Матч
option-match-1 = Нет
option-match-2 = До 2
option-match-3 = До 3
option-match-5 = До 5
choice-match-1 = Одна партия
choice-match-2 = Матч до 2
choice-match-3 = Матч до 3
choice-match-5 = Матч до 5
about-match-1 = Одна партия. В матче играют, пока кто-то не останется в дураках 2, 3 или 5 раз.
about-match-2 = Матч до 2: проигрывает тот, кто первым дважды останется в дураках.
about-match-3 = Матч до 3: проигрывает тот, кто первым трижды останется в дураках.
about-match-5 = Матч до 5: проигрывает тот, кто первым пять раз останется в дураках.
summary-match-2 = матч до 2
summary-match-3 = матч до 3
summary-match-5 = матч до 5

## Named sets of options, and the sections of the details

set-throw-in = Подкидной
set-showing = С проездным
set-teams = Пара на пару
set-simple = Простой, 5 карт
set-own = ⭐ Наши правила
about-set-throw-in = Классика: по шесть карт, подкидывают все, первый отбой — пять карт.
about-set-showing = Переводной, в котором перевести можно, просто показав козырь. Обычный переводной — в разделе «Игра, колода».
about-set-teams = Подкидной вчетвером, напарники сидят через одного.
about-set-simple = Ходят одной, тремя или пятью картами, не подкидывают.
about-set-own = { $rules }.
section-game = Игра, колода
section-customs = Обычаи
section-lead = Кто ходит
section-table = Места, время, матч

## Refusals

refused-first-seat-empty = Первым должен ходить игрок № { $seat }, а игроков за столом — { $count }. Подождите ещё или измените первый ход в настройках.
refused-no-such-option = Такого варианта здесь нет.
refused-no-such-variant = Такой игры я не знаю. Есть три: простой, подкидной и переводной.

## Options that make no game

impossible-seat-count = В простого играют от 2 до 5 человек, в остальные игры — от 2 до 6.
impossible-deck-size = В простого играют 36 картами, в остальные игры — 24, 36 или 52.
impossible-deck-too-small = 24 карт хватит только на четверых. Выберите меньше мест или колоду побольше.
impossible-option-not-in-variant = В этой игре такой настройки нет.
impossible-first-seat = Такого места за столом нет. Отдайте первый ход другому месту или добавьте мест.
impossible-transfers-variant = Переводят только в переводном. Сначала выберите эту игру.
impossible-showing-variant = Проездной бывает только в переводном. Сначала выберите эту игру.
impossible-teams-variant = Командами играют в подкидного или переводного, но не в простого.
impossible-teams-seats = Для команд нужно 4 или 6 мест: пара на пару или трое на трое.
impossible-bad-deck = Колода неполная.

## Moves that a custom forbids

illegal-transfer-first-bout = За этим столом первый заход не переводят.
illegal-show-wrong-card = Показать можно только козырь того же достоинства.
illegal-show-twice = Козырь показывают только раз за заход.
