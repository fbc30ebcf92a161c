## The quick match

search-title = 🔎 <b>Looking for an opponent</b> · { $variant }
search-waited = Waiting: { $time }
search-hint = Your cards will come here as soon as I find someone.
search-offer = Nobody yet. Play the computer meanwhile: I will go on looking, and ask you when I find someone.
search-stopped = The search is stopped.
search-nobody = Nobody came, so I have stopped looking. Try again, play the computer, or create a table for others to find.
button-stop-search = Cancel
button-search-again = ⚡ Search again
search-asking = I have found someone who is playing the computer, and am asking them. I keep looking meanwhile.
search-tick-more = Tick more games or table sizes to find one sooner.
search-in-background = I go on looking while you play the computer, and will ask before I seat you.
search-found = 🔔 <b>Opponent found</b> · { $games }
search-question = Play now? Your game with the computer will wait in My games. You have { $seconds } s to answer.
search-accepted = Waiting for the others to say yes.
search-missed = That game is off. I am still looking.
search-unanswered = I found an opponent but got no answer from you, so I have stopped looking.
button-search-seats = for { $count }
button-end-search = Stop looking
button-search-accept = ⚡ Play
button-search-stay = No, stop looking

## Who is here, and alerts

crowd-nobody = Nobody is waiting for a game just now.
crowd-waiting = 🟢 Waiting for a game: { $count } ({ $games })
crowd-playing = 🃏 Playing now: { $count }
button-alert = 🔔 Tell me when someone is looking
button-no-alert = 🔕 Don’t tell me
alert-set =
    🔔 I will write once, when someone is looking for a game: { $games }.

    If nobody does in { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }, I will not write at all.
alert-withdrawn = 🔕 I will not write when someone is looking.
alert-news =
    🔔 <b>Someone is looking for a game</b> · { $games }

    You asked me to tell you once, so I will not write again.

## Refusals

refused-already-playing = You are already in a quick match. Finish it first.
refused-not-searching = This search is over.
refused-queue-closed = Your time ran out in three games in a day before you made a move. Play now opens again in { $minutes } min.
refused-empty-search = Leave at least one game and one table size ticked. Tick another first.
refused-search-seats = That game seats at most { $limit }. Tick a smaller table or another game first.

## On the web

web-searching = Looking for an opponent
web-search-about = The game starts as soon as someone is found.
web-search-offer = Nobody yet. Play the computer meanwhile: the search goes on.
web-search-over = The search has stopped.
web-search-again = Search again
web-search-asking = Someone who is playing the computer is being asked. The search goes on meanwhile.
web-search-games = Games to look for
web-search-seats = Players at the table
web-search-background = The search goes on while you play. You will be asked before you are seated.
web-search-end = Stop looking
web-search-found = Opponent found
web-search-question = Play now? Your game with the computer will wait in My games.
web-search-accepted = Waiting for the others to say yes.
web-search-accept = Play
web-search-stay = No, stop looking
web-search-missed = That game is off. The search goes on.
web-search-for = { $games } · for { $seats }
web-crowd-nobody = Nobody is waiting for a game just now.
web-crowd-waiting = Waiting for a game: { $count } ({ $games })
web-crowd-playing = Playing now: { $count }
web-alert-request = Tell me when someone is looking
web-alert-set = You will be told once, until { $time }: here, or by the bot if it may write to you.
web-alert-set-guest = You will be told once, until { $time }. Keep this page open.
web-alert-withdraw = Don’t tell me
web-alert-news = Someone is looking for a game: { $games }
