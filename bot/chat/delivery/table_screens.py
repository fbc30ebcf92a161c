"""Which screens a table has, and which of them a change makes stale."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.reachability import Reachability
from bot.chat.delivery.screen_updater import ScreenUpdater
from bot.chat.ui.render_context import NOT_WATCHING, SAID, WATCHING, split_draft
from bot.core.chat_state import KnownChat, Screen
from bot.core.play.presence import Presence
from bot.core.runtime.errors import UnreadableError
from bot.core.store import Records, Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Status, Table


class TableScreens:
    def __init__(self, painter: ScreenUpdater, reach: Reachability, presence: Presence) -> None:
        #: Gives a screen that shows inside a group back to its private chat.
        self.leave_group: Callable[[Transaction, Table, Screen], Awaitable[Screen]] | None = None
        self._updater = painter
        self._presence = presence
        self._visibility = reach.attention
        reach.on_opened.append(self.refresh_chat)

    async def watch(self, tx: Transaction, change: Change) -> None:
        if change.quiet:
            return
        table = change.after
        screens = dict(await tx.screens.of_table(table.id))
        for chat in await _new_audience(tx, change):
            screens.setdefault(chat.id, Screen(table.id, chat.id))
        for screen in screens.values():
            if (viewer := await tx.chats.get(screen.chat_id)) is None:
                continue
            if screen.draft in (WATCHING, NOT_WATCHING) and table.number_of(viewer.player_id):
                # A spectator has been linked to a guest who plays here.
                screen = replace(screen, draft="")
            if screen.draft == NOT_WATCHING:
                continue
            screen = replace(screen, draft=screen.draft.removeprefix(SAID))
            if screen.draft != WATCHING and _turn_changed(change, viewer):
                # The reactions stay open, or Resign could come under the finger.
                screen = replace(screen, draft=split_draft(screen.draft)[0])
            if self._needs_sound(change, viewer):
                screen = replace(screen, reposts=screen.reposts + 1)
            await self._save(tx, table, screen, _priority(table, viewer))
        offering = table if _changes_rematch_offer(change) else None
        while offering and (offering := await tx.tables.by_rematch(offering.id)):
            # Its result says that a rematch is waiting.
            await self.redraw(tx, offering)

    async def repost(
        self, tx: Transaction, table: Table, chat: KnownChat, priority: Priority = Priority.ANSWER
    ) -> None:
        """Show the table in this chat as a new message, and remove the old one."""
        self._back_in_chat(table.id, chat)
        screen = await tx.screens.get(table.id, chat.id) or Screen(table.id, chat.id)
        if screen.shown_in and self.leave_group:
            screen = await self.leave_group(tx, table, screen)
        screen = replace(screen, reposts=screen.reposts + 1)
        await self._save(tx, table, screen, min(priority, _priority(table, chat)))

    async def set_draft(self, tx: Transaction, table: Table, chat: KnownChat, draft: str) -> None:
        screen = await tx.screens.get(table.id, chat.id) or Screen(table.id, chat.id)
        priority = min(Priority.ANSWER, _priority(table, chat))
        await self._save(tx, table, replace(screen, draft=draft), priority)

    async def redraw(self, tx: Transaction, table: Table, chat_id: int | None = None) -> None:
        """For what is no change of the table, and can wait. None is every chat."""
        for screen in list((await tx.screens.of_table(table.id)).values()):
            if chat_id in (None, screen.chat_id) and screen.draft != NOT_WATCHING:
                await self._save(tx, table, screen, Priority.WATCHING)

    async def refresh_chat(self, tx: Transaction, chat: KnownChat) -> None:
        """Redraw what a chat sees, and the lobbies that name its player."""
        marks = [(screen, Priority.ANSWER) for screen in await tx.screens.unsettled(chat.id)]
        for table in await tx.tables.live_of_player(chat.player_id) if chat.player_id else ():
            screens = await tx.screens.of_table(table.id)
            marks += [(screen, Priority.WATCHING) for screen in screens.values()]
        for screen, priority in marks:
            tx.after_commit(partial(self._updater.mark, screen, priority))

    async def refresh(self, tx: Transaction, screens: Iterable[Screen]) -> None:
        """Redraw these, of live tables and finished ones, for a change of a name or a language."""
        for screen in screens:
            with suppress(UnreadableError):
                table = await tx.tables.get(screen.table_id)
                chat = await tx.chats.get(screen.chat_id)
                shown = (chat and chat.open and screen.message_id) or screen.ephemeral_id
                if table and table.is_live:
                    await self._save(tx, table, screen, Priority.WATCHING)
                elif table and shown and (table.status is Status.FINISHED or table.cancelled_by):
                    await self._save(tx, table, screen, Priority.PAST)

    async def tapped(
        self, records: Records, table_id: int, chat: KnownChat, message_id: int
    ) -> None:
        """A button of a screen has been tapped, which may have been a stray copy."""
        self._visibility.saw(chat.id, table_id)
        self._back_in_chat(table_id, chat)
        screen = await records.screens.get(table_id, chat.id)
        if screen is not None and screen.message_id != message_id:
            self._updater.remove_if_stray(table_id, chat.id, message_id)

    async def wake(self, records: Records, player_id: int, table_id: int) -> None:
        """Bring up to date a hand that was not updated while its player was on the web."""
        chat = await records.chats.of_player(player_id)
        if chat is not None and (screen := await records.screens.get(table_id, chat.id)):
            self._updater.mark(screen, Priority.TURN)

    def _back_in_chat(self, table_id: int, chat: KnownChat) -> None:
        if chat.player_id is not None:
            self._presence.leave(chat.player_id, table_id)

    async def _save(
        self, tx: Transaction, table: Table, screen: Screen, priority: Priority
    ) -> None:
        if not table.is_live:
            screen = replace(screen, stale=screen.stale + 1)
        await tx.screens.save(screen)
        tx.after_commit(partial(self._updater.mark, screen, priority))

    def _needs_sound(self, change: Change, chat: KnownChat) -> bool:
        before, table = change.before, change.after
        if before is None:
            return False
        if chat.player_id is None:
            return table.status is Status.FINISHED and before.status is not Status.FINISHED
        if self._presence.is_on_web(chat.player_id, table.id):
            return False
        seat, was = table.seat_of(chat.player_id), before.seat_of(chat.player_id)
        if seat is None or (was is not None and was.left_at is not None):
            return False
        if before.status is Status.LOBBY:
            return table.status is Status.PLAYING
        if was is not None and seat.reminded and not was.reminded:
            return True
        turn_came = seat.turn is not None and _turn_changed(change, chat)
        ended = table.status is not before.status or seat.left_at is not None
        return (turn_came or ended) and self._visibility.is_away(chat.id, table.id)


async def _new_audience(records: Records, change: Change) -> list[KnownChat]:
    """The group for a new table, and every person's private chat at the deal."""
    table, chats = change.after, []
    if change.before is None and table.group_id is not None:
        chats.append(await records.chats.of_group(table.group_id))
    dealt = change.before is None or change.before.status is Status.LOBBY
    if dealt and table.status is Status.PLAYING:
        chats += [await records.chats.of_player(seat.player_id) for seat in table.seats]
    return [chat for chat in chats if chat is not None]


def _changes_rematch_offer(change: Change) -> bool:
    before, table = change.before, change.after
    if before is None or not table.is_rematch:
        return False
    if table.queue != before.queue:
        # Whoever waits may have only an earlier game's result, which tells their place.
        return True
    if before.status is not Status.LOBBY:
        return False
    return table.status is not Status.LOBBY or table.seats != before.seats


def _turn_changed(change: Change, chat: KnownChat) -> bool:
    before, table = change.before, change.after
    if before is None or before.status is not table.status:
        return True
    seat, was = table.seat_of(chat.player_id), before.seat_of(chat.player_id)
    return (seat and seat.turn) != (was and was.turn)


def _priority(table: Table, chat: KnownChat) -> Priority:
    if table.status is not Status.PLAYING:
        return Priority.ANSWER
    seat = table.seat_of(chat.player_id)
    if seat is not None and seat.turn is not None and seat.left_at is None:
        return Priority.TURN
    return Priority.WATCHING if table.version else Priority.ANSWER
