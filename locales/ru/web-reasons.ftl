## Why a hint or a review prefers a move. The chat uses these too.

reason-only-move = Другого хода нет.
reason-proven-win = Это выигрывает при любых ответах соперника.
reason-proven-draw = Так обеспечена хотя бы ничья.
reason-goes-out = Так вы избавляетесь от последних карт.
reason-unbeatable = Сопернику нечем это отбить.
reason-sheds-low = Так уходят самые мелкие карты.
reason-sheds-many = Так уходит сразу несколько карт.
reason-piles-on = Сопернику придётся взять и это.
reason-saves-trumps = Так вы бережёте козыри.
reason-cheapest-beat = Дешевле не отбиться.
reason-no-new-ranks = На столе не появится новых достоинств, и подкинуть будет труднее.
reason-passes-attack = Отбиваться придётся следующему игроку.
reason-cannot-beat = Всё отбить не получится.
reason-taking-is-cheaper = Отбиваться выйдет дороже, чем взять.
reason-keeps-cards = Эти карты ещё пригодятся.
reason-best-chances = По расчёту компьютера так шансов больше всего.
