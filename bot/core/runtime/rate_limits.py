"""Rate limits, as plain arithmetic on a time that is passed in."""

from dataclasses import dataclass

from cachetools import LRUCache

PEOPLE_REMEMBERED = 10_000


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


class Allowances:
    """A `Bucket` for each of the people who acted last."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._buckets: LRUCache[int, Bucket] = LRUCache(PEOPLE_REMEMBERED)

    def take(self, player_id: int, now: float) -> bool:
        return self._buckets.setdefault(player_id, Bucket(self._rate, self._burst)).take(now)
