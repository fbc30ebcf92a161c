## Commands

command-newtournament = Create a tournament
command-enter = Enter the tournament
command-starttournament = Start the tournament now
command-tournaments = Tournaments, running and coming
button-tournaments = 🏆 Tournaments

## Formats

tournament-name = Tournament { $number } · { $format }
tournament-format-arena = Arena
tournament-format-swiss = Swiss
tournament-format-knockout = Knockout
# What people may type after /newtournament.
tournament-format-words-arena = arena
tournament-format-words-swiss = swiss, swiss system
tournament-format-words-knockout = knockout, ko, play-off, play-offs, elimination, bracket, cup
tournament-about-arena = For { $count } minutes you get a new opponent as soon as you finish. A win is 2 points and a draw 1; after two wins in a row they count double. Enter and pause at will.
tournament-about-swiss = Up to { $count } rounds, each against someone new with a score near yours. A win is 2 points and a draw 1. Nobody is knocked out.
tournament-fewer-rounds = With the entrants so far, there will be { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }.
tournament-about-knockout = { $games ->
        [1] Lose a game and you are out.
       *[other] Two wins take a match, and its loser is out.
    } The last player left wins.
tournament-about-tables = Tables seat up to { $seats }, and each table’s durak is out. The last player left wins.

## The message in the group

