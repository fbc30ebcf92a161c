"""Who may open a table, sit down at one or change it. Each check raises its refusal."""

from bot.core.groups.bans import require_not_banned
from bot.core.moderation.model import SanctionKind
from bot.core.runtime.errors import RefusedError
from bot.core.store import Records
from bot.core.tables.changes import require_table
from bot.core.tables.model import Status, Table, TableKind

TABLES_FOR_A_PERSON = 10
TABLES_FOR_A_GROUP = 20


async def require_welcome(records: Records, table: Table, player_id: int) -> None:
    """A group's table is for its admins to rule, so blocks count only once it is listed."""
    await require_not_banned(records, table, player_id)
    if table.kind is TableKind.GROUP and not table.public:
        return
    barred = await records.online.blocks.either_way(player_id)
    if any(seat.player_id in barred for seat in table.seats):
        raise RefusedError("table-unavailable")


async def require_admitted(records: Records, table: Table, player_id: int) -> None:
    """All that can keep this person from the table, whether or not it has a seat."""
    _require_not_removed(table, player_id)
    await require_welcome(records, table, player_id)
    if table.is_public_play:
        await require_public_play(records, player_id)


async def may_sit_at(records: Records, table: Table, player_id: int) -> bool:
    try:
        await require_admitted(records, table, player_id)
    except RefusedError:
        return False
    return True


def _require_not_removed(table: Table, player_id: int) -> None:
    if player_id in table.removed:
        raise RefusedError("removed")


async def is_banned_from_public(records: Records, player_id: int) -> bool:
    return bool(await records.online.sanctions.in_force(player_id, SanctionKind.BAN))


async def require_public_play(records: Records, player_id: int) -> None:
    if await is_banned_from_public(records, player_id):
        raise RefusedError("public-ban")


async def require_may_approach(records: Records, player_id: int, other_id: int) -> None:
    """Someone who is banned from public play may ask only the people of their groups."""
    banned = await is_banned_from_public(records, player_id)
    if banned and not await records.online.lookup.met_in_group(player_id, other_id):
        raise RefusedError("public-ban")


async def require_listable(records: Records, table: Table) -> None:
    await require_public_play(records, table.host_id)
    for seat in table.seats:
        if await is_banned_from_public(records, seat.player_id):
            raise RefusedError("not-listable")


async def hosted_lobby(records: Records, table_id: int, by: int | None, *, admin: bool) -> Table:
    table = await lobby_of(records, table_id)
    if not admin and by != table.host_id:
        raise RefusedError("host-only")
    return table


def require_seat_for(table: Table, player_id: int) -> None:
    seat = table.seat_of(player_id)
    if seat and table.is_live and table.has_seated(player_id) and seat.agreed is None:
        raise RefusedError("already-seated")
    _require_lobby(table)
    if table.number_of(player_id) is None:
        _require_not_removed(table, player_id)
        if table.is_full and (place := table.place_of(player_id)):
            raise RefusedError("already-queued", place=place)
        require_free_seat(table)


async def lobby_of(records: Records, table_id: int) -> Table:
    table = await require_table(records, table_id)
    _require_lobby(table)
    return table


def _require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise RefusedError("already-started" if table.is_live else "table-closed")


def require_free_seat(table: Table) -> None:
    if table.is_full and table.seated == table.seats:
        raise RefusedError("table-full")
    if table.is_full:
        raise RefusedError("checking-seats" if table.starting else "seats-held")


async def has_room(records: Records, player_id: int) -> bool:
    return len(await records.tables.live_of_player(player_id)) < TABLES_FOR_A_PERSON


async def require_room_for(records: Records, player_id: int) -> None:
    if not await has_room(records, player_id):
        raise RefusedError("table-limit", limit=TABLES_FOR_A_PERSON)


async def require_group_takes_table(records: Records, group_id: int, *, admin: bool) -> None:
    if not admin and (await records.groups.get(group_id)).admins_open_tables:
        raise RefusedError("admins-open")
    if len(await records.tables.live_in_group(group_id)) >= TABLES_FOR_A_GROUP:
        raise RefusedError("group-table-limit", limit=TABLES_FOR_A_GROUP)
