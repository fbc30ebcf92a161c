## The board

board-stock = Козир { $card } · у колоді <b>{ $count }</b>
board-no-stock = Козир { $trump } · колода скінчилася
board-unbeaten = На столі: <b>{ $cards }</b>
board-taking = Бере: <b>{ $cards }</b>
board-beaten = Покрито: { $cards }
board-shown = 👁 Проїзний { $card }: { $who ->
        [you] ви
       *[other] { $name }
    }
board-plays-for = 🔁 { $who ->
        [you] Ви граєте
       *[other] { $name } грає
    } за напарника без карт
seat-name = { $who ->
        [you] <b>{ $name }</b> (ви)
       *[other] { $name }
    }
seat-stand-in = { $name } (заміна 🤖)
seat-leader = ⚔️ { $name } · { $cards } · { $who ->
        [you] ходите
       *[other] ходить
    }
seat-defender = 🛡 { $name } · { $cards } · { $who ->
        [you] відбиваєтеся
       *[other] відбивається
    }
seat-other = ▫️ { $name } · { $cards }
seat-out = ✅ { $name } · без карт
waiting-lead = Ходить { $names }.
waiting-defence = Відбивається { $names }.
waiting-throw = { $count ->
        [one] Підкидає
       *[other] Підкидають
    } { $names }.
table-in-tournament = { $title } · 🏆 Турнірна партія
deal-hash = 🔏 <b>Чесна роздача</b>
    Колоду перетасовано заздалегідь, і підмінити в ній карти неможливо. Ось її відбиток (хеш):
    <code>{ $hash }</code>
deal-hash-help = Скопіюйте його зараз, а після партії звірте із записом з /history.
button-fair-deal = 🔏 Чесна роздача
watching = 👁 Ви дивитеся партію.
button-unwatch = Не дивитися
button-hand = 🃏 Мої карти
button-rules = Правила
button-to-table = ‹ До столу

## What has just happened

move-log-lead = { $who ->
        [you] Ви ходите
       *[other] { $name } ходить
    } { $cards }
move-log-beat = { $who ->
        [you] Ви криєте
       *[other] { $name } криє
    } { $cards }
move-log-take = { $who ->
        [you] Ви:
       *[other] { $name }:
    } «Беру»
move-log-add = { $who ->
        [you] Ви підкидаєте
       *[other] { $name } підкидає
    } { $cards }
move-log-pass = { $who ->
        [you] Ви:
       *[other] { $name }:
    } { $bout ->
        [beaten] «Бито»
       *[taken] «Пас»
    }
move-log-transfer = { $who ->
        [you] Ви переводите:
       *[other] { $name } переводить:
    } { $cards }
move-log-show = { $who ->
        [you] Ви показуєте { $cards } і переводите
       *[other] { $name } показує { $cards } і переводить
    }
move-log-picked-up = { $who ->
        [you] Ви берете
       *[other] { $name } бере
    } { $cards }
move-log-discarded = Бито, карти йдуть у відбій
move-log-drew = Ви добираєте { $cards }
move-log-out = ✅ { $who ->
        [you] Ви
       *[other] { $name }
    } без карт
move-log-timeout-lead = ⏰ Час минув: { $who ->
        [you] ви ходите
       *[other] { $name } ходить
    } { $cards }
move-log-timeout-take = ⏰ Час минув: { $who ->
        [you] ви берете
       *[other] { $name } бере
    }
move-log-timeout-pass = ⏰ Час минув: { $who ->
        [you] ви не підкидаєте
       *[other] { $name } не підкидає
    }
move-log-left = 🚪 { $who ->
        [you] Ви залишаєте
       *[other] { $name } залишає
    } партію
move-log-timed-out = ⏰ { $who ->
        [you] Ви пропускаєте ходи й залишаєте
       *[other] { $name } пропускає ходи й залишає
    } партію
