## The list

web-tournaments = Tournaments
web-coming = Running and coming
web-no-tournaments = No tournament is planned just now.
web-past-winners = Past winners
web-format-arena = Arena
web-format-swiss = Swiss
web-format-knockout = Knockout
web-running = Running now
web-entrants =
    { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
web-entered = you are in
web-tournament-news-reminder = A tournament that you follow starts soon.
web-tournament-news-cancelled = A tournament that you entered has been cancelled.

## One tournament

web-starts-in = in { $time }
web-ends-in = { $time } left
web-last-games = The last games are being played
web-round = Round { $round }
web-round-of = Round { $round } of { $rounds }
web-final = Final
web-finished = Finished
web-cancelled-called-off = Cancelled by its organiser
web-cancelled-too-few = Cancelled: too few entrants
web-cancelled-missed = Cancelled: the service was down at the start
web-enter = Enter
web-resume = Play on
web-pause = Pause
web-withdraw-entry = Withdraw
web-withdraw-warning =
    { $format ->
        [arena] A running game is lost. Your points stay, and you can come back.
       *[other] A running game is lost, and you cannot come back.
    }
web-subscribe = Remind me in Telegram before each one
web-to-table = Go to your table
web-to-tournament = To the tournament
web-standings = Standings
web-no-entrants = Nobody has entered yet. Be the first!
web-record = +{ $wins } ={ $draws } −{ $losses }
web-buchholz = Buchholz { $buchholz }
web-part-paused = paused
web-part-withdrawn = withdrawn
web-bracket = Bracket
web-bye = no opponent
web-through = goes through
web-fell = is out
web-watch-games = Watch a game
web-how-it-works = How it works
web-about-arena = For { $minutes } minutes you get a new opponent as soon as you finish. A win is 2 points and a draw 1; after two wins in a row they count double. Join and pause at will.
web-about-swiss = Rounds: { $rounds }. In each you meet someone new with a score near yours. A win or a round with no opponent is 2 points, and a draw 1; ties are broken by the opponents’ points.
web-more-rounds = If more players enter, there will be more rounds, up to { $rounds }.
web-about-knockout =
    { $seats ->
        [2] The loser of each match is out. Games in a match: { $games }. A draw is played again.
       *[other] Tables seat up to { $seats }, and each table’s durak is out.
    }

## What comes next for an entrant

web-step-await-start = You are in. Have this site open at the start, and you will be taken to your table.
web-step-playing = You are playing against { $opponents }.
web-step-paired = Next you play { $opponents }. The cards are dealt in { $time }.
web-step-bye = You have no opponent in this round, which counts as a win. Games still being played: { $games }.
web-step-await-round = The next round starts when this one ends. Games still being played: { $games }.
web-step-await-opponent = Your place: { $place }. Your next game starts as soon as an opponent is free.
web-step-await-end = You have played all your games. Games still being played: { $games }.
web-step-paused = You are paused, and get no games until you play on.
web-step-withdrawn = You are no longer in this tournament.
web-step-eliminated = You are out of this tournament. You can watch the rest.
web-step-finished = The tournament is over. Your place: { $place } of { $entrants }.
web-step-absent = You did not move in time.

## Before another timed game

web-round-due = You are in a tournament
web-play-anyway = Play anyway
web-waiting-for-round = You are waiting for your tournament game.
