"""Inviting a partner to a team table, where a place on the sender's side is kept for a while."""

from collections.abc import Sequence

from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import RefusedError
from bot.core.social.model import Invitation
from bot.core.store import Records
from bot.core.tables.model import Side, Table
from bot.core.tables.sides import room_on

#: How long the place is kept. The invitation stands after that, until someone else takes it.
PARTNER_SECONDS = 2 * MINUTE


async def invited_side(records: Records, table: Table, player_id: int) -> Side | None:
    awaited = await _awaited_partners(records, table)
    return next((one.side for one in awaited if one.recipient_id == player_id), None)


async def awaited_sides(records: Records, table: Table) -> tuple[Side, ...]:
    """A side for each invited partner who has not answered. It does not say who they are."""
    return tuple(one.side for one in await _awaited_partners(records, table) if one.side)


async def side_for_partner(
    records: Records, table: Table, player_id: int, partner_id: int, now: float
) -> Side:
    """The player's side, or for one who has picked none, a side with room for both."""
    if not table.has_sides:
        raise RefusedError("no-teams")
    await require_place(records, table, partner_id, None, now)
    picked = table.side_of(table.number_of(player_id) or 0)
    kept = await _kept_places(records, table, partner_id, now)
    for side in [picked] if picked else Side:
        coming = sum(invitation.side is side for invitation in kept)
        if room_on(table, side) - coming >= (1 if picked else 2):
            return side
    raise RefusedError("no-room-for-partner")


def partner_place_gone(table: Table, invitation: Invitation) -> bool:
    """Whether its sender has left the side that it offers, or that side has filled up."""
    side, sender = invitation.side, table.seat_of(invitation.sender_id)
    return side is not None and not (sender and sender.side is side and room_on(table, side) > 0)


async def require_place(
    records: Records, table: Table, player_id: int | None, side: Side | None, now: float
) -> None:
    """Room for this player on the side, or with None anywhere, beside what is kept for partners."""
    if side and not table.has_sides:
        raise RefusedError("no-teams")
    own, kept = table.seat_of(player_id), await _kept_places(records, table, player_id, now)
    if side and (own is None or own.side is not side):
        if room_on(table, side) <= 0:
            raise RefusedError("side-full", side=str(side))
        _require_unkept(room_on(table, side), [one for one in kept if one.side is side], now)
    if own is None:
        newcomers = [one for one in kept if not table.number_of(one.recipient_id)]
        _require_unkept(table.setup.rules.players - len(table.seats), newcomers, now)


async def _kept_places(
    records: Records, table: Table, player_id: int | None, now: float
) -> list[Invitation]:
    """For others than this player."""
    return [
        invitation
        for invitation in await _awaited_partners(records, table)
        if invitation.recipient_id != player_id and now < invitation.sent_at + PARTNER_SECONDS
    ]


def _require_unkept(room: int, kept: Sequence[Invitation], now: float) -> None:
    if kept and room <= len(kept):
        wait = min(invitation.sent_at for invitation in kept) + PARTNER_SECONDS - now
        raise RefusedError("kept-for-partner", seconds=int(wait) + 1)


async def _awaited_partners(records: Records, table: Table) -> list[Invitation]:
    """The unanswered invitations to be someone's partner at this table."""
    senders = {seat.player_id for seat in table.seats if seat.side and not seat.computer}
    return [
        invitation
        for sender_id in sorted(senders if table.has_sides else ())
        for invitation in await records.online.invitations.sent_by(sender_id)
        if invitation.table_id == table.id and invitation.side and invitation.answer is None
    ]
