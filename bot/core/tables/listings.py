"""Finding tables: the public lists, a player's own, and who may look at which."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from bot.core.players.model import Player
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.runtime.paging import ListPage
from bot.core.store import Records
from bot.core.tables.admission import require_welcome
from bot.core.tables.changes import require_table
from bot.core.tables.model import Status, Table, TableFilter

ANY = TableFilter()


@dataclass(frozen=True, slots=True)
class TableListing:
    table: Table
    #: By player id.
    players: Mapping[int, Player]


async def open_tables(
    records: Records, viewer_id: int | None, wanted: TableFilter = ANY, page: int = 0, size: int = 8
) -> ListPage[TableListing]:
    """Public lobbies that the viewer can join, the newest first."""
    return await _public(records, Status.LOBBY, viewer_id, wanted, page, size)


async def running_games(
    records: Records, viewer_id: int | None, wanted: TableFilter = ANY, page: int = 0, size: int = 8
) -> ListPage[TableListing]:
    """Public games that the viewer can watch, the newest first."""
    return await _public(records, Status.PLAYING, viewer_id, wanted, page, size)


async def my_tables(records: Records, player_id: int) -> list[TableListing]:
    tables = await records.tables.live_of_player(player_id)
    return [TableListing(table, await players_at(records, table)) for table in tables]


async def by_link(records: Records, token: str, player_id: int) -> Table:
    """The table in whatever state it is, so that the interface can offer something else."""
    table = await records.tables.by_token(token) if token.isascii() else None
    if table is None:
        raise RefusedError("table-closed")
    return await watchable(records, table.id, player_id, token)


async def watchable(
    records: Records, table_id: int, player_id: int | None, token: str | None = None
) -> Table:
    """The table, if this person sits at it, has its link, or it is public."""
    table = await require_table(records, table_id)
    if table.number_of(player_id):
        return table
    has_link = token is not None and token.isascii() and secrets.compare_digest(token, table.token)
    if not table.public and not has_link:
        raise RefusedError("table-unavailable")
    if player_id is not None:
        await require_welcome(records, table, player_id)
    return table


async def players_at(records: Records, table: Table) -> dict[int, Player]:
    return {seat.player_id: await records.players.get(seat.player_id) for seat in table.seats}


async def _public(
    records: Records,
    status: Status,
    viewer_id: int | None,
    wanted: TableFilter,
    page: int,
    size: int,
) -> ListPage[TableListing]:
    ids = await records.online.public_tables.page(status, wanted, viewer_id, page, size)
    listings = []
    for table_id in ids.items:
        with suppress(UnreadableError):
            if table := await records.tables.get(table_id):
                listings.append(TableListing(table, await players_at(records, table)))
    return ListPage(tuple(listings), ids.number, ids.pages, ids.total)
