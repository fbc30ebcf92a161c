"""Moving for computer players and stand-ins."""

import secrets

import structlog

from bot.core.play.model import Cause
from bot.core.play.moves import Play, running_game
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError, StorageError, UnreadableError
from bot.core.runtime.workers import Tasks, WorkerError, Workers
from bot.core.store import Store, Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Table
from engine import Move, View, check_move, view_of
from engine.ai import Level, choose_move

log = structlog.get_logger()

RETRY_SECONDS = 1


class ComputerPlayers:
    def __init__(
        self, store: Store, play: Play, workers: Workers, clock: Clock, pause: float
    ) -> None:
        self._store = store
        self._play = play
        self._workers = workers
        self._clock = clock
        self._pause = pause
        self._tasks = Tasks()
        #: The tables that have a task, each with whether it has changed since the task looked.
        self._changed: dict[int, bool] = {}
        self._stopped = False

    async def watch(self, tx: Transaction, change: Change) -> None:
        if _computer_to_move(change.after):
            tx.after_commit(lambda: self._schedule(change.after.id))

    async def stop(self) -> None:
        self._stopped = True
        await self._tasks.finish()

    def _schedule(self, table_id: int) -> None:
        if table_id not in self._changed and not self._stopped:
            self._tasks.spawn(self._move_while_due(table_id))
        self._changed[table_id] = True

    async def _move_while_due(self, table_id: int) -> None:
        try:
            while self._changed[table_id]:
                self._changed[table_id] = False
                try:
                    await self._move(table_id)
                except StorageError:
                    self._changed[table_id] = True
                    await self._clock.wait(RETRY_SECONDS)
                except (RefusedError, UnreadableError):
                    # The table moved on or closed meanwhile; a change brings us back if need be.
                    pass
        finally:
            del self._changed[table_id]

    async def _move(self, table_id: int) -> None:
        began = self._clock.now()
        table, game = await running_game(self._store.read, table_id)
        if (found := _computer_to_move(table)) is None or len(game.moves) != table.version:
            return
        seat, level = found
        out = game.state.out
        watched = any(not s.level and n not in out for n, s in enumerate(table.seats, 1))
        # With no person left in the game, those who are out only wait for the result.
        move = await self._think(view_of(game.state, seat), level, hurry=not watched)
        if watched and (rest := began + self._pause - self._clock.now()) > 0:
            await self._clock.wait(rest)
        async with self._store.transaction() as tx:
            # Another thrower may have used up the room that the move counted on.
            if (await running_game(tx, table_id))[0].version == table.version:
                await self._play.move(tx, table_id, seat, move, table.version, Cause.COMPUTER)

    async def _think(self, view: View, level: Level, *, hurry: bool) -> Move:
        seed, hurried = secrets.randbits(32), hurry or self._workers.busy
        try:
            move = await self._workers.run(choose_move, view, level, seed, hurried)
            check_move(view, move)
        except WorkerError:
            pass
        except Exception:
            log.exception("computer player failed", level=level)
        else:
            return move
        # Greedy does not search, so it can stand in right here.
        return choose_move(view, Level.GREEDY)


def _computer_to_move(table: Table) -> tuple[int, Level] | None:
    for number, seat in enumerate(table.seats, 1):
        if seat.turn is not None and seat.level:
            return number, seat.level
    return None
