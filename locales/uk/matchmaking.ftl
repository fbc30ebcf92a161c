## The quick match

search-title = 🔎 <b>Шукаю суперника</b> · { $variant }
search-waited = Очікування: { $time }
search-hint = Щойно хтось знайдеться, карти надійдуть сюди.
search-offer = Поки що нікого. Зіграйте з комп’ютером: я шукатиму далі й покличу, коли хтось знайдеться.
search-stopped = Пошук зупинено.
search-nobody = Ніхто не знайшовся, тож пошук зупинено. Спробуйте ще раз, зіграйте з комп’ютером або створіть стіл, щоб вас знайшли інші.
button-stop-search = Скасувати
button-search-again = ⚡ Шукати знову
search-asking = Суперник є, але саме грає з комп’ютером. Чекаю на відповідь і шукаю далі.
search-tick-more = Позначте ще ігри чи розміри столу — так знайдеться швидше.
search-in-background = Поки ви граєте з комп’ютером, я шукаю далі. Без вашої згоди за стіл не посаджу.
search-found = 🔔 <b>Суперника знайдено</b> · { $games }
search-question = Граємо? Партія з комп’ютером зачекає в «Моїх іграх». На відповідь { $seconds } с.
search-accepted = Чекаємо на згоду інших.
search-missed = Ця партія не відбулася. Шукаю далі.
search-unanswered = Суперника було знайдено, але ви не відповіли, тож пошук зупинено.
button-search-seats = на { $count }
button-end-search = Більше не шукати
button-search-accept = ⚡ Грати
button-search-stay = Ні, не шукати

## Who is here, and alerts

crowd-nobody = Зараз ніхто не чекає на гру.
crowd-waiting = 🟢 Чекають на гру: { $count } ({ $games })
crowd-playing = 🃏 Зараз грають: { $count }
button-alert = 🔔 Покликати, коли хтось шукає
button-no-alert = 🔕 Не кликати
alert-set =
    🔔 Напишу один раз, коли хтось шукатиме суперника: { $games }.

    Якщо за { $hours ->
        [one] { $hours } годину
        [few] { $hours } години
       *[other] { $hours } годин
    } ніхто не з’явиться, не писатиму.
alert-withdrawn = 🔕 Гаразд, не кликатиму.
alert-news =
    🔔 <b>Хтось шукає суперника</b> · { $games }

    Ви просили покликати один раз, тож більше не писатиму.

## Refusals

refused-already-playing = У вас уже триває швидка гра. Спершу дограйте її.
refused-not-searching = Цей пошук уже завершено.
refused-queue-closed = У трьох партіях за добу ваш час минув, а ви не зробили жодного ходу. Швидка гра відкриється через { $minutes } хв.
refused-empty-search = Потрібні хоча б одна гра й один розмір столу. Спершу позначте інший варіант.
refused-search-seats = У цій грі місць щонайбільше { $limit }. Спершу позначте менший стіл або іншу гру.

## On the web

web-searching = Шукаємо суперника
web-search-about = Партія почнеться, щойно хтось знайдеться.
web-search-offer = Поки що нікого. Зіграйте з комп’ютером: пошук триватиме.
web-search-over = Пошук зупинено.
web-search-again = Шукати знову
web-search-asking = Суперник є, але саме грає з комп’ютером. Чекаємо на відповідь і шукаємо далі.
web-search-games = Які ігри шукати
web-search-seats = Гравців за столом
web-search-background = Поки ви граєте, пошук триває. Без вашої згоди за стіл не посадимо.
web-search-end = Більше не шукати
web-search-found = Суперника знайдено
web-search-question = Граємо? Партія з комп’ютером зачекає в «Моїх іграх».
web-search-accepted = Чекаємо на згоду інших.
web-search-accept = Грати
web-search-stay = Ні, не шукати
web-search-missed = Ця партія не відбулася. Шукаємо далі.
web-search-for = { $games } · на { $seats }
web-crowd-nobody = Зараз ніхто не чекає на гру.
web-crowd-waiting = Чекають на гру: { $count } ({ $games })
web-crowd-playing = Зараз грають: { $count }
web-alert-request = Покликати, коли хтось шукає
web-alert-set = Покличемо один раз, до { $time }: тут і в чаті з ботом, якщо він може вам писати.
web-alert-set-guest = Покличемо один раз, до { $time }. Не закривайте сторінку.
web-alert-withdraw = Не кликати
web-alert-news = Хтось шукає суперника: { $games }
