## Statistics and leaders

date = { $year }-{ $month }-{ $day }
profile-trophies = <b>Trophies</b>: { $medals }
profile-trophy = { $medal } { $format ->
        [arena] Arena
        [swiss] Swiss
       *[knockout] Knockout
    } · { $variant } · { $date }
stats-title = 📊 <b>Statistics</b> · { $name }
stats-none = No finished games yet.
stats-tally = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $won } won, { $lost } lost
stats-drawn = { $drawn ->
        [0] { "" }
       *[other] , { $drawn } drawn
    }
stats-total = In all: { $tally }
stats-people = With people: { $tally }
stats-computers = With computers: { $tally }
stats-streak = 🔥 Games in a row without being the durak: { $count }
stats-rating = <b>{ $variant }</b>: ⭐{ $points } · place { $rank }
stats-unrated = <b>{ $variant }</b>: no rating yet
stats-provisional = <i>A rating with ? rests on only a few games.</i>
top-title = 🏅 <b>Top players</b> · { $variant }
top-none = Nobody has played enough rated games to be listed yet.
top-you = You: place { $rank }, ⭐{ $points }
top-group-title = 🏅 <b>Who is least often the durak here</b>
top-group-line = { $place } { $name } · lost { $lost } of { $games }
top-group-none = No game has been finished here yet.
top-reigning = 🤡 { $count ->
        [one] Reigning durak
       *[other] Reigning duraks
    }: <b>{ $names }</b>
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

## On the web

web-unrated-computer = Not rated: a computer had a seat.
web-unrated-no-move = Not rated: the durak never made a move.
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
web-leaders = Top players
web-no-leaders = Nobody has played enough rated games yet. Be the first!
web-count-games = Games
web-count-won = Wins
web-count-lost = Durak
web-count-streak = Unbeaten run
web-ratings = Rating
web-rank-badge = #{ $rank }
web-tally-people = Won { $won } of { $games }
web-tally-computers = Won { $won } of { $games } against the computer
web-tally-none = No games yet
web-ratings-note = Only games among people are rated. A question mark means that there have been few so far.
