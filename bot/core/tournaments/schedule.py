"""The operator's schedule of public tournaments, read from one line of text."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.plan import NOT_IN_TOURNAMENTS, Format, Plan
from bot.core.tournaments.recurrence import Recurrence, zone_named
from engine import RulesError, Variant

E = TypeVar("E", bound=StrEnum)

DEFAULT_SCHEDULE = "arena simple 0 18 * * *; swiss throw-in 0 17 * * 6"
MOST_ENTRIES = 20
_CRON_FIELDS = 5


@dataclass(frozen=True, slots=True)
class ScheduleEntry:
    """One entry of the schedule."""

    format: Format
    variant: Variant
    repeat: Recurrence
    options: tuple[tuple[str, str], ...] = ()

    def plan(self, turn_seconds: int) -> Plan:
        """`turn_seconds` is the clock of ordinary tables. Raises `ValueError`."""
        plan = Plan.usual(self.format, self.variant, turn_seconds)
        for option, value in self.options:
            choices = {k: v for k, v in plan.choices().items() if k not in ("format", "variant")}
            if option in NOT_IN_TOURNAMENTS:
                reason = "it seats the players, keeps the score and ranks each alone"
                raise ValueError(f"a tournament cannot have {option!r}: {reason}")
            if option not in choices:
                raise ValueError(f"{option!r} is not one of its options: {', '.join(choices)}")
            try:
                plan = plan.choose(option, value)
            except RefusedError:
                raise ValueError(f"{option} must be one of {', '.join(choices[option])}") from None
            except RulesError as error:
                raise ValueError(str(error)) from None
        return plan


def parse_schedule(text: str = "", zone: str = "UTC") -> tuple[ScheduleEntry, ...]:
    """Read `FORMAT VARIANT CRON [option=value ...]` entries, with `;` between them.

    An empty text is the default schedule and `off` is none. Raises `ValueError`.

    >>> parse_schedule("swiss transfer 30 20 * * fri rounds=7", "Europe/Berlin")[0].repeat
    Recurrence(cron='30 20 * * fri', zone='Europe/Berlin')
    >>> parse_schedule("swiss simple 0 25 * * *")
    Traceback (most recent call last):
    ValueError: in 'swiss simple 0 25 * * *': bad hour
    """
    if (known_zone := zone_named(zone or "UTC")) is None:
        raise ValueError(f"{zone[:60]!r} is not a time zone; give a name such as Europe/Berlin")
    text = text.strip().lower() or DEFAULT_SCHEDULE
    texts = [] if text == "off" else [part.strip() for part in text.split(";") if part.strip()]
    if len(texts) > MOST_ENTRIES:
        raise ValueError(f"a schedule has at most {MOST_ENTRIES} entries")
    entries: dict[tuple[Format, Variant, Recurrence], ScheduleEntry] = {}
    for one in texts:
        try:
            entry = _entry(one.split(), known_zone)
            key = entry.format, entry.variant, entry.repeat
            if entries.setdefault(key, entry) is not entry:
                raise ValueError("it is listed twice")
        except ValueError as error:
            raise ValueError(f"in {one[:80]!r}: {error}") from None
    return tuple(entries.values())


def _entry(words: list[str], zone: str) -> ScheduleEntry:
    plain = [word for word in words if "=" not in word]
    if len(plain) != 2 + _CRON_FIELDS:
        raise ValueError(
            "expected a format, a variant, five cron fields and any name=value, with ; between"
            " entries, as in 'arena simple 0 18 * * * minutes=60'; or write off for no tournaments"
        )
    options = tuple(word.partition("=")[::2] for word in words if "=" in word)
    repeat = Recurrence(" ".join(plain[2:]), zone)
    entry = ScheduleEntry(_member(Format, plain[0]), _member(Variant, plain[1]), repeat, options)
    # Both raise if they cannot work, which the operator should hear of at the start.
    repeat.next_after(0)
    entry.plan(0)
    return entry


def _member(kind: type[E], word: str) -> E:
    try:
        return kind(word)
    except ValueError:
        raise ValueError(f"the {kind.__name__.lower()} must be one of {', '.join(kind)}") from None
