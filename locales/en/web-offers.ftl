web-lobby-changed = The options have changed
web-lobby-agreeing = Waiting for the others to agree to the new options.
web-lobby-full = Every seat is taken or held for another player.
web-lobby-ready = The table is full. Start when you are ready.
web-lobby-rematch-off = The rematch is off: nobody else is playing. You can wait here for another opponent, or leave.
web-decline-rematch = Decline
web-invitation-lapsed = Your invitation to { $name } has expired. You can send another.
