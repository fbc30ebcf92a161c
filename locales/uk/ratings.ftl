## Statistics and leaders

date = { $day }.{ $month }.{ $year }
profile-trophies = <b>Нагороди</b>: { $medals }
profile-trophy = { $medal } { $format ->
        [arena] Арена
        [swiss] Швейцарка
       *[knockout] На виліт
    } · { $variant } · { $date }
stats-title = 📊 <b>Статистика</b> · { $name }
stats-none = Зіграних партій ще немає.
stats-tally = { $games ->
        [one] { $games } партія
        [few] { $games } партії
       *[many] { $games } партій
    }, { $won ->
        [one] { $won } перемога
        [few] { $won } перемоги
       *[many] { $won } перемог
    }, { $lost ->
        [one] { $lost } поразка
        [few] { $lost } поразки
       *[many] { $lost } поразок
    }
stats-drawn = { $drawn ->
        [0] { "" }
        [one] , { $drawn } нічия
        [few] , { $drawn } нічиї
       *[many] , { $drawn } нічиїх
    }
stats-total = Усього: { $tally }
stats-people = З людьми: { $tally }
stats-computers = З комп’ютером: { $tally }
stats-streak = 🔥 Партій поспіль без поразок: { $count }
stats-rating = <b>{ $variant }</b>: ⭐{ $points } · місце { $rank }
stats-unrated = <b>{ $variant }</b>: рейтингу ще немає
stats-provisional = <i>Рейтинг зі знаком ? поки що неточний: замало партій.</i>
top-title = 🏅 <b>Найкращі гравці</b> · { $variant }
top-none = Ще ніхто не зіграв достатньо рейтингових партій.
top-you = Ваше місце: { $rank }, ⭐{ $points }
top-group-title = 🏅 <b>Хто тут найрідше в дурнях</b>
top-group-line = { $place } { $name } · у дурнях { $lost } з { $games }
top-group-none = Тут ще не зіграно жодної партії.
top-reigning = 🤡 { $count ->
        [one] Чинний дурень
       *[other] Чинні дурні
    }: <b>{ $names }</b>
unrated-computer = Без рейтингу: за столом був бот.
unrated-no-move = Без рейтингу: у дурня жодного власного ходу.
stats-unranked = <b>{ $variant }</b>: ⭐{ $points } · місце з’явиться через { $count ->
        [one] { $count } партію
        [few] { $count } партії
       *[many] { $count } партій
    }
top-games-to-go = Щоб потрапити до списку, зіграйте ще { $count ->
        [one] { $count } рейтингову партію
        [few] { $count } рейтингові партії
       *[many] { $count } рейтингових партій
    }.
stats-left = { $left ->
        [0] { "" }
       *[other] , не дограно: { $left }
    }

## On the web

web-unrated-computer = Без рейтингу: за столом був бот.
web-unrated-no-move = Без рейтингу: у дурня жодного власного ходу.
web-games-to-rank =
    { $count ->
        [one] Щоб потрапити до списку, зіграйте ще { $count } рейтингову партію.
        [few] Щоб потрапити до списку, зіграйте ще { $count } рейтингові партії.
       *[many] Щоб потрапити до списку, зіграйте ще { $count } рейтингових партій.
    }
web-rank-after =
    { $count ->
        [one] місце з’явиться через { $count } партію
        [few] місце з’явиться через { $count } партії
       *[many] місце з’явиться через { $count } партій
    }
web-leaders = Найкращі гравці
web-no-leaders = Ще ніхто не зіграв достатньо рейтингових партій. Перше місце вільне!
web-count-games = Партій
web-count-won = Перемог
web-count-lost = У дурнях
web-count-streak = Не дурень поспіль
web-ratings = Рейтинг
web-rank-badge = № { $rank }
web-tally-people = Перемог: { $won } з { $games }
web-tally-computers = Перемог над комп’ютером: { $won } з { $games }
web-tally-none = Партій ще немає
web-ratings-note = До рейтингу йдуть лише партії між людьми. Знак питання означає, що їх поки мало.
