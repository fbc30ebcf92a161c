"""Where a player's screen of a group's table is: in their private chat, or inside the group.

It is one screen either way, so a half-made move goes along with it.
"""

from dataclasses import replace
from functools import partial

from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.ephemeral import EphemeralMessages, Receiver
from bot.chat.delivery.group_hand_updater import GroupHandUpdater
from bot.chat.delivery.outbox import Outbox, OutgoingMessage
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.reachability import Reachability
from bot.chat.delivery.screen_updater import ScreenUpdater
from bot.chat.delivery.turn_calls import TurnCalls
from bot.chat.ui.links import Links
from bot.core.chat_state import KnownChat, Screen
from bot.core.runtime.clock import MINUTE
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Seat, Status, Table, TableKind

#: After this, a result has scrolled away, and cards in its message would not be seen.
IN_SIGHT_SECONDS = 10 * MINUTE


class GroupHands:
    def __init__(
        self,
        service: Service,
        queues: ChatQueues,
        reachability: Reachability,
        outbox: Outbox,
        ephemeral: EphemeralMessages,
        screens: ScreenUpdater,
        links: Links,
    ) -> None:
        self._service = service
        self._reachability = reachability
        self._outbox = outbox
        self._ephemeral = ephemeral
        self._screens = screens
        self.calls = TurnCalls(outbox, links)
        self._updater = GroupHandUpdater(
            service, queues, reachability, ephemeral, screens, self.calls, self._fall_back
        )
        screens.mark_in_group = self._updater.mark
        screens.drawing.offers_group_hands = lambda: ephemeral.available
        ephemeral.on_unavailable.append(self._stop_offering)

    async def is_wanted(self, records: Records, table: Table, own: KnownChat) -> bool:
        """Whether a member of the table's group has chosen to play there, or has no other way."""
        if not self._ephemeral.available or table.group_id is None or own.player_id is None:
            return False
        screen = await records.screens.get(table.id, own.id)
        chosen = (await records.players.get(own.player_id)).preferences.play_in_group
        return chosen or not own.open or (screen is not None and screen.shown_in is not None)

    async def show(
        self, tx: Transaction, table: Table, own: KnownChat, to: Receiver | None
    ) -> None:
        """Move the screen into the group, as a new message if `to` allows one."""
        screen = await self._move_in(tx, table, own)
        self._service.presence.leave(own.player_id or 0, table.id)
        await self._redraw_table(tx, screen)
        if to is None:
            tx.after_commit(partial(self._updater.mark, screen, Priority.TURN))
            return
        await self.calls.withdraw(tx, table, own)
        tx.after_commit(partial(self._updater.send_anew, screen, to._replace(topic=table.topic)))

    async def tapped(
        self,
        tx: Transaction,
        table: Table,
        own: KnownChat,
        to: Receiver,
        message_id: int | None,
        version: int | None,
    ) -> None:
        """The tap shows what the player sees. That is mended even if the tap is then refused."""
        self._reachability.attention.saw(own.id, table.id)
        self._service.presence.leave(own.player_id or 0, table.id)
        screen = await tx.screens.get(table.id, own.id)
        if screen is None or screen.shown_in is None:
            await self.show(tx, table, own, to)
        elif message_id is None or screen.ephemeral_id != message_id:
            self._updater.send_anew(screen, to._replace(topic=table.topic))
        elif version not in (None, table.version):
            self._updater.edit_again(screen)

    async def leave_group(self, tx: Transaction, table: Table, screen: Screen) -> Screen:
        """The player has asked for the table in private, which is remembered."""
        own = await tx.chats.get(screen.chat_id)
        if own is not None and own.player_id is not None:
            await self._service.profiles.choose(tx, own.player_id, "play_in_group", "off")
            await self.calls.withdraw(tx, table, own)
        return await self._move_out(tx, screen)

    async def watch(self, tx: Transaction, change: Change) -> None:
        """It comes before the watcher that marks screens, and so decides where the deal goes."""
        before, table = change.before, change.after
        if table.group_id is None or change.quiet:
            return
        dealt = table.status is Status.PLAYING and (not before or before.status is Status.LOBBY)
        for player_id in _asked(before) - _asked(table):
            if answered := await tx.chats.of_player(player_id):
                await self.calls.withdraw(tx, table, answered)
        for seat in table.seats:
            own = None if seat.computer else await tx.chats.of_player(seat.player_id)
            if own is None:
                continue
            screen = await tx.screens.get(table.id, own.id)
            if screen is None and dealt and await self._follows_into(tx, table, own):
                await self._move_in(tx, table, own)
            elif screen is not None and screen.shown_in and before is not None:
                await self._follow_turn(tx, before.seat_of(seat.player_id), table, own, screen)

    async def member_left(self, tx: Transaction, group: KnownChat, own: KnownChat) -> None:
        """They can no longer see a hand there, so their games and rematches go on in private."""
        self._reachability.gone(group, own.id)
        for screen in await tx.screens.in_chat(own.id):
            if screen.shown_in == group.id:
                await self._fall_back(tx, screen)

    async def remove_all(self, tx: Transaction, player_id: int) -> None:
        """Nothing will keep an erased player's hands up to date."""
        own = await tx.chats.of_player(player_id)
        for screen in await tx.screens.in_chat(own.id) if own else ():
            self._delete_message(tx, screen)

    async def _follow_turn(
        self, tx: Transaction, was: Seat | None, table: Table, own: KnownChat, screen: Screen
    ) -> None:
        """Call the player before their time runs out, and take a call back once it is over."""
        seat = table.seat_of(own.player_id)
        if seat is None or was is None or was.turn is None:
            return
        on_web = self._service.presence.is_on_web(own.player_id, table.id)
        if seat.turn != was.turn or not table.is_live:
            if was.reminded or screen.ephemeral_id is None:
                await self.calls.withdraw(tx, table, own)
        elif seat.reminded and not was.reminded and not on_web:
            await self.calls.for_clock(tx, table, own)

    async def _follows_into(self, tx: Transaction, table: Table, own: KnownChat) -> bool:
        """For someone who is dealt in without a tap in the group. A link can seat a stranger."""
        if table.kind is TableKind.TOURNAMENT or not await self.is_wanted(tx, table, own):
            return False
        group = await tx.chats.of_group(table.group_id or 0)
        played_here = group and any(
            s.shown_in == group.id for s in await tx.screens.in_chat(own.id)
        )
        return bool(played_here or self._reachability.mentionable(table.group_id or 0, own))

    async def _move_in(self, tx: Transaction, table: Table, own: KnownChat) -> Screen:
        group = await tx.chats.of_group(table.group_id or 0)
        group_id = group.id if group else None
        screen = await tx.screens.get(table.id, own.id) or Screen(table.id, own.id)
        if screen.message_id is not None:
            await self._outbox.write(tx, own.id, OutgoingMessage(message_id=screen.message_id))
        message_id = screen.ephemeral_id or await self._take_over_result(tx, table, own, group_id)
        screen = replace(screen, message_id=None, shown_in=group_id, ephemeral_id=message_id)
        await tx.screens.save(screen := replace(screen, reposts=screen.reposts + 1))
        return screen

    async def _take_over_result(
        self, tx: Transaction, table: Table, own: KnownChat, group_id: int | None
    ) -> int | None:
        """An earlier game's message serves again: a bot that is no admin cannot just send one."""
        since = self._service.clock.now() - IN_SIGHT_SECONDS
        for screen in await tx.screens.in_chat(own.id):
            if screen.shown_in != group_id or screen.ephemeral_id is None:
                continue
            old = await tx.tables.get(screen.table_id)
            if old is None or not old.is_live:
                await tx.screens.remove(screen)
                if old and old.topic == table.topic and old.active_at > since:
                    return screen.ephemeral_id
                self._delete_message(tx, screen)
        return None

    async def _move_out(self, tx: Transaction, screen: Screen) -> Screen:
        self._delete_message(tx, screen)
        await self._redraw_table(tx, screen)
        return replace(screen, shown_in=None, ephemeral_id=None)

    async def _fall_back(self, tx: Transaction, drawn: Screen) -> None:
        """The group cannot show it, or need not. A game goes on in private; all else just goes."""
        screen = await tx.screens.get(drawn.table_id, drawn.chat_id)
        table, own = await tx.tables.get(drawn.table_id), await tx.chats.get(drawn.chat_id)
        if screen is None or screen.shown_in is None or table is None or own is None:
            return
        screen = await self._move_out(tx, screen)
        just_over = self._service.clock.now() - table.active_at < MINUTE and table.deal_hash
        await self.calls.withdraw(tx, table, own)
        if table.number_of(own.player_id) and (table.status is Status.PLAYING or just_over):
            await tx.screens.save(screen)
            tx.after_commit(partial(self._screens.mark, screen, Priority.TURN))
        else:
            await tx.screens.remove(screen)

    async def _stop_offering(self, tx: Transaction) -> None:
        for screen in await tx.screens.unsettled():
            if screen.shown_in or screen.chat_id < 0:
                tx.after_commit(partial(self._screens.mark, screen, Priority.ANSWER))

    async def _redraw_table(self, tx: Transaction, screen: Screen) -> None:
        """A lobby names those whom their cards could not reach."""
        if in_group := await tx.screens.get(screen.table_id, screen.shown_in or 0):
            tx.after_commit(partial(self._screens.mark, in_group, Priority.WATCHING))

    def _delete_message(self, tx: Transaction, screen: Screen) -> None:
        if screen.shown_in and screen.ephemeral_id is not None and self._ephemeral.available:
            where = screen.shown_in, screen.chat_id, screen.ephemeral_id
            tx.after_commit(partial(self._ephemeral.change, *where, None))


def _asked(table: Table | None) -> set[int]:
    """Those whom a lobby is asking whether they are still there."""
    return (
        {seat.player_id for seat in table.seats if seat.asked and table.is_live} if table else set()
    )
