"""Counting each finished game exactly once into the scores of its week and its month."""

from collections.abc import Sequence

from bot.core.boards.model import BoardKey, Period, PeriodScore, PlayedGame
from bot.core.boards.scoring import after_game, boards_of, with_opponents_joined
from bot.core.runtime.clock import DAY, Clock
from bot.core.runtime.scheduler import ScheduledJob
from bot.core.store import Store, Transaction

#: Games in one transaction, so that a backlog holds up no move for long.
BATCH = 50
#: No board that is still read began earlier than this.
LONGEST_AGO = 31 * DAY


class Boards(ScheduledJob):
    """It needs no watcher of its own: the ratings wake the scheduler when a game ends."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    async def run_due(self) -> float | None:
        if not await self._store.read.online.boards.uncounted(1):
            return None
        # The mark moves in the same commit, so what a power cut undoes is counted again.
        async with self._store.transaction(durable=False) as tx:
            await _count_batch(tx)
        return self._clock.now()

    async def catch_up(self, tx: Transaction) -> None:
        while await _count_batch(tx):
            pass

    async def merge(self, tx: Transaction, guest_id: int, into_id: int) -> None:
        """For the guest's opponents. Only the running boards of everyone have a limit to keep."""
        stored = tx.online.boards
        for key in (BoardKey.at(self._clock.now(), period) for period in Period):
            met = [one for own in await stored.scores(key, [guest_id]) for one in own.balances]
            await stored.save(
                {
                    (key, score.player_id): with_opponents_joined(score, key, guest_id, into_id)
                    for score in await stored.scores(key, met)
                }
            )

    async def follow_merge(self, tx: Transaction, player_id: int) -> None:
        """Streaks and limits do not add up, so the two players' games are counted afresh."""
        await tx.online.boards.forget(player_id)
        games = await tx.online.boards.counted_for(player_id, self._clock.now() - LONGEST_AGO)
        await _count(tx, games, only=player_id)


async def _count_batch(tx: Transaction) -> bool:
    """Whether more may be left."""
    if games := await tx.online.boards.uncounted(BATCH):
        await _count(tx, games)
        await tx.online.boards.mark_counted(games[-1].result_id)
    return len(games) == BATCH


async def _count(tx: Transaction, games: Sequence[PlayedGame], only: int | None = None) -> None:
    steps = [
        (key, game, seat)
        for game in games
        for key in boards_of(game)
        for seat in game.seats
        if not seat.erased and only in (None, seat.player_id)
    ]
    scores: dict[tuple[BoardKey, int], PeriodScore] = {}
    for key in {key for key, _, _ in steps}:
        people = {seat.player_id for board, _, seat in steps if board == key}
        scores |= {(key, one.player_id): one for one in await tx.online.boards.scores(key, people)}
    for key, game, seat in steps:
        before = scores.get((key, seat.player_id)) or PeriodScore(seat.player_id)
        scores[key, seat.player_id] = after_game(before, key, game, seat)
    await tx.online.boards.save(scores)