move-log-returned = ↩️ Підкинути { $cards } уже не можна: { $count ->
        [one] карта лишається
       *[other] карти лишаються
    } у вас

## The result

result-durak = { $who ->
        [you] 🤡 <b>Ви лишаєтеся в дурнях!</b>
       *[other] 🤡 <b>{ $name } лишається в дурнях!</b>
    }
result-you-won =
    { $place ->
        [1] 🎉 <b>Перемога!</b>
       *[other] 👍 <b>Ви не в дурнях.</b>
    }
result-draw = 🤝 <b>Нічия:</b> карт не лишилося ні в кого.
result-stalled = 🤝 <b>Нічия:</b> 50 заходів поспіль без відбою.
result-left = { $line } · партію не дограно
result-holds = { $line } · на руках { cards }
result-ratings = <b>Рейтинг</b>
result-evening = <b>Скільки разів у дурнях</b> за вечір ({ $games ->
        [one] { $games } партія
        [few] { $games } партії
       *[many] { $games } партій
    }):
    { $tally }
button-review = 🔍 Розбір
result-timed-out = { $line } · час минув

## Leading

prompt-lead-single = 👉 <b>Ваш хід.</b> Натисніть на карту.
prompt-lead-single-only = 👉 <b>Ваш хід.</b> Натисніть на карту. У суперника мало карт, тому ходити можна лише однією.
prompt-lead-three = 👉 <b>Ваш хід.</b> Натисніть на карту, щоб піти з неї.
    Або ходіть трійкою: оберіть пару, а тоді будь-яку карту до неї.
prompt-lead-five = 👉 <b>Ваш хід.</b> Натисніть на карту, щоб піти з неї.
    Або ходіть трійкою (пара й будь-яка карта) чи п’ятіркою (дві пари й будь-яка карта): спершу оберіть пари.
prompt-last-card = 👉 <b>{ $pairs }.</b> Оберіть цю карту.
prompt-last-card-or-pair = 👉 <b>{ $pairs }.</b> Оберіть цю карту або додайте другу пару для п’ятірки.
lead-one-pair = Пара { $rank ->
        [6] шісток
        [7] сімок
        [8] вісімок
        [9] дев’яток
        [10] десяток
        [11] валетів
        [12] дам
        [13] королів
       *[14] тузів
    } + карта
lead-two-pairs = { $first } { $first } і { $second } { $second } + карта
prompt-which-lead = 👉 Карт цього номіналу у вас більше, ніж треба. Якими ходите?
prompt-lead-rank = 👉 <b>Ваш хід.</b> Натисніть на карту. Можна піти й кількома, якщо вони одного номіналу.
prompt-several-lead = 👉 Оберіть карти одного номіналу й натисніть <b>Готово</b>.

## Defending

prompt-beat = 👉 <b>Відбивайтеся.</b> { $count ->
        [one] Крийте старшою картою тієї самої масті чи козирем — або беріть.
        [2] Покрийте обидві карти або беріть. Натисніть «Крити» чи оберіть карти по одній.
       *[other] Покрийте всі карти або беріть. Натисніть «Крити» чи оберіть карти по одній.
    }
prompt-part = Можна покрити частину, а решту взяти.
prompt-beat-part = 👉 <b>Відбивайтеся.</b> Усе покрити не вийде. Покрийте частину й візьміть решту — або беріть усе.
prompt-beat-more = 👉 Криєте: <b>{ $cards }</b>. Оберіть ще { $count }.
prompt-beat-more-or-take = 👉 Криєте: <b>{ $cards }</b>. Оберіть ще { $count } або візьміть решту.
prompt-which-to-take = 👉 Покрити можна по-різному. Які карти берете?
prompt-must-take = 👉 <b>{ $count ->
        [one] Нічим крити.
        [2] Обох карт не покрити.
       *[other] Усього не покрити.
    }</b> Доведеться брати.
