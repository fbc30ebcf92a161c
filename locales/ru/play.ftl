## The board

board-stock = Козырь { $card } · в колоде <b>{ $count }</b>
board-no-stock = Козырь { $trump } · колода кончилась
board-unbeaten = На столе: <b>{ $cards }</b>
board-taking = Берёт: <b>{ $cards }</b>
board-beaten = Покрыто: { $cards }
board-shown = 👁 Проездной { $card }: { $who ->
        [you] вы
       *[other] { $name }
    }
board-plays-for = 🔁 { $who ->
        [you] Вы играете
       *[other] { $name } играет
    } за вышедшего напарника
seat-name = { $who ->
        [you] <b>{ $name }</b> (вы)
       *[other] { $name }
    }
seat-stand-in = { $name } (замена 🤖)
seat-leader = ⚔️ { $name } · { $cards } · { $who ->
        [you] ходите
       *[other] ходит
    }
seat-defender = 🛡 { $name } · { $cards } · { $who ->
        [you] отбиваетесь
       *[other] отбивается
    }
seat-other = ▫️ { $name } · { $cards }
seat-out = ✅ { $name } · без карт
waiting-lead = Ходит { $names }.
waiting-defence = Отбивается { $names }.
waiting-throw = { $count ->
        [one] Подкидывает
       *[other] Подкидывают
    } { $names }.
table-in-tournament = { $title } · 🏆 Турнирная партия
deal-hash = 🔏 <b>Честная раздача</b>
    Колода перетасована заранее, и подменить в ней карты нельзя. Вот её отпечаток (хеш):
    <code>{ $hash }</code>
deal-hash-help = Скопируйте его сейчас, а после партии сверьте с записью из /history.
button-fair-deal = 🔏 Честная раздача
watching = 👁 Вы смотрите партию.
button-unwatch = Не смотреть
button-hand = 🃏 Мои карты
button-rules = Правила
button-to-table = ‹ К столу

## What has just happened

move-log-lead = { $who ->
        [you] Вы ходите
       *[other] { $name } ходит
    } { $cards }
move-log-beat = { $who ->
        [you] Вы кроете
       *[other] { $name } кроет
    } { $cards }
move-log-take = { $who ->
        [you] Вы:
       *[other] { $name }:
    } «Беру»
move-log-add = { $who ->
        [you] Вы подкидываете
       *[other] { $name } подкидывает
    } { $cards }
move-log-pass = { $who ->
        [you] Вы:
       *[other] { $name }:
    } { $bout ->
        [beaten] «Бито»
       *[taken] «Пас»
    }
move-log-transfer = { $who ->
        [you] Вы переводите:
       *[other] { $name } переводит:
    } { $cards }
move-log-show = { $who ->
        [you] Вы показываете { $cards } и переводите
       *[other] { $name } показывает { $cards } и переводит
    }
move-log-picked-up = { $who ->
        [you] Вы берёте
       *[other] { $name } берёт
    } { $cards }
move-log-discarded = Бито, карты уходят в отбой
move-log-drew = Вы добираете { $cards }
move-log-out = ✅ { $who ->
        [you] Вы
       *[other] { $name }
    } без карт
move-log-timeout-lead = ⏰ Время вышло: { $who ->
        [you] вы ходите
       *[other] { $name } ходит
    } { $cards }
move-log-timeout-take = ⏰ Время вышло: { $who ->
        [you] вы берёте
       *[other] { $name } берёт
    }
move-log-timeout-pass = ⏰ Время вышло: { $who ->
        [you] вы не подкидываете
       *[other] { $name } не подкидывает
    }
move-log-left = 🚪 { $who ->
        [you] Вы покидаете
       *[other] { $name } покидает
    } партию
move-log-timed-out = ⏰ { $who ->
        [you] Вы пропускаете ходы и покидаете
       *[other] { $name } пропускает ходы и покидает
    } партию
move-log-returned = ↩️ Подкинуть { $cards } уже нельзя: { $count ->
        [one] карта остаётся
       *[other] карты остаются
    } у вас

## The result

result-durak = { $who ->
        [you] 🤡 <b>Вы остаётесь в дураках!</b>
       *[other] 🤡 <b>{ $name } остаётся в дураках!</b>
    }
result-you-won =
    { $place ->
        [1] 🎉 <b>Победа!</b>
       *[other] 👍 <b>Вы не в дураках.</b>
    }
