## The boards of a week and a month

button-period-week = Week
button-period-month = Month
button-period-all = All time
period-title = 🏅 <b>Top players</b> · { $period ->
        [week] this week
       *[month] this month
    }
period-line = { $place } { $name } · <b>{ $points }</b> in { $games } games
period-none = Nobody is listed yet. First place is free!
period-you = You: place { $rank }, { $points }
period-games-to-go = Play { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    } with people to be listed here.
period-rule = The durak gives a point to each opponent. Computers don’t count.
period-listed-from = A place takes { $count } games.
period-limit = One opponent can yield or cost { $count } points at most.
period-ends = Starts afresh: { $when }
refused-not-your-group = A group’s board is for those who play in that group.

## A group’s weekly summary

week-title = 📅 <b>Last week at the table</b>
week-durak = 🤡 { $count ->
        [one] Durak
       *[other] Duraks
    } of the week: <b>{ $names }</b> ({ $points })
week-no-durak = 🤝 No durak of the week: everyone came out even.
week-best = 🥇 Best of the week: <b>{ $names }</b> ({ $points })
week-streak = 🔥 Best streak: <b>{ $names }</b>, { $streak } games without a loss
week-epaulettes = 🎖 Epaulettes: { $names }

## On the web

web-period = Period
web-period-week = Week
web-period-month = Month
web-period-all = All time
web-board-of = Whose board
web-board-everyone = Everyone
web-board-lost = The durak in { $lost } of { $games }
web-period-none = Nobody is listed yet. First place is free!
web-period-you = You: place { $rank }, { $points }
web-period-games-to-go = Play { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    } with people to be listed here.
web-period-unlisted = A moderator has taken you off the leaderboards.
web-period-rule = The durak gives a point to each opponent. Computers don’t count.
web-period-limit = One opponent can yield or cost { $count } points at most.
web-period-ends = Starts afresh on { $when }.