prompt-may-transfer = Або переведіть картою того самого номіналу.
prompt-transfer-or-take = 👉 <b>Нічим крити.</b> Переводьте або беріть.
prompt-beat-or-transfer = 👉 Картою <b>{ $card }</b> можна і покрити, і перевести. Що обираєте?
prompt-may-show = У вас проїзний: покажіть { $card } — переведете, а козир лишиться на руках.
prompt-how-to-play = 👉 Як зіграти <b>{ $card }</b>? Якщо лише показати, ви переведете, а козир лишиться на руках.
button-show = Показати: { $cards }
button-beat = Крити: { $cards }
button-take = Беру
button-take-rest = Решту беру
button-take-these = Беру { $cards }
button-transfer = Перевести: { $cards }

## Throwing in

prompt-add = 👉 <b>Підкинете?</b> Натисніть на карту, що підходить, або скажіть «Бито». Можна ще { $room }.
prompt-add-taken = 👉 <b>Суперник бере.</b> Оберіть, що дати навздогін (щонайбільше { $room }), або скажіть «Пас».
prompt-must-pass = 👉 Немає чого підкинути. Натисніть <b>{ button-pass }</b>.
prompt-several-add = 👉 Оберіть, що підкинути, і натисніть <b>Готово</b>.
prompt-more-or-done = 👉 Обрано: <b>{ $cards }</b>. Додайте ще або натисніть <b>Готово</b>.
prompt-line-up = Карту можна обрати наперед: вона ляже на стіл, коли дійде ваша черга.
prompt-waiting = ⏳ Підкинете { $cards }, коли дійде ваша черга.
button-pass = { $bout ->
        [beaten] Бито
       *[taken] Пас
    }
button-done = Готово
button-several = Кілька + …
button-withdraw = ↩️ Не підкидати

## At any time

prompt-out = ✅ Ви без карт, тож дурнем вам не бути.
clock-in = через { $time }
clock = ⏱ Час спливе { $when }.
clock-reminder = ⏰ <b>Покваптеся:</b> час спливе { $when }.
clock-last-chance = Ще один пропущений хід — і ви залишите партію.
resign-ends = <b>Здаєтеся?</b> Партія скінчиться, і ви лишитеся в дурнях.
resign-stand-in = <b>Залишити партію?</b> За вас дограє бот, а вам зарахують поразку.
button-resign = Здатися
button-resign-yes = Так, здаюся
button-resign-no = Ні, граємо
button-hint = 💡 Підказка
button-web-table = 🎴 Стіл
resign-after-another = <b>Залишити партію?</b> Ви посядете місце нижче за всіх, хто гратиме далі.

## The result's picture: plain text

picture-title = Дурень · { $variant }
picture-verdict = { $count ->
        [0] Нічия
       *[other] У дурнях: { $names }
    }
picture-left = не дограно

## Refusals

refused-not-started = Ця партія ще не почалася.
refused-game-over = Ця партія вже скінчилася.
refused-you-left = Ви вже залишили цю партію.
refused-turn-over = Цей хід уже зроблено.
refused-no-longer-fits = Запізно: цю карту вже не підкинути. Вона лишається у вас.
refused-already-waiting = Ця карта вже чекає своєї черги.
refused-nothing-waiting = У вас немає карт, що чекають своєї черги.
refused-already-chosen = Цю карту вже обрано.
refused-answer-first = Дайте відповідь кнопками над картами або поверніться назад.
refused-choose-cards = Спершу оберіть хоча б одну карту.
refused-choose-lead = Оберіть один із ходів над картами або поверніться назад.
refused-card-in-pair = Ця карта вже в парі. Оберіть іншу.
refused-beats-nothing = Ця карта нічого не б’є: потрібна старша тієї самої масті або козир.
refused-beats-nothing-else = Усе, що б’є ця карта, уже покрито обраними.
refused-no-complete-cover = Усього не покрити, а крити лише частину не можна.
refused-not-your-seat = Це не ваше місце.

