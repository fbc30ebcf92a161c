"""Hints in games against the computer, and reviews of finished games."""

from collections.abc import Callable
from typing import TypeVar

from cachetools import LRUCache

from bot.core.history.games import own_record
from bot.core.play.moves import require_turn
from bot.core.play.view import table_view_of
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.workers import WorkerError, Workers
from bot.core.store import Store
from bot.core.tables.model import Status, Table
from engine import Record
from engine.ai import Hint, Mistake, Review, hint, review_game

T = TypeVar("T")

REVIEWS_KEPT = 500
#: Hints and reviews share it, so that a review never faults a hint.
_SEED = 0


def hints_allowed(table: Table, player_id: int | None) -> bool:
    """Only where no other person plays: a stand-in's seat is still a person's."""
    others = (seat for seat in table.seats if seat.player_id != player_id)
    return table.has_seated(player_id) and all(seat.computer for seat in others)


class Advice:
    """Every call waits for a worker, so never make one inside a transaction."""

    def __init__(self, store: Store, workers: Workers) -> None:
        self._store = store
        self._workers = workers
        self._asking: set[int] = set()
        self._reviews: LRUCache[tuple[int, int], Review] = LRUCache(REVIEWS_KEPT)

    async def hint(self, table_id: int, player_id: int) -> tuple[Hint, int]:
        """The expert's move, and the table's version that it is for."""
        table_view = await table_view_of(self._store.read, table_id, player_id)
        if table_view is None or not table_view.table.is_live:
            raise RefusedError("game-over")
        table = table_view.table
        if table.status is not Status.PLAYING or table_view.view is None:
            raise RefusedError("not-started")
        if table_view.seat is None or not hints_allowed(table, player_id):
            raise RefusedError("hints-against-computer")
        require_turn(table, table_view.seat, table.version)
        return await self.think(player_id, hint, table_view.view, _SEED), table.version

    async def review(self, table_id: int, player_id: int) -> tuple[Record, int, list[Mistake]]:
        """The record, the player's seat, and the moves that cost them the most."""
        record, seat, review = await self.review_game(table_id, player_id)
        return record, seat, list(review.mistakes)

    async def review_game(self, table_id: int, player_id: int) -> tuple[Record, int, Review]:
        """As `review`, with the good moves too."""
        record, seat = await own_record(self._store.read, table_id, player_id)
        review = self._reviews.get((table_id, seat))
        if review is None:
            review = await self.think(player_id, review_game, record, seat, _SEED)
            self._reviews[table_id, seat] = review
        return record, seat, review

    async def think(self, player_id: int, work: Callable[..., T], *arguments: object) -> T:
        """One job at a time for a player, and none while games wait for the workers."""
        if player_id in self._asking:
            raise RefusedError("still-thinking")
        if self._workers.busy:
            raise RefusedError("advice-busy")
        self._asking.add(player_id)
        try:
            return await self._workers.run(work, *arguments)
        except WorkerError:
            raise RefusedError("advice-busy") from None
        finally:
            self._asking.remove(player_id)
