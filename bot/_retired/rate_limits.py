"""The limiters that `RateLimiter` has replaced."""

from cachetools import LRUCache

from bot.chat.interface import BURST_SECONDS
from bot.core.runtime.clock import Clock
from bot.core.runtime.rate_limits import Bucket, Rate, RateLimiter

PEOPLE_REMEMBERED = 10_000


class Allowances:
    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._buckets: LRUCache[int, Bucket] = LRUCache(PEOPLE_REMEMBERED)

    def take(self, player_id: int, now: float) -> bool:
        return self._buckets.setdefault(player_id, Bucket(self._rate, self._burst)).take(now)


class Floods:
    def __init__(self, clock: Clock, rate: int) -> None:
        self._limiter = RateLimiter(Rate(rate, rate * BURST_SECONDS), clock)

    def delay(self, user_id: int | None) -> float:
        return self._limiter.delay(user_id)
