## The running score. It counts how often each was the durak.

score-match = 🏁 Партия { $game } · в дураках: { $tally }
score-evening = 🔁 Партия { $game } · в дураках: { $tally }
match-tally = В дураках: { $tally }
match-goes-on = 🏁 <b>Матч до { $length } продолжается.</b>
match-over = { $who ->
        [winner] 🏆 <b>Матч окончен, вы побеждаете!</b> { $count ->
            [1] Проигрывает
           *[other] Проигрывают
        } { $names }.
        [loser] 🏁 <b>Матч окончен, вы проигрываете.</b>
       *[other] 🏁 <b>Матч окончен.</b> { $count ->
            [1] Проигрывает
           *[other] Проигрывают
        } { $names }.
    }
match-dropped = ⚠️ Прерванный матч можно доиграть только в прежнем составе и в ту же игру. Иначе его счёт пропадёт.

## What a match says in place of "rematch"

match-button-rematch = ▶️ Следующая партия
match-button-decline-rematch = Выйти из матча
match-result-rematch-open = За столом { $table } ждут следующей партии. Нажмите <b>Следующая партия</b>, чтобы сесть.
match-lobby-rematch = Матч продолжается! Места с ⏳ минуту ждут своих игроков: нажмите <b>Сесть</b>, чтобы занять своё.
match-lobby-rematch-off = Остальные пока не сели. Матч продолжится, если они вернутся.
match-lobby-rematch-off-group = Матч ждёт своих игроков. Нажмите <b>Сесть</b>, чтобы вернуться.
match-lobby-rematch-asked = Раздам, как только остальные сядут. У них есть минута.

## Why a seat leads first. No text may tell of a card.

first-lead = { $who ->
        [you] Первый ход ваш
       *[other] Начинает { $name }
    }: { $reason }.
first-lead-lobby = Первый ход: { $name }.
first-lead-lowest-trump = младший козырь
first-lead-lowest-trump-or-none = младший козырь (или козырей ни у кого нет)
first-lead-seat-one = так сели за стол
first-lead-after-dealer = ходит тот, кто слева от раздающего
first-lead-chosen = выбор хозяина стола
first-lead-at-durak = ходят под дурака
first-lead-from-durak = ходят из-под дурака

## On the web

web-match = Матч до { $length }
web-evening = За вечер
web-game-number = партия { $number }
web-score-losses = раз в дураках
web-score-of = { $losses } из { $length }
web-table-losses = в дураках: { $count }
web-match-won = Матч окончен, вы побеждаете!
web-match-lost = Матч окончен, вы проигрываете.
web-match-over = Матч окончен. { $count ->
        [one] Проигрывает
       *[other] Проигрывают
    } { $names }.
web-match-restarted = Прерванный матч можно доиграть только в прежнем составе и в ту же игру. Иначе его счёт пропадёт.
web-next-game = Следующая партия
web-to-next-game = К следующей партии
web-first-lead = { $who ->
        [you] Первый ход ваш
       *[other] Начинает { $name }
    }: { $reason }.

## Refusals

refused-match-waits = Матч ждёт остальных игроков. Если за минуту они не сядут, можно будет начать новый без них.