result-draw = 🤝 <b>Ничья:</b> карт не осталось ни у кого.
result-stalled = 🤝 <b>Ничья:</b> 50 заходов подряд без отбоя.
result-left = { $line } · партия не доиграна
result-holds = { $line } · на руках { cards }
result-ratings = <b>Рейтинг</b>
result-evening = <b>Сколько раз в дураках</b> за вечер ({ $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }):
    { $tally }
button-review = 🔍 Разбор
result-timed-out = { $line } · время вышло

## Leading

prompt-lead-single = 👉 <b>Ваш ход.</b> Нажмите на карту.
prompt-lead-single-only = 👉 <b>Ваш ход.</b> Нажмите на карту. У соперника мало карт, поэтому ходить можно только одной.
prompt-lead-three = 👉 <b>Ваш ход.</b> Нажмите на карту, чтобы пойти с неё.
    Или ходите тройкой: выберите пару, затем любую карту к ней.
prompt-lead-five = 👉 <b>Ваш ход.</b> Нажмите на карту, чтобы пойти с неё.
    Или ходите тройкой (пара и любая карта) либо пятком (две пары и любая карта): сначала выберите пары.
prompt-last-card = 👉 <b>{ $pairs }.</b> Выберите эту карту.
prompt-last-card-or-pair = 👉 <b>{ $pairs }.</b> Выберите эту карту или добавьте вторую пару для пятка.
lead-one-pair = Пара { $rank ->
        [6] шестёрок
        [7] семёрок
        [8] восьмёрок
        [9] девяток
        [10] десяток
        [11] валетов
        [12] дам
        [13] королей
       *[14] тузов
    } + карта
lead-two-pairs = { $first } { $first } и { $second } { $second } + карта
prompt-which-lead = 👉 Карт этого достоинства у вас больше, чем нужно. Какими ходите?
prompt-lead-rank = 👉 <b>Ваш ход.</b> Нажмите на карту. Можно пойти и несколькими, если они одного достоинства.
prompt-several-lead = 👉 Выберите карты одного достоинства и нажмите <b>Готово</b>.

## Defending

prompt-beat = 👉 <b>Отбивайтесь.</b> { $count ->
        [one] Кройте старшей картой той же масти или козырем — либо берите.
        [2] Покройте обе карты или берите. Нажмите «Крыть» либо выберите карты по одной.
       *[other] Покройте все карты или берите. Нажмите «Крыть» либо выберите карты по одной.
    }
prompt-part = Можно покрыть часть, а остальное взять.
prompt-beat-part = 👉 <b>Отбивайтесь.</b> Всё покрыть не получится. Покройте часть и возьмите остальное — или берите всё.
prompt-beat-more = 👉 Кроете: <b>{ $cards }</b>. Выберите ещё { $count }.
prompt-beat-more-or-take = 👉 Кроете: <b>{ $cards }</b>. Выберите ещё { $count } или возьмите остальное.
prompt-which-to-take = 👉 Покрыть можно по-разному. Какие карты берёте?
prompt-must-take = 👉 <b>{ $count ->
        [one] Крыть нечем.
        [2] Обе карты не покрыть.
       *[other] Всё не покрыть.
    }</b> Придётся брать.
prompt-may-transfer = Или переведите картой того же достоинства.
prompt-transfer-or-take = 👉 <b>Крыть нечем.</b> Переводите или берите.
prompt-beat-or-transfer = 👉 Картой <b>{ $card }</b> можно и покрыть, и перевести. Что выбираете?
prompt-may-show = У вас проездной: покажите { $card } — переведёте, а козырь останется на руках.
prompt-how-to-play = 👉 Как сыграть <b>{ $card }</b>? Если только показать, вы переведёте, а козырь останется на руках.
button-show = Показать: { $cards }
button-beat = Крыть: { $cards }
button-take = Беру
button-take-rest = Остальное беру
button-take-these = Беру { $cards }
button-transfer = Перевести: { $cards }

## Throwing in

