## Commands

command-newtournament = Создать турнир
command-enter = Записаться на турнир
command-starttournament = Начать турнир сейчас
command-tournaments = Текущие и будущие турниры
button-tournaments = 🏆 Турниры

## Formats

tournament-name = Турнир { $number } · { $format }
tournament-format-arena = Арена
tournament-format-swiss = Швейцарка
tournament-format-knockout = На вылет
# What people may type after /newtournament.
tournament-format-words-arena = арена, арену
tournament-format-words-swiss = швейцарка, швейцарку, швейцарская, швейцарский, швейцарская система
tournament-format-words-knockout = на вылет, вылет, на выбывание, нокаут, плей-офф, олимпийка, олимпийская, олимпийская система, кубок
tournament-about-arena = Турнир идёт { $count } минут: доиграли партию — сразу получаете нового соперника. Победа — 2 очка, ничья — 1; после двух побед подряд очки удваиваются. Присоединиться и взять паузу можно когда угодно.
tournament-about-swiss = До { $count } туров, в каждом новый соперник с близким счётом. Победа — 2 очка, ничья — 1. Никто не выбывает.
tournament-fewer-rounds = При нынешнем составе будет { $count ->
        [one] { $count } тур
        [few] { $count } тура
       *[many] { $count } туров
    }.
tournament-about-knockout = { $games ->
        [1] Кто проигрывает партию, тот выбывает.
       *[other] Матч идёт до двух побед, проигравший выбывает.
    } Побеждает последний оставшийся.
tournament-about-tables = За столом до { $seats } игроков, дурак каждого стола выбывает. Побеждает последний оставшийся.

## The message in the group

