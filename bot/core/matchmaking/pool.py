"""What becomes of a search: it waits, is asked about a game, gets a seat, or ends."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from bot.core.matchmaking.alerts import Alerts
from bot.core.matchmaking.model import COMPUTER_OFFER_SECONDS, Question, Ticket
from bot.core.matchmaking.pairing import GameFinder, PossibleGame, game_offered
from bot.core.notices import Notices, OpponentFound, SearchEnd, SearchEnded, Waiting
from bot.core.runtime.clock import Clock
from bot.core.runtime.scheduler import Scheduler
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.model import Seat, Status, Table, TableKind
from bot.core.tables.seating import order_of_play

#: A ticket is looked at again after these waits, and then at every multiple of the last.
LOOKS = (5, 10, COMPUTER_OFFER_SECONDS, 30)
QUESTION_SECONDS = 20
#: A host who has just changed an option may be about to change the next.
CHOOSING_SECONDS = 10


class SearchPool:
    def __init__(
        self,
        lobbies: Lobbies,
        alerts: Alerts,
        notices: Notices,
        scheduler: Scheduler,
        clock: Clock,
        random: Random,
    ) -> None:
        self._lobbies = lobbies
        self._alerts = alerts
        self._notices = notices
        self._scheduler = scheduler
        self._clock = clock
        self._random = random

    async def search(self, tx: Transaction, ticket: Ticket) -> Ticket | Table:
        now = self._clock.now()
        match = await GameFinder(tx, ticket, self._lobbies.default_setup, now).best_match()
        if match is None:
            kept = await self._keep(tx, replace(ticket, question=None, awaits_answer=False))
            await self._alerts.announce(tx, kept.player_id, kept.games)
            return kept
        if match.is_ready:
            return await self._start(tx, match)
        kept = await self._keep(tx, replace(ticket, awaits_answer=True))
        for one in match.tickets:
            if one.in_background and one.question is None:
                question = Question(match.game, now + QUESTION_SECONDS)
                is_own = one.player_id == ticket.player_id
                asked = await self._keep(tx, replace(one, question=question))
                await self._notices.tell(tx, OpponentFound(one.player_id, asked))
                kept = asked if is_own else kept
        return kept

    async def search_again(self, tx: Transaction, shown: Ticket, ticket: Ticket) -> Ticket | Table:
        """`shown` is the ticket as the person last saw it. In the background only news is told."""
        found = await self.search(tx, ticket)
        if isinstance(found, Ticket) and (
            not found.in_background or found.question != shown.question
        ):
            missed = shown.question is not None and found.question is None
            await self._notices.tell(tx, Waiting(found.player_id, found, missed))
        return found

    async def _start(self, tx: Transaction, match: PossibleGame) -> Table:
        for one in match.tickets:
            await tx.online.tickets.remove(one.player_id)
            await self._alerts.withdraw(tx, one.player_id)
        table = await self._seat(tx, match)
        for one in match.tickets:
            await self._notices.tell(tx, SearchEnded(one.player_id, one, SearchEnd.MATCHED, table))
        await self.review_questions(tx)
        return table

    async def send_to_background(self, tx: Transaction, player_id: int) -> bool:
        """The person is playing the computer. False if they have no search that can go on."""
        ticket = await tx.online.tickets.get(player_id)
        if ticket is None or ticket.wish is None:
            return False
        kept = replace(ticket, in_background=True, seen_at=self._clock.now())
        await tx.online.tickets.save(kept)
        if not ticket.in_background:
            await self._notices.tell(tx, Waiting(player_id, kept))
        return True

    async def follow_lobby(self, tx: Transaction, change: Change) -> None:
        """Searches look at it in a transaction of their own, after the host has seen it."""
        before, table = change.before, change.after
        if game := game_offered(table, self._lobbies.default_setup):
            delay = CHOOSING_SECONDS if before and before.setup != table.setup else 0
            await self._wake(tx, lambda ticket: game in ticket.games, delay)
            await self._alerts.announce(tx, table.host_id, [game], table)
        await self.review_questions(tx)

    async def end(
        self, tx: Transaction, player_id: int, reason: SearchEnd, table: Table | None = None
    ) -> bool:
        ticket = await tx.online.tickets.get(player_id)
        if ticket is not None:
            await tx.online.tickets.remove(player_id)
            await self._notices.tell(tx, SearchEnded(player_id, ticket, reason, table))
            await self.review_questions(tx)
        return ticket is not None

    async def review_questions(self, tx: Transaction) -> None:
        """Someone has left the pool, so a question may have lost its reason."""
        await self._wake(tx, lambda ticket: ticket.question is not None or ticket.awaits_answer)

    async def _wake(
        self, tx: Transaction, chosen: Callable[[Ticket], bool], delay: int = 0
    ) -> None:
        due = self._clock.now() + delay
        for ticket in filter(chosen, await tx.online.tickets.all()):
            await tx.online.tickets.save(replace(ticket, wake_at=min(ticket.wake_at, due)))
            tx.after_commit(lambda: self._scheduler.wake_by(due))

    async def _keep(self, tx: Transaction, ticket: Ticket) -> Ticket:
        waited = ticket.waited(self._clock.now())
        check = next((s for s in LOOKS if s > waited), (waited // LOOKS[-1] + 1) * LOOKS[-1])
        ends_at = min(ticket.away_at, ticket.question.until) if ticket.question else ticket.away_at
        kept = replace(ticket, wake_at=min(ticket.joined_at + check, ends_at))
        await tx.online.tickets.save(kept)
        tx.after_commit(lambda: self._scheduler.wake_by(kept.wake_at))
        return kept

    async def _seat(self, tx: Transaction, match: PossibleGame) -> Table:
        if match.table is None:
            seats = order_of_play([Seat(one.player_id) for one in match.tickets], (), self._random)
            setup = self._lobbies.default_setup.with_variant(match.game.variant)
            return await self._lobbies.deal_to(tx, seats, setup, TableKind.QUICK, public=True)
        table = match.table
        for ticket in match.tickets:
            table = await self._lobbies.join(tx, table.id, ticket.player_id, by_search=True)
        if table.status is Status.LOBBY:
            # The yes is as old as the search's last sign of life, and lapses by that.
            for ticket in match.tickets:
                table = table.with_seat(
                    table.number_of(ticket.player_id) or 0, seen_at=ticket.seen_at
                )
            await tx.tables.save(table)
        return table
