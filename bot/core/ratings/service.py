"""Counting each finished game exactly once, into ratings and its group's scores."""

from bot.core.notices import Notices, Rated
from bot.core.play.results import Result, why_unrated
from bot.core.ratings.model import TEAMS, Pool, RatingChange, RatingPoint
from bot.core.ratings.skill import NEW_ACCOUNT_GAMES, Rating, rate, rate_sides
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import if_readable
from bot.core.runtime.scheduler import ScheduledJob, Scheduler
from bot.core.store import Store, Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Side, Status

#: Results in one transaction, so that a backlog holds up no move for long.
BATCH = 20


class Ratings(ScheduledJob):
    def __init__(self, store: Store, notices: Notices, scheduler: Scheduler, clock: Clock) -> None:
        self._store = store
        self._notices = notices
        self._scheduler = scheduler
        self._clock = clock

    async def watch(self, tx: Transaction, change: Change) -> None:
        if change.after.status is Status.FINISHED:
            tx.after_commit(lambda: self._scheduler.wake_by(self._clock.now()))

    async def run_due(self) -> float | None:
        if not await self._store.read.online.ratings.uncounted(1):
            return None
        async with self._store.transaction() as tx:
            await self._count_batch(tx)
        return self._clock.now()

    async def catch_up(self, tx: Transaction) -> None:
        while await self._count_batch(tx):
            pass

    async def _count_batch(self, tx: Transaction) -> bool:
        """Whether more may be left. The mark moves in the same commit as the ratings."""
        batch = await tx.online.ratings.uncounted(BATCH)
        for result_id, table_id, variant in batch:
            if result := await tx.results.get(table_id):
                await self._count(tx, result, TEAMS if result.teams else variant)
            await tx.online.ratings.mark_counted(result_id)
        return len(batch) == BATCH

    async def _count(self, tx: Transaction, result: Result, variant: Pool) -> None:
        players = [await tx.players.get(placing.player_id) for placing in result.placings]
        people = [player.id for player in players if not player.computer and not player.erased]
        await tx.online.group_scores.add(result, people)
        if any(player.computer for player in players) or await _is_unrated(tx, result):
            return
        stored = tx.online.ratings
        places = {placing.player_id: placing.place for placing in result.placings}
        before = {player: await stored.get(player, variant) or Rating() for player in places}
        # Only an established player gains less from a new account.
        matters = not all(rating.provisional for rating in before.values())
        new = [p for p in places if matters and await stored.games(p) < NEW_ACCOUNT_GAMES]
        gains = await stored.gains(places, variant)
        if result.teams:
            sides = [[p.player_id for p in result.placings if p.side is side] for side in Side]
            lost = [placing.player_id for placing in result.placings if placing.lost]
            after, gains = rate_sides(before, sides, lost, gains, new)
        else:
            after, gains = rate(before, places, gains, new)
        kept = {pair: gain for pair, gain in gains.items() if set(pair) <= set(people)}
        await stored.save_gains(variant, kept)
        for player_id in people:
            change = RatingChange(before[player_id].points, after[player_id].points)
            await stored.save(player_id, variant, after[player_id])
            point = RatingPoint(after[player_id].games, change.after, result.finished_at)
            await stored.add_to_history(player_id, variant, point)
            await stored.add_change(result.table_id, player_id, change)
            await self._notices.tell(tx, Rated(player_id, result.table_id, variant, change))


async def _is_unrated(tx: Transaction, result: Result) -> bool:
    table = await if_readable(tx.tables.get(result.table_id))
    game = await if_readable(tx.games.get(result.table_id))
    return bool(table and game and why_unrated(table, game, result))
