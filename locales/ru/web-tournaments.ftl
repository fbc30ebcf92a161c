## The list

web-tournaments = Турниры
web-coming = Идут и скоро начнутся
web-no-tournaments = Ближайших турниров пока нет.
web-past-winners = Победители прошлых турниров
web-format-arena = Арена
web-format-swiss = Швейцарка
web-format-knockout = На вылет
web-running = Идёт сейчас
web-entrants =
    { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
web-entered = вы участвуете
web-tournament-news-reminder = Скоро начнётся турнир, за которым вы следите.
web-tournament-news-cancelled = Турнир, на который вы записаны, отменён.

## One tournament

web-starts-in = через { $time }
web-ends-in = Осталось { $time }
web-last-games = Доигрываются последние партии
web-round = Тур { $round }
web-round-of = Тур { $round } из { $rounds }
web-final = Финал
web-finished = Завершён
web-cancelled-called-off = Отменён организатором
web-cancelled-too-few = Отменён: мало участников
web-cancelled-missed = Отменён: в момент старта сервис не работал
web-enter = Участвовать
web-resume = Продолжить
web-pause = Пауза
web-withdraw-entry = Сняться
web-withdraw-warning =
    { $format ->
        [arena] Начатая партия будет проиграна. Очки сохранятся, и вы сможете вернуться.
       *[other] Начатая партия будет проиграна, и вернуться будет нельзя.
    }
web-subscribe = Напоминать о таких турнирах в Telegram
web-to-table = К своему столу
web-to-tournament = К турниру
web-standings = Таблица
web-no-entrants = Пока никто не записался.
web-record = +{ $wins } ={ $draws } −{ $losses }
web-buchholz = Бухгольц { $buchholz }
web-part-paused = на паузе
web-part-withdrawn = вне турнира
web-bracket = Сетка
web-bye = без соперника
web-through = проходит дальше
web-fell = выбывает
web-watch-games = Смотреть партии
web-how-it-works = Как проходит турнир
web-about-arena = Турнир идёт { $minutes } мин: доиграли партию — сразу начинается следующая. Победа — 2 очка, ничья — 1; после двух побед подряд очки удваиваются. Записаться и взять паузу можно в любой момент.
web-about-swiss = Туров: { $rounds }. В каждом вы играете с новым соперником, у которого примерно столько же очков. Победа или тур без соперника — 2 очка, ничья — 1; при равенстве решают очки соперников.
web-more-rounds = Если участников прибавится, туров будет больше — до { $rounds }.
web-about-knockout =
    { $seats ->
        [2] Проигравший матч выбывает. Партий в матче: { $games }. Ничья переигрывается.
       *[other] За столом до { $seats } игроков, дурак каждого стола выбывает.
    }

## What comes next for an entrant

web-step-await-start = Вы участвуете. Откройте сайт к началу турнира — ваш стол появится сам.
web-step-playing = Идёт ваша партия. Против вас: { $opponents }.
web-step-paired = Дальше против вас: { $opponents }. Раздача через { $time }.
web-step-bye = В этом туре у вас нет соперника, и тур засчитан как победа. Ещё идёт партий: { $games }.
web-step-await-round = Следующий тур начнётся, когда закончится этот. Ещё идёт партий: { $games }.
web-step-await-opponent = Ваше место: { $place }. Следующая партия начнётся, как только освободится соперник.
web-step-await-end = Вы сыграли все свои партии. Ещё идёт партий: { $games }.
web-step-paused = Вы на паузе. Чтобы снова играть, нажмите «Продолжить».
web-step-withdrawn = Вы больше не участвуете в этом турнире.
web-step-eliminated = Вы выбываете из турнира. Остальные партии можно посмотреть.
web-step-finished = Турнир завершён. Ваше место: { $place } из { $entrants }.
web-step-absent = Вы не сделали ход вовремя.

## Before another timed game

web-round-due = Вы участвуете в турнире
web-play-anyway = Всё равно сыграть
web-waiting-for-round = Вы ждёте свою турнирную партию.
