"""Writing, confirming and stopping an announcement, and who gets it when."""

import asyncio
from dataclasses import replace

from bot.core.announcements.model import ANY_LANGUAGE, TEXT_LENGTH, Announcement, AnnouncementStatus
from bot.core.runtime.clock import DAY, MINUTE, Clock
from bot.core.runtime.errors import RefusedError, if_readable
from bot.core.store import Records, Transaction
from bot.core.tables.model import Status

#: A game with no move for so long is a slow one, and a message between turns disturbs nobody.
SLOW_GAME_SECONDS = 5 * MINUTE
#: For so long after the start it waits for those who are playing.
LONGEST_WAIT = DAY


class Announcements:
    def __init__(self, clock: Clock) -> None:
        #: Set when one has been confirmed. Whoever sends them clears it.
        self.confirmed = asyncio.Event()
        self._clock = clock

    async def write(
        self, tx: Transaction, author_id: int, text: str, draft_id: int, language: str
    ) -> Announcement:
        """Each change makes a new draft, so a button confirms only what was shown with it.

        With a `draft_id` of 0 it starts from nothing.
        """
        if not (text := text.strip()):
            raise RefusedError("announcement-text")
        if len(text) > TEXT_LENGTH:
            raise RefusedError("announcement-length", length=len(text), limit=TEXT_LENGTH)
        earlier = (await self.draft(tx, draft_id)).texts if draft_id else {ANY_LANGUAGE: text}
        texts = {**earlier, language: text}
        return await tx.online.announcements.add_draft(author_id, texts, self._clock.now())

    async def draft(self, records: Records, draft_id: int) -> Announcement:
        draft = await records.online.announcements.get(draft_id)
        if draft is None or draft.status is not AnnouncementStatus.DRAFT:
            raise RefusedError("announcement-draft")
        return draft

    async def confirm(self, tx: Transaction, draft_id: int, operator: int) -> Announcement:
        rows, draft = tx.online.announcements, await self.draft(tx, draft_id)
        if await rows.sending():
            raise RefusedError("announcement-busy")
        await rows.queue_audience()
        started = replace(
            draft,
            status=AnnouncementStatus.SENDING,
            total=await rows.waiting(),
            dated_at=self._clock.now(),
            sent_by=operator,
        )
        await rows.save(started)
        tx.after_commit(self.confirmed.set)
        return started

    async def stop(self, tx: Transaction, announcement_id: int, operator: int) -> None:
        rows = tx.online.announcements
        if (sending := await rows.sending()) is None or sending.id != announcement_id:
            raise RefusedError("announcement-over")
        await rows.clear_queue()
        status, now = AnnouncementStatus.STOPPED, self._clock.now()
        await rows.save(replace(sending, status=status, stopped_by=operator, stopped_at=now))

    async def finish_if_done(self, tx: Transaction) -> Announcement | None:
        rows = tx.online.announcements
        if (sending := await rows.sending()) is None or await rows.next_waiting(0):
            return None
        await rows.save(finished := replace(sending, status=AnnouncementStatus.FINISHED))
        return finished

    async def take(self, tx: Transaction, player_id: int) -> Announcement | None:
        """What to send to this player now, if anything. One who is playing stays in the queue.

        It counts as sent from this commit on, so that no crash can have it sent twice.
        """
        rows = tx.online.announcements
        if (sending := await rows.sending()) is None:
            return None
        chat, player = await tx.chats.of_player(player_id), await tx.players.get(player_id)
        wanted = chat is not None and chat.open and not player.preferences.mute_announcements
        if wanted and await self._is_playing(tx, player_id):
            if self._clock.now() < sending.dated_at + LONGEST_WAIT:
                return None
            wanted = False
        if not await rows.unqueue(player_id) or not wanted:
            return None
        await rows.count(sending.id, sent=1)
        return sending

    async def put_back(self, tx: Transaction, announcement_id: int, player_id: int) -> None:
        """For a send that certainly did not arrive, and is worth another try."""
        rows = tx.online.announcements
        if (sending := await rows.sending()) and sending.id == announcement_id:
            await rows.queue(player_id)

    async def _is_playing(self, records: Records, player_id: int) -> bool:
        for table_id in await records.online.accounts.live_table_ids(player_id):
            table = await if_readable(records.tables.get(table_id))
            seat = table.seat_of(player_id) if table and table.status is Status.PLAYING else None
            if table and seat and seat.left_at is None:
                brisk = self._clock.now() < table.active_at + SLOW_GAME_SECONDS
                if brisk or seat.turn is not None:
                    return True
        return False
