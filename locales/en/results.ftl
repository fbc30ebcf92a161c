refused-queue-closed = Your time ran out in three games in a day before you made a move. Play now opens again in { $minutes } min.
resign-after-another = <b>Leave the game?</b> You will be placed below everyone who stays.
result-timed-out = { $line } · ran out of time
unrated-computer = Not rated: a computer had a seat.
unrated-no-move = Not rated: the durak never made a move.
stats-unranked = <b>{ $variant }</b>: ⭐{ $points } · a place after { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    }
top-games-to-go = Play { $count ->
        [one] { $count } more rated game
       *[other] { $count } more rated games
    } to be listed here.
stats-left = { $left ->
        [0] { "" }
       *[other] , { $left } left unfinished
    }
