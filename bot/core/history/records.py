"""Finished games, as records and as steps to look through."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.core.play.model import Game
from bot.core.play.results import with_outcome
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.store import Records
from bot.core.tables.model import Status, Table
from engine import Record, View, view_of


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
