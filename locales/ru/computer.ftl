## Levels

level-easy = Новичок
level-medium = Любитель
level-expert = Мастер
about-level-easy = Новичок знает правила, но часто ошибается.
about-level-medium = Любитель помнит вышедшие карты и играет крепко.
about-level-expert = Мастер считает на несколько ходов вперёд. В ваши карты он не подглядывает.
computer-title = 🤖 <b>Игра с компьютером</b>
    Выберите уровень, игру и число мест (👤). Время не ограничено, и есть подсказки.
computers-help = Выберите уровень, чтобы добавить бота.

## A review

toast-reviewing = Смотрю ваши ходы. Разбор придёт в личный чат.
review-title = 🔍 <b>Разбор партии за столом { $table }</b>
review-intro = Ходы, которые обошлись дороже всего, если судить по тому, что вы могли знать.
review-clean = Серьёзных ошибок компьютер у вас не нашёл.
review-move = <b>Ход { $number }</b> · козырь { $trump } · в колоде { $stock }
review-hand = На руках: { $cards }
review-table = На столе: { $cards }
review-played = ✖️ { $move }
review-better = ✅ { $move }
review-cost = Ваш ход снизил шансы примерно на { $percent }%.
review-forced-win = <b>Упущена верная победа.</b>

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
web-you-played = Ваш выбор:
web-better = Лучше:
web-show-position = Показать на столе
