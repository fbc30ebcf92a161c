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
