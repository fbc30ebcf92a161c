## Invitations and blocks

invite-whom = ✉️ Whom shall I invite to table { $table }? These are your friends, the free ones first, and recent opponents.
blocked-title = 🚫 <b>Blocked players</b>
blocked-help = Tap a name to unblock that player.
blocked-none = You have blocked nobody.
invitation = ✉️ <b>{ $name }</b> invites you to a game of Durak.
invitation-declined = { $name } has declined your invitation.
invitation-after-decline = You have declined the invitation from { $name }.
invitation-after-mute = Declined. Nobody can invite you now; you can change that in the settings.
invitation-after-block = { $name } is blocked, and can no longer invite you or be matched with you.
share-table = Invite to table { $table }
share-bot = Suggest a game of Durak
share-no-table = You have no open table, so this sends a link to the bot.
button-accept = Accept
button-decline = Decline
button-no-invitations = 🔕 No invitations
button-block = 🚫 Block
toast-invited = The invitation is sent.
toast-unblocked = Unblocked.
invitation-lapsed = Your invitation to { $name } has expired. You can send another.

## Reactions

button-reactions = 🙂
button-footer = ‹
button-mute = 🔕
button-unmute = 🔔
toast-reacted = Sent: { $emoji }
toast-reactions-mute = You will not see other players’ reactions and phrases.
toast-reactions-unmute = You will see other players’ reactions and phrases again.

## Refusals

refused-nobody-to-invite = This invites people you have played with, and there are none to ask. Use Share to invite anyone else.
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
refused-reaction-limit = Too many reactions and phrases. Wait a few seconds.

## On the web

web-recent = Recent opponents
web-no-friends = People you have played will be here. To play a friend, create a table and send them its link.
web-invite = Invite
web-invitation-sent = The invitation is sent.
web-invitations = Invitations
web-invited-toast = { $name } invites you to a game. Answer on the Play tab.
web-accept = Accept
web-decline = Decline
web-declined = { $name } cannot play just now.
web-block = Block { $name }
web-unblock = Unblock
web-blocked = Blocked players
web-invitation-lapsed = Your invitation to { $name } has expired. You can send another.
web-react = Reactions and phrases
web-reaction-hello = Hello
web-reaction-well-played = Well played
web-reaction-wow = Wow
web-reaction-oops = Oops
web-reaction-thinking = Hmm
web-reaction-thanks = Thanks
