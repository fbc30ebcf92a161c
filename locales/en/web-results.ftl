web-result-left =
    { $who ->
        [you] You left the game.
       *[other] { $name } left the game.
    }
web-result-timed-out =
    { $who ->
        [you] Your time ran out.
       *[other] { $name } ran out of time.
    }
web-resign-after-another = You will be placed below everyone who stays.
web-unrated-computer = Not rated: a computer had a seat.
web-unrated-no-move = Not rated: the durak never made a move.
web-outcome-left = Left
web-games-to-rank =
    { $count ->
        [one] Play { $count } more rated game to be listed here.
       *[other] Play { $count } more rated games to be listed here.
    }
web-rank-after =
    { $count ->
        [one] a place after { $count } more game
       *[other] a place after { $count } more games
    }
