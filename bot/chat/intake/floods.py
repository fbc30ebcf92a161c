"""How fast one person may ask for things."""

from cachetools import TTLCache

from bot.core.runtime.clock import Clock
from bot.core.runtime.rate_limits import Bucket

#: A person may run this many seconds ahead of the rate.
BURST_SECONDS = 4


class Floods:
    """A rate of 0 is no limit."""

    def __init__(self, clock: Clock, rate: int) -> None:
        self._clock = clock
        self._rate = rate
        self._buckets: TTLCache[int | None, Bucket] = TTLCache(
            float("inf"), BURST_SECONDS + 1, clock.now
        )

    def delay(self, user_id: int | None) -> float:
        """Seconds until the person's next request is allowed. If it is now, it is counted."""
        if not self._rate:
            return 0
        now = self._clock.now()
        bucket = self._buckets.get(user_id) or Bucket(self._rate, self._rate * BURST_SECONDS)
        self._buckets[user_id] = bucket
        return 0 if bucket.take(now) else bucket.delay(now)
