"""A position that is played away from any table, as in a puzzle or a lesson."""

from collections.abc import Iterable

from bot.chat.play.screens.board import stock_line, table_lines
from bot.chat.ui.page import lines
from bot.chat.ui.words import card_names
from bot.i18n import Texts
from engine import Card, Played, View
from engine.ai.lines import by_bout
from engine.cards import by_value


def position_text(texts: Texts, view: View, rival_hand: Iterable[Card] = ()) -> str:
    """The trump, both hands and the cards in play. Without `rival_hand`, only the player's own."""

    def hand(key: str, cards: Iterable[Card]) -> str:
        names = card_names(texts, by_value(cards, view.trump))
        return texts(key, cards=names) if names else ""

    return lines(
        stock_line(texts, view),
        hand("review-rival-hand", rival_hand),
        hand("review-hand", view.hand),
        table_lines(texts, view),
    )


def line_rows(texts: Texts, line: Iterable[Played], seat: int | None) -> list[str]:
    """A row for each bout, which says "you" of this seat."""

    def words(played: Played) -> str:
        said = texts(f"line-{played.move.verb}", who="you" if played.seat == seat else "other")
        return f"{said} {card_names(texts, played.move.cards)}".rstrip()

    return [" ".join(f"{words(played)}." for played in bout) for bout in by_bout(line)]
