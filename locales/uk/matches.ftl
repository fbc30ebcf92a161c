## The running score. It counts how often each was the durak.

score-match = 🏁 Партія { $game } · у дурнях: { $tally }
score-evening = 🔁 Партія { $game } · у дурнях: { $tally }
match-tally = У дурнях: { $tally }
match-goes-on = 🏁 <b>Матч до { $length } триває.</b>
match-over = { $who ->
        [winner] 🏆 <b>Матч завершено, ви перемогли!</b> { $count ->
            [1] Програє
           *[other] Програють
        } { $names }.
        [loser] 🏁 <b>Матч завершено, ви програли.</b>
       *[other] 🏁 <b>Матч завершено.</b> { $count ->
            [1] Програє
           *[other] Програють
        } { $names }.
    }
match-dropped = ⚠️ Перерваний матч можна дограти лише тим самим складом і в ту саму гру. Інакше його рахунок пропаде.

## What a match says in place of "rematch"

match-button-rematch = ▶️ Наступна партія
match-button-decline-rematch = Вийти з матчу
match-result-rematch-open = За столом { $table } чекають на наступну партію. Натисніть <b>Наступна партія</b>, щоб сісти.
match-lobby-rematch = Матч триває! Місця з ⏳ хвилину чекають на своїх гравців: натисніть <b>Сісти</b>, щоб зайняти своє.
match-lobby-rematch-off = Інші ще не сіли. Матч триватиме, якщо вони повернуться.
match-lobby-rematch-off-group = Матч чекає на своїх гравців. Натисніть <b>Сісти</b>, щоб повернутися.
match-lobby-rematch-asked = Роздам, щойно сядуть інші. Вони мають хвилину.

## Why a seat leads first. No text may tell of a card.

first-lead = { $who ->
        [you] Перший хід ваш
       *[other] Починає { $name }
    }: { $reason }.
first-lead-lobby = Перший хід: { $name }.
first-lead-lowest-trump = найменший козир
first-lead-lowest-trump-or-none = найменший козир (або козирів ні в кого немає)
first-lead-seat-one = так сіли за стіл
first-lead-after-dealer = місце ліворуч від того, хто роздає
first-lead-chosen = вибір господаря столу
first-lead-at-durak = ходять під дурня
first-lead-from-durak = ходять з-під дурня

## On the web

web-match = Матч до { $length }
web-evening = За вечір
web-game-number = партія { $number }
web-score-losses = разів у дурнях
web-score-of = { $losses } з { $length }
web-table-losses = у дурнях: { $count }
web-match-won = Матч завершено, ви перемогли!
web-match-lost = Матч завершено, ви програли.
web-match-over = Матч завершено. { $count ->
        [one] Програє
       *[other] Програють
    } { $names }.
web-match-restarted = Перерваний матч можна дограти лише тим самим складом і в ту саму гру. Інакше його рахунок пропаде.
web-next-game = Наступна партія
web-to-next-game = До наступної партії
web-first-lead = { $who ->
        [you] Перший хід ваш
       *[other] Починає { $name }
    }: { $reason }.

## Refusals

refused-match-waits = Матч чекає на решту гравців. Якщо за хвилину вони не сядуть, можна буде почати новий без них.
