"""Telegram's flood limits on sends and edits."""

import math
from collections import defaultdict, deque
from collections.abc import Callable

from bot.sandbox.errors import too_many_requests
from bot.sandbox.model import Chat

CHAT_BURST = 3
GROUP_PER_MINUTE = 20
ALL_PER_SECOND = 30

# Sums of floats must not turn "exactly on time" into "too early".
_ROUNDING = 1e-6


class Limits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        # A token bucket that refills at one a second, kept as the moment when it is full.
        self._full_at: dict[int, float] = {}
        self._groups: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_PER_MINUTE))
        self._all: deque[float] = deque(maxlen=ALL_PER_SECOND)

    def spend(self, chat: Chat) -> None:
        """Count one send or edit, or refuse it with a 429 and count nothing."""
        now = self._now()
        full_at = max(self._full_at.get(chat.id, now), now)
        windows = [(self._all, 1)]
        if not chat.is_private:
            windows.append((self._groups[chat.id], 60))
        free_at = [times[0] + span for times, span in windows if len(times) == times.maxlen]
        wait = max([full_at - (CHAT_BURST - 1), *free_at]) - now - _ROUNDING
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        self._full_at[chat.id] = full_at + 1
        for times, _ in windows:
            times.append(now)
