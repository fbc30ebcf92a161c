## The boards of a week and a month

button-period-week = Тиждень
button-period-month = Місяць
button-period-all = Увесь час
period-title = 🏅 <b>Найкращі гравці</b> · { $period ->
        [week] цей тиждень
       *[month] цей місяць
    }
period-line = { $place } { $name } · <b>{ $points }</b> за { $games ->
        [one] { $games } партію
        [few] { $games } партії
       *[many] { $games } партій
    }
period-none = У списку ще нікого. Перше місце вільне!
period-you = Ваше місце: { $rank }, { $points }
period-games-to-go = Щоб потрапити до списку, зіграйте з людьми ще { $count ->
        [one] { $count } партію
        [few] { $count } партії
       *[many] { $count } партій
    }.
period-rule = Дурень віддає кожному суперникові по очку. Боти не рахуються.
period-listed-from = До списку потрапляють після { $count } партій.
period-limit = З одним суперником можна виграти чи програти не більше ніж { $count } очок.
period-ends = Рахунок з нуля: { $when }
refused-not-your-group = Список найкращих у групі бачать лише ті, хто в ній грає.

## A group’s weekly summary

week-title = 📅 <b>Підсумки тижня</b>
week-durak = 🤡 { $count ->
        [one] Дурень
       *[other] Дурні
    } тижня: <b>{ $names }</b> ({ $points })
week-no-durak = 🤝 Дурня тижня немає: усі лишилися при своєму.
week-best = 🥇 Найкращий рахунок: <b>{ $names }</b> ({ $points })
week-streak = 🔥 Найдовша серія: <b>{ $names }</b>, { $streak ->
        [one] { $streak } партія
        [few] { $streak } партії
       *[many] { $streak } партій
    } без поразок
week-epaulettes = 🎖 Погони: { $names }

## On the web

web-period = Період
web-period-week = Тиждень
web-period-month = Місяць
web-period-all = Увесь час
web-board-of = Чий список
web-board-everyone = Усі гравці
web-board-lost = У дурнях { $lost } з { $games }
web-period-none = У списку ще нікого. Перше місце вільне!
web-period-you = Ваше місце: { $rank }, { $points }
web-period-games-to-go = Щоб потрапити до списку, зіграйте з людьми ще { $count ->
        [one] { $count } партію
        [few] { $count } партії
       *[many] { $count } партій
    }.
web-period-unlisted = Рішенням модератора вас прибрано зі списків найкращих.
web-period-rule = Дурень віддає кожному суперникові по очку. Боти не рахуються.
web-period-limit = З одним суперником можна виграти чи програти не більше ніж { $count } очок.
web-period-ends = Рахунок почнеться з нуля { $when }.
