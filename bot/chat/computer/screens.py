"""A hint, and the review of a finished game."""

from collections.abc import Sequence

from bot.chat.history.callbacks import PastGameAction, PastGameCallback
from bot.chat.ui.buttons import menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.page import Page, button, lines, page
from bot.chat.ui.words import beat_names, bout_word, card_names, suit_sign
from bot.i18n import Texts
from engine import Move, Record, View, view_of
from engine.ai import Hint, Mistake
from engine.cards import by_value


def hint_words(texts: Texts, hint: Hint, taken: bool = False) -> str:
    return f"💡 {_move_words(texts, hint.move, taken)}\n{texts(f'reason-{hint.reason}')}"


def review_page(
    texts: Texts, table_id: int, record: Record, seat: int, mistakes: Sequence[Mistake]
) -> Page:
    states = list(record.states())
    blocks = [_mistake(texts, view_of(states[one.index], seat), one) for one in mistakes]
    intro = texts("review-intro" if mistakes else "review-clean")
    steps = PastGameCallback(table=table_id, act=PastGameAction.STEP, keep=True)
    buttons = [menu_button(texts, Menu.HOME, keep=True), button(texts("button-steps"), steps)]
    return page([lines(texts("review-title", table=str(table_id)), intro), *blocks], [buttons])


def _mistake(texts: Texts, view: View, mistake: Mistake) -> str:
    on_table, trump = card_names(texts, view.bout.cards), suit_sign(view.trump)
    cost = texts("review-cost", percent=max(1, round(mistake.cost * 100)))
    return lines(
        texts("review-move", number=mistake.index + 1, trump=trump, stock=view.stock),
        texts("review-hand", cards=card_names(texts, by_value(view.hand, view.trump))),
        texts("review-table", cards=on_table) if on_table else "",
        texts("review-played", move=_move_words(texts, mistake.played, view.bout.taken)),
        texts("review-better", move=_move_words(texts, mistake.better, view.bout.taken)),
        f"<i>{texts(f'reason-{mistake.reason}')}</i>",
        texts("review-forced-win") if mistake.missed_forced_win else cost,
    )


def _move_words(texts: Texts, move: Move, taken: bool) -> str:
    cards = beat_names(texts, move.pairs) or card_names(texts, move.cards)
    return texts(f"move-{move.verb}", cards=cards, bout=bout_word(taken))
