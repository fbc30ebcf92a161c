## A lobby

lobby-players = <b>Players: { $count } of { $seats }</b>
lobby-host = 👑 { $name }
lobby-seated = ▫️ { $name }
lobby-held = ⏳ { $name }
lobby-waiting = Tap <b>Join</b> to take a seat. Your cards will come to your private chat with me.
lobby-ready = There is room for more, or the host can tap <b>Start</b>. A full table starts by itself.
lobby-rematch = Rematch! The seats marked ⏳ are held for a minute: tap <b>Join</b> to keep yours.
lobby-seated-here = You have a seat. Your cards will come here when the game starts.
lobby-unreachable = ⚠️ { $names }: tap <b>Open my chat</b> and press Start, or I cannot send you cards.
lobby-alone-here = Waiting for players: <b>Share</b> sends a friend the link. A full table starts by itself.
lobby-rematch-asked = You have asked for a rematch. The others have a minute to agree.
lobby-still-there = 🔔 <b>Are you still there?</b> The table is ready to start. Answer within a minute to keep your seat.
lobby-checking = Ready to start. Those marked ⏳ have a minute to say that they are still there.
lobby-checking-group = Ready to start. If you are marked ⏳ and are still there, tap <b>Join</b> within a minute.
lobby-listed = 🌍 Public: anyone may join or watch from the open tables.
lobby-unlisted = 🔒 By link only: it is not among the open tables.
button-share = Share
button-invite = ✉️ Invite
button-list = Public
button-unlist = By link only
button-still-here = I’m here
options-title = <b>Table options</b>, for the host to choose. 👤 is seats, ∞ is no clock.
computers-help = Tap a level to seat a computer player.
button-join = Join
button-leave = Leave
button-start = Start
button-options = ⚙️ Options
button-computers = 🤖 Computers
button-remove-computers = Remove computers
button-open-chat = Open my chat
button-back = ‹ Back
toast-seated = You have a seat. Your cards will come in our private chat.
toast-dealt = The game is on! Your cards are in our private chat.
toast-left = You have left the table.
come-to-join = { $name }, one more tap: open our private chat and press Start. I will seat you right away.
come-for-hand = { $name }, I cannot send you your cards. Open our private chat and press Start.

## A game

board-stock = Trumps: { $trump } · stock: <b>{ $count }</b>, with { $card } last
board-no-stock = Trumps: { $trump } · the stock is empty
board-unbeaten = On the table: <b>{ $cards }</b>
board-taking = Being picked up: <b>{ $cards }</b>
board-beaten = Beaten: { $cards }
seat-name = { $who ->
        [you] <b>{ $name }</b> (you)
       *[other] { $name }
    }
seat-stand-in = 🤖 for { $name }
seat-leader = ⚔️ { $name } · { $cards } · leads
seat-defender = 🛡 { $name } · { $cards } · defends
seat-other = ▫️ { $name } · { $cards }
seat-out = ✅ { $name } · out
waiting-lead = Waiting for { $names } to lead.
waiting-defence = Waiting for { $names } to beat or take.
waiting-throw = Waiting for { $names } to throw in or pass.
table-in-tournament = { $title } · 🏆 Tournament game
deal-hash = 🔏 The deal’s hash: <code>{ $hash }</code>
deal-hash-help = This hash fixes the order of the deck. Copy it now, and after the game compare it with the record from /history.
watching = 👁 You are watching.
button-unwatch = Stop watching
button-hand = 🃏 My cards
button-rules = Rules
button-to-table = ‹ To the table

## What has just happened

story-lead = { $who ->
        [you] You lead
       *[other] { $name } leads
    } { $cards }
story-beat = { $who ->
        [you] You beat
       *[other] { $name } beats
    } { $cards }
story-take = { $who ->
        [you] You are taking
       *[other] { $name } is taking
    }
story-add = { $who ->
        [you] You throw in
       *[other] { $name } throws in
    } { $cards }
story-pass = { $who ->
        [you] You pass
       *[other] { $name } passes
    }
story-transfer = { $who ->
        [you] You transfer
       *[other] { $name } transfers
    } with { $cards }
story-picked-up = { $who ->
        [you] You pick up
       *[other] { $name } picks up
    } { $cards }
story-discarded = The cards are discarded
story-drew = You draw { $cards }
story-out = ✅ { $who ->
        [you] You are out of cards
       *[other] { $name } is out of cards
    }
story-timeout-lead = ⏰ Time ran out: I led { $cards } for { $who ->
        [you] you
       *[other] { $name }
    }
story-timeout-take = ⏰ Time ran out: { $who ->
        [you] you take
       *[other] { $name } takes
    }
story-timeout-pass = ⏰ Time ran out: { $who ->
        [you] you pass
       *[other] { $name } passes
    }
story-left = 🚪 { $who ->
        [you] You leave
       *[other] { $name } leaves
    } the game
story-timed-out = ⏰ { $who ->
        [you] You have run out of time too often, and leave
       *[other] { $name } has run out of time too often, and leaves
    } the game
story-returned = ↩️ { $cards } no longer fitted, so you keep { $count ->
        [one] it
       *[other] them
    }

## The end

result-durak = { $who ->
        [you] 🤡 <b>You are the durak!</b>
       *[other] 🤡 <b>{ $name } is the durak!</b>
    }
result-you-won =
    { $place ->
        [1] 🎉 <b>You win!</b>
       *[other] 👍 <b>You are not the durak.</b>
    }
result-draw = 🤝 <b>A draw:</b> nobody is left with cards.
result-stalled = 🤝 <b>A draw:</b> nothing was discarded for 50 bouts.
result-left = { $line } · left the game
result-holds = { $line } · { cards } left
result-ratings = <b>Rating</b>
result-evening = <b>Times the durak</b> this evening, in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }:
    { $tally }
result-rematch-open = 🔁 A rematch is waiting at table { $table }. Tap <b>Rematch</b> to sit down.
button-rematch = 🔁 Rematch
button-review = 🔍 Review
table-cancelled = Table { $table } is closed.
closed-cancelled = This table has been closed.
closed-deserted = Everyone has left this table.
closed-expired = Nothing happened here for a long time, so the table has closed.
closed-broken = Sorry, this game’s record is damaged, so it cannot go on. It counts for nobody.
closed-started-without-you = This game has started without you.
closed-not-watching = You have stopped watching this game.
closed-you-left = You have left this game. A computer is playing your cards, and the result will show here.

## A review

toast-reviewing = Going through your moves. The review will come in our private chat.
review-title = 🔍 <b>Review of table { $table }</b>
review-intro = The moves that cost you the most, judged by what you could know.
review-clean = The computer found no move of yours that cost much.
review-move = <b>Move { $number }</b> · trumps { $trump } · stock { $stock }
review-hand = Your hand: { $cards }
review-table = On the table: { $cards }
review-played = ✖️ { $move }
review-better = ✅ { $move }
review-cost = Your move lowered your chances by about { $percent }%.
review-forced-win = <b>A forced win was missed.</b>
