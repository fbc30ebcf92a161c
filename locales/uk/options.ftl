## A table's options. Each key is made of an option's name and value:
## option-NAME           its heading on the web
## option-NAME-VALUE     the value under that heading
## choice-NAME-VALUE     its button in the chat, which has no heading
## about-NAME-VALUE      a sentence that explains it
## summary-NAME-VALUE    words for a table's summary, unless it is the default

web-options = Налаштування столу
web-no-customs = Як зазвичай
web-own-set-about = Так зазвичай грають у цій групі.
web-which-game = У якого дурня граєте?
web-which-game-about = { $variant ->
        [throw-in] Найзвичніший: по шість карт, можна підкидати.
        [transfer] Те саме, але хід можна перевести.
       *[simple] Старовинний: ходять однією, трьома або п’ятьма.
    }

option-variant = Гра
variant-simple = Простий
variant-throw-in = Підкидний
variant-transfer = Перевідний
choice-variant-simple = Простий, 5 карт
choice-variant-throw-in = Підкидний
choice-variant-transfer = Перевідний
about-variant-simple = Простий: по п’ять карт, ходять однією, трьома або п’ятьма, не підкидають.
about-variant-throw-in = Підкидний: по шість карт, можна підкидати карти тих номіналів, що вже на столі.
about-variant-transfer = Перевідний: як підкидний, але хід можна перевести на наступного гравця.
# What people may type after /newgame and /rules.
variant-words-simple = простий, простого
variant-words-throw-in = підкидний, підкидного
variant-words-transfer = перевідний, перевідного, переводний

option-seats = Місць
option-deck = Карт у колоді

option-clock = Час на хід
web-clock-none = Немає
web-no-clock = без таймера
summary-clock = На хід { $time }
summary-no-clock = Без таймера

option-taking = Хто не відбився, бере
option-taking-all = Увесь хід
option-taking-unbeaten = Лише непокриті
choice-taking-all = Брати все
choice-taking-unbeaten = Лише непокриті
about-taking-all = Треба покрити всі карти або всі взяти.
about-taking-unbeaten = Можна покрити частину карт і взяти лише решту.
summary-taking-unbeaten = брати лише непокриті

option-opening = Карт до першого відбою
option-opening-six = До 6
option-opening-five = До 5
choice-opening-six = Перший відбій: 6
choice-opening-five = Перший відбій: 5
about-opening-six = За один захід — щонайбільше шість карт.
about-opening-five = Перший відбій — щонайбільше п’ять карт.
summary-opening-six = перший відбій — 6 карт

option-throwers = Хто підкидає
option-throwers-all = Усі
option-throwers-neighbours = Сусіди
choice-throwers-all = Підкидають усі
choice-throwers-neighbours = Лише сусіди
about-throwers-all = Підкидають усі.
about-throwers-neighbours = Підкидають лише сусіди того, хто відбивається.
summary-throwers-neighbours = підкидають сусіди

option-first = Перший хід
option-first-usual = Як завжди
option-first-1 = Місце 1
option-first-2 = Місце 2
option-first-3 = Місце 3
option-first-4 = Місце 4
option-first-5 = Місце 5
option-first-6 = Місце 6
choice-first-usual = Перший хід як завжди
choice-first-1 = Ходить 1-й
choice-first-2 = Ходить 2-й
choice-first-3 = Ходить 3-й
choice-first-4 = Ходить 4-й
choice-first-5 = Ходить 5-й
choice-first-6 = Ходить 6-й
about-first-usual = Починає той, у кого найменший козир, а в простому — перше місце.
about-first-1 = Починає той, хто сів за стіл 1-м, а в реванші — 1-й ліворуч від того, хто роздає.
about-first-2 = Починає той, хто сів за стіл 2-м, а в реванші — 2-й ліворуч від того, хто роздає.
about-first-3 = Починає той, хто сів за стіл 3-м, а в реванші — 3-й ліворуч від того, хто роздає.
about-first-4 = Починає той, хто сів за стіл 4-м, а в реванші — 4-й ліворуч від того, хто роздає.
about-first-5 = Починає той, хто сів за стіл 5-м, а в реванші — 5-й ліворуч від того, хто роздає.
about-first-6 = Починає той, хто сів за стіл 6-м, а в реванші — 6-й ліворуч від того, хто роздає.
summary-first-1 = починає 1-й гравець
summary-first-2 = починає 2-й гравець
summary-first-3 = починає 3-й гравець
summary-first-4 = починає 4-й гравець
summary-first-5 = починає 5-й гравець
summary-first-6 = починає 6-й гравець

option-draws = Нічия
option-draws-on = Буває
option-draws-off = Не буває
choice-draws-on = З нічиєю
choice-draws-off = Без нічиїх
about-draws-on = Якщо карти скінчилися в усіх водночас — нічия.
about-draws-off = Якщо карти скінчилися в усіх водночас, у дурнях той, хто відбивався.
summary-draws-off = без нічиїх

option-transfers = Переведення
option-transfers-always = З першого заходу
option-transfers-later = З другого заходу
choice-transfers-always = Переводити одразу
choice-transfers-later = З другого заходу
about-transfers-always = Переводити можна вже з першого заходу.
about-transfers-later = Перший захід не переводять.
summary-transfers-later = перший захід не переводять

