"""The one place where offers lapse: invitations, rematches, and seats that wait in a lobby."""

from dataclasses import replace

from bot.core.notices import InvitationEnded, InvitationLapsed, Notice, Notices, Sanctioned
from bot.core.social import blocks, friends
from bot.core.social.model import Invitation, InvitationAnswer
from bot.core.store import Records, Transaction, Watchers
from bot.core.tables.changes import Change
from bot.core.tables.consent import changed_options, dealt_in, is_timed_game
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.model import Status, Table, TableKind
from bot.core.tables.partners import partner_place_gone
from bot.core.tables.seat_queue import SeatQueues


class Offers:
    def __init__(
        self, lobbies: Lobbies, notices: Notices, seat_queues: SeatQueues | None = None
    ) -> None:
        self._lobbies = lobbies
        self._notices = notices
        #: Told who has just blocked someone.
        self.on_block = Watchers[int]()
        self._seat_queues = seat_queues

    async def watch(self, tx: Transaction, change: Change) -> None:
        if change.before is not None and change.before.status is Status.LOBBY:
            await self._follow_lobby(tx, change.before, change.after)
        if is_timed_game(change.after):
            for player_id in dealt_in(change):
                await self._withdraw_all(tx, player_id)

    async def block(self, tx: Transaction, player_id: int, other_id: int) -> None:
        """Block someone, end their friendship, and withdraw all that either has offered."""
        await blocks.block(tx, player_id, other_id)
        await self._withdraw_between(tx, player_id, other_id)
        await self.on_block.tell(tx, player_id)
        await self._review_queues(tx)

    async def follow_merge(self, tx: Transaction, player_id: int) -> None:
        """The blocks of each of two linked players now hold for the other's offers too."""
        made = await tx.online.blocks.made_by(player_id)
        for other_id in sorted(await tx.online.blocks.either_way(player_id)):
            pair = (player_id, other_id) if other_id in made else (other_id, player_id)
            await self._withdraw_between(tx, *pair)
        await self._review_queues(tx)

    async def follow_sanction(self, tx: Transaction, notice: Notice) -> None:
        if isinstance(notice, Sanctioned):
            await self._review_queues(tx)

    async def _review_queues(self, tx: Transaction) -> None:
        if self._seat_queues:
            await self._seat_queues.review(tx)

    async def _withdraw_between(self, tx: Transaction, player_id: int, other_id: int) -> None:
        """The first of the two has blocked the second."""
        await friends.part(tx, self._notices, player_id, other_id)
        for invitation in await _unanswered(tx, player_id):
            if other_id in (invitation.sender_id, invitation.recipient_id):
                await self.end(tx, invitation, InvitationAnswer.LAPSED)
        for lobby in await _lobbies_of(tx, player_id):
            own, other = lobby.seat_of(player_id), lobby.seat_of(other_id)
            if own is None or other is None:
                continue
            if lobby.kind is TableKind.GROUP and not lobby.public and not own.offered:
                continue
            # A block gives nobody the power to put a seated person off a table.
            leaver = other if other.offered and not own.offered else own
            await self._lobbies.leave(tx, lobby.id, leaver.player_id)

    async def end(
        self, tx: Transaction, invitation: Invitation, answer: InvitationAnswer
    ) -> Invitation:
        """Answer an invitation, and take it off the recipient's screens and its lobby's."""
        invitation = await self._answer(tx, invitation, answer)
        if invitation.side:
            await self._lobbies.redraw(tx, invitation.table_id)
        return invitation

    async def _answer(
        self, tx: Transaction, invitation: Invitation, answer: InvitationAnswer
    ) -> Invitation:
        """By itself, for a lobby that is being saved anyway."""
        invitation = replace(invitation, answer=answer)
        await tx.online.invitations.save(invitation)
        await self._notices.tell(tx, InvitationEnded(invitation.recipient_id, invitation))
        return invitation

    async def _follow_lobby(self, tx: Transaction, before: Table, table: Table) -> None:
        staying = {seat.player_id for seat in table.seats} if table.status is Status.LOBBY else ()
        options_changed = changed_options(before.setup, table.setup)
        for seat in before.seats:
            for invitation in await tx.online.invitations.sent_by(seat.player_id):
                if invitation.table_id != table.id or invitation.answer is not None:
                    continue
                if table.has_seated(invitation.recipient_id):
                    await self._answer(tx, invitation, InvitationAnswer.ACCEPTED)
                elif seat.player_id not in staying or invitation.recipient_id in table.removed:
                    await self._answer(tx, invitation, InvitationAnswer.LAPSED)
                elif options_changed or partner_place_gone(table, invitation):
                    await self._tell_sender(
                        tx, await self._answer(tx, invitation, InvitationAnswer.LAPSED)
                    )

    async def _withdraw_all(self, tx: Transaction, player_id: int) -> None:
        """The person has started a timed game."""
        for invitation in await _unanswered(tx, player_id):
            if invitation.sender_id == player_id:
                await self.end(tx, invitation, InvitationAnswer.LAPSED)
            else:
                await self._tell_sender(tx, await self.end(tx, invitation, InvitationAnswer.LAPSED))
        for lobby in await _lobbies_of(tx, player_id):
            if lobby.is_rematch:
                await self._lobbies.leave(tx, lobby.id, player_id)
            else:
                await self._lobbies.step_away(tx, lobby.id, player_id)

    async def _tell_sender(self, tx: Transaction, invitation: Invitation) -> None:
        """Of a lapse, when they would otherwise go on waiting."""
        recipient = await tx.players.get(invitation.recipient_id)
        await self._notices.tell(tx, InvitationLapsed(invitation.sender_id, invitation, recipient))


async def _unanswered(records: Records, player_id: int) -> list[Invitation]:
    stored = records.online.invitations
    both = await stored.sent_by(player_id) + await stored.sent_to(player_id)
    return [invitation for invitation in both if invitation.answer is None]


async def _lobbies_of(records: Records, player_id: int) -> list[Table]:
    tables = await records.tables.live_of_player(player_id)
    return [table for table in tables if table.status is Status.LOBBY]
