## Sides

side-red = Red
side-blue = Blue
side-drawn = By lot
lobby-side = { $mark } <b>{ $side }</b> · { $count } of { $seats }
lobby-side-drawn = 🎲 <b>By lot</b>
lobby-teams-short = Pick a side, or leave it to the lot. { $count ->
        [one] One more player is needed
       *[other] { $count } more players are needed
    }; a computer will do too.
lobby-sides-uneven = ⚠️ { $side ->
        [red] Red
       *[blue] Blue
    } has too many players. The game starts when someone changes sides.
lobby-partner-awaited = ✉️ <i>a partner is invited</i>
lobby-swap-offer = 🔄 { $names } would like to change sides. To swap, tap <b>{ $side ->
        [red] Red
       *[blue] Blue
    }</b>.
toast-swap-offered = Both sides are full. You will swap as soon as someone opposite agrees.
lobby-partner-link = 👥 This link seats a friend on your side:
computers-sides-help = 🔴 and 🔵 seat a computer on that side. As a partner it plays for the side to win.
toast-side = { $side ->
        [red] You play for Red.
        [blue] You play for Blue.
       *[drawn] Your side will be drawn at the deal.
    }
toast-sides-changed = The sides have changed. Look at the table before you sit down.
seat-partner = { $name } 🤝
button-deal-in-teams = 👥 Deal in teams
button-partner = 👥 As partner
invite-partner-help = A place on your side waits two minutes for a partner.
toast-invited-partner = Invitation sent. A place on your side is kept for two minutes.
invitation-partner = 👥 <b>{ $name }</b> invites you to play Durak as partners.

## The result

result-side-lost = 🤡 <b>{ $side ->
        [red] Red
       *[blue] Blue
    } are the duraks:</b> { $names }
result-side-won = 🎉 <b>Your side wins!</b>
result-own-side-lost = <b>Your side has lost.</b>
result-side-left = You left the game, so it counts as a loss for you.
result-epaulettes = 🎖 { $who ->
        [you] You get
       *[other] { $name } gets
    } { $count ->
        [one] <b>an epaulette</b>
       *[other] <b>epaulettes on both shoulders</b>
    }!
result-team-ratings = <b>Team rating</b>
resign-side-ends = <b>Resign?</b> The game ends, and your whole side loses.
resign-side-stand-in = <b>Leave the game?</b> A computer will play on for your side. It counts as a loss for you, even if your side wins.
picture-side-verdict = { $side ->
        [red] Red
       *[blue] Blue
    } are the duraks: { $names }
picture-epaulettes = { $count ->
        [one] with an epaulette
       *[other] with epaulettes
    }
history-partners = with { $names }

## Figures

variant-teams = Teams
stats-epaulettes = 🎖 Epaulettes received: { $count }
top-pairs-title = 👥 <b>Best pairs</b>
top-pair-line = { $place } { $first } and { $second } · won { $won } of { $games }
top-epaulettes-note = <i>🎖 is for epaulettes: the lowest cards, taken in the last bout.</i>

## Refusals

refused-no-teams = This table has no teams: everyone plays for themselves.
refused-teams-not-simple = Simple has no teams. Try /newgame 2x2 for Throw-in, or /newgame transfer 2x2.
refused-team-size = Teams are 2x2 or 3x3. Try /newgame 2x2.
refused-teams-short = Teams need four or six players. { $count ->
        [one] One is missing: wait, or add a computer.
       *[other] { $count } are missing: wait, or add computers.
    }
refused-sides-uneven = { $side ->
        [red] Red
       *[blue] Blue
    } has too many players. Someone has to change sides first.
refused-side-full = { $side ->
        [red] Red
       *[blue] Blue
    } has no free place. Pick the other side, or wait for someone to move.
refused-kept-for-partner = That place is kept for an invited partner. Try again in { $seconds } s.
refused-no-room-for-partner = There is no free place on your side. Change sides, or invite them as an opponent.
refused-not-in-tournaments = A tournament has no such option: it seats the players, keeps the score and ranks each alone.
refused-quick-match-for-two = Play now has no teams. For teams, send /newgame 2x2 and make the table public.

## On the web

web-pick-side = { $side ->
        [red] Play for Red
       *[blue] Play for Blue
    }
web-swap = Swap
web-wants-swap = would swap
web-swap-withdraw = Stay here
web-partner-awaited = Partner invited
web-as-partner = As partner
web-as-opponent = As opponent
web-computer-partner = A computer partner plays for the side to win.
web-partner-invited = Invitation sent. A place on your side is kept for two minutes.
web-invited-as-partner = Asks you to be their partner
web-partners = { $count ->
        [one] Your partner: { $names }.
       *[other] Your partners: { $names }.
    }
web-table-role-partner = partner
web-resign-side-ends = The game ends, and your whole side loses.
web-resign-side-stand-in = A computer will play your cards. It counts as your loss, even if your side wins.
web-result-side-won = Your side wins!
web-result-side-lost = Your side loses
web-side-by-lot = Draw lots
web-in-teams = In teams, with a computer partner
web-plays-for = { $who ->
        [you] You play
       *[other] { $name } plays
    } for a partner who is out.
web-history-partners = With { $names }
web-result-side = { $side ->
        [red] Red
       *[blue] Blue
    } are the duraks.
web-result-left-side = It counts as your loss.
web-team-rating = Team rating
web-result-epaulettes = { $who ->
        [you] You get
       *[other] { $name } gets
    } { $count ->
        [one] an epaulette
       *[other] epaulettes on both shoulders
    }!
web-with-epaulettes = { $count ->
        [one] with an epaulette
       *[other] with epaulettes
    }
web-count-epaulettes = Epaulettes received: { $count }