option-showing = Проїзний
option-showing-off = Немає
option-showing-on = Є
choice-showing-off = Без проїзного
choice-showing-on = З проїзним
about-showing-off = Щоб перевести, карту кладуть на стіл.
about-showing-on = Раз за захід можна перевести, лише показавши козир того самого номіналу: він лишається на руках.
summary-showing-on = з проїзним

option-teams = Команди
option-teams-off = Кожен за себе
option-teams-on = Дві команди
choice-teams-off = Кожен за себе
choice-teams-on = Командами
about-teams-off = Кожен грає за себе.
about-teams-on = Пара на пару або троє на троє: напарники сидять через одного, виграють і програють разом.
summary-teams-on = командами

option-passing = Пас
option-passing-auto = Автоматично
option-passing-manual = Вручну
choice-passing-auto = Автопас
choice-passing-manual = Пас вручну
about-passing-auto = Якщо немає чого підкинути, «Бито» чи «Пас» зараховується автоматично.
about-passing-manual = «Бито» і «Пас» кожен каже сам, щоб не виказати, що немає чого підкинути.
summary-passing-manual = пас вручну

option-next = Хід у наступній партії
option-next-usual = Як завжди
option-next-at-durak = Під дурня
option-next-from-durak = З-під дурня
choice-next-usual = Далі як завжди
choice-next-at-durak = Під дурня
choice-next-from-durak = З-під дурня
about-next-usual = Наступну партію роздає дурень, а перший хід — як у першій.
about-next-at-durak = Наступну партію починає сусід дурня праворуч.
about-next-from-durak = Наступну партію починає сусід дурня ліворуч.
summary-next-at-durak = хід під дурня
summary-next-from-durak = хід з-під дурня

option-redeal = Перездача
option-redeal-off = Немає
option-redeal-on = Є
choice-redeal-off = Без перездачі
choice-redeal-on = З перездачею
about-redeal-off = Перездачі немає, навіть якщо комусь прийшло п’ять карт однієї масті.
about-redeal-on = Якщо в когось п’ять карт однієї масті, роздають заново.
summary-redeal-on = з перездачею

option-match = Матч
option-match-1 = Ні
option-match-2 = До 2
option-match-3 = До 3
option-match-5 = До 5
choice-match-1 = Одна партія
choice-match-2 = Матч до 2
choice-match-3 = Матч до 3
choice-match-5 = Матч до 5
about-match-1 = Одна партія. У матчі грають, доки хтось не лишиться в дурнях 2, 3 або 5 разів.
about-match-2 = Матч до 2: програє той, хто першим двічі лишиться в дурнях.
about-match-3 = Матч до 3: програє той, хто першим тричі лишиться в дурнях.
about-match-5 = Матч до 5: програє той, хто першим п’ять разів лишиться в дурнях.
summary-match-2 = матч до 2
summary-match-3 = матч до 3
summary-match-5 = матч до 5

## Named sets of options, and the sections of the details

set-throw-in = Підкидний
set-showing = З проїзним
set-teams = Пара на пару
set-simple = Простий, 5 карт
set-own = ⭐ Наші правила
about-set-throw-in = Класика: по шість карт, підкидають усі, перший відбій — п’ять карт.
about-set-showing = Перевідний, у якому можна перевести, просто показавши козир. Звичайний перевідний — у розділі «Гра, колода».
about-set-teams = Підкидний учотирьох, напарники сидять через одного.
about-set-simple = Ходять однією, трьома або п’ятьма картами, не підкидають.
about-set-own = { $rules }.
section-game = Гра, колода
section-customs = Звичаї
section-lead = Хто ходить
section-table = Місця, час, матч

## Refusals

refused-first-seat-empty = Починати має гравець № { $seat }, а гравців за столом — { $count }. Зачекайте на інших або змініть перший хід у налаштуваннях.
refused-no-such-option = Такого варіанта тут немає.
refused-no-such-variant = Такої гри я не знаю. Є три: простий, підкидний і перевідний.

## Options that make no game

impossible-seat-count = У простого грають від 2 до 5 людей, в інші ігри — від 2 до 6.
impossible-deck-size = У простого грають 36 картами, в інші ігри — 24, 36 або 52.
impossible-deck-too-small = 24 карт вистачить лише на чотирьох. Оберіть менше місць або більшу колоду.
impossible-option-not-in-variant = У цій грі такого налаштування немає.
impossible-first-seat = Такого місця за столом немає. Віддайте перший хід іншому місцю або додайте місць.
impossible-transfers-variant = Переводять лише в перевідному. Спершу оберіть цю гру.
impossible-showing-variant = Проїзний буває лише в перевідному. Спершу оберіть цю гру.
impossible-teams-variant = Командами грають у підкидного чи перевідного, але не в простого.
impossible-teams-seats = Для команд потрібно 4 або 6 місць: пара на пару чи троє на троє.
impossible-bad-deck = Колода неповна.

## Moves that a custom forbids

illegal-transfer-first-bout = За цим столом перший захід не переводять.
illegal-show-wrong-card = Показати можна лише козир того самого номіналу.
illegal-show-twice = Козир показують лише раз за захід.
