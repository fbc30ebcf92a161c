"""What pairing needs from the rest of the service: ratings, blocks, other games and workers."""

import asyncio
from collections.abc import Callable

from bot.core.ratings.skill import Rating
from bot.core.runtime.workers import Tasks, WorkerError, Workers
from bot.core.store import Records
from bot.core.tables.consent import is_free
from bot.core.tournaments.model import TournamentState
from bot.core.tournaments.plan import Format
from bot.core.tournaments.swiss import Candidate, Round, pair_round

#: So few are paired sooner than a worker is woken, and need not queue behind computer players.
SMALL_FIELD = 32


async def ratings_of(records: Records, contest: TournamentState) -> dict[int, float]:
    """In the tournament's variant, by player id."""
    variant, ratings = contest.plan.setup.rules.variant, records.online.ratings
    return {
        player_id: (await ratings.get(player_id, variant) or Rating()).points
        for player_id in contest.player_ids(contest.numbers)
    }


async def kept_apart(records: Records, contest: TournamentState) -> set[tuple[int, int]]:
    """Numbers of strangers of whom one has blocked the other. A bracket cannot avoid a meeting."""
    if contest.tournament.group_id is not None or contest.plan.format is Format.KNOCKOUT:
        return set()
    numbers = dict(zip(contest.player_ids(contest.numbers), contest.numbers, strict=True))
    blocks = await records.tournaments.blocks_among(numbers)
    return {(numbers[one], numbers[other]) for one, other in blocks}


async def busy_elsewhere(records: Records, state: TournamentState) -> set[int]:
    """Numbers of those whom an arena must not deal in. Other formats have consent to each round."""
    if state.plan.format is not Format.ARENA:
        return set()
    playing = {n for one in state.open_pairings.values() if one.table_id for n in one.seats}
    waiting = (number for number in state.active if number not in playing)
    return {n for n in waiting if not await is_free(records, state.entrant(n).player_id)}


class PairingJobs:
    """Works out Swiss rounds away from the event loop and outside any transaction.

    A round lives in memory only: one that a restart loses is simply asked for again. `on_ready`
    is told the tournament's id.
    """

    def __init__(self, workers: Workers, on_ready: Callable[[int], None]) -> None:
        self._workers = workers
        self._on_ready = on_ready
        self._tasks = Tasks()
        self._working: set[int] = set()
        self._ready: dict[int, Round] = {}

    def get(self, tournament_id: int) -> Round | None:
        return self._ready.get(tournament_id)

    def ask(self, tournament_id: int, candidates: list[Candidate]) -> None:
        if tournament_id not in self._working and tournament_id not in self._ready:
            self._working.add(tournament_id)
            self._tasks.spawn(self._work_out(tournament_id, candidates))

    def discard(self, tournament_id: int) -> None:
        self._ready.pop(tournament_id, None)

    async def stop(self) -> None:
        await self._tasks.finish()

    async def _work_out(self, tournament_id: int, candidates: list[Candidate]) -> None:
        try:
            self._ready[tournament_id] = await self._pair(candidates)
        finally:
            self._working.discard(tournament_id)
        self._on_ready(tournament_id)

    async def _pair(self, candidates: list[Candidate]) -> Round:
        if len(candidates) > SMALL_FIELD:
            try:
                return await self._workers.run(pair_round, candidates)
            except WorkerError:
                pass
        return await asyncio.to_thread(pair_round, candidates)
