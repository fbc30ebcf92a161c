"""When regular tournaments start, by a time zone's wall clock, and the operator's line of them."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import TypeVar
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError

from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.plan import Format, Plan
from engine import RulesError, Variant

#: In the order of cron's numbers.
WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
DAILY = "daily"
#: Offered as buttons, from west to east. Any other IANA name is accepted as well.
ZONES = (
    "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York",
    "America/Sao_Paulo", "UTC", "Europe/London", "Europe/Berlin", "Europe/Kaliningrad",
    "Europe/Kyiv", "Asia/Jerusalem", "Europe/Minsk", "Europe/Moscow", "Asia/Tbilisi",
    "Europe/Samara", "Asia/Yekaterinburg", "Asia/Almaty", "Asia/Kolkata", "Asia/Omsk",
    "Asia/Novosibirsk", "Asia/Irkutsk", "Asia/Yakutsk", "Asia/Vladivostok", "Australia/Sydney",
)  # fmt: skip

E = TypeVar("E", bound=StrEnum)

DEFAULT_SCHEDULE = "arena simple 0 18 * * *; swiss throw-in 0 17 * * 6"
MOST_ENTRIES = 20
_CRON_FIELDS = 5


@dataclass(frozen=True, slots=True)
class Recurrence:
    """A time that a clock change skips comes when the clocks jump; a doubled one comes once."""

    #: Five fields: minute, hour, day of the month, month, day of the week.
    cron: str = "0 19 * * 5"
    zone: str = "UTC"

    def next_after(self, time: float) -> float:
        """Raises `ValueError` if the expression is wrong or names no time."""
        try:
            for moment in CronSim(self.cron, datetime.fromtimestamp(time, ZoneInfo(self.zone))):
                # In the second run of a doubled hour, cronsim also offers times of the first.
                if moment.timestamp() > time:
                    return float(moment.timestamp())
        except CronSimError as error:
            raise ValueError(str(error).lower()) from error
        raise ValueError("that time never comes")

    @property
    def is_plain(self) -> bool:
        """Whether it is one time of every day or of one weekday, which `chosen` can tell."""
        minute, hour, day, month, weekday = self.cron.split()
        return (minute + hour).isdigit() and day == month == "*" and weekday in tuple("*01234567")

    def choices(self) -> dict[str, tuple[str, ...]]:
        return {
            "day": (DAILY, *WEEKDAYS[1:], WEEKDAYS[0]),
            "hour": tuple(map(str, range(24))),
            "minute": ("0", "15", "30", "45"),
            "zone": ZONES,
        }

    def chosen(self, option: str) -> str:
        """Only for a recurrence that `is_plain`, as every group's is."""
        minute, hour, _, _, weekday = self.cron.split()
        day = DAILY if weekday == "*" else WEEKDAYS[int(weekday) % 7]
        values = {"day": day, "hour": str(int(hour)), "minute": str(int(minute))}
        return self.zone if option == "zone" else values[option]

    def choose(self, option: str, value: str) -> "Recurrence":
        if option == "zone":
            if (zone := zone_named(value)) is None:
                raise RefusedError("no-such-zone")
            return replace(self, zone=zone)
        if value not in self.choices().get(option, ()):
            raise RefusedError("no-such-option")
        fields = self.cron.split()
        if option == "day":
            fields[4] = "*" if value == DAILY else str(WEEKDAYS.index(value))
        else:
            fields[("minute", "hour").index(option)] = value
        return replace(self, cron=" ".join(fields))


@dataclass(frozen=True, slots=True)
class Series:
    """A regular tournament. Its next edition is always open."""

    id: int
    plan: Plan
    repeat: Recurrence
    #: None for a public one.
    group_id: int | None = None
    topic: int | None = None

    def choices(self) -> dict[str, tuple[str, ...]]:
        return self.repeat.choices() | self.plan.choices()

    def chosen(self, option: str) -> str:
        return (self.repeat if option in self.repeat.choices() else self.plan).chosen(option)

    def choose(self, option: str, value: str) -> "Series":
        if option in self.repeat.choices():
            return replace(self, repeat=self.repeat.choose(option, value))
        return replace(self, plan=self.plan.choose(option, value))


def zone_named(name: str) -> str | None:
    """The IANA name, in whatever letter case it was given."""
    return _zones().get(name.strip().lower())


def zone_of_city(city: str) -> str | None:
    """The zone that is named after it.

    >>> zone_of_city("hong kong")
    'Asia/Hong_Kong'
    """
    ending = "/" + "_".join(city.lower().split())
    return min((zone for name, zone in _zones().items() if name.endswith(ending)), default=None)


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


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
            "expected a format, a variant and five cron fields, as in 'arena simple 0 18 * * *'"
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
