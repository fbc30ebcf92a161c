### The queue for a seat, and removing someone from a lobby.

button-next = ✋ I’m next
button-unqueue = Leave the queue
button-durak-leaves = Durak gives up the seat: no
button-durak-stays = Durak gives up the seat: yes
queue-line = ✋ Next: { $names }
queue-durak-leaves = <i>The durak gives up the seat.</i>
queue-gives-up = 🔄 { $who ->
        [you] You give up your seat and go to the end of the queue.
       *[other] { $name } gives up the seat.
    }
queue-own-place = ✋ You are number { $place } in the queue at table { $table }. I’ll call you when a seat is free.
lobby-queue-offer = Your turn has come! The seat waits for a minute: tap <b>Join</b> to play.
lobby-queue-offered = The seats marked ⏳ wait a minute for their players. If one is yours, tap <b>Join</b>.
lobby-queue-waits = I’ve called the next in the queue. Players marked ⏳ have a minute to join.
lobby-removed = The host has removed you from this table.
mention-for-next = ✋ { $name }, your turn has come at table { $table }. Tap <b>Play here</b> within a minute to take the seat.
toast-queued = You are number { $place } in the queue. I’ll call you when a seat is free.
toast-unqueued = You have left the queue.
toast-durak-leaves = After each game or match, the durak gives up the seat to the next in the queue.
toast-durak-stays = The durak keeps the seat. The queue waits for a free one.
queue-left-silent = ⌛ A seat at table { $table } waited a minute for you. You are no longer in the queue.
queue-left-closed = Play at table { $table } is over, and so is its queue.
refused-no-queue-here = This table has no queue.
refused-already-queued = You are number { $place } in the queue. Wait until you are offered a seat.
refused-queue-has-seat = You already have a seat at this table.
refused-seat-is-free = There is a free seat. Tap “Join”.
refused-queue-full = The queue is full: { $limit } people are waiting. Open another table.
refused-queue-moved = This game has a rematch, and the queue is there now.
refused-not-queued = You are not in the queue.
refused-seat-given-up = Your seat goes to the next in the queue. You’ll be at its end once one of the others opens the rematch.
refused-rule-after-loss = You have just lost, so this rule is not yours to turn off.

## Removing

button-players = Players
button-remove-player = ✖ Remove { $name }
button-let-back = ↩ Let { $name } back
players-help = Someone you remove is told, and cannot come back to this table or its rematches unless you let them.
toast-removed = Removed from the table.
toast-let-back = They may join again.
removed = The host has removed you from table { $table }.
removed-in-group = { $name }, the host has removed you from table { $table }.
refused-removed = The host has removed you from this table. You can open one of your own.
refused-not-removable = That player is no longer at this table.
refused-invitee-removed = The host has removed that player from this table.

## On the web

web-queue = Queue
web-queue-join = I’m next
web-queue-leave = Leave the queue
web-queue-place = You are number { $place } in the queue
web-queue-next = Next: { $names }
web-queue-durak-leaves = The durak gives up the seat
web-queue-durak-stays = The queue waits for a free seat
web-queue-gives-up = { $who ->
        [you] You give up your seat and go to the end of the queue.
       *[other] { $name } gives up the seat.
    }
web-queue-take-seat = Take the seat
web-queue-offered = Your turn has come: a seat waits for you for a minute.
web-queue-left-silent = The seat waited a minute for you. You are no longer in the queue.
web-queue-left-closed = Play at that table is over, and so is its queue.
web-queue-left-playing = You have started another game, so you are no longer in the queue.
web-lobby-removed = The host has removed you from this table.
web-lobby-queued = You’ll be offered a seat when one is free.
web-players = Players
web-remove = Remove
web-remove-title = Remove { $name }?
web-remove-text = They will be told, and cannot come back to this table or its rematches unless you let them.
web-removed = The host has removed you from the table.
web-removed-note = removed
web-let-back = Let back
