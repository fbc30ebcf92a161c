"""Rate limits, as plain arithmetic on a time that is passed in."""

from dataclasses import dataclass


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
