from datetime import UTC, datetime

import pytest

from bot.core.tournaments.recurrence import ZONES, Recurrence, zone_named
from bot.core.tournaments.schedule import parse_schedule
from tests.rig.core import refused


def starts(repeat, after, count):
    time, found = datetime.fromisoformat(after).replace(tzinfo=UTC).timestamp(), []
    for _ in range(count):
        time = repeat.next_after(time)
        found.append(f"{datetime.fromtimestamp(time, UTC):%m-%d %H:%M}")
    return found


def test_fridays_at_seven_stay_at_seven_across_daylight_saving():
    berlin = Recurrence("0 19 * * 5", "Europe/Berlin")
    assert starts(berlin, "2027-03-25", 2) == ["03-26 18:00", "04-02 17:00"]
    assert starts(berlin, "2027-10-28", 2) == ["10-29 17:00", "11-05 18:00"]
    sydney = Recurrence("0 19 * * 5", "Australia/Sydney")
    assert starts(sydney, "2027-04-01", 2) == ["04-02 08:00", "04-09 09:00"]


def test_a_skipped_time_comes_when_the_clocks_jump():
    repeat = Recurrence("30 2 * * *", "Europe/Berlin")
    assert starts(repeat, "2027-03-27", 3) == ["03-27 01:30", "03-28 01:00", "03-29 00:30"]


def test_a_doubled_time_comes_once():
    repeat = Recurrence("30 2 * * *", "Europe/Berlin")
    assert starts(repeat, "2027-10-31", 2) == ["10-31 00:30", "11-01 01:30"]
    assert starts(repeat, "2027-10-31T01:10", 1) == ["11-01 01:30"]


def test_every_button_makes_the_repeat_that_it_names():
    repeat = Recurrence()
    for option, values in repeat.choices().items():
        for value in values:
            repeat = repeat.choose(option, value)
            assert repeat.is_plain
            assert repeat.chosen(option) == value
    assert repeat == Recurrence("45 23 * * 0", ZONES[-1])
    assert not Recurrence("0 */2 * * *").is_plain


def test_any_iana_zone_can_be_typed_and_nothing_else():
    assert zone_named(" pacific/auckland") == "Pacific/Auckland"
    for name in ("Mars/Olympus", "Europe", "", "+03:00"):
        with refused("no-such-zone"):
            Recurrence().choose("zone", name)


def test_by_default_there_is_a_daily_and_a_weekly_one():
    daily, weekly = parse_schedule("")
    assert (daily.format, daily.repeat.chosen("day")) == ("arena", "daily")
    assert (weekly.format, weekly.repeat.chosen("day")) == ("swiss", "sat")
    assert parse_schedule(" OFF ") == ()


def test_an_entry_can_set_options():
    [fixture] = parse_schedule("Knockout transfer 0 9 1 * * seats=4 clock=30;", "Asia/Omsk")
    plan = fixture.plan(60)
    assert (plan.seats, plan.setup.turn_seconds, plan.setup.rules.variant) == (4, 30, "transfer")
    assert fixture.repeat == Recurrence("0 9 1 * *", "Asia/Omsk")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("arena simple 0 18", "five cron fields"),
        ("arena simple 0 0 18 * * *", "five cron fields"),
        ("arena simple 0 18 * * *, swiss simple 0 17 * * 6", "with ; between entries"),
        ("none", "off for no tournaments"),
        ("league simple 0 18 * * *", "format must be one of arena, swiss, knockout"),
        ("arena poker 0 18 * * *", "variant must be one of simple"),
        ("arena simple 61 18 * * *", "bad minute"),
        ("arena simple 0 18 30 2 *", "bad day-of-month"),
        ("arena simple 0 18 */31 2 1#5", "never comes"),
        ("arena simple 0 18 * * * rounds=5", "'rounds' is not one of its options"),
        ("swiss simple 0 18 * * * rounds=4", "rounds must be one of 3, 5, 7, 9"),
        ("knockout transfer 0 18 * * * seats=5 deck=24", "at most 4 seats"),
        ("arena simple 0 18 * * *; arena simple 0 18 * * *", "twice"),
        ("arena simple 0 18 * * *;" * 21, "at most 20"),
    ],
)
def test_a_wrong_line_says_why(text, reason):
    with pytest.raises(ValueError, match=reason):
        parse_schedule(text)


def test_a_wrong_zone_says_why():
    with pytest.raises(ValueError, match="'Moscow' is not a time zone"):
        parse_schedule("", "Moscow")
