## Statistics and leaders

date = { $day }.{ $month }.{ $year }
profile-trophies = <b>Награды</b>: { $medals }
profile-trophy = { $medal } { $format ->
        [arena] Арена
        [swiss] Швейцарка
       *[knockout] На вылет
    } · { $variant } · { $date }
stats-title = 📊 <b>Статистика</b> · { $name }
stats-none = Сыгранных партий пока нет.
stats-tally = { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }, { $won ->
        [one] { $won } победа
        [few] { $won } победы
       *[many] { $won } побед
    }, { $lost ->
        [one] { $lost } поражение
        [few] { $lost } поражения
       *[many] { $lost } поражений
    }
stats-drawn = { $drawn ->
        [0] { "" }
        [one] , { $drawn } ничья
        [few] , { $drawn } ничьи
       *[many] , { $drawn } ничьих
    }
stats-total = Всего: { $tally }
stats-people = С людьми: { $tally }
stats-computers = С компьютером: { $tally }
stats-streak = 🔥 Партий подряд без поражений: { $count }
stats-rating = <b>{ $variant }</b>: ⭐{ $points } · { $rank }-е место
stats-unrated = <b>{ $variant }</b>: рейтинга пока нет
stats-provisional = <i>Рейтинг со знаком ? пока неточный: мало партий.</i>
top-title = 🏅 <b>Лучшие игроки</b> · { $variant }
top-none = Пока никто не сыграл достаточно рейтинговых партий.
top-you = У вас { $rank }-е место, ⭐{ $points }
top-group-title = 🏅 <b>Кто здесь реже всех в дураках</b>
top-group-line = { $place } { $name } · в дураках { $lost } из { $games }
top-group-none = Здесь ещё не сыграно ни одной партии.
top-reigning = 🤡 { $count ->
        [one] Действующий дурак
       *[other] Действующие дураки
    }: <b>{ $names }</b>
unrated-computer = Без рейтинга: за столом был бот.
unrated-no-move = Без рейтинга: у проигравшего ни одного своего хода.
stats-unranked = <b>{ $variant }</b>: ⭐{ $points } · место появится через { $count ->
        [one] { $count } партию
        [few] { $count } партии
       *[many] { $count } партий
    }
top-games-to-go = Чтобы попасть в список, сыграйте ещё { $count ->
        [one] { $count } рейтинговую партию
        [few] { $count } рейтинговые партии
       *[many] { $count } рейтинговых партий
    }.
stats-left = { $left ->
        [0] { "" }
       *[other] , не доиграно: { $left }
    }

## On the web

web-unrated-computer = Без рейтинга: за столом был бот.
web-unrated-no-move = Без рейтинга: у проигравшего ни одного своего хода.
web-games-to-rank =
    { $count ->
        [one] Чтобы попасть в список, сыграйте ещё { $count } рейтинговую партию.
        [few] Чтобы попасть в список, сыграйте ещё { $count } рейтинговые партии.
       *[many] Чтобы попасть в список, сыграйте ещё { $count } рейтинговых партий.
    }
web-rank-after =
    { $count ->
        [one] место появится через { $count } партию
        [few] место появится через { $count } партии
       *[many] место появится через { $count } партий
    }
web-leaders = Лучшие игроки
web-no-leaders = Пока никто не сыграл достаточно рейтинговых партий. Первое место свободно!
web-count-games = Партий
web-count-won = Побед
web-count-lost = В дураках
web-count-streak = Не дурак подряд
web-ratings = Рейтинг
web-rank-badge = № { $rank }
web-tally-people = Побед: { $won } из { $games }
web-tally-computers = С компьютером побед: { $won } из { $games }
web-tally-none = Партий пока нет
web-ratings-note = В рейтинг идут только партии между людьми. Знак вопроса значит, что их пока мало.
