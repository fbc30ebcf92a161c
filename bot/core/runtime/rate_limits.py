"""Rate limits, as token buckets."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import ceil

from cachetools import LRUCache

from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError

KEYS_REMEMBERED = 50_000


@dataclass(frozen=True, slots=True)
class Rate:
    """`burst` at once, and `per_second` in the long run."""

    per_second: float
    burst: int


@dataclass(slots=True)
class Bucket:
    """Allows `burst` actions at once and `rate` a second in the long run."""

    rate: float
    burst: float
    _spent: float = 0
    _spent_at: float = 0

    def delay(self, now: float, reserve: float = 0) -> float:
        """Seconds until one more action is allowed with `reserve` more left over."""
        return max(0, (self._level(now) + 1 + reserve - self.burst) / self.rate)

    def spend(self, now: float) -> None:
        self._spent, self._spent_at = self._level(now) + 1, now

    def take(self, now: float) -> bool:
        """Spend one action if it is allowed now."""
        allowed = self.delay(now) == 0
        if allowed:
            self.spend(now)
        return allowed

    def _level(self, now: float) -> float:
        return max(0, self._spent - max(0, now - self._spent_at) * self.rate)


class RateLimiter:
    """One rate, counted apart for each key. A rate of 0 is no limit."""

    def __init__(self, rate: Rate, clock: Clock, refusal: str = "too-fast") -> None:
        self._rate = rate
        self._clock = clock
        self._refusal = refusal
        self._buckets: LRUCache[Hashable, Bucket] = LRUCache(KEYS_REMEMBERED)

    def delay(self, key: Hashable = None) -> float:
        """Seconds until the key's next action is allowed. If it is now, it is counted."""
        if not self._rate.per_second:
            return 0
        now = self._clock.now()
        bucket = self._buckets.setdefault(key, Bucket(self._rate.per_second, self._rate.burst))
        return 0 if bucket.take(now) else bucket.delay(now)

    def spend(self, key: Hashable = None) -> None:
        """Count an action, or refuse it."""
        if delay := self.delay(key):
            raise RefusedError(self._refusal, retry_after=ceil(delay))
