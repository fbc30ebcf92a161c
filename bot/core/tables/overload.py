"""When the database falls behind, new games give way to those that are running.

A new game is a table that someone opens, a game against the computer, a search or a rematch.
What has begun goes on: a lobby fills and deals, a search is paired, a match gets its next game
and a tournament its next round. Those come to an end by themselves once nothing new is let in.
"""

from bot.core.runtime.errors import RefusedError
from bot.core.store import Store

#: Far above what a commit takes, and far below the silence after which a page reconnects.
BUSY_SECONDS = 0.5
#: A few who have waited so long show only a stall that is already over.
BUSY_QUEUE = 50
RETRY_SECONDS = 30


class OverloadGuard:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.refusals = 0

    def admit_new_game(self) -> None:
        if self._store.delay > BUSY_SECONDS and self._store.queued >= BUSY_QUEUE:
            self.refusals += 1
            raise RefusedError("busy", retry_after=RETRY_SECONDS)