## Moves that the rules forbid

illegal-game-over = Ця партія вже скінчилася.
illegal-no-such-seat = Вас немає в цій партії.
illegal-seat-is-out = У вас уже немає карт.
illegal-not-your-turn = Зараз не ваш хід.
illegal-not-in-variant = У цій грі так не ходять.
illegal-must-lead = Ваш хід: оберіть карту.
illegal-must-defend = Ви відбиваєтеся: крийте або беріть.
illegal-must-add-or-pass = Зараз можна лише підкинути або відмовитися: «Бито» чи «Пас».
illegal-wrong-card-count = Не та кількість карт.
illegal-card-twice = Одну карту не можна покласти двічі.
illegal-card-not-held = Цієї карти у вас уже немає.
illegal-lead-size = Ходять однією, трьома або п’ятьма картами.
illegal-three-needs-pair = Трійка — це пара й будь-яка карта.
illegal-five-needs-two-pairs = П’ятірка — це дві пари й будь-яка карта.
illegal-mixed-ranks = Ходити можна лише картами одного номіналу.
illegal-over-limit = Стільки карт давати тому, хто відбивається, не можна.
illegal-not-on-table = Цю карту крити вже не треба.
illegal-does-not-beat = Так не покрити: потрібна старша карта тієї самої масті або козир.
illegal-must-beat-all = Треба покрити всі карти або взяти.
illegal-rank-not-on-table = Підкидати можна лише карти тих номіналів, що вже на столі.
illegal-transfer-too-late = Ви вже почали крити, переводити запізно.
illegal-transfer-rank = Переводять картою того самого номіналу.
illegal-transfer-too-many = У наступного гравця замало карт, щоб на нього перевести.

## On the web: marks on the table

web-table-role-leader = { $who ->
        [you] ходите
       *[other] ходить
    }
web-table-role-defender = { $who ->
        [you] відбиваєтеся
       *[other] відбивається
    }
web-table-role-thrower = { $who ->
        [you] підкидаєте
       *[other] підкидає
    }
web-table-role-takes = { $who ->
        [you] берете
       *[other] бере
    }
web-table-role-passed = { $bout ->
        [beaten] бито
       *[taken] пас
    }
web-table-role-out = без карт
web-table-role-durak = дурень
web-table-player-computer = бот
web-table-you = Ви
web-table-player-stand-in = заміна

## On the web: what a screen reader says

web-table-card =
    { $rank ->
        [r2] двійка
        [r3] трійка
        [r4] четвірка
        [r5] п’ятірка
        [r6] шістка
        [r7] сімка
        [r8] вісімка
        [r9] дев’ятка
        [r10] десятка
        [rJ] валет
        [rQ] дама
        [rK] король
       *[rA] туз
    } { $suit ->
        [S] піки
        [H] чирви
        [D] бубни
       *[C] трефи
    }
web-table-table = Стіл
web-table-seats = Гравці
web-table-your-hand = Ваші карти
web-table-bout = Карти на столі
web-table-count =
    { $count ->
        [one] { $count } карта
        [few] { $count } карти
       *[many] { $count } карт
    }
web-table-to-move = зараз хід
web-table-seconds =
    { $count ->
        [one] лишилася { $count } секунда
        [few] лишилося { $count } секунди
       *[many] лишилося { $count } секунд
    }
web-table-is-trump = козир
web-table-is-playable = можна зіграти
web-table-is-waiting = чекає своєї черги
web-table-beaten = { $card }, зверху { $by }
web-table-unbeaten = { $card }, карту не покрито
web-table-piles = Козир: { $trump }. Карт у колоді: { $stock }. У відбої: { $discard }.
web-table-did-lead = { $name } ходить: { $cards }.
web-table-did-add = { $name } підкидає: { $cards }.
web-table-did-transfer = { $name } переводить: { $cards }.
web-table-did-show = { $name } показує проїзний: { $cards }.
web-table-shown = проїзний: { $card }
web-table-did-beat = { $name } криє: { $cards }.
web-table-did-take = { $name } бере.
web-table-did-pass = { $name } не підкидає.
web-table-did-resign = { $name } здається.
web-table-did-discard = Бито.
web-table-did-go-out = { $name } без карт.

