"""The second tap of a double tap, which may land on a button that the first has put there."""

from dataclasses import dataclass

from cachetools import TTLCache

from bot.chat.intake.origin import Origin
from bot.core.runtime.clock import Clock


@dataclass(slots=True)
class _Tap:
    origin: Origin
    time: float
    #: A new message has come since, so any message may now be under the finger.
    scrolled: bool = False

    def is_under(self, later: Origin) -> bool:
        first = self.origin
        same = (later.message_id, later.ephemeral_id) == (first.message_id, first.ephemeral_id)
        if not self.scrolled and not same:
            return False
        if first.spot and later.spot:
            return first.spot.overlaps(later.spot)
        return later.data == first.data


class DoubleTaps:
    """With 0 seconds, no tap is one."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._clock = clock
        self._seconds = seconds
        #: By chat and user: the last tap that counted.
        self._last: TTLCache[int, dict[int | None, _Tap]] = TTLCache(
            float("inf"), seconds, clock.now
        )

    def first_of(self, origin: Origin) -> Origin | None:
        """The tap that this one doubles. If there is none, this one is remembered."""
        if not self._seconds or origin.query_id is None:
            return None
        taps, now = self._last.get(origin.queue, {}), self._clock.now()
        taps = {user: tap for user, tap in taps.items() if now - tap.time < self._seconds}
        if (last := taps.get(origin.user_id)) and last.is_under(origin):
            return last.origin
        self._last[origin.queue] = taps | {origin.user_id: _Tap(origin, now)}
        return None

    def scrolled(self, chat_id: int) -> None:
        for tap in self._last.get(chat_id, {}).values():
            tap.scrolled = True
