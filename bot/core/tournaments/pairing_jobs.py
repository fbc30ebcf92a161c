"""Swiss rounds, worked out away from the event loop and outside any transaction.

A round lives in memory only: one that a restart loses is simply asked for again.
"""

import asyncio
from collections.abc import Callable

from bot.core.runtime.tasks import Tasks
from bot.core.runtime.workers import WorkerError, Workers
from bot.core.tournaments.swiss_pairing import Candidate, Round, pair_round

#: So few are paired sooner than a worker is woken, and need not queue behind computer players.
SMALL_FIELD = 32


class PairingJobs:
    """By tournament id. `on_ready` is told the id."""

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
