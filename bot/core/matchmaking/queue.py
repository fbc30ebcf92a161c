"""The quick match: a stored queue that pairs two people by variant and rating."""

from dataclasses import replace
from math import ceil
from random import Random

from bot.core.matchmaking.model import COMPUTER_OFFER_SECONDS, Ticket
from bot.core.notices import Notices, SearchEnd, SearchEnded, Waiting
from bot.core.ratings.skill import Rating
from bot.core.runtime.clock import DAY, MINUTE, Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.scheduler import FAULT_RETRY_SECONDS, ScheduledJob, Scheduler, succeeds
from bot.core.store import Records, Store, Transaction
from bot.core.tables.admission import has_room, require_public_play, require_room_for
from bot.core.tables.changes import Change
from bot.core.tables.consent import dealt_in
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.model import Seat, Status, Table, TableKind
from bot.core.tables.seating import order_of_play
from engine import Variant

PATIENCE_SECONDS = 3 * MINUTE
FIRST_REACH = 200
REACH_PER_SECOND = 40
#: A ticket is looked at again after these waits, and then at every multiple of the last.
LOOKS = (5, 10, COMPUTER_OFFER_SECONDS, 30)

NO_SHOWS_IN_A_DAY = 3
CLOSED_SECONDS = 10 * MINUTE
#: Keeps the question cheap for a player with thousands of games.
GAMES_LOOKED_AT = 300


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
        self._store = store
        self._lobbies = lobbies
        self._notices = notices
        self._scheduler = scheduler
        self._clock = clock
        self._random = random

    async def enter(
        self,
        tx: Transaction,
        player_id: int,
        variant: Variant | None = None,
        *,
        patience: float = PATIENCE_SECONDS,
    ) -> Ticket | Table:
        """The table, if an opponent was waiting. Entering again keeps the place."""
        for table in await tx.tables.live_of_player(player_id):
            if table.kind is TableKind.QUICK and table.status is Status.PLAYING:
                raise RefusedError("already-playing", table=table.id)
        await require_public_play(tx, player_id)
        await require_room_for(tx, player_id)
        await require_queue_open(tx, player_id, self._clock.now())
        variant = variant or (await tx.players.get(player_id)).preferences.variant
        points = (await tx.online.ratings.get(player_id, variant) or Rating()).points
        now, old = self._clock.now(), await tx.online.tickets.get(player_id)
        joined_at = old.joined_at if old and old.variant is variant else now
        note = old.note if old else ""
        ticket = Ticket(player_id, variant, points, joined_at, patience, now, now, note)
        return await self._pair(tx, ticket) or await self._keep(tx, ticket)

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
        return await self._end(tx, player_id, SearchEnd.CANCELLED)

    async def drop(self, tx: Transaction, player_id: int) -> None:
        """The interface knows that the person is gone."""
        await self._end(tx, player_id, SearchEnd.AWAY)

    async def play_computer(
        self, tx: Transaction, player_id: int, *, classic: bool = False
    ) -> Table:
        """Take the offer. Refused once the search is over, so that it gives no second game."""
        ticket = await tx.online.tickets.get(player_id)
        if ticket is None:
            raise RefusedError("not-searching")
        level = (await tx.players.get(player_id)).preferences.computer_level
        return await self._lobbies.against_computer(
            tx, player_id, level, ticket.variant, 2, classic=classic
        )

    async def watch(self, tx: Transaction, change: Change) -> None:
        """Whoever is dealt cards, at any table, stops searching."""
        for player_id in dealt_in(change):
            await self._end(tx, player_id, SearchEnd.SEATED, change.after)

    async def run_due(self) -> float | None:
        for player_id in await self._store.read.online.tickets.due_ids(self._clock.now()):
            if not await succeeds(self._recheck(player_id), "quick match"):
                await self._postpone(player_id)
        return await self._store.read.online.tickets.next_wake()

    async def _recheck(self, player_id: int) -> None:
        async with self._store.transaction() as tx:
            if (ticket := await tx.online.tickets.get(player_id)) is None:
                return
            if ticket.away_at <= self._clock.now():
                await self._end(tx, player_id, SearchEnd.AWAY)
            elif not await has_room(tx, player_id):
                await self._end(tx, player_id, SearchEnd.SEATED)
            elif not await self._pair(tx, ticket):
                await self._notices.tell(tx, Waiting(player_id, await self._keep(tx, ticket)))

    async def _postpone(self, player_id: int) -> None:
        """After a fault. No notice is given, since that may be what fails."""
        now = self._clock.now()
        async with self._store.transaction() as tx:
            ticket = await tx.online.tickets.get(player_id)
            if ticket is None or ticket.away_at <= now:
                await tx.online.tickets.remove(player_id)
            else:
                await tx.online.tickets.save(replace(ticket, wake_at=now + FAULT_RETRY_SECONDS))

    async def _pair(self, tx: Transaction, ticket: Ticket) -> Table | None:
        other = await self._opponent(tx, ticket)
        if other is None:
            return None
        pair = (other, ticket)
        for one in pair:
            await tx.online.tickets.remove(one.player_id)
        seats = order_of_play([Seat(one.player_id) for one in pair], (), self._random)
        setup = self._lobbies.default_setup.with_variant(ticket.variant)
        table = await self._lobbies.deal_to(tx, seats, setup, TableKind.QUICK, public=True)
        for one in pair:
            await self._notices.tell(tx, SearchEnded(one.player_id, one, SearchEnd.MATCHED, table))
        return table

    async def _opponent(self, tx: Transaction, ticket: Ticket) -> Ticket | None:
        """The nearest in rating within the range of whichever of the two has waited longer."""
        now = self._clock.now()
        barred = {ticket.player_id, *await tx.online.blocks.either_way(ticket.player_id)}
        waiting = await tx.online.tickets.of_variant(ticket.variant)
        for other in sorted(waiting, key=lambda t: (abs(t.points - ticket.points), t.joined_at)):
            gap = FIRST_REACH + REACH_PER_SECOND * max(ticket.waited(now), other.waited(now))
            if (
                other.player_id not in barred
                and other.away_at > now
                and abs(other.points - ticket.points) <= gap
                and await has_room(tx, other.player_id)
            ):
                return other
        return None

    async def _keep(self, tx: Transaction, ticket: Ticket) -> Ticket:
        waited = ticket.waited(self._clock.now())
        check = next((s for s in LOOKS if s > waited), (waited // LOOKS[-1] + 1) * LOOKS[-1])
        kept = replace(ticket, wake_at=min(ticket.joined_at + check, ticket.away_at))
        await tx.online.tickets.save(kept)
        tx.after_commit(lambda: self._scheduler.wake_by(kept.wake_at))
        return kept

    async def _end(
        self, tx: Transaction, player_id: int, reason: SearchEnd, table: Table | None = None
    ) -> bool:
        ticket = await tx.online.tickets.get(player_id)
        if ticket is not None:
            await tx.online.tickets.remove(player_id)
            await self._notices.tell(tx, SearchEnded(player_id, ticket, reason, table))
        return ticket is not None


async def require_queue_open(records: Records, player_id: int, now: float) -> None:
    times = await records.online.history.losses_without_a_move(player_id, GAMES_LOOKED_AT)
    latest = max(times, default=0)
    rest = latest + CLOSED_SECONDS - now
    if rest > 0 and sum(latest - time < DAY for time in times) >= NO_SHOWS_IN_A_DAY:
        raise RefusedError("queue-closed", minutes=ceil(rest / MINUTE))
