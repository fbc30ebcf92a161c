"""Running tournaments. One function does all that is due, whatever has woken it."""

import secrets

from bot.core.runtime.clock import DAY, HOUR
from bot.core.runtime.scheduler import FAULT_RETRY_SECONDS, ScheduledJob
from bot.core.service import Service
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import TableKind
from bot.core.tournaments import progress, swiss
from bot.core.tournaments.changes import PAUSE_SECONDS, Reminders, TournamentChanges
from bot.core.tournaments.games import with_deals, with_results
from bot.core.tournaments.model import (
    FEWEST_ENTRANTS,
    LATE_SECONDS,
    CancelReason,
    Entrant,
    Stage,
    Tournament,
    TournamentState,
)
from bot.core.tournaments.pairing_jobs import (
    SMALL_FIELD,
    PairingJobs,
    busy_elsewhere,
    kept_apart,
    ratings_of,
)
from bot.core.tournaments.recurrence import Series
from bot.core.tournaments.timers import Timers

CANCELLED_KEPT = 7 * DAY
#: Pairing reads the whole field, so the newcomers to a large arena wait this long to share it.
PAIRING_DELAY_SECONDS = 1


class Director(ScheduledJob):
    def __init__(self, service: Service, news: TournamentChanges) -> None:
        self._service = service
        self._changes = news
        self._timers = Timers(service, self._on_timer)
        self._reminders = Reminders(news)
        self._pairing_jobs = PairingJobs(service.workers, self._timers.set)
        self._prune_at = 0.0

    async def watch(self, tx: Transaction, change: Change) -> None:
        """Only sets a timer, so that no fault of a tournament can undo a move."""
        table = change.after
        ended = table.kind is TableKind.TOURNAMENT and not table.is_live
        if ended and (tournament_id := await tx.tournaments.id_by_table(table.id)):
            self._timers.set_on_commit(tx, tournament_id)

    async def resume(self) -> None:
        for tournament_id in await self._service.store.read.tournaments.live_ids():
            self._timers.set(tournament_id)

    async def run_due(self) -> float | None:
        now = self._service.clock.now()
        if now >= self._prune_at:
            async with self._service.store.transaction() as tx:
                await tx.tournaments.prune(now - CANCELLED_KEPT)
            self._prune_at = now + HOUR
        return await self._timers.run_due()

    async def stop(self) -> None:
        await self._pairing_jobs.stop()

    async def add(self, tx: Transaction, tournament: Tournament) -> Tournament:
        tournament = (await self._changes.add(tx, tournament)).tournament
        self._timers.set_on_commit(tx, tournament.id)
        return tournament

    async def add_edition(self, tx: Transaction, series: Series, after: float) -> Tournament:
        edition = Tournament(
            0,
            new_token(),
            series.plan,
            opened_at=self._service.clock.now(),
            starts_at=series.repeat.next_after(after),
            group_id=series.group_id,
            topic=series.topic,
            series_id=series.id,
        )
        return await self.add(tx, edition)

    async def advance(
        self,
        tx: Transaction,
        before: TournamentState,
        contest: TournamentState,
        actor: int | None = None,
    ) -> TournamentState:
        """Save `contest` in place of `before`, with all that follows from it and from the time."""
        now, tournament_id = self._service.clock.now(), contest.tournament.id
        if contest.tournament.stage is Stage.OPEN:
            contest = await self._before_start(tx, contest, now)
        if contest.tournament.stage is Stage.RUNNING:
            contest = await self._while_running(tx, contest, now)
        await self._changes.save(tx, before, contest, actor)
        if before.tournament.stage is Stage.OPEN and contest.tournament.stage is not Stage.OPEN:
            await self._open_next_edition(tx, before.tournament, now)
        if not progress.awaits_swiss_round(contest):
            tx.after_commit(lambda: self._pairing_jobs.discard(tournament_id))
        if contest.tournament.awaits_reminders(now):
            wake_at: float | None = min(now + PAUSE_SECONDS, contest.tournament.starts_at)
        else:
            self._reminders.forget(tx, tournament_id)
            wake_at = progress.wake_at(contest, now)
        if wake_at is not None:
            self._timers.set_on_commit(tx, tournament_id, wake_at)
        return contest

    async def admit(
        self, tx: Transaction, before: TournamentState, entrant: Entrant
    ) -> TournamentState:
        """Like `advance` for a new entrant, but without going through a large field."""
        state, tournament = before.with_newcomer(entrant), before.tournament
        now = self._service.clock.now()
        if tournament.stage is Stage.RUNNING and len(state.entrants) > SMALL_FIELD:
            self._timers.set_on_commit(tx, tournament.id, now + PAIRING_DELAY_SECONDS)
        elif tournament.stage is Stage.RUNNING or now >= tournament.starts_at:
            return await self.advance(tx, before, state, entrant.player_id)
        await self._changes.save_newcomer(tx, state)
        return state

    async def begin(self, tx: Transaction, contest: TournamentState) -> TournamentState:
        """The tournament, seeded and running. It is not saved yet."""
        return progress.begun(contest, self._service.clock.now(), await ratings_of(tx, contest))

    async def _on_timer(self, tx: Transaction, tournament_id: int) -> None:
        if state := await tx.tournaments.get(tournament_id):
            after = state
            if state.tournament.awaits_reminders(self._service.clock.now()):
                after = state.with_tournament(reminded=await self._reminders.send_next(tx, state))
            await self.advance(tx, state, after)

    async def _before_start(
        self, tx: Transaction, state: TournamentState, now: float
    ) -> TournamentState:
        late = now - state.tournament.starts_at
        if late > LATE_SECONDS:
            return progress.cancelled(state, CancelReason.MISSED, now)
        if late < 0:
            return state
        if len(state.entrants) < FEWEST_ENTRANTS:
            return progress.cancelled(state, CancelReason.TOO_FEW, now)
        return await self.begin(tx, state)

    async def _while_running(
        self, tx: Transaction, state: TournamentState, now: float
    ) -> TournamentState:
        tournament_id = state.tournament.id
        state = await with_results(tx, state, now)
        next_round = self._pairing_jobs.get(tournament_id)
        if next_round is not None and progress.awaits_swiss_round(state):
            state = progress.with_swiss_round(state, next_round, now)
            # At once, or the next transaction could use it too. After a rollback it is asked anew.
            self._pairing_jobs.discard(tournament_id)
        apart, busy = await kept_apart(tx, state), await busy_elsewhere(tx, state)
        state = progress.advanced(state, now, apart, busy)
        if busy:
            # The end of a game elsewhere sets no timer here.
            self._timers.set_on_commit(tx, tournament_id, now + state.plan.break_seconds)
        if progress.awaits_swiss_round(state):
            candidates = swiss.candidates(state, apart)
            tx.after_commit(lambda: self._pairing_jobs.ask(tournament_id, candidates))
            self._timers.set_on_commit(tx, tournament_id, now + FAULT_RETRY_SECONDS)
        return await with_deals(self._service, tx, state, now)

    async def _open_next_edition(self, tx: Transaction, edition: Tournament, now: float) -> None:
        series = await tx.tournaments.series.get(edition.series_id) if edition.series_id else None
        if series is not None:
            # An edition that was started early or called off does not come round again.
            await self.add_edition(tx, series, max(now, edition.starts_at))


def new_token() -> str:
    return secrets.token_urlsafe(12)
