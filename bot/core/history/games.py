"""A player's finished games, and the people met in them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from bot.core.play.results import Placing, Result
from bot.core.players.model import Player
from bot.core.ratings.model import RatingChange
from bot.core.runtime.errors import UnreadableError
from bot.core.runtime.paging import ListPage, Window
from bot.core.store import Records
from bot.core.tables.listings import players_at
from bot.core.tables.model import Table

RECENT_GAMES = 100
RECENT_OPPONENTS = 10


@dataclass(frozen=True, slots=True)
class PastGame:
    table: Table
    result: Result
    #: By player id.
    players: Mapping[int, Player]
    #: The viewer's own.
    placing: Placing
    #: None if the game was not rated.
    change: RatingChange | None


async def history_of(
    records: Records, player_id: int, page: int = 0, size: int = 8
) -> ListPage[PastGame]:
    """The newest table first."""
    history, games = records.online.history, []
    window = Window.of(page, size, await history.count(player_id))
    for table_id in await history.table_ids(player_id, window):
        with suppress(UnreadableError):
            table, result = await records.tables.get(table_id), await records.results.get(table_id)
            if table and result and (seat := table.number_of(player_id)):
                players = await players_at(records, table)
                change = await records.online.ratings.change(table_id, player_id)
                games.append(PastGame(table, result, players, result.placings[seat - 1], change))
    return window.page(games)


async def recent_opponents(records: Records, player_id: int) -> list[Player]:
    """People to invite again, the latest first.

    Someone who has blocked the player stays in the list, since a gap would give that away.
    """
    blocked = await records.online.blocks.made_by(player_id)
    met = await records.online.history.opponents(player_id, RECENT_GAMES)
    wanted = [other_id for other_id in met if other_id not in blocked]
    return [await records.players.get(other_id) for other_id in wanted[:RECENT_OPPONENTS]]