## On the web: the result

web-result-left =
    { $who ->
        [you] Ви залишили партію.
       *[other] { $name } залишає партію.
    }
web-result-timed-out =
    { $who ->
        [you] Ваш час минув.
       *[other] { $name }: час минув.
    }
web-resign-after-another = Ви посядете місце нижче за всіх, хто гратиме далі.
web-result-won =
    { $place ->
        [1] Перемога!
       *[other] Ви не в дурнях
    }
web-result-lost = Ви в дурнях
web-result-drawn = Нічия
web-result-over = Партію завершено
web-result-durak = У дурнях: { $name }.
web-result-you = Іншим разом пощастить.
web-result-nobody =
    { $ending ->
        [stalled] За 50 заходів поспіль нічого не пішло у відбій.
       *[other] Останні гравці вийшли водночас.
    }
web-replay = Хід за ходом

## On the web: what to do now

web-dealt-elsewhere = Почалася нова партія →
web-prompt-lead =
    { $variant ->
        [simple] Ваш хід: однією картою, трійкою чи п’ятіркою
       *[other] Ваш хід
    }
web-simple-leads = Ходять однією картою, трійкою чи п’ятіркою. Не підкидають.
web-simple-three = Трійка: пара й будь-яка карта
web-simple-five = П’ятірка: дві пари й будь-яка карта
web-prompt-more = Оберіть ще карти, щоб завершити хід
web-prompt-defend = Крийте або беріть
web-prompt-transfer = Можна перевести
web-prompt-show = Можна перевести, лише показавши
web-prompt-must-take = Нічим крити, доведеться брати
web-prompt-throw = Підкиньте або скажіть «Бито»
web-prompt-throw-after-take = { $name } бере. Можна підкинути навздогін
web-prompt-throw-early = Можна наперед обрати, що підкинути
web-prompt-waiting = Карта ляже на стіл, щойно дійде ваша черга
web-prompt-other-lead = Ходить { $name }
web-prompt-other-defend = Відбивається { $name }
web-prompt-other-throw = Підкидає { $name }
web-prompt-out = Ви без карт. Інші грають далі
web-prompt-left = Ви залишили партію, за вас грає заміна
web-returned =
    { $count ->
        [1] Підкинути вже не можна, карта лишається у вас.
       *[other] Підкинути вже не можна, карти лишаються у вас.
    }
web-timed-out =
    { $count ->
        [1] Час минув, і хід зроблено за вас.
       *[other] Час знову минув. Після трьох пропусків поспіль ви залишите партію.
    }

## On the web: buttons

web-move-lead = Ходити
web-move-beat = Крити
web-move-take = Беру
web-move-add = Підкинути
web-move-pass = { $bout ->
        [beaten] Бито
       *[taken] Пас
    }
web-move-transfer = Перевести
web-move-show = Показати
web-move-resign = Здатися
web-take-rest = решту беру
web-withdraw = Повернути
web-clear = Скасувати вибір
web-play-yourself = Знайти собі гру
web-watching = Ви дивитеся
web-menu = Меню
web-switch-to-2d = Перемкнути на 2D
web-switch-to-3d = Перемкнути на 3D
web-no-3d = На цьому пристрої 3D не працює, тому стіл плаский.
web-copy-watch-link = Посилання для глядачів
web-deal-hash = Колоду перетасовано заздалегідь, і підмінити в ній карти неможливо. Ось її відбиток (хеш): після партії його можна звірити із записом.
web-fair-deal = Чесна роздача
web-resign-warning = Ви лишитеся в дурнях.