tournament-starts = ⏰ Начало { $when }
tournament-host = 👑 Организатор: { $name }
tournament-nobody-yet = Пока никто не записался.
tournament-entrants-title = <b>Участников: { $count }</b>
tournament-how-to-enter = Нажмите <b>Участвовать</b>. Карты будут приходить в личный чат со мной.
tournament-count = { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
tournament-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
tournament-with-buchholz = { $points } · Бухгольц { $buchholz }
tournament-more = и ещё { $count }
tournament-round = Тур { $round } из { $rounds }
tournament-semi-finals = Полуфинал
tournament-final = Финал
tournament-games-on = { $count ->
        [0] Скоро раздам следующие партии.
        [one] Идёт { $count } партия.
        [few] Идут { $count } партии.
       *[many] Идёт { $count } партий.
    }
tournament-ends = ⏰ Конец { $when }
tournament-time-is-up = ⏰ Время вышло. Начатые партии идут в зачёт.
tournament-bye = ✅ { $name } · без соперника
tournament-forfeit = { $match } · техническое поражение
tournament-mark-streak = 🔥 очки удваиваются
tournament-mark-paused = ⏸ на паузе
tournament-mark-withdrawn = 🚪 вне турнира
tournament-over = 🏁 <b>Завершён</b> · { $entrants }
tournament-no-winner = Наград никто не заработал.
tournament-cancelled-called-off = Этот турнир отменён.
tournament-cancelled-too-few = Турнир отменён: нужно хотя бы два участника.
tournament-cancelled-missed = Турнир отменён: в назначенное время я был недоступен. Извините!
tournament-come = { $name }, остался один шаг: откройте личный чат и нажмите «Запустить». Я сразу запишу вас на турнир.
tournament-button-enter = Участвовать
tournament-button-resume = ▶️ Продолжить
tournament-button-pause = ⏸ Пауза
tournament-button-withdraw = Сняться
tournament-button-start = Начать сейчас
tournament-button-cancel = Отменить
tournament-button-options = ⚙️ Настройки
tournament-button-remind = 🔔 Напоминать
tournament-button-follow = 🃏 Играть или смотреть
tournament-button-results = Итоги
tournament-button-new = Новый турнир
tournament-toast-entered = Вы участвуете. Карты будут приходить в личный чат.
tournament-toast-paused = Вы на паузе. Уже назначенную партию нужно сыграть.
tournament-toast-withdrawn = Вы больше не участвуете.
tournament-toast-started = Турнир начался! Карты — в личных чатах.
tournament-toast-cancelled = Турнир отменён.
tournament-toast-reminders-on = Буду напоминать каждый раз за 15 минут до начала.
tournament-toast-reminders-off = Больше не буду напоминать об этом турнире.
tournament-toast-other-topic = Я заново показал турнир в его теме.

## Options and questions

tournament-options = Настройки выбирает организатор.
tournament-options-wait = Два нижних ряда задают, через сколько начать; ⏱ — время на ход.
tournament-wait = ⏰ { $time }
tournament-choice-rounds = { $count ->
        [few] { $count } тура
       *[many] { $count } туров
    }
tournament-choice-games = { $count ->
        [1] Одна партия
       *[other] До двух побед
    }
tournament-button-close = Готово
tournament-ask-withdraw = { $name }, <b>сняться с турнира?</b> { $case ->
        [open] До начала можно будет записаться снова.
        [arena] Начатая партия будет проиграна. Очки сохранятся, и вы сможете вернуться.
       *[running] Начатая партия будет проиграна, и вернуться будет нельзя.
    }
tournament-ask-cancel = { $name }, <b>отменить турнир?</b> { $case ->
        [open] Я сообщу участникам.
       *[running] Партии сразу закончатся, и наград никто не получит.
    }
tournament-button-withdraw-yes = Да, сняться
tournament-button-cancel-yes = Да, отменить
tournament-button-no = Нет
tournament-which-enter = На какой турнир вас записать?
tournament-which-start = Какой турнир начать сейчас?
tournament-which-withdraw = С какого турнира вас снять?
tournament-which-cancel = Какой турнир отменить?
tournament-nothing-open = Сейчас здесь нет турниров.
tournament-no-groups = Свои турниры проводят в группе, но добавить меня в новую группу сейчас нельзя. Общие турниры начинаются сами.
tournament-only-in-groups = Свои турниры проводят в группе: добавьте меня туда и отправьте /newtournament. Общие турниры начинаются сами.

## What comes next for an entrant

tournament-next-enter = Нажмите <b>Участвовать</b>. Карты будут приходить сюда.
tournament-next-await-start = ✅ <b>Вы участвуете.</b> Карты придут сюда. Не опаздывайте: кто пропускает свой первый ход, тот проигрывает партию.
tournament-next-playing = ⚔️ <b>Идёт ваша партия.</b> Против вас: { $names }.
tournament-next-paired = ⚔️ Дальше против вас: <b>{ $names }</b>. Карты придут через несколько секунд.
tournament-next-bye = ⏳ В этом туре у вас нет соперника, { $format ->
        [knockout] и вы проходите дальше
       *[other] и вы получаете 2 очка
    }. Я напишу, когда остальные доиграют.
tournament-next-await-round = ⏳ { $format ->
        [knockout] <b>Вы проходите дальше!</b> Следующий
       *[other] Следующий
    } тур начнётся, когда все доиграют. Карты придут сюда.
tournament-next-await-opponent = ⏳ Следующая партия начнётся, как только освободится соперник. Карты придут сюда.
tournament-next-await-end = ⏳ Партий у вас больше нет. Я пришлю итоги, когда все доиграют.
tournament-next-paused = ⏸ <b>Вы на паузе.</b> Новых партий не будет, пока вы не нажмёте <b>Продолжить</b>.
tournament-next-withdrawn = 🚪 Вы больше не участвуете в этом турнире.
tournament-next-eliminated = <b>Вы выбываете.</b> Остальные партии можно посмотреть, а победителя я вам назову.
tournament-next-finished = 🏁 <b>Турнир завершён.</b>
tournament-absent = ⏰ Вы не сделали ход вовремя, и вам засчитано техническое поражение.
tournament-place = Ваше место: { $place } из { $entrants }
tournament-trophy = { $medal } { $place ->
        [1] <b>Вы побеждаете!</b> Награда
       *[other] Награда
    } — в вашем профиле.
tournament-button-details = Подробнее
tournament-button-standings = Таблица
tournament-button-bracket = Сетка
tournament-button-refresh = 🔄 Обновить
tournament-button-picture = 🖼 Картинка
tournament-button-remind-each = 🔔 Напоминать перед каждым
tournament-button-unremind = 🔕 Больше не напоминать

## Lists

tournament-list-group = <b>Турниры этой группы</b>
tournament-list-private = <b>Турниры</b>
    Выберите, чтобы записаться, посмотреть или включить напоминание.
tournament-none-group = Турниров здесь пока нет. Создайте новый или попросите администратора настроить регулярный.
tournament-none-private = Общих турниров пока не запланировано. Свой можно провести в группе командой /newtournament.
tournament-runs = ▶️ Идёт
tournament-runs-open = ▶️ Идёт, ещё можно присоединиться
tournament-you-are-in = ✅ Вы участвуете
tournament-reminder-set = 🔔 Напоминание включено
tournament-winners = 🏅 <b>Победители прошлых турниров</b>
tournament-no-winners = Завершённых турниров пока нет.
tournament-button-coming = ‹ Турниры
tournament-button-winners = 🏅 Победители
tournament-button-regulars = 🔁 Регулярные

## Regular tournaments

tournament-regulars = 🔁 <b>Регулярные турниры</b>
    Они начинаются сами, каждый день или раз в неделю. Каждый я объявляю здесь за 15 минут.
tournament-regular = 🏆 <b>Регулярный турнир · { $format }</b>
tournament-next-edition = ⏰ Ближайший начнётся { $when }
tournament-tab-summary = Изменения сохраняются сразу.
tournament-tab-day = В какой день?
tournament-tab-time = Выберите час, а в последнем ряду — минуты.
tournament-tab-zone = Выберите часовой пояс: у каждого показано, который там час. Другой можно прислать так: <code>/tournaments Asia/Tokyo</code>
tournament-tab-removal = <b>Больше не проводить?</b> Ближайший турнир отменится, я сообщу участникам.
tournament-zone-first = Регулярных турниров здесь пока нет. Добавить турнир с поясом { $zone }?
tournament-zone-offer = Какому регулярному турниру задать пояс { $zone }?
tournament-button-add = ➕ Добавить
tournament-button-day = 📅 День
tournament-button-time = 🕖 Время
tournament-button-zone = 🌍 Пояс
tournament-button-game = ⚙️ Формат и игра
tournament-button-removal = Удалить
tournament-button-remove-yes = Да, удалить

## Dates

tournament-moment = { $date } в { $time } ({ $zone })
tournament-date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
tournament-repeat = { $day ->
        [mon] По понедельникам
        [tue] По вторникам
        [wed] По средам
        [thu] По четвергам
        [fri] По пятницам
        [sat] По субботам
        [sun] По воскресеньям
       *[daily] Каждый день
    } в { $time } ({ $zone })
tournament-day = { $day ->
        [mon] Пн
        [tue] Вт
        [wed] Ср
        [thu] Чт
        [fri] Пт
        [sat] Сб
        [sun] Вс
       *[daily] Каждый день
    }

# The IANA time zone that is offered first to a group that speaks this language.
tournament-usual-zone = Europe/Moscow

## The time zones that have a button, by the last part of their IANA name.

tournament-zone-Los_Angeles = Лос-Анджелес
tournament-zone-Denver = Денвер
tournament-zone-Chicago = Чикаго
tournament-zone-New_York = Нью-Йорк
tournament-zone-Sao_Paulo = Сан-Паулу
tournament-zone-London = Лондон
tournament-zone-Berlin = Берлин
tournament-zone-Kaliningrad = Калининград
tournament-zone-Kyiv = Киев
tournament-zone-Jerusalem = Иерусалим
tournament-zone-Minsk = Минск
tournament-zone-Moscow = Москва
tournament-zone-Tbilisi = Тбилиси
tournament-zone-Samara = Самара
tournament-zone-Yekaterinburg = Екатеринбург
tournament-zone-Almaty = Алматы
tournament-zone-Kolkata = Калькутта
tournament-zone-Omsk = Омск
tournament-zone-Novosibirsk = Новосибирск
tournament-zone-Irkutsk = Иркутск
tournament-zone-Yakutsk = Якутск
tournament-zone-Vladivostok = Владивосток
tournament-zone-Sydney = Сидней

## Refusals

refused-tournament-over = Этот турнир уже закончился.
refused-tournament-started = Этот турнир уже начался.
refused-tournament-full =
    Мест нет: в турнире не больше { $limit ->
        [one] { $limit } участника
       *[other] { $limit } участников
    }.
refused-tournament-limit =
    В группе уже { $limit ->
        [one] { $limit } турнир
        [few] { $limit } турнира
       *[many] { $limit } турниров
    }. Сначала доиграйте или отмените один.
refused-tournament-banned = Вы забанены в группе, которая проводит этот турнир.
refused-tournament-runs-itself = Общий турнир идёт по расписанию.
refused-already-entered = Вы уже участвуете.
refused-not-entered = Вы не участвуете в этом турнире.
refused-entries-closed = Запись на этот турнир закрыта.
refused-no-pause = Взять паузу можно только на арене или в швейцарке и только после начала.
refused-already-paused = Вы уже на паузе.
refused-too-few-entrants =
    Для турнира нужно не меньше { $count ->
        [one] { $count } участника
       *[other] { $count } участников
    }.
refused-organisers-only = Это может сделать только организатор турнира или администратор.
refused-admins-open-tournaments = В этой группе турниры создают только администраторы.
refused-admins-cancel-tournament = Начавшийся турнир может отменить только администратор.
refused-regular-admins-only = Регулярные турниры настраивают только администраторы.
refused-regular-limit =
    В группе может быть не больше { $limit ->
        [one] { $limit } регулярного турнира
       *[other] { $limit } регулярных турниров
    }.
refused-no-such-regular = Этот регулярный турнир больше не проводится.
refused-no-such-zone = Такого часового пояса нет. Укажите название вроде Europe/Moscow.
refused-zone-in-private = Часовой пояс задаёт администратор в группе, для её регулярного турнира. Здесь отправьте просто /tournaments.
refused-round-due = Ваш турнир не будет ждать конца другой партии, так что два таймера могут пойти сразу.
refused-round-due-repeat = { refused-round-due } Чтобы всё равно сыграть, { $by ->
        [tap] нажмите кнопку ещё раз
       *[text] повторите команду или откройте ссылку ещё раз
    }.
refused-merge-in-tournament = Оба игрока участвуют в одном турнире. Объедините их, когда он закончится.
refused-no-such-format = Такого формата я не знаю. Их три: /newtournament на вылет, /newtournament швейцарка и /newtournament арена.
refused-already-organising = Вы уже создали турнир. Найти его можно командой /tournaments.
refused-closed-to-guests = Игры этой группы в Telegram закрыты для гостей. Чтобы войти, привяжите Telegram в профиле.
refused-unknown-tournament = Такого турнира нет.
refused-tournament-table = Турнирную партию нельзя отменить или переиграть.

## On the web: the list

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

## On the web: one tournament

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
web-entrant-paused = на паузе
web-entrant-withdrawn = вне турнира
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

## On the web: what comes next for an entrant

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

## On the web: before another timed game

web-round-due = Вы участвуете в турнире
web-play-anyway = Всё равно сыграть
web-waiting-for-round = Вы ждёте свою турнирную партию.
