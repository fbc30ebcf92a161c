"""When a regular tournament starts, by the wall clock of a time zone."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from cronsim import CronSim, CronSimError

from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.plan import Plan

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
