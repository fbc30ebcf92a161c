"""Keeping those whom a group has banned away from its tables."""

from bot.core.runtime.errors import RefusedError
from bot.core.store import Records
from bot.core.tables.model import Table


async def require_not_banned(records: Records, table: Table, player_id: int) -> None:
    await require_let_in(records, table.group_id, player_id, "table-unavailable")


async def require_let_in(
    records: Records, group_id: int | None, player_id: int, if_banned: str
) -> None:
    if group_id and await is_shut_out(records, group_id, player_id):
        banned = await records.groups.is_banned(group_id, player_id)
        raise RefusedError(if_banned if banned else "closed-to-guests")


async def is_shut_out(records: Records, group_id: int, player_id: int) -> bool:
    """A guest could be anyone, so a group that has banned a player takes no guests."""
    if not await records.groups.has_bans(group_id):
        return False
    is_guest = await records.chats.of_player(player_id) is None
    return is_guest or await records.groups.is_banned(group_id, player_id)