tournament-starts = ⏰ Starts { $when }
tournament-host = 👑 Organiser: { $name }
tournament-nobody-yet = Nobody has entered yet.
tournament-entrants-title = <b>Entrants: { $count }</b>
tournament-how-to-enter = Tap <b>Enter</b> to play. Your games will come to your private chat with me.
tournament-count = { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
tournament-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-with-buchholz = { $points } · Buchholz { $buchholz }
tournament-more = and { $count } more
tournament-round = Round { $round } of { $rounds }
tournament-semi-finals = Semi-finals
tournament-final = Final
tournament-games-on = { $count ->
        [0] The next games are about to be dealt.
        [one] { $count } game is being played.
       *[other] { $count } games are being played.
    }
tournament-ends = ⏰ Ends { $when }
tournament-time-is-up = ⏰ Time is up. The last games still count.
tournament-bye = ✅ { $name } · no opponent
tournament-forfeit = { $match } · forfeit
tournament-mark-streak = 🔥 scores double
tournament-mark-paused = ⏸ paused
tournament-mark-withdrawn = 🚪 withdrawn
tournament-over = 🏁 <b>Finished</b> · { $entrants }
tournament-no-winner = Nobody has earned a trophy.
tournament-cancelled-called-off = This tournament has been cancelled.
tournament-cancelled-too-few = This tournament is cancelled: it needed at least two entrants.
tournament-cancelled-missed = This tournament is cancelled: I was offline at its start. Sorry!
tournament-come = { $name }, one more tap: open our private chat and press Start. I will enter you right away.
tournament-button-enter = Enter
tournament-button-resume = ▶️ Play on
tournament-button-pause = ⏸ Pause
tournament-button-withdraw = Withdraw
tournament-button-start = Start now
tournament-button-cancel = Cancel
tournament-button-options = ⚙️ Options
tournament-button-remind = 🔔 Remind me
tournament-button-follow = 🃏 Play or watch
tournament-button-results = Results
tournament-button-new = New tournament
tournament-toast-entered = You are in. Your games will come in our private chat.
tournament-toast-paused = You are paused. A game that is already paired still has to be played.
tournament-toast-withdrawn = You have withdrawn.
tournament-toast-started = The tournament is on! The cards are in the private chats.
tournament-toast-cancelled = The tournament is cancelled.
tournament-toast-reminders-on = I will remind you 15 minutes before each start.
tournament-toast-reminders-off = No more reminders of this tournament.
tournament-toast-other-topic = I have posted it again in its own topic.

## Options and questions

tournament-options = For the organiser to choose.
tournament-options-wait = The last two rows move the start; ⏱ is the time for a move.
tournament-wait = in { $time }
tournament-choice-rounds = { $count } rounds
tournament-choice-games = { $count ->
        [1] One game
       *[other] Best of { $count }
    }
tournament-button-close = Done
tournament-ask-withdraw = { $name }, <b>withdraw?</b> { $case ->
        [open] You can enter again until the start.
        [arena] A running game is lost. Your points stay, and you can enter again.
       *[running] A running game is lost, and you cannot come back.
    }
tournament-ask-cancel = { $name }, <b>cancel the tournament?</b> { $case ->
        [open] I will tell the entrants.
       *[running] Its games end now, and nobody gets a trophy.
    }
tournament-button-withdraw-yes = Yes, withdraw
tournament-button-cancel-yes = Yes, cancel it
tournament-button-no = No
tournament-which-enter = Which tournament do you want to enter?
tournament-which-start = Which tournament should start now?
tournament-which-withdraw = Which tournament do you want to withdraw from?
tournament-which-cancel = Which tournament shall I cancel?
tournament-nothing-open = There is no tournament here just now.
tournament-no-groups = Your own tournaments are held in a group, and I cannot be added to new groups just now. Public ones start by themselves.
tournament-only-in-groups = Your own tournaments are held in a group: add me there and send /newtournament. Public ones start by themselves.

## What comes next for an entrant

tournament-next-enter = Tap <b>Enter</b> to play. Your games will come here.
tournament-next-await-start = ✅ <b>You are in.</b> Your cards will come here. Be ready then: missing your first move forfeits the game.
tournament-next-playing = ⚔️ <b>You are playing</b> against { $names }.
tournament-next-paired = ⚔️ Next you play <b>{ $names }</b>. The cards come in a few seconds.
tournament-next-bye = ⏳ You have no opponent in this round, { $format ->
        [knockout] so you go through
       *[other] so you get 2 points
    }. I will write when the others have finished.
tournament-next-await-round = ⏳ { $format ->
        [knockout] <b>You are through!</b> The
       *[other] The
    } next round starts when this one’s games have ended. Your cards will come here.
tournament-next-await-opponent = ⏳ Your next game starts as soon as an opponent is free. The cards will come here.
tournament-next-await-end = ⏳ You have no more games. I will send the result when the last ones have ended.
tournament-next-paused = ⏸ <b>You are paused</b>, and get no games until you tap <b>Play on</b>.
tournament-next-withdrawn = 🚪 You are no longer in this tournament.
tournament-next-eliminated = <b>You are out.</b> You can watch the other games, and I will tell you who wins.
tournament-next-finished = 🏁 <b>The tournament is over.</b>
tournament-absent = ⏰ You did not move in time, and have forfeited the game.
tournament-place = Your place: { $place } of { $entrants }
tournament-trophy = { $medal } { $place ->
        [1] <b>You have won!</b> The
       *[other] The
    } trophy is in your profile.
tournament-button-details = Details
tournament-button-standings = Standings
tournament-button-bracket = Bracket
tournament-button-refresh = 🔄 Refresh
tournament-button-picture = 🖼 Picture
tournament-button-remind-each = 🔔 Remind me before each one
tournament-button-unremind = 🔕 Stop the reminders

## Lists

tournament-list-group = <b>This group’s tournaments</b>
tournament-list-private = <b>Tournaments</b>
    Tap one to enter, to watch, or to set a reminder.
tournament-none-group = No tournament is running or planned here. Create one now, or have an admin set up a regular one.
tournament-none-private = No public tournament is planned. You can hold your own in a group, with /newtournament.
tournament-runs = ▶️ Running
tournament-runs-open = ▶️ Running, and you can still enter
tournament-you-are-in = ✅ You are in
tournament-reminder-set = 🔔 Your reminder is set
tournament-winners = 🏅 <b>Past winners</b>
tournament-no-winners = No tournament has been finished yet.
tournament-button-coming = ‹ Tournaments
tournament-button-winners = 🏅 Past winners
tournament-button-regulars = 🔁 Regular

## Regular tournaments

tournament-regulars = 🔁 <b>Regular tournaments</b>
    They start by themselves, daily or weekly. I announce each one here 15 minutes before.
tournament-regular = 🏆 <b>Regular tournament · { $format }</b>
tournament-next-edition = ⏰ The next starts { $when }
tournament-tab-summary = Every change is saved at once.
tournament-tab-day = On which day?
tournament-tab-time = Choose the hour, and in the last row the minutes.
tournament-tab-zone = Choose your time zone; each shows its time now. For another, send its name like this: <code>/tournaments Asia/Tokyo</code>
tournament-tab-removal = <b>Stop holding it?</b> The next one is cancelled, and its entrants are told.
tournament-zone-first = There is no regular tournament here yet. Add one that goes by this zone: { $zone }?
tournament-zone-offer = Which regular tournament should go by this zone: { $zone }?
tournament-button-add = ➕ Add one
tournament-button-day = 📅 Day
tournament-button-time = 🕖 Time
tournament-button-zone = 🌍 Time zone
tournament-button-game = ⚙️ Format, rules
tournament-button-removal = Remove
tournament-button-remove-yes = Yes, remove

## Dates

tournament-moment = on { $date } at { $time } ({ $zone })
tournament-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
tournament-repeat = { $day ->
        [mon] Mondays
        [tue] Tuesdays
        [wed] Wednesdays
        [thu] Thursdays
        [fri] Fridays
        [sat] Saturdays
        [sun] Sundays
       *[daily] Every day
    } at { $time } ({ $zone })
tournament-day = { $day ->
        [mon] Mon
        [tue] Tue
        [wed] Wed
        [thu] Thu
        [fri] Fri
        [sat] Sat
        [sun] Sun
       *[daily] Every day
    }

# The IANA time zone that is offered first to a group that speaks this language.
tournament-usual-zone = UTC

## The time zones that have a button, by the last part of their IANA name.

tournament-zone-Los_Angeles = Los Angeles
tournament-zone-Denver = Denver
tournament-zone-Chicago = Chicago
tournament-zone-New_York = New York
tournament-zone-Sao_Paulo = São Paulo
tournament-zone-London = London
tournament-zone-Berlin = Berlin
tournament-zone-Kaliningrad = Kaliningrad
tournament-zone-Kyiv = Kyiv
tournament-zone-Jerusalem = Jerusalem
tournament-zone-Minsk = Minsk
tournament-zone-Moscow = Moscow
tournament-zone-Tbilisi = Tbilisi
tournament-zone-Samara = Samara
tournament-zone-Yekaterinburg = Yekaterinburg
tournament-zone-Almaty = Almaty
tournament-zone-Kolkata = Kolkata
tournament-zone-Omsk = Omsk
tournament-zone-Novosibirsk = Novosibirsk
tournament-zone-Irkutsk = Irkutsk
tournament-zone-Yakutsk = Yakutsk
tournament-zone-Vladivostok = Vladivostok
tournament-zone-Sydney = Sydney

## Refusals

refused-tournament-over = This tournament is over.
refused-tournament-started = This tournament has already started.
refused-tournament-full =
    This tournament is full: it takes { $limit ->
        [one] { $limit } player
       *[other] { $limit } players
    }.
refused-tournament-limit =
    This group already has { $limit ->
        [one] { $limit } tournament
       *[other] { $limit } tournaments
    }. Finish or cancel one first.
refused-tournament-banned = You are banned from the group that holds this tournament.
refused-tournament-runs-itself = A public tournament runs by its schedule.
refused-already-entered = You have already entered.
refused-not-entered = You are not in this tournament.
refused-entries-closed = It is too late to enter this tournament.
refused-no-pause = You can pause only in an arena or a Swiss that has started.
refused-already-paused = You have already paused.
refused-too-few-entrants =
    A tournament needs at least { $count ->
        [one] { $count } player
       *[other] { $count } players
    }.
refused-organisers-only = Only the tournament’s organiser or an admin can do that.
refused-admins-open-tournaments = In this group only admins create tournaments.
refused-admins-cancel-tournament = Only an admin can cancel a tournament that has started.
refused-regular-admins-only = Only admins set up regular tournaments.
refused-regular-limit =
    A group can have at most { $limit ->
        [one] { $limit } regular tournament
       *[other] { $limit } regular tournaments
    }.
refused-no-such-regular = This regular tournament is no longer held.
refused-no-such-zone = There is no such time zone. Give a name such as Europe/Berlin.
refused-zone-in-private = A time zone belongs to a group’s regular tournament, so an admin sends it in that group. Here, send /tournaments by itself.
refused-round-due = Your tournament will not wait for another game to end, so two clocks may run at once.
refused-round-due-repeat = { refused-round-due } To play anyway, { $by ->
        [tap] tap the button again
       *[text] send the command or open the link again
    }.
refused-merge-in-tournament = Both players are in the same tournament. Link them once it is over.
refused-no-such-format = I do not know that format. There are three: /newtournament knockout, /newtournament swiss and /newtournament arena.
refused-already-organising = Your tournament is already open. /tournaments shows it.
refused-closed-to-guests = This Telegram group’s games are closed to guests. To come in, link to Telegram in your profile.
refused-unknown-tournament = There is no such tournament.
refused-tournament-table = A tournament game cannot be cancelled or replayed.

## On the web: the list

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

## On the web: one tournament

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
web-entrant-paused = paused
web-entrant-withdrawn = withdrawn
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

## On the web: what comes next for an entrant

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

## On the web: before another timed game

web-round-due = You are in a tournament
web-play-anyway = Play anyway
web-waiting-for-round = You are waiting for your tournament game.
