web-result-left =
    { $who ->
        [you] Вы покинули партию.
       *[other] { $name } покидает партию.
    }
web-result-timed-out =
    { $who ->
        [you] Ваше время вышло.
       *[other] { $name }: время вышло.
    }
web-resign-after-another = Вы займёте место ниже всех, кто останется.
web-unrated-computer = Без рейтинга: за столом был компьютер.
web-unrated-no-move = Без рейтинга: у проигравшего ни одного своего хода.
web-outcome-left = Не доиграно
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
