"""Finished games: a player's list of them, the people met, and each as a record or as steps."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.core.play.model import Game
from bot.core.play.results import Placing, Result, with_outcome
from bot.core.players.model import Player
from bot.core.ratings.model import RatingChange
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.runtime.paging import ListPage, Window
from bot.core.store import Records
from bot.core.tables.listings import players_at
from bot.core.tables.model import Status, Table
from engine import Record, View, view_of

RECENT_GAMES = 100
RECENT_OPPONENTS = 10


async def finished_game(records: Records, table_id: int) -> tuple[Table, Game]:
    table = await records.tables.get(table_id)
    if table is None or table.status is not Status.FINISHED:
        raise RefusedError("not-finished" if table and table.is_live else "no-such-game")
    game = await records.games.get(table_id)
    if game is None or game.state.result is None:
        raise UnreadableError(table_id)
    return table, game


async def record_of(records: Records, table_id: int) -> Record:
    """The whole game, every card included. It does not ask who wants it: see `own_record`."""
    table, game = await finished_game(records, table_id)
    headers = {"date": f"{datetime.fromtimestamp(table.active_at, UTC):%Y-%m-%dT%H:%M:%SZ}"}
    for number, seat in enumerate(table.seats, 1):
        player = await records.players.get(seat.player_id)
        if name := f"computer ({seat.computer})" if seat.computer else player.shown_name:
            headers[f"name{number}"] = name
    if left := [f"{n} after {table.seats[n - 1].left_at}" for n in table.leavers]:
        headers["left"] = ", ".join(left)
    if table.deal_hash:
        headers |= {"salt": game.salt, "hash": table.deal_hash}
    return replace(game.record, headers=headers)


async def own_record(records: Records, table_id: int, player_id: int) -> tuple[Record, int]:
    """The record of a game that this player played, and their seat in it."""
    table, _ = await finished_game(records, table_id)
    seat = table.number_of(player_id)
    if seat is None:
        raise RefusedError("players-only")
    return await record_of(records, table_id), seat


async def steps_of(records: Records, table_id: int, player_id: int | None) -> tuple[View, ...]:
    """The game as this player saw it: the deal, then one view after each move.

    Anyone else gets a spectator's views, and only of a public game.
    """
    table, game = await finished_game(records, table_id)
    seat = table.number_of(player_id)
    if seat is None and not table.public:
        raise RefusedError("players-only")
    result = await records.results.get(table_id)
    return tuple(
        with_outcome(view_of(state, seat), table, result) for state in game.record.states()
    )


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