prompt-add = 👉 <b>Подкинете?</b> Нажмите на подходящую карту или скажите «Бито». Можно ещё { $room }.
prompt-add-taken = 👉 <b>Соперник берёт.</b> Выберите, что дать вдогонку (не больше { $room }), или скажите «Пас».
prompt-must-pass = 👉 Подкинуть нечего. Нажмите <b>{ button-pass }</b>.
prompt-several-add = 👉 Выберите, что подкинуть, и нажмите <b>Готово</b>.
prompt-more-or-done = 👉 Выбрано: <b>{ $cards }</b>. Добавьте ещё или нажмите <b>Готово</b>.
prompt-line-up = Карту можно выбрать заранее: она ляжет на стол, когда до вас дойдёт очередь.
prompt-waiting = ⏳ Подкинете { $cards }, когда до вас дойдёт очередь.
button-pass = { $bout ->
        [beaten] Бито
       *[taken] Пас
    }
button-done = Готово
button-several = Несколько + …
button-withdraw = ↩️ Не подкидывать

## At any time

prompt-out = ✅ Вы без карт, так что дураком вам не быть.
clock-in = через { $time }
clock = ⏱ Время выйдет { $when }.
clock-reminder = ⏰ <b>Поторопитесь:</b> время выйдет { $when }.
clock-last-chance = Ещё один пропущенный ход — и вы покинете партию.
resign-ends = <b>Сдаётесь?</b> Партия закончится, и вы останетесь в дураках.
resign-stand-in = <b>Покинуть партию?</b> За вас доиграет бот, а вам засчитают поражение.
button-resign = Сдаться
button-resign-yes = Да, сдаюсь
button-resign-no = Нет, играем
button-hint = 💡 Подсказка
button-web-table = 🎴 Стол
resign-after-another = <b>Покинуть партию?</b> Вы займёте место ниже всех, кто останется.

## The result's picture: plain text

picture-title = Дурак · { $variant }
picture-verdict = { $count ->
        [0] Ничья
       *[other] В дураках: { $names }
    }
picture-left = не доиграно

## Refusals

refused-not-started = Эта партия ещё не началась.
refused-game-over = Эта партия уже закончилась.
refused-you-left = Вы уже покинули эту партию.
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
refused-no-complete-cover = Всё не покрыть, а крыть только часть нельзя.
refused-not-your-seat = Это не ваше место.

## Moves that the rules forbid

illegal-game-over = Эта партия уже закончилась.
illegal-no-such-seat = Вас нет в этой партии.
illegal-seat-is-out = У вас уже нет карт.
illegal-not-your-turn = Сейчас не ваш ход.
illegal-not-in-variant = В этой игре так не ходят.
illegal-must-lead = Ваш ход: выберите карту.
illegal-must-defend = Вы отбиваетесь: кройте или берите.
illegal-must-add-or-pass = Сейчас можно только подкинуть или отказаться: «Бито» либо «Пас».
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
illegal-transfer-too-late = Вы уже начали крыть, переводить поздно.
illegal-transfer-rank = Переводят картой того же достоинства.
illegal-transfer-too-many = У следующего игрока слишком мало карт для перевода.

## On the web: marks on the table

web-table-role-leader = { $who ->
        [you] ходите
       *[other] ходит
    }
web-table-role-defender = { $who ->
        [you] отбиваетесь
       *[other] отбивается
    }
web-table-role-thrower = { $who ->
        [you] подкидываете
       *[other] подкидывает
    }
web-table-role-takes = { $who ->
        [you] берёте
       *[other] берёт
    }
web-table-role-passed = { $bout ->
        [beaten] бито
       *[taken] пас
    }
web-table-role-out = без карт
web-table-role-durak = дурак
web-table-player-computer = бот
web-table-you = Вы
web-table-player-stand-in = замена

## On the web: what a screen reader says

web-table-card =
    { $rank ->
        [r2] двойка
        [r3] тройка
        [r4] четвёрка
        [r5] пятёрка
        [r6] шестёрка
        [r7] семёрка
        [r8] восьмёрка
        [r9] девятка
        [r10] десятка
        [rJ] валет
        [rQ] дама
        [rK] король
       *[rA] туз
    } { $suit ->
        [S] пик
        [H] червей
        [D] бубён
       *[C] треф
    }
web-table-table = Стол
web-table-seats = Игроки
web-table-your-hand = Ваши карты
web-table-bout = Карты на столе
web-table-count =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
web-table-to-move = сейчас ход
web-table-seconds =
    { $count ->
        [one] осталась { $count } секунда
        [few] осталось { $count } секунды
       *[many] осталось { $count } секунд
    }
