"""Telegram's limits: for a chat, for a group, and for the whole bot. Edits count as sends."""

import asyncio
import math
from bisect import bisect_right
from collections import deque
from collections.abc import Callable
from enum import IntEnum
from functools import partial

from cachetools import TTLCache

from bot.core.runtime.clock import MINUTE, Clock
from bot.core.runtime.rate_limits import Bucket

CHAT_BURST = 3
GROUP_MESSAGES_A_MINUTE = 20
#: What a group's running tables leave unspent, for lobbies, answers and results.
GROUP_RESERVE = 8
GROUP_TABLE_GAP = 4
EVEN_GAP = MINUTE / GROUP_MESSAGES_A_MINUTE
MESSAGES_A_SECOND = 30
#: The share of the rate that a 429 leaves, and how long the rate takes to grow from none to whole.
BACK_OFF = 0.75
RECOVERY_SECONDS = 30
#: What has waited this long counts as an answer, or under load it would never go out.
LONGEST_LOW_PRIORITY_WAIT = 15


class Priority(IntEnum):
    #: The hand of a player who is to move.
    TURN = 0
    #: What someone is waiting to see: an answer, a lobby, a result.
    ANSWER = 1
    #: A game that the viewer only watches just now.
    WATCHING = 2
    #: A result that is only brought up to date, as with a new name.
    PAST = 3


#: Lowest first: by priority, and then private chats before groups.
Urgency = tuple[Priority, bool]


class ChatBudget:
    """Spend it when a call has returned: Telegram counted the call no later than that."""

    def __init__(self, *, group: bool) -> None:
        self._bucket = Bucket(rate=1, burst=CHAT_BURST)
        self._sent: deque[float] = deque(maxlen=GROUP_MESSAGES_A_MINUTE if group else 0)
        #: Ephemeral messages, while they are not thought to count.
        self._uncounted: deque[float] = deque(maxlen=GROUP_MESSAGES_A_MINUTE)

    def delay(self, now: float, priority: Priority, *, evenly: bool = False) -> float:
        """`evenly` spreads a minute's messages over the minute, so that no long silence follows."""
        watching = priority >= Priority.WATCHING
        # Watching leaves one message unspent, so that the player's turn goes out at once.
        delays = [self._bucket.delay(now, reserve=watching)]
        allowed = GROUP_MESSAGES_A_MINUTE - GROUP_RESERVE * watching
        if len(self._sent) >= allowed:
            delays.append(self._sent[-allowed] + MINUTE - now)
        if evenly and len(self._sent) >= CHAT_BURST:
            delays.append(self._sent[-CHAT_BURST] + CHAT_BURST * EVEN_GAP - now)
        if watching and self._sent:
            delays.append(self._sent[-1] + GROUP_TABLE_GAP - now)
        return max(delays)

    def spend(self, now: float, *, counted: bool = True) -> None:
        if counted:
            self._bucket.spend(now)
        (self._sent if counted else self._uncounted).append(now)

    def count_all(self, now: float) -> bool:
        """Count the last minute's ephemeral messages after all. Returns whether there were any."""
        recent = [time for time in self._uncounted if time > now - MINUTE]
        self._uncounted.clear()
        self._sent = deque(sorted([*self._sent, *recent]), self._sent.maxlen)
        for _ in range(CHAT_BURST if recent else 0):
            if not self._bucket.delay(now):
                self._bucket.spend(now)
        return bool(recent)


class SendLimiter:
    """The limit of the whole bot. Of those who wait, the most urgent goes first.

    A place is taken from before a call until a second after it, so no delay on the way can
    bring more calls than the limit into one of Telegram's seconds.
    """

    def __init__(self, clock: Clock, places: int = MESSAGES_A_SECOND) -> None:
        self._clock = clock
        #: When each place that is not in use becomes free, ascending.
        self._free_at: deque[float] = deque([-MINUTE] * places)
        self._waiting: dict[asyncio.Future[None], tuple[Callable[[], Urgency], float]] = {}
        self._changed = asyncio.Event()
        self._places = self._lowered_to = places
        self._lowered_at = self._recovers_from = -math.inf
        self._flooded: TTLCache[int, bool] = TTLCache(math.inf, MINUTE, clock.now)

    @property
    def rate(self) -> int:
        """Messages a second just now."""
        recovered = max(0, self._clock.now() - self._recovers_from) / RECOVERY_SECONDS
        return int(min(self._places, self._lowered_to + recovered * self._places))

    def back_off(self, chat_id: int, seconds: float) -> None:
        """After a 429, which does not say whether the chat's limit was hit or the whole bot's.

        One chat that keeps failing counts once, and so do calls that were under way together.
        """
        now = self._clock.now()
        if chat_id not in self._flooded and now - self._lowered_at >= 1:
            self._lowered_to = max(1, int(self.rate * BACK_OFF))
            self._lowered_at, self._recovers_from = now, now + min(seconds, RECOVERY_SECONDS)
        self._flooded[chat_id] = True

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def is_half_free(self) -> bool:
        """Whether nobody waits, and more than half of the places could be taken at once."""
        free = bisect_right(self._free_at, self._clock.now())
        return not self._waiting and 2 * (self._places - free) < self.rate

    async def enter(self, priority: Callable[[], Urgency]) -> None:
        """`priority` is asked again and again, since a turn can come while its hand waits."""
        admitted = asyncio.get_running_loop().create_future()
        self._waiting[admitted] = priority, self._clock.now()
        self._changed.set()
        try:
            await admitted
        finally:
            self._waiting.pop(admitted, None)

    def leave(self, *, used: bool) -> None:
        if used:
            self._free_at.append(self._clock.now() + 1)
        else:
            self._free_at.appendleft(-MINUTE)
        self._changed.set()

    async def run(self) -> None:
        while True:
            self._changed.clear()
            withheld = self._places - self.rate
            if not self._waiting or len(self._free_at) <= withheld:
                await self._changed.wait()
            elif (delay := self._free_at[withheld] - self._clock.now()) > 0:
                await self._clock.wait(delay, self._changed)
            else:
                first = min(self._waiting, key=partial(self._rank, self._clock.now()))
                del self._waiting[first]
                if not first.done():
                    self._free_at.popleft()
                    first.set_result(None)

    def _rank(self, now: float, waiter: asyncio.Future[None]) -> Urgency:
        urgency, since = self._waiting[waiter]
        overdue = now - since > LONGEST_LOW_PRIORITY_WAIT
        return min(urgency(), (Priority.ANSWER, False)) if overdue else urgency()
