## The quick match

search-title = 🔎 <b>Ищу соперника</b> · { $variant }
search-waited = Ожидание: { $time }
search-hint = Как только кто-нибудь найдётся, карты придут сюда.
search-offer = Пока никого. Сыграйте с компьютером: я продолжу искать и позову, когда кто-нибудь найдётся.
search-stopped = Поиск остановлен.
search-nobody = Соперник не нашёлся, поиск остановлен. Попробуйте ещё раз, сыграйте с компьютером или создайте стол, чтобы вас нашли другие.
button-stop-search = Отмена
button-search-again = ⚡ Искать снова
search-asking = Соперник нашёлся, но сейчас играет с компьютером. Жду его ответа и ищу дальше.
search-tick-more = Отметьте ещё игры или размеры стола — так найдётся быстрее.
search-in-background = Пока вы играете с компьютером, я продолжаю искать. Без спроса за стол не посажу.
search-found = 🔔 <b>Соперник найден</b> · { $games }
search-question = Играем? Партия с компьютером подождёт в «Моих играх». На ответ { $seconds } с.
search-accepted = Ждём согласия остальных.
search-missed = Эта партия не состоялась. Ищу дальше.
search-unanswered = Соперник нашёлся, но вы не ответили, и поиск остановлен.
button-search-seats = на { $count }
button-end-search = Больше не искать
button-search-accept = ⚡ Играть
button-search-stay = Нет, не искать

## Who is here, and alerts

crowd-nobody = Сейчас никто не ждёт игры.
crowd-waiting = 🟢 Ждут игры: { $count } ({ $games })
crowd-playing = 🃏 Сейчас играют: { $count }
button-alert = 🔔 Позвать, когда кто-то ищет
button-no-alert = 🔕 Не звать
alert-set =
    🔔 Напишу один раз, когда кто-нибудь будет искать соперника: { $games }.

    Если за { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
       *[other] { $hours } часов
    } никто не появится, писать не буду.
alert-withdrawn = 🔕 Хорошо, звать не буду.
alert-news =
    🔔 <b>Кто-то ищет соперника</b> · { $games }

    Вы просили позвать один раз, больше писать не буду.

## Refusals

refused-already-playing = У вас уже идёт быстрая игра. Сначала доиграйте её.
refused-not-searching = Этот поиск уже закончен.
refused-queue-closed = В трёх партиях за сутки ваше время вышло, а вы не сделали ни хода. Быстрая игра откроется через { $minutes } мин.
refused-empty-search = Нужны хотя бы одна игра и один размер стола. Сначала отметьте другой вариант.
refused-search-seats = В этой игре мест не больше { $limit }. Сначала отметьте стол поменьше или другую игру.

## On the web

web-searching = Ищем соперника
web-search-about = Партия начнётся, как только кто-нибудь найдётся.
web-search-offer = Пока никого. Сыграйте с компьютером: поиск продолжится.
web-search-over = Поиск остановлен.
web-search-again = Искать снова
web-search-asking = Соперник нашёлся, но сейчас играет с компьютером. Ждём его ответа и ищем дальше.
web-search-games = Какие игры искать
web-search-seats = Игроков за столом
web-search-background = Пока вы играете, поиск продолжается. Без спроса за стол не посадим.
web-search-end = Больше не искать
web-search-found = Соперник найден
web-search-question = Играем? Партия с компьютером подождёт в «Моих играх».
web-search-accepted = Ждём согласия остальных.
web-search-accept = Играть
web-search-stay = Нет, не искать
web-search-missed = Эта партия не состоялась. Ищем дальше.
web-search-for = { $games } · на { $seats }
web-crowd-nobody = Сейчас никто не ждёт игры.
web-crowd-waiting = Ждут игры: { $count } ({ $games })
web-crowd-playing = Сейчас играют: { $count }
web-alert-request = Позвать, когда кто-то ищет
web-alert-set = Позовём один раз, до { $time }: здесь и в чате с ботом, если он может вам писать.
web-alert-set-guest = Позовём один раз, до { $time }. Не закрывайте страницу.
web-alert-withdraw = Не звать
web-alert-news = Кто-то ищет соперника: { $games }
