"""A period's board, a player's own standing on it, and the summary of a group's week."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.core.boards.model import EVERYONE, BoardKey, Period, PeriodScore
from bot.core.groups.model import Group
from bot.core.moderation.model import SanctionKind
from bot.core.players.model import Player
from bot.core.runtime.clock import DAY
from bot.core.runtime.paging import ListPage, Window
from bot.core.store import Records

GROUPS_OFFERED = 6
SHORTEST_STREAK = 3


class BoardLine(NamedTuple):
    #: Equal points share a rank.
    rank: int
    player: Player
    score: PeriodScore


class OwnStanding(NamedTuple):
    score: PeriodScore
    #: None for someone who is not listed.
    rank: int | None
    #: An operator has taken the player off everyone's boards.
    unlisted: bool


class WeekSummary(NamedTuple):
    """Each title goes to all who share the figure, or to nobody."""

    best: list[PeriodScore]
    duraks: list[PeriodScore]
    streaks: list[PeriodScore]
    #: All who were given any, the most first.
    epaulettes: list[PeriodScore]
    players: dict[int, Player]


async def period_board(
    records: Records, key: BoardKey, page: int = 0, size: int = 10
) -> ListPage[BoardLine]:
    boards = records.online.boards
    window = Window.of(page, size, await boards.count(key))
    lines: list[BoardLine] = []
    for position, score in enumerate(await boards.best(key, window), 1):
        if not lines:
            rank = await boards.rank(key, score.points)
        elif score.points != lines[-1].score.points:
            rank = window.offset + position
        lines.append(BoardLine(rank, await records.players.get(score.player_id), score))
    return window.page(lines)


async def own_standing(records: Records, key: BoardKey, player_id: int) -> OwnStanding:
    online = records.online
    [score] = await online.boards.scores(key, [player_id]) or [PeriodScore(player_id)]
    unlisted = key.group_id == EVERYONE and bool(
        await online.sanctions.in_force(player_id, SanctionKind.UNLISTING)
    )
    rank = None if unlisted or score.games_to_go else await online.boards.rank(key, score.points)
    return OwnStanding(score, rank, unlisted)


async def groups_with_boards(records: Records, player_id: int) -> list[Group]:
    """Those whose boards the player may see elsewhere. A guest at its table is no member."""
    if await records.chats.of_player(player_id) is None:
        return []
    found = await records.online.boards.groups_of(player_id, GROUPS_OFFERED)
    return [await records.groups.get(group_id) for group_id in found]


async def last_week(records: Records, group_id: int, now: float) -> WeekSummary | None:
    """None if no game of it counted."""
    scores = await records.online.boards.all_scores(
        BoardKey.at(now - 7 * DAY, Period.WEEK, group_id)
    )
    best = _highest((s for s in scores if s.points > 0 and not s.games_to_go), lambda s: s.points)
    duraks = _highest((s for s in scores if s.points < 0), lambda s: -s.points)
    streaks = _highest(
        (s for s in scores if s.best_streak >= SHORTEST_STREAK), lambda s: s.best_streak
    )
    epaulettes = sorted((s for s in scores if s.epaulettes), key=lambda s: -s.epaulettes)
    named = {score.player_id for score in (*best, *duraks, *streaks, *epaulettes)}
    players = {player_id: await records.players.get(player_id) for player_id in named}
    return WeekSummary(best, duraks, streaks, epaulettes, players) if scores else None


def _highest(
    scores: Iterable[PeriodScore], figure: Callable[[PeriodScore], int]
) -> list[PeriodScore]:
    ranked = sorted(scores, key=figure, reverse=True)
    return [score for score in ranked if figure(score) == figure(ranked[0])]
