### A hand that shows inside a group, to its player only.

button-play-here = 👇 Play here
button-play-in-private = Play in private
switch-play_in_group = Cards in the group: { $state ->
        [on] yes
       *[off] no
    }
group-hand-choice = You have a seat. Your cards will show right here, and only you will see them. Or you can play in our private chat.
group-hand-waiting = You have a seat. Your cards will show in this message, which only you see. If it goes missing, tap <b>Play here</b> on the table.
group-hand-slow = 🐢 <i>Telegram limits messages in this group, so play here is slow. It is faster in private{ $web ->
        [true] {" "}or at the web table
       *[false] {""}
    }.</i>
toast-group-slow = 🐢 This group is slow just now. It is faster in private.
toast-seated-here = You have a seat.
lobby-choose-a-way = ⚠️ { $names }: tap <b>Play here</b> to get your cards in the group, or <b>Open my chat</b> to play in private.
refused-no-hand-here = You have no cards at this table.

## Calling a player who may not see their hand

call-for-cards = 🔔 It is your turn at table { $table }.
call-for-clock = ⏰ It is your turn at table { $table }, and your time is running out.
call-ways = Tap <b>Play here</b> in the group, or <b>My cards</b> to go on in this chat.
mention-for-cards = 🔔 { $name }, it is your turn at table { $table }. Tap <b>Play here</b> to see your cards.
mention-for-clock = ⏰ { $name }, it is your turn at table { $table }, and your time is running out.
mention-for-seat = 🔔 { $name }, table { $table } is ready to start. Tap <b>Play here</b> within a minute to keep your seat.
