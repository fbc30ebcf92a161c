## Levels

level-easy = Новачок
level-medium = Аматор
level-expert = Майстер
about-level-easy = Новачок знає правила, але часто помиляється.
about-level-medium = Аматор пам’ятає, які карти вийшли, і грає впевнено.
about-level-expert = Майстер рахує на кілька ходів уперед. У ваші карти він не зазирає.
computer-title = 🤖 <b>Гра з комп’ютером</b>
    Оберіть рівень, гру та кількість місць (👤). Таймера немає, зате є підказки.
computers-help = Оберіть рівень, щоб додати бота.

## A review

toast-reviewing = Переглядаю ваші ходи. Розбір надійде в особистий чат.
review-title = 🔍 <b>Розбір партії за столом { $table }</b>
review-intro = Ходи, що коштували найдорожче, з огляду на те, що ви могли знати.
review-clean = Серйозних помилок комп’ютер у вас не знайшов.
review-move = <b>Хід { $number }</b> · козир { $trump } · у колоді { $stock }
review-hand = На руках: { $cards }
review-rival-hand = У суперника: { $cards }
review-table = На столі: { $cards }
review-played = ✖️ { $move }
review-better = ✅ { $move }
review-cost = Шанси впали приблизно на { $percent }%.
review-good = <b>Вдалі ходи</b>
review-good-move = 👍 { $move }
review-tempting = Слабше: { $move }

## What was wrong with a move, in the chat and on the web

flaw-win-to-loss = У вас була гарантована перемога, а тепер вона в суперника.
flaw-win-to-draw = У вас була гарантована перемога, а тепер суперник може звести на нічию.
flaw-draw-to-loss = Можна було втримати нічию, а тепер у суперника гарантована перемога.
flaw-resigned = Ви здалися, хоча партію ще не було програно.
flaw-needless-take = Ви взяли карти, які могли покрити.
flaw-costly-defence = Відбиватися вийшло дорожче, ніж узяти.
flaw-missed-transfer = Можна було перевести.
flaw-needless-transfer = Переводити було невигідно: краще покрити.
flaw-wasted-trump = Ви витратили козир, який могли зберегти.
flaw-new-rank = Ви поклали новий номінал, і підкидати стало легше.
flaw-kept-cards = Можна було скинути більше карт.
flaw-spent-cards = Ви віддали карти, які варто було притримати.
flaw-high-card = Ви віддали велику карту, хоча вистачило б меншої.
flaw-split-pair = Ви розбили пару.
flaw-worse-chances = Комп’ютер розіграв обидва ходи, і цей виявився гіршим.

## A line of best play, in the chat and on the web. The cards follow each text.

line-title = { $flaw ->
        [draw-to-loss] Чому ваш хід програє
       *[other] Як можна було зіграти
    }
line-lead = { $who ->
        [you] Ви ходите
       *[other] Суперник ходить
    }
line-beat = { $who ->
        [you] Ви криєте
       *[other] Суперник криє
    }
line-take = { $who ->
        [you] Ви берете
       *[other] Суперник бере
    }
line-add = { $who ->
        [you] Ви підкидаєте
       *[other] Суперник підкидає
    }
line-transfer = { $who ->
        [you] Ви переводите
       *[other] Суперник переводить
    }
line-show = { $who ->
        [you] Ви показуєте
       *[other] Суперник показує
    }
line-pass = { $who ->
        [you] Ви не підкидаєте
       *[other] Суперник не підкидає
    }

## Why a hint or a review prefers a move, in the chat and on the web

reason-only-move = Іншого ходу немає.
reason-proven-win = Це виграє, хоч би як відповів суперник.
reason-proven-draw = Так ви маєте щонайменше нічию.
reason-goes-out = Так ви позбуваєтеся останніх карт.
reason-unbeatable = Суперникові нічим це крити.
reason-sheds-low = Так ви скидаєте найменші карти.
reason-sheds-many = Так ви скидаєте одразу кілька карт.
reason-piles-on = Суперникові доведеться взяти й це.
reason-saves-trumps = Так ви бережете козирі.
reason-cheapest-beat = Дешевше не покрити.
reason-no-new-ranks = На столі не з’явиться нових номіналів, тож підкинути буде важче.
reason-passes-attack = Відбиватися доведеться наступному гравцеві.
reason-cannot-beat = Усього не покрити.
reason-taking-is-cheaper = Крити вийде дорожче, ніж узяти.
reason-keeps-cards = Ці карти ще знадобляться.
reason-best-chances = За розрахунком комп’ютера, так шансів найбільше.

## Refusals

refused-advice-busy = Комп’ютер саме зайнятий. Спробуйте трохи згодом.
refused-still-thinking = Комп’ютер ще думає над вашим попереднім запитом.
refused-hints-against-computer = Підказки є лише у грі з комп’ютером.
refused-not-finished = Ця партія ще не скінчилася.

## On the web

web-level = Рівень
web-level-easy = Новачок
web-level-medium = Аматор
web-level-expert = Майстер
web-computer-note = Без таймера й без рейтингу. Комп’ютер не бачить ваших карт.
web-deal = Роздати
web-hint = Підказка
web-review = Розбір
web-no-mistakes = Комп’ютер не знайшов у вас серйозних помилок у цій партії.
web-move-number = Хід { $number }
web-cost = −{ $percent }% шансів
web-missed-win = втрачена перемога
web-missed-draw = втрачена нічия
web-well-played = вдалий хід
web-tempting = Слабше:
web-you-played = Ваш вибір:
web-better = Краще:
web-show-position = Показати на столі
web-rival = Суперник