web-table-is-trump = козырь
web-table-is-playable = можно сыграть
web-table-is-waiting = ждёт очереди
web-table-beaten = { $card }, сверху { $by }
web-table-unbeaten = { $card }, карта не покрыта
web-table-piles = Козырь: { $trump }. Карт в колоде: { $stock }. В отбое: { $discard }.
web-table-did-lead = { $name } ходит: { $cards }.
web-table-did-add = { $name } подкидывает: { $cards }.
web-table-did-transfer = { $name } переводит: { $cards }.
web-table-did-show = { $name } показывает проездной: { $cards }.
web-table-shown = проездной: { $card }
web-table-did-beat = { $name } кроет: { $cards }.
web-table-did-take = { $name } берёт.
web-table-did-pass = { $name } не подкидывает.
web-table-did-resign = { $name } сдаётся.
web-table-did-discard = Бито.
web-table-did-go-out = { $name } без карт.

## On the web: the result

web-result-left =
    { $who ->
        [you] Вы покинули партию.
       *[other] { $name } покидает партию.
    }
web-result-timed-out =
    { $who ->
        [you] Ваше время вышло.
       *[other] { $name }: время вышло.
    }
web-resign-after-another = Вы займёте место ниже всех, кто останется.
web-result-won =
    { $place ->
        [1] Победа!
       *[other] Вы не в дураках
    }
web-result-lost = Вы в дураках
web-result-drawn = Ничья
web-result-over = Партия окончена
web-result-durak = В дураках: { $name }.
web-result-you = В другой раз повезёт.
web-result-nobody =
    { $ending ->
        [stalled] За 50 заходов подряд ничего не ушло в отбой.
       *[other] Последние игроки вышли разом.
    }
web-replay = По ходам

## On the web: what to do now

web-dealt-elsewhere = Началась новая партия →
web-prompt-lead =
    { $variant ->
        [simple] Ваш ход: одной картой, тройкой или пятком
       *[other] Ваш ход
    }
web-simple-leads = Ходят одной картой, тройкой или пятком. Не подкидывают.
web-simple-three = Тройка: пара и любая карта
web-simple-five = Пяток: две пары и любая карта
web-prompt-more = Выберите ещё карты, чтобы закончить ход
web-prompt-defend = Кройте или берите
web-prompt-transfer = Можно перевести
web-prompt-show = Можно перевести, просто показав
web-prompt-must-take = Крыть нечем, придётся брать
web-prompt-throw = Подкиньте или скажите «Бито»
web-prompt-throw-after-take = { $name } берёт. Можно подкинуть вдогонку
web-prompt-throw-early = Можно заранее выбрать, что подкинуть
web-prompt-waiting = Карта ляжет на стол, как только придёт ваша очередь
web-prompt-other-lead = Ходит { $name }
web-prompt-other-defend = Отбивается { $name }
web-prompt-other-throw = Подкидывает { $name }
web-prompt-out = Вы без карт. Остальные доигрывают
web-prompt-left = Вы покинули партию, за вас играет замена
web-returned =
    { $count ->
        [1] Подкинуть уже нельзя, карта остаётся у вас.
       *[other] Подкинуть уже нельзя, карты остаются у вас.
    }
web-timed-out =
    { $count ->
        [1] Время вышло, и ход сделан за вас.
       *[other] Время снова вышло. После трёх пропусков подряд вы покинете партию.
    }

## On the web: buttons

web-move-lead = Ходить
web-move-beat = Крыть
web-move-take = Беру
web-move-add = Подкинуть
web-move-pass = { $bout ->
        [beaten] Бито
       *[taken] Пас
    }
web-move-transfer = Перевести
web-move-show = Показать
web-move-resign = Сдаться
web-take-rest = остальное беру
web-withdraw = Вернуть
web-clear = Отменить выбор
web-play-yourself = Найти себе игру
web-watching = Вы зритель
web-menu = Меню
web-switch-to-2d = Переключить в 2D
web-switch-to-3d = Переключить в 3D
web-no-3d = На этом устройстве 3D не работает, поэтому стол плоский.
web-copy-watch-link = Ссылка для зрителей
web-deal-hash = Колода перетасована заранее, и подменить в ней карты нельзя. Вот её отпечаток (хеш): после партии его можно сверить с записью.
web-fair-deal = Честная раздача
web-resign-warning = Вы останетесь в дураках.
