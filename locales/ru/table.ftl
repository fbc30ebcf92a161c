## A lobby

lobby-players = <b>Игроков: { $count } из { $seats }</b>
lobby-host = 👑 { $name }
lobby-seated = ▫️ { $name }
lobby-held = ⏳ { $name }
lobby-waiting = Нажмите <b>Сесть</b>, чтобы играть. Карты придут вам в личный чат со мной.
lobby-ready = Места ещё есть, но хозяин стола уже может нажать <b>Начать</b>. Когда стол заполнится, партия начнётся сама.
lobby-rematch = Реванш! Места с ⏳ минуту ждут своих игроков: нажмите <b>Сесть</b>, чтобы занять своё.
lobby-seated-here = Вы за столом. Когда партия начнётся, карты придут сюда.
lobby-unreachable = ⚠️ { $names }: нажмите <b>Открыть личный чат</b>, а там — «Запустить», иначе я не смогу прислать карты.
lobby-alone-here = Ждём игроков. Чтобы отправить другу ссылку, нажмите <b>Поделиться</b>. Когда стол заполнится, партия начнётся сама.
lobby-rematch-asked = Вы предлагаете реванш. У остальных есть минута, чтобы согласиться.
lobby-still-there = 🔔 <b>Вы здесь?</b> Пора начинать. Ответьте в течение минуты, чтобы сохранить место.
lobby-checking = Пора начинать. У игроков с ⏳ есть минута, чтобы подтвердить, что они здесь.
lobby-checking-group = Пора начинать. Игроки с ⏳, если вы здесь, нажмите <b>Сесть</b> в течение минуты.
lobby-listed = 🌍 Для всех: стол есть среди открытых, сесть или посмотреть может любой.
lobby-unlisted = 🔒 По ссылке: среди открытых столов его нет.
button-share = Поделиться
button-invite = ✉️ Позвать
button-list = Для всех
button-unlist = По ссылке
button-still-here = Я здесь
options-title = <b>Настройки стола</b> выбирает хозяин. 👤 — места, ∞ — без таймера.
computers-help = Выберите уровень, чтобы добавить компьютерного игрока.
button-join = Сесть
button-leave = Выйти
button-start = Начать
button-options = ⚙️ Настройки
button-computers = 🤖 Компьютеры
button-remove-computers = Убрать компьютеры
button-open-chat = Открыть личный чат
button-back = ‹ Назад
toast-seated = Вы за столом. Карты придут в личный чат.
toast-dealt = Партия началась! Ваши карты — в личном чате.
toast-left = Вы вышли из-за стола.
come-to-join = { $name }, остался один шаг: откройте личный чат и нажмите «Запустить». Я сразу посажу вас за стол.
come-for-hand = { $name }, я не могу прислать вам карты. Откройте личный чат и нажмите «Запустить».

## A game

board-stock = Козырь: { $trump } · в колоде <b>{ $count }</b>, внизу { $card }
board-no-stock = Козырь: { $trump } · колода кончилась
board-unbeaten = На столе: <b>{ $cards }</b>
board-taking = Отбивающийся забирает: <b>{ $cards }</b>
board-beaten = Отбиты: { $cards }
seat-name = { $who ->
        [you] <b>{ $name }</b> (вы)
       *[other] { $name }
    }
seat-stand-in = { $name } (замена 🤖)
seat-leader = ⚔️ { $name } · { $cards } · ходит
seat-defender = 🛡 { $name } · { $cards } · отбивается
seat-other = ▫️ { $name } · { $cards }
seat-out = ✅ { $name } · без карт
waiting-lead = Ходит { $names }.
waiting-defence = Отбивается { $names }.
waiting-throw = { $count ->
        [one] Подкидывает
       *[other] Подкидывают
    } { $names }.
table-in-tournament = { $title } · 🏆 Турнирная партия
deal-hash = 🔏 Хеш раздачи: <code>{ $hash }</code>
deal-hash-help = Этот хеш закрепляет порядок карт в колоде. Скопируйте его сейчас, а после партии сверьте с записью из /history.
watching = 👁 Вы смотрите партию.
button-unwatch = Не смотреть
button-hand = 🃏 Мои карты
button-rules = Правила
button-to-table = ‹ К столу

## What has just happened

story-lead = { $who ->
        [you] Вы ходите
       *[other] { $name } ходит
    } { $cards }
story-beat = { $who ->
        [you] Вы отбиваете
       *[other] { $name } отбивает
    } { $cards }
story-take = { $who ->
        [you] Вы решаете взять
       *[other] { $name } решает взять
    }
story-add = { $who ->
        [you] Вы подкидываете
       *[other] { $name } подкидывает
    } { $cards }
story-pass = { $who ->
        [you] Вы пасуете
       *[other] { $name } пасует
    }
story-transfer = { $who ->
        [you] Вы переводите:
       *[other] { $name } переводит:
    } { $cards }
story-picked-up = { $who ->
        [you] Вы берёте
       *[other] { $name } берёт
    } { $cards }
story-discarded = Бито
story-drew = Вы добираете { $cards }
story-out = ✅ { $who ->
        [you] Вы выходите из игры
       *[other] { $name } выходит из игры
    }
story-timeout-lead = ⏰ Время вышло: { $who ->
        [you] вы ходите
       *[other] { $name } ходит
    } { $cards }
story-timeout-take = ⏰ Время вышло: { $who ->
        [you] вы берёте
       *[other] { $name } берёт
    }
story-timeout-pass = ⏰ Время вышло: { $who ->
        [you] вы пасуете
       *[other] { $name } пасует
    }
story-left = 🚪 { $who ->
        [you] Вы покидаете
       *[other] { $name } покидает
    } партию
story-timed-out = ⏰ { $who ->
        [you] Вы пропускаете ходы и покидаете
       *[other] { $name } пропускает ходы и покидает
    } партию
story-returned = ↩️ Подкинуть { $cards } уже нельзя: { $count ->
        [one] карта остаётся
       *[other] карты остаются
    } у вас

## The end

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
result-rematch-open = 🔁 За столом { $table } ждут реванша. Нажмите <b>Реванш</b>, чтобы сесть.
button-rematch = 🔁 Реванш
button-review = 🔍 Разбор
table-cancelled = Стол { $table } закрыт.
closed-cancelled = Этот стол закрыли.
closed-deserted = Все игроки ушли, и стол закрылся.
closed-expired = Здесь долго ничего не происходило, и стол закрылся.
closed-broken = Извините, запись этой партии повреждена, и доиграть её нельзя. Она никому не засчитана.
closed-started-without-you = Эта партия началась без вас.
closed-not-watching = Вы больше не смотрите эту партию.
closed-you-left = Вы покинули партию. Вашими картами доигрывает компьютер, итог появится здесь.

## A review

toast-reviewing = Смотрю ваши ходы. Разбор придёт в личный чат.
review-title = 🔍 <b>Разбор партии за столом { $table }</b>
review-intro = Ходы, которые обошлись дороже всего, если судить по тому, что вы могли знать.
review-clean = Серьёзных ошибок компьютер у вас не нашёл.
review-move = <b>Ход { $number }</b> · козырь { $trump } · в колоде { $stock }
review-hand = На руках: { $cards }
review-table = На столе: { $cards }
review-played = ✖️ { $move }
review-better = ✅ { $move }
review-cost = Ваш ход снизил шансы примерно на { $percent }%.
review-forced-win = <b>Упущена верная победа.</b>
