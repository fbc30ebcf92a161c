refused-advice-busy = The computer is busy just now. Try again in a moment.
refused-still-thinking = The computer is still thinking about your last request.
refused-hints-against-computer = Hints are only for games against the computer.
refused-not-finished = This game is not over yet.
refused-no-such-game = There is no such game.
refused-players-only = Only those who played this game can open it.
refused-tournament-table = A tournament game cannot be cancelled or replayed.
refused-table-unavailable = This table is not open to you.
refused-checking-seats = The table is waiting for its players to confirm their seats. That takes a minute at most.
refused-already-playing = You are already in a quick match. Finish it first.
refused-not-searching = This search is over.
refused-unknown-player = This player is not among those you have played with.
refused-block-limit =
    You can block at most { $limit } { $limit ->
        [one] player
       *[other] players
    }. Unblock someone first.
refused-invitations-off = This player is not taking invitations.
refused-invitation-limit =
    You can send { $limit } { $limit ->
        [one] invitation
       *[other] invitations
    } an hour. Share the table’s link instead.
refused-invited-lately =
    You have just invited this player. You can ask again in { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.
refused-invitee-seated = This player is already at the table.
refused-invitation-gone = This invitation has expired.
refused-reaction-limit = Too many reactions. Wait a few seconds.
refused-name-length =
    A name needs from 1 to { $limit } { $limit ->
        [one] character
       *[other] characters
    }.
refused-name-contact = A name cannot contain a username, a link or a phone number.
refused-rename-limit = You have changed your name a lot. Try again later.
refused-merge-shared-table = Both players sit at the same table. Link them once that game is over.
