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
