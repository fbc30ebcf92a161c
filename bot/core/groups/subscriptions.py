"""Who has asked to be told of a group's new tables, and who may be told now."""

from dataclasses import replace

from bot.core.groups.model import GroupSubscription
from bot.core.runtime.clock import DAY, HOUR
from bot.core.store import Records, Transaction
from bot.core.tables.model import Status, Table, TableKind

#: For one person and one group.
SHORTEST_GAP = HOUR
MOST_A_DAY = 4
#: One table must not use up the whole bot's share of messages.
MOST_FOR_A_TABLE = 30


def wants_players(table: Table) -> bool:
    """A rematch's seats are held for those who have just played."""
    waits = table.status is Status.LOBBY and not table.is_full
    return waits and table.kind is TableKind.GROUP and not table.is_rematch


async def to_be_told(records: Records, table: Table, now: float) -> list[GroupSubscription]:
    """Those who have waited longest for a notice, of all who may have one."""
    if table.group_id is None or not wants_players(table):
        return []
    tables = await records.tables.live_in_group(table.group_id)
    left_out = {seat.player_id for one in tables for seat in one.seats}
    for seat in table.seats:
        left_out |= await records.online.blocks.either_way(seat.player_id)
    found = []
    for one in await records.online.subscriptions.of_group(table.group_id):
        if one.player_id not in left_out and await _may_be_told(records, one, now):
            found.append(one)
    return sorted(found, key=lambda one: one.told_at[-1:])[:MOST_FOR_A_TABLE]


async def mark_told(tx: Transaction, subscription: GroupSubscription, now: float) -> None:
    told_at = (*subscription.told_at, int(now))[-MOST_A_DAY:]
    await tx.online.subscriptions.save(replace(subscription, told_at=told_at))


async def _may_be_told(records: Records, subscription: GroupSubscription, now: float) -> bool:
    ages = [now - time for time in subscription.told_at if now - time < DAY]
    if len(ages) >= MOST_A_DAY or any(age < SHORTEST_GAP for age in ages):
        return False
    player_id = subscription.player_id
    chat = await records.chats.of_player(player_id)
    if not (chat and chat.open) or await records.groups.is_banned(subscription.group_id, player_id):
        return False
    hours = await records.online.subscriptions.quiet_hours(player_id)
    return not (hours and hours.include(now))
