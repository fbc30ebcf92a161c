"""A hint, and the review of a finished game."""

from collections.abc import Iterable, Sequence

from bot.chat.history.callbacks import PastGameAction, PastGameCallback
from bot.chat.play.screens.set_position import line_rows
from bot.chat.puzzles.callbacks import MissedWinCallback
from bot.chat.ui.buttons import menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.page import InlineButton, Page, button, lines, page
from bot.chat.ui.words import beat_names, bout_word, card_names, suit_sign
from bot.i18n import Texts
from engine import Card, Move, Record, View, view_of
from engine.ai import GoodMove, Hint, Mistake
from engine.ai.lines import deduced_hand
from engine.cards import by_value

#: Of a line. Three of them have to fit into one message.
MOST_BOUTS = 6


def hint_words(texts: Texts, hint: Hint, taken: bool = False) -> str:
    return f"💡 {_move_words(texts, hint.move, taken)}\n{texts(f'reason-{hint.reason}')}"


def review_page(
    texts: Texts,
    table_id: int,
    record: Record,
    seat: int,
    mistakes: Sequence[Mistake],
    good_moves: Sequence[GoodMove] = (),
) -> Page:
    states = list(record.states())
    blocks = [_mistake(texts, view_of(states[one.index], seat), one) for one in mistakes]
    if good_moves:
        blocks.append(texts("review-good"))
        blocks += [_good_move(texts, view_of(states[one.index], seat), one) for one in good_moves]
    intro = texts("review-intro" if mistakes else "review-clean")
    steps = PastGameCallback(table=table_id, act=PastGameAction.STEP, keep=True)
    buttons = [menu_button(texts, Menu.HOME, keep=True), button(texts("button-steps"), steps)]
    title = lines(texts("review-title", table=str(table_id)), intro)
    puzzles = [[_puzzle_key(texts, table_id, one)] for one in mistakes if one.missed_forced_win]
    return page([title, *blocks], [*puzzles, buttons])


def _puzzle_key(texts: Texts, table_id: int, mistake: Mistake) -> InlineButton:
    label = texts("button-missed-win", number=mistake.index + 1)
    return button(label, MissedWinCallback(table=table_id, index=mistake.index))


def _mistake(texts: Texts, view: View, mistake: Mistake) -> str:
    played, better = (
        _move_words(texts, move, view.bout.taken) for move in (mistake.played, mistake.better)
    )
    cost = texts("review-cost", percent=max(1, round(mistake.cost * 100)))
    answer = lines(
        texts("review-better", move=better), f"<i>{texts(f'reason-{mistake.reason}')}</i>"
    )
    return lines(
        _position(texts, view, mistake.index),
        texts("review-played", move=played),
        f"<i>{texts(f'flaw-{mistake.flaw}')}{'' if mistake.flaw.is_proved else ' ' + cost}</i>",
        _unless_puzzle(answer, mistake),
        _line(texts, view, mistake) if len(mistake.line) > 1 else "",
    )


def _unless_puzzle(answer: str, mistake: Mistake) -> str:
    """A missed win is offered as a puzzle, so its answer takes a tap to read."""
    return f"<tg-spoiler>{answer}</tg-spoiler>" if mistake.missed_forced_win else answer


def _good_move(texts: Texts, view: View, good: GoodMove) -> str:
    played, tempting = (
        _move_words(texts, move, view.bout.taken) for move in (good.played, good.tempting)
    )
    return lines(
        _position(texts, view, good.index),
        texts("review-good-move", move=played),
        f"<i>{texts(f'reason-{good.reason}')}</i>",
        texts("review-tempting", move=tempting),
    )


def _position(texts: Texts, view: View, index: int) -> str:
    def named(cards: Iterable[Card]) -> str:
        return card_names(texts, by_value(cards, view.trump))

    on_table = card_names(texts, view.bout.cards)
    rival = deduced_hand(view)
    return lines(
        texts("review-move", number=index + 1, trump=suit_sign(view.trump), stock=view.stock),
        texts("review-hand", cards=named(view.hand)),
        texts("review-rival-hand", cards=named(rival)) if rival else "",
        texts("review-table", cards=on_table) if on_table else "",
    )


def _line(texts: Texts, view: View, mistake: Mistake) -> str:
    rows = line_rows(texts, mistake.line, view.seat)
    if len(rows) > MOST_BOUTS:
        rows[MOST_BOUTS:] = ["…"]
    title = texts("line-title", flaw=mistake.flaw)
    body = lines(f"<b>{title}</b>", _unless_puzzle(lines(*rows), mistake))
    return f"<blockquote expandable>{body}</blockquote>"


def _move_words(texts: Texts, move: Move, taken: bool) -> str:
    cards = beat_names(texts, move.pairs) or card_names(texts, move.cards)
    return texts(f"move-{move.verb}", cards=cards, bout=bout_word(taken))
