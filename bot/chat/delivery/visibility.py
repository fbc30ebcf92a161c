"""Whether a player is looking at a hand. An edit makes no sound, so if not it is sent anew.

This lives in memory only: after a restart each hand is sent anew once, at its next turn.
"""

from collections.abc import Callable

from cachetools import TTLCache

from bot.core.runtime.clock import Clock

AWAY_SECONDS = 20


class HandVisibility:
    def __init__(self, clock: Clock) -> None:
        #: Told of each chat that has a new message.
        self.on_scrolled: list[Callable[[int], None]] = []
        self._clock = clock
        #: By chat: when each table's hand was last tapped or sent, with no message since.
        self._seen: TTLCache[int, dict[int, float]] = TTLCache(
            float("inf"), AWAY_SECONDS, clock.now
        )

    def saw(self, chat_id: int, table_id: int) -> None:
        self._seen[chat_id] = self._seen.get(chat_id, {}) | {table_id: self._clock.now()}

    def scrolled(self, chat_id: int) -> None:
        """A new message has come; on a phone one is enough to push a hand off the screen."""
        self._seen.pop(chat_id, None)
        for listener in self.on_scrolled:
            listener(chat_id)

    def is_away(self, chat_id: int, table_id: int) -> bool:
        seen = self._seen.get(chat_id, {}).get(table_id)
        return seen is None or self._clock.now() - seen >= AWAY_SECONDS
