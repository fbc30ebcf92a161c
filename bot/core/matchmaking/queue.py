"""The quick match: stored searches, which find each other and public tables."""

from dataclasses import replace
from random import Random

from bot.core.matchmaking.admission import require_may_search
from bot.core.matchmaking.alerts import Alerts
from bot.core.matchmaking.model import Question, Ticket, Wish
from bot.core.matchmaking.pairing import points_of
from bot.core.matchmaking.pool import QUESTION_SECONDS, SearchPool
from bot.core.notices import Notices, SearchEnd, Waiting
from bot.core.runtime.clock import MINUTE, Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.scheduler import FAULT_RETRY_SECONDS, ScheduledJob, Scheduler, succeeds
from bot.core.store import Store, Transaction
from bot.core.tables.admission import has_room
from bot.core.tables.changes import Change
from bot.core.tables.consent import dealt_in
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.model import Status, Table
from engine import Variant

PATIENCE_SECONDS = 3 * MINUTE


class Queue(ScheduledJob):
    def __init__(
        self,
        store: Store,
        lobbies: Lobbies,
        notices: Notices,
        scheduler: Scheduler,
        clock: Clock,
        random: Random,
    ) -> None:
        self.alerts = Alerts(notices, clock)
        self._store = store
        self._lobbies = lobbies
        self._notices = notices
        self._clock = clock
        self._pool = SearchPool(lobbies, self.alerts, notices, scheduler, clock, random)

    async def enter(
        self,
        tx: Transaction,
        player_id: int,
        variant: Variant | None = None,
        *,
        patience: float = PATIENCE_SECONDS,
        wish: Wish | None = None,
    ) -> Ticket | Table:
        """The table, if one was to be had. Entering again keeps the place."""
        now, old = self._clock.now(), await tx.online.tickets.get(player_id)
        await require_may_search(tx, player_id, now)
        if old is None:
            self._lobbies.admit_new_game()
        variant = variant or (await tx.players.get(player_id)).preferences.variant
        variants = wish.variants if wish else (variant,)
        variant = variant if variant in variants else variants[0]
        ratings = tuple([await points_of(tx, player_id, one) for one in variants])
        joined_at = old.joined_at if old and set(old.wanted.variants) & set(variants) else now
        points, note = ratings[variants.index(variant)], old.note if old else ""
        ticket = Ticket(
            player_id, variant, points, joined_at, patience, now, now, note, wish, ratings
        )
        await self.alerts.withdraw(tx, player_id, only_told=True)
        found = await self._pool.search(tx, ticket)
        if old:
            await self._pool.review_questions(tx)
        if old and old.in_background and isinstance(found, Ticket):
            await self._notices.tell(tx, Waiting(player_id, found))
        return found

    async def renew(self, tx: Transaction, player_id: int) -> Ticket | None:
        """A sign of life. None if the player is not waiting."""
        ticket = await tx.online.tickets.get(player_id)
        if ticket is not None:
            ticket = replace(ticket, seen_at=self._clock.now())
            await tx.online.tickets.save(ticket)
        return ticket

    async def annotate(self, tx: Transaction, player_id: int, note: str) -> None:
        if ticket := await tx.online.tickets.get(player_id):
            await tx.online.tickets.save(replace(ticket, note=note))

    async def cancel(self, tx: Transaction, player_id: int) -> bool:
        """Whether the player was waiting."""
        return await self._pool.end(tx, player_id, SearchEnd.CANCELLED)

    async def drop(self, tx: Transaction, player_id: int) -> None:
        """The interface knows that the person is gone."""
        await self._pool.end(tx, player_id, SearchEnd.AWAY)

    async def play_computer(
        self, tx: Transaction, player_id: int, *, classic: bool = False, meanwhile: bool = False
    ) -> Table:
        """Take the offer, once. With `meanwhile` the search goes on."""
        ticket = await _require_ticket(tx, player_id)
        for table in await tx.tables.live_of_player(player_id) if ticket.in_background else ():
            if meanwhile and _lone_player(table) and table.active_at >= ticket.joined_at:
                return table
        await tx.online.tickets.save(replace(ticket, wish=ticket.wanted if meanwhile else None))
        level = (await tx.players.get(player_id)).preferences.computer_level
        return await self._lobbies.against_computer(
            tx, player_id, level, ticket.variant, 2, classic=classic
        )

    async def accept(self, tx: Transaction, player_id: int) -> Ticket | Table:
        """Yes to the question. A ticket without a question means that the others have gone."""
        ticket, now = await _require_ticket(tx, player_id), self._clock.now()
        if ticket.question is None:
            return ticket
        await require_may_search(tx, player_id, now)
        question = Question(ticket.question.game, now + QUESTION_SECONDS, accepted=True)
        return await self._pool.search_again(
            tx, ticket, replace(ticket, question=question, seen_at=now)
        )

    async def watch(self, tx: Transaction, change: Change) -> None:
        before, table = change.before, change.after
        lone_id = _lone_player(table)
        for player_id in dealt_in(change):
            if player_id != lone_id or not await self._pool.send_to_background(tx, player_id):
                await self._pool.end(tx, player_id, SearchEnd.SEATED, table)
        if lone_id and before and _has_moved(before, table, lone_id):
            await self._pool.send_to_background(tx, lone_id)
        if any(one and one.public and one.status is Status.LOBBY for one in (before, table)):
            await self._pool.follow_lobby(tx, change)

    async def follow_block(self, tx: Transaction, player_id: int) -> None:
        await self._pool.review_questions(tx)

    async def resume(self) -> None:
        """Nobody could answer meanwhile, so each open question is put again if it still holds."""
        for stored in await self._store.read.online.tickets.all():
            if stored.question:
                async with self._store.transaction() as tx:
                    if ticket := await tx.online.tickets.get(stored.player_id):
                        ticket = replace(ticket, question=None, wake_at=self._clock.now())
                        await tx.online.tickets.save(ticket)
                        await self._notices.tell(tx, Waiting(ticket.player_id, ticket))

    async def run_due(self) -> float | None:
        for player_id in await self._store.read.online.tickets.due_ids(self._clock.now()):
            if not await succeeds(self._recheck(player_id), "quick match"):
                await self._postpone(player_id)
        return await self._store.read.online.tickets.next_wake()

    async def _recheck(self, player_id: int) -> None:
        async with self._store.transaction() as tx:
            if (ticket := await tx.online.tickets.get(player_id)) is None:
                return
            now, question = self._clock.now(), ticket.question
            timed_out = question is not None and question.until <= now
            if ticket.away_at <= now:
                await self._pool.end(tx, player_id, SearchEnd.AWAY)
            elif not await has_room(tx, player_id):
                await self._pool.end(tx, player_id, SearchEnd.SEATED)
            elif timed_out and not ticket.is_ready:
                await self._pool.end(tx, player_id, SearchEnd.UNANSWERED)
            else:
                await self._pool.search_again(
                    tx, ticket, replace(ticket, question=None) if timed_out else ticket
                )

    async def _postpone(self, player_id: int) -> None:
        """After a fault. No notice is given, since that may be what fails."""
        now = self._clock.now()
        async with self._store.transaction() as tx:
            ticket = await tx.online.tickets.get(player_id)
            if ticket is None or ticket.away_at <= now:
                await tx.online.tickets.remove(player_id)
            else:
                await tx.online.tickets.save(replace(ticket, wake_at=now + FAULT_RETRY_SECONDS))


async def _require_ticket(tx: Transaction, player_id: int) -> Ticket:
    if (ticket := await tx.online.tickets.get(player_id)) is None:
        raise RefusedError("not-searching")
    return ticket


def _lone_player(table: Table) -> int | None:
    """The one person in a game against computers, which has no clock and so can wait."""
    if table.status is not Status.PLAYING or table.setup.turn_seconds:
        return None
    people = [seat.player_id for seat in table.seats if not seat.computer]
    return people[0] if len(people) == 1 else None


def _has_moved(before: Table, table: Table, player_id: int) -> bool:
    seat = before.seat_of(player_id)
    return seat is not None and seat.turn is not None and table.version > before.version
