## The boards of a week and a month

button-period-week = Неделя
button-period-month = Месяц
button-period-all = Всё время
period-title = 🏅 <b>Лучшие игроки</b> · { $period ->
        [week] эта неделя
       *[month] этот месяц
    }
period-line = { $place } { $name } · <b>{ $points }</b> за { $games ->
        [one] { $games } партию
        [few] { $games } партии
       *[many] { $games } партий
    }
period-none = В списке пока никого. Первое место свободно!
period-you = У вас { $rank }-е место, { $points }
period-games-to-go = Чтобы попасть в список, сыграйте с людьми ещё { $count ->
        [one] { $count } партию
        [few] { $count } партии
       *[many] { $count } партий
    }.
period-rule = Дурак отдаёт по очку каждому сопернику. Боты не в счёт.
period-listed-from = В список попадают после { $count } партий.
period-limit = С одним соперником можно выиграть или проиграть не больше { $count } очков.
period-ends = Счёт с нуля: { $when }
refused-not-your-group = Список лучших в группе видят только те, кто в ней играет.

## A group’s weekly summary

week-title = 📅 <b>Итоги недели</b>
week-durak = 🤡 { $count ->
        [one] Дурак
       *[other] Дураки
    } недели: <b>{ $names }</b> ({ $points })
week-no-durak = 🤝 Дурака недели нет: все при своих.
week-best = 🥇 Лучший счёт: <b>{ $names }</b> ({ $points })
week-streak = 🔥 Лучшая серия: <b>{ $names }</b>, { $streak ->
        [one] { $streak } партия
        [few] { $streak } партии
       *[many] { $streak } партий
    } без поражений
week-epaulettes = 🎖 Погоны: { $names }

## On the web

web-period = Период
web-period-week = Неделя
web-period-month = Месяц
web-period-all = Всё время
web-board-of = Чей список
web-board-everyone = Все игроки
web-board-lost = В дураках { $lost } из { $games }
web-period-none = В списке пока никого. Первое место свободно!
web-period-you = У вас { $rank }-е место, { $points }
web-period-games-to-go = Чтобы попасть в список, сыграйте с людьми ещё { $count ->
        [one] { $count } партию
        [few] { $count } партии
       *[many] { $count } партий
    }.
web-period-unlisted = Модератор убрал вас из списков лучших.
web-period-rule = Дурак отдаёт по очку каждому сопернику. Боты не в счёт.
web-period-limit = С одним соперником можно выиграть или проиграть не больше { $count } очков.
web-period-ends = Счёт начнётся с нуля { $when }.
