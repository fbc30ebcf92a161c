"""A week's or a month's board, and the summary of a group's week."""

from collections.abc import Sequence

from bot.chat.boards.callbacks import BoardCallback
from bot.chat.ui.buttons import back_row, menu_button, pager, period_tabs
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.links import Links
from bot.chat.ui.page import Page, lines, page
from bot.chat.ui.rating_lines import place_mark
from bot.chat.ui.words import as_text, countdown, date_words, plain_names, signed
from bot.core.boards.model import (
    GAMES_TO_BE_LISTED,
    MOST_FROM_ONE_OPPONENT,
    BoardKey,
    PeriodScore,
)
from bot.core.boards.standings import BoardLine, OwnStanding, WeekSummary
from bot.core.runtime.paging import ListPage
from bot.i18n import Texts

NAMES_IN_A_TITLE = 5


def board_page(
    texts: Texts, key: BoardKey, board: ListPage[BoardLine], own: OwnStanding | None, links: Links
) -> Page:
    """A group's board is for all its members, and so has no `own`."""
    names = plain_names(texts, (line.player for line in board.items), links)
    listed = []
    for rank, player, score in board.items:
        name = as_text(names[player.id])
        line = texts(
            "period-line",
            place=place_mark(rank),
            name=f"<b>{name}</b>" if own and own.score.player_id == player.id else name,
            points=_points(score.points),
            games=score.games,
        )
        listed.append(line + (f" · 🎖{score.epaulettes}" if score.epaulettes and not own else ""))
    rules = [texts("period-rule"), texts("period-listed-from", count=GAMES_TO_BE_LISTED)]
    if own:
        rules.append(texts("period-limit", count=MOST_FROM_ONE_OPPONENT[key.period]))
    ends = countdown(key.ends_at, date_words(texts, key.ends_at))
    blocks = [
        texts("period-title", period=key.period),
        lines(*listed) or texts("period-none"),
        _own_line(texts, own) if own else "",
        lines(f"<i>{' '.join(rules)}</i>", texts("period-ends", when=ends)),
    ]
    pages = pager(board.number, board.pages, lambda n: BoardCallback(period=key.period, page=n))
    last_row = (
        back_row(texts, MenuCallback(menu=Menu.PROFILE))
        if own
        else [menu_button(texts, Menu.NEW_GAME)]
    )
    return page(blocks, [pages, period_tabs(texts, key.period), last_row])


def summary_page(texts: Texts, week: WeekSummary, links: Links) -> Page:
    plain = plain_names(texts, week.players.values(), links)
    names = {id_: as_text(name) for id_, name in plain.items()}

    def title(key: str, holders: Sequence[PeriodScore]) -> str:
        if not holders:
            return ""
        first, shown = holders[0], [names[one.player_id] for one in holders]
        return texts(
            key,
            names=_joined(shown),
            count=len(holders),
            points=_points(first.points),
            streak=first.best_streak,
        )

    pinned = [f"{names[one.player_id]} ×{one.epaulettes}" for one in week.epaulettes]
    titles = lines(
        title("week-durak", week.duraks) or texts("week-no-durak"),
        title("week-best", week.best),
        title("week-streak", week.streaks),
        texts("week-epaulettes", names=_joined(pinned)) if pinned else "",
    )
    return page([texts("week-title"), titles], [[menu_button(texts, Menu.NEW_GAME)]])


def _own_line(texts: Texts, own: OwnStanding) -> str:
    if own.unlisted:
        return texts("top-unlisted")
    if own.rank is None:
        return texts("period-games-to-go", count=own.score.games_to_go)
    return texts("period-you", rank=str(own.rank), points=_points(own.score.points))


def _points(points: int) -> str:
    return signed(points) if points else "0"


def _joined(names: Sequence[str]) -> str:
    return ", ".join(names[:NAMES_IN_A_TITLE]) + "…" * (len(names) > NAMES_IN_A_TITLE)
