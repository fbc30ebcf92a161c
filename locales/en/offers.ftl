## Changed options

lobby-changed =
    ⚠️ <b>The options have changed.</b>
    Before: { $was }
    Now: <b>{ $now }</b>
lobby-agree = Will you play with these options?
lobby-agree-soon = Will you play with these options? Answer within a minute to keep your seat.
lobby-agree-group = If you are marked ⏳, tap <b>Join</b> to agree to them.
lobby-agree-group-soon = If you are marked ⏳, tap <b>Join</b> within a minute to agree to them.
lobby-agreeing = Those marked ⏳ have yet to agree to the new options.
lobby-full = The table is full. The host can tap <b>Start</b>.
lobby-no-seat = Every seat is taken or held for another player.
button-agree = Agree
toast-options-changed = The options have changed. Look at them before you take your seat.
refused-table-full = Every seat at that table is taken.

## Offers that have lapsed

lobby-rematch-off = The rematch is off: nobody else is playing. You can wait here for another opponent, or leave.
lobby-rematch-off-group = The rematch is off, and the seats are free. Tap <b>Join</b> to take one.
button-decline-rematch = Decline the rematch
toast-rematch-declined = You have declined the rematch.
invitation-lapsed = Your invitation to { $name } has expired. You can send another.
