## Levels

level-easy = Новичок
level-medium = Любитель
level-expert = Мастер
about-level-easy = Новичок знает правила, но часто ошибается.
about-level-medium = Любитель помнит вышедшие карты и играет крепко.
about-level-expert = Мастер считает на несколько ходов вперёд. В ваши карты он не подглядывает.
computer-title = 🤖 <b>Игра с компьютером</b>
    Выберите уровень, игру и число мест (👤). Таймера нет, зато есть подсказки.
computers-help = Выберите уровень, чтобы добавить бота.

## A review

toast-reviewing = Смотрю ваши ходы. Разбор придёт в личный чат.
review-title = 🔍 <b>Разбор партии за столом { $table }</b>
review-intro = Ходы, которые обошлись дороже всего, если судить по тому, что вы могли знать.
review-clean = Серьёзных ошибок компьютер у вас не нашёл.
review-move = <b>Ход { $number }</b> · козырь { $trump } · в колоде { $stock }
review-hand = На руках: { $cards }
review-rival-hand = У соперника: { $cards }
review-table = На столе: { $cards }
review-played = ✖️ { $move }
review-better = ✅ { $move }
review-cost = Шансы упали примерно на { $percent }%.
review-good = <b>Удачные ходы</b>
review-good-move = 👍 { $move }
review-tempting = Слабее: { $move }

## What was wrong with a move, in the chat and on the web

flaw-win-to-loss = У вас была верная победа, а теперь она у соперника.
flaw-win-to-draw = У вас была верная победа, а теперь соперник может уйти на ничью.
flaw-draw-to-loss = Можно было удержать ничью, а теперь у соперника верная победа.
flaw-resigned = Вы сдались, хотя партия не была проиграна.
flaw-needless-take = Вы взяли карты, которые могли покрыть.
flaw-costly-defence = Отбиваться вышло дороже, чем взять.
flaw-missed-transfer = Можно было перевести.
flaw-needless-transfer = Переводить было невыгодно: лучше покрыть.
flaw-wasted-trump = Вы потратили козырь, который могли сберечь.
flaw-new-rank = Вы открыли новое достоинство, и подкидывать стало легче.
flaw-kept-cards = Можно было сбросить больше карт.
flaw-spent-cards = Вы отдали карты, которые стоило придержать.
flaw-high-card = Вы отдали крупную карту, хотя хватило бы помельче.
flaw-split-pair = Вы разбили пару.
flaw-worse-chances = Компьютер разыграл оба хода, и этот оказался хуже.

## A line of best play, in the chat and on the web. The cards follow each text.

line-title = { $flaw ->
        [draw-to-loss] Почему ваш ход проигрывает
       *[other] Как можно было сыграть
    }
line-lead = { $who ->
        [you] Вы ходите
       *[other] Соперник ходит
    }
line-beat = { $who ->
        [you] Вы кроете
       *[other] Соперник кроет
    }
line-take = { $who ->
        [you] Вы берёте
       *[other] Соперник берёт
    }
line-add = { $who ->
        [you] Вы подкидываете
       *[other] Соперник подкидывает
    }
line-transfer = { $who ->
        [you] Вы переводите
       *[other] Соперник переводит
    }
line-show = { $who ->
        [you] Вы показываете
       *[other] Соперник показывает
    }
line-pass = { $who ->
        [you] Вы не подкидываете
       *[other] Соперник не подкидывает
    }

## Why a hint or a review prefers a move, in the chat and on the web

reason-only-move = Другого хода нет.
reason-proven-win = Это выигрывает при любых ответах соперника.
reason-proven-draw = Так обеспечена хотя бы ничья.
reason-goes-out = Так вы избавляетесь от последних карт.
reason-unbeatable = Сопернику нечем это крыть.
reason-sheds-low = Так уходят самые мелкие карты.
reason-sheds-many = Так уходит сразу несколько карт.
reason-piles-on = Сопернику придётся взять и это.
reason-saves-trumps = Так вы бережёте козыри.
reason-cheapest-beat = Дешевле не покрыть.
reason-no-new-ranks = На столе не появится новых достоинств, и подкинуть будет труднее.
reason-passes-attack = Отбиваться придётся следующему игроку.
reason-cannot-beat = Всё не покрыть.
reason-taking-is-cheaper = Крыть выйдет дороже, чем взять.
reason-keeps-cards = Эти карты ещё пригодятся.
reason-best-chances = По расчёту компьютера так шансов больше всего.

## Refusals

refused-advice-busy = Компьютер сейчас занят. Попробуйте чуть позже.
refused-still-thinking = Компьютер ещё думает над вашим прошлым запросом.
refused-hints-against-computer = Подсказки есть только в игре с компьютером.
refused-not-finished = Эта партия ещё не закончена.

## On the web

web-level = Уровень
web-level-easy = Новичок
web-level-medium = Любитель
web-level-expert = Мастер
web-computer-note = Без таймера и без рейтинга. Компьютер не видит ваших карт.
web-deal = Раздать
web-hint = Подсказка
web-review = Разбор
web-no-mistakes = Компьютер не нашёл у вас серьёзных ошибок в этой партии.
web-move-number = Ход { $number }
web-cost = −{ $percent }% шансов
web-missed-win = упущена победа
web-missed-draw = упущена ничья
web-well-played = удачный ход
web-tempting = Слабее:
web-you-played = Ваш выбор:
web-better = Лучше:
web-show-position = Показать на столе
web-rival = Соперник
