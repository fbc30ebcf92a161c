"""Running tournaments. One function does all that is due, whatever has woken it."""

import secrets

from bot.core.runtime.clock import DAY, HOUR
from bot.core.runtime.scheduler import FAULT_RETRY_SECONDS
from bot.core.service import Service
from bot.core.store import Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import TableKind
from bot.core.tournaments import progress, swiss
from bot.core.tournaments.changes import TournamentChanges
from bot.core.tournaments.games import with_deals, with_results
from bot.core.tournaments.model import (
    FEWEST_ENTRANTS,
    LATE_SECONDS,
    CancelReason,
    Stage,
    Tournament,
    TournamentState,
)
from bot.core.tournaments.pairing_data import busy_elsewhere, kept_apart, ratings_of
from bot.core.tournaments.pairing_jobs import PairingJobs
from bot.core.tournaments.recurrence import Series
from bot.core.tournaments.reminders import PAUSE_SECONDS, Reminders
from bot.core.tournaments.timers import Timers

CANCELLED_KEPT = 7 * DAY


class Director:
    def __init__(self, service: Service, news: TournamentChanges) -> None:
        self._service = service
        self._news = news
        self._alarms = Timers(service, self._attend)
        self._reminders = Reminders(news)
        self._drafts = PairingJobs(service.workers, self._alarms.set)
        self._prune_at = 0.0

    async def watch(self, tx: Transaction, change: Change) -> None:
        """Only sets an alarm, so that no fault of a tournament can undo a move."""
        table = change.after
        ended = table.kind is TableKind.TOURNAMENT and not table.is_live
        if ended and (tournament_id := await tx.tournaments.id_by_table(table.id)):
            self._alarms.set_on_commit(tx, tournament_id)

    async def resume(self) -> None:
        for tournament_id in await self._service.store.read.tournaments.live_ids():
            self._alarms.set(tournament_id)

    async def run_due(self) -> float | None:
        now = self._service.clock.now()
        if now >= self._prune_at:
            async with self._service.store.transaction() as tx:
                await tx.tournaments.prune(now - CANCELLED_KEPT)
            self._prune_at = now + HOUR
        return await self._alarms.run_due()

    async def stop(self) -> None:
        await self._drafts.stop()

    async def add(self, tx: Transaction, tournament: Tournament) -> Tournament:
        tournament = (await self._news.add(tx, tournament)).tournament
        self._alarms.set_on_commit(tx, tournament.id)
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
            contest = await self._play_on(tx, contest, now)
        await self._news.save(tx, before, contest, actor)
        if before.tournament.stage is Stage.OPEN and contest.tournament.stage is not Stage.OPEN:
            await self._follow_up(tx, before.tournament, now)
        if not progress.awaits_swiss_round(contest):
            tx.after_commit(lambda: self._drafts.discard(tournament_id))
        if contest.tournament.awaits_reminders(now):
            wake_at: float | None = min(now + PAUSE_SECONDS, contest.tournament.starts_at)
        else:
            self._reminders.forget(tx, tournament_id)
            wake_at = progress.wake_at(contest, now)
        if wake_at is not None:
            self._alarms.set_on_commit(tx, tournament_id, wake_at)
        return contest

    async def begin(self, tx: Transaction, contest: TournamentState) -> TournamentState:
        """The contest, seeded and running. It is not saved yet."""
        return progress.begun(contest, self._service.clock.now(), await ratings_of(tx, contest))

    async def _attend(self, tx: Transaction, tournament_id: int) -> None:
        if contest := await tx.tournaments.get(tournament_id):
            await self.advance(tx, contest, await self._remind(tx, contest))

    async def _remind(self, tx: Transaction, contest: TournamentState) -> TournamentState:
        if not contest.tournament.awaits_reminders(self._service.clock.now()):
            return contest
        return contest.with_tournament(reminded=await self._reminders.send_next(tx, contest))

    async def _before_start(
        self, tx: Transaction, contest: TournamentState, now: float
    ) -> TournamentState:
        late = now - contest.tournament.starts_at
        if late > LATE_SECONDS:
            return progress.cancelled(contest, CancelReason.MISSED, now)
        if late >= 0 and len(contest.entrants) < FEWEST_ENTRANTS:
            return progress.cancelled(contest, CancelReason.TOO_FEW, now)
        if late >= 0:
            return await self.begin(tx, contest)
        return contest

    async def _play_on(
        self, tx: Transaction, contest: TournamentState, now: float
    ) -> TournamentState:
        tournament_id = contest.tournament.id
        contest = await with_results(tx, contest, now)
        draft = self._drafts.get(tournament_id)
        if draft is not None and progress.awaits_swiss_round(contest):
            contest = progress.with_swiss_round(contest, draft, now)
            tx.after_commit(lambda: self._drafts.discard(tournament_id))
        apart, busy = await kept_apart(tx, contest), await busy_elsewhere(tx, contest)
        contest = progress.advanced(contest, now, apart, busy)
        if busy:
            # The end of a game elsewhere sets no alarm here.
            self._alarms.set_on_commit(tx, tournament_id, now + contest.plan.break_seconds)
        if progress.awaits_swiss_round(contest):
            candidates = swiss.candidates(contest, apart)
            tx.after_commit(lambda: self._drafts.ask(tournament_id, candidates))
            self._alarms.set_on_commit(tx, tournament_id, now + FAULT_RETRY_SECONDS)
        return await with_deals(self._service, tx, contest, now)

    async def _follow_up(self, tx: Transaction, edition: Tournament, now: float) -> None:
        series = await tx.tournaments.series.get(edition.series_id) if edition.series_id else None
        if series is not None:
            # An edition that was started early or called off does not come round again.
            await self.add_edition(tx, series, max(now, edition.starts_at))


def new_token() -> str:
    return secrets.token_urlsafe(12)
