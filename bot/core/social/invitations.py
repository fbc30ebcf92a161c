"""Asking a friend or an earlier opponent to a table."""

from math import ceil

from bot.core.groups.bans import require_not_banned
from bot.core.notices import Declined, Invited, Notices
from bot.core.runtime.clock import HOUR, MINUTE, Clock
from bot.core.runtime.errors import RefusedError
from bot.core.social.blocks import require_acquaintance
from bot.core.social.model import Invitation, InvitationAnswer
from bot.core.social.offers import Offers
from bot.core.store import Records, Transaction
from bot.core.tables.admission import require_may_approach, require_seat_for
from bot.core.tables.changes import require_table
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.model import Status, Table
from bot.core.tables.partners import side_for_partner
from bot.core.tables.rule_sets import SET, with_choice

INVITATIONS_AN_HOUR = 20
#: How long the same person cannot be asked again, by their last answer.
PAUSES = {
    None: 10 * MINUTE,
    InvitationAnswer.DECLINED: HOUR,
    InvitationAnswer.ACCEPTED: 0,
    InvitationAnswer.LAPSED: 0,
}


class Invitations:
    def __init__(self, lobbies: Lobbies, notices: Notices, clock: Clock) -> None:
        self._lobbies = lobbies
        self._notices = notices
        self._offers = Offers(lobbies, notices)
        self._clock = clock

    async def send(
        self,
        tx: Transaction,
        sender_id: int,
        recipient_id: int,
        table_id: int | None = None,
        *,
        partner: bool = False,
        classic: bool = False,
    ) -> Invitation:
        """Invite to a lobby where the sender sits, or else to a new table for two.

        A `partner` is asked to the sender's side of a team table, where a place is kept a while.
        A new one is for two against two.
        """
        await require_acquaintance(tx, sender_id, recipient_id)
        await require_may_approach(tx, sender_id, recipient_id)
        muted = (await tx.players.get(recipient_id)).preferences.mute_invitations
        # One answer for both, so that a block is not given away.
        if muted or recipient_id in await tx.online.blocks.either_way(sender_id):
            raise RefusedError("invitations-off")
        await self._require_pace(tx, sender_id, recipient_id)
        if table_id is None and partner:
            setup = with_choice(self._lobbies.default_setup, SET, "teams")
            table = await self._lobbies.open(tx, sender_id, setup)
        elif table_id is None:
            table = await self._lobbies.open_private(tx, sender_id, classic=classic)
        else:
            table = await _table_to_share(tx, table_id, sender_id, recipient_id)
        now, side = self._clock.now(), None
        if partner:
            side = await side_for_partner(tx, table, sender_id, recipient_id, now)
            table = await self._lobbies.pick_side(tx, table.id, sender_id, side)
        invitation = Invitation(0, table.id, sender_id, recipient_id, now, side=side)
        invitation = await tx.online.invitations.add(invitation)
        sender = await tx.players.get(sender_id)
        await self._notices.tell(tx, Invited(recipient_id, invitation, sender, table))
        return invitation

    async def accept(self, tx: Transaction, invitation_id: int, player_id: int) -> Table:
        invitation = await _received(tx, invitation_id, player_id)
        table = await require_table(tx, invitation.table_id)
        if invitation.answer is InvitationAnswer.LAPSED and table.status is Status.LOBBY:
            raise RefusedError("invitation-gone")
        await require_not_banned(tx, table, player_id)
        await self._offers.end(tx, invitation, InvitationAnswer.ACCEPTED)
        if invitation.side and table.has_sides:
            return await self._lobbies.pick_side(tx, table.id, player_id, invitation.side)
        return await self._lobbies.join(tx, table.id, player_id)

    async def decline(
        self, tx: Transaction, invitation_id: int, player_id: int, *, block: bool = False
    ) -> None:
        invitation = await _received(tx, invitation_id, player_id)
        if invitation.answer is None:
            invitation = await self._offers.end(tx, invitation, InvitationAnswer.DECLINED)
            recipient = await tx.players.get(player_id)
            await self._notices.tell(tx, Declined(invitation.sender_id, invitation, recipient))
        if block:
            await self._offers.block(tx, player_id, invitation.sender_id)

    async def pending(self, records: Records, player_id: int) -> list[Invitation]:
        """The unanswered ones whose lobby is still open."""
        barred, pending = await records.online.blocks.either_way(player_id), []
        for invitation in await records.online.invitations.sent_to(player_id):
            if invitation.answer is None and invitation.sender_id not in barred:
                table = await records.tables.get(invitation.table_id)
                if table and table.status is Status.LOBBY and not table.has_seated(player_id):
                    pending.append(invitation)
        return pending

    async def _require_pace(self, records: Records, sender_id: int, recipient_id: int) -> None:
        now, sent = self._clock.now(), await records.online.invitations.sent_by(sender_id)
        if sum(one.sent_at > now - HOUR for one in sent) >= INVITATIONS_AN_HOUR:
            raise RefusedError("invitation-limit", limit=INVITATIONS_AN_HOUR)
        for one in sent:
            wait = one.sent_at + PAUSES[one.answer] - now
            if one.recipient_id == recipient_id and wait > 0:
                raise RefusedError("invited-lately", minutes=ceil(wait / MINUTE))


async def _table_to_share(
    records: Records, table_id: int, sender_id: int, recipient_id: int
) -> Table:
    table = await require_table(records, table_id)
    if not table.has_seated(sender_id):
        raise RefusedError("not-seated")
    if table.has_seated(recipient_id):
        raise RefusedError("invitee-seated")
    if recipient_id in table.removed:
        raise RefusedError("invitee-removed")
    if recipient_id in table.waiting:
        raise RefusedError("table-full" if table.is_live else "table-closed")
    require_seat_for(table, recipient_id)
    return table


async def _received(records: Records, invitation_id: int, player_id: int) -> Invitation:
    invitation = await records.online.invitations.get(invitation_id)
    if invitation is None or invitation.recipient_id != player_id:
        raise RefusedError("invitation-gone")
    return invitation
