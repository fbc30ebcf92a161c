"""Calls that fail: by Telegram's flood limits on sends and edits, or on demand."""

import math
import random
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Literal, TypedDict, Unpack

from bot.sandbox.errors import ApiError, bad_request, forbidden, too_many_requests
from bot.sandbox.model import Chat

CHAT_BURST = 3
GROUP_PER_MINUTE = 20
ALL_PER_SECOND = 30

# These run all the time, and would use up a fault that was meant for the next send.
_POLLS = ("getUpdates", "getWebhookInfo")

# Sums of floats must not turn "exactly on time" into "too early".
_ROUNDING = 1e-6


@dataclass
class EphemeralSwitches:
    """What Telegram may do with ephemeral messages."""

    #: New ones from the bot are accepted, and never shown.
    lost: bool = False
    #: They count toward the limits of their group.
    counted: bool = False
    #: The server has never heard of them, and so posts them for everyone.
    old_server: bool = False


class Limits:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        # A token bucket that refills at one a second, kept as the moment when it is full.
        self._full_at: dict[int, float] = {}
        self._groups: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_PER_MINUTE))
        self._all: deque[float] = deque(maxlen=ALL_PER_SECOND)

    def allow(self, per_second: int) -> None:
        """Telegram promises no fixed limit for the whole bot."""
        self._all = deque(self._all, maxlen=per_second)

    def spend(self, chat: Chat, *, in_chat: bool = True) -> None:
        """Count one send or edit, or refuse it with a 429 and count nothing.

        Without `in_chat` it counts only toward the limit of the whole bot.
        """
        now = self._now()
        full_at = max(self._full_at.get(chat.id, now), now) if in_chat else now
        windows = [(self._all, 1)]
        if in_chat and not chat.is_private:
            windows.append((self._groups[chat.id], 60))
        free_at = [times[0] + span for times, span in windows if len(times) == times.maxlen]
        wait = max([full_at - (CHAT_BURST - 1), *free_at]) - now - _ROUNDING
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        if in_chat:
            self._full_at[chat.id] = full_at + 1
        for times, _ in windows:
            times.append(now)


@dataclass(frozen=True)
class Fault:
    """With `after_effect` the call is carried out, and only its answer goes wrong."""

    kind: Literal["error", "html", "drop", "hang"]
    after_effect: bool = False
    error: ApiError | None = None
    seconds: float = 0


class Match(TypedDict, total=False):
    """Which calls a fault hits: the next `times` of them (1 unless given; None for all)."""

    method: str | None
    chat_id: int | None
    times: int | None


@dataclass
class _Rule:
    fault: Fault
    method: str | None = None
    chat_id: int | None = None
    times: int | None = 1

    def matches(self, method: str, chat_id: int | None) -> bool:
        named = method.lower() == self.method.lower() if self.method else method not in _POLLS
        return named and self.chat_id in (None, chat_id)


_MIX = (
    # Telegram never carries out a call that it answers with 429.
    *[Fault("error", error=too_many_requests(1))] * 2,
    *(Fault("error", after, ApiError(500, "Internal Server Error")) for after in (False, True)),
    *(Fault("html", after) for after in (False, True)),
    *(Fault("drop", after) for after in (False, True)),
)


class Faults:
    def __init__(self) -> None:
        self._rules: list[_Rule] = []
        self._random = random.Random()
        self.share = 0.0

    @property
    def armed(self) -> int:
        """How many of the ordered faults have calls left to hit."""
        return len(self._rules)

    def fail(
        self,
        status: int,
        *,
        after_effect: bool = False,
        retry_after: int = 1,
        description: str | None = None,
        **match: Unpack[Match],
    ) -> None:
        """Answer with a Bot API error. Polls are hit only when they are named."""
        usual = {
            400: bad_request("chat not found"),
            403: forbidden("bot was blocked by the user"),
            429: too_many_requests(retry_after),
        }.get(status) or ApiError(status, HTTPStatus(status).phrase)
        error = ApiError(status, description or usual.description, **usual.parameters)
        self._add(Fault("error", after_effect, error), match)

    def bad_gateway(self, *, after_effect: bool = False, **match: Unpack[Match]) -> None:
        """Answer with a proxy's 502 page, which is not JSON."""
        self._add(Fault("html", after_effect), match)

    def drop(self, *, after_effect: bool = False, **match: Unpack[Match]) -> None:
        """Close the connection without an answer."""
        self._add(Fault("drop", after_effect), match)

    def hang(self, seconds: float, *, after_effect: bool = False, **match: Unpack[Match]) -> None:
        """Answer properly, but late."""
        self._add(Fault("hang", after_effect, seconds=seconds), match)

    def randomly(self, share: float, seed: int | None = None) -> None:
        """Hit this share of all calls, polls too, with a 429, a 500, a 502 page or a drop."""
        self.share = share
        self._random = random.Random(seed)

    def clear(self) -> None:
        self._rules.clear()
        self.share = 0.0

    def draw(self, method: str, chat_id: int | None) -> Fault | None:
        """The fault that this call meets, if any."""
        for index, rule in enumerate(self._rules):
            if rule.matches(method, chat_id):
                if rule.times == 1:
                    del self._rules[index]
                elif rule.times is not None:
                    rule.times -= 1
                return rule.fault
        return self._random.choice(_MIX) if self._random.random() < self.share else None

    def _add(self, fault: Fault, match: Match) -> None:
        rule = _Rule(fault, **match)
        if rule.times is None or rule.times > 0:
            self._rules.append(rule)
