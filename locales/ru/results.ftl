refused-queue-closed = В трёх партиях за сутки ваше время вышло, а вы не сделали ни хода. Быстрая игра откроется через { $minutes } мин.
resign-after-another = <b>Покинуть партию?</b> Вы займёте место ниже всех, кто останется.
result-timed-out = { $line } · время вышло
unrated-computer = Без рейтинга: за столом был компьютер.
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
