from datetime import UTC, datetime

import pytest

from bot.core.runtime.clock import DAY, MINUTE
from bot.core.social.blocks import block
from bot.core.tournaments.listings import listings, past_winners
from bot.core.tournaments.model import LATE_SECONDS, REMINDER_SECONDS, Stage
from bot.core.tournaments.reminders import REMINDERS_AT_ONCE
from bot.core.tournaments.series import SERIES_FOR_A_GROUP
from tests.core.club import refused

DAILY = "knockout simple 0 18 * * *"


async def coming(hall, group=None):
    return [one.tournament for one in await listings(hall.read, group_id=group)]


async def scheduled(hall, schedule):
    hall.schedule = schedule
    await hall.restart()
    await hall.wait()
    return await coming(hall)


async def wait_until(hall, time):
    await hall.wait(time - hall.clock.now())


async def test_a_public_one_reminds_starts_and_comes_round_again(hall):
    [edition] = await scheduled(hall, DAILY)
    fan, guest, both = await hall.people(3)
    for player in (fan, both):
        await hall.do(hall.regulars.subscribe, edition.series_id, player)
    await hall.enter(edition.id, guest, both)
    with refused("tournament-runs-itself"):
        await hall.do(hall.hosting.start, edition.id, guest, admin=True)
    await wait_until(hall, edition.starts_at - REMINDER_SECONDS - 1)
    assert hall.notices == []
    await hall.wait(1)
    await scheduled(hall, DAILY)
    assert hall.told(fan) == [("reminder", None)]
    assert hall.told(guest) == hall.told(both) == [("reminder", "await-start")]

    await wait_until(hall, edition.starts_at)
    running, following = await coming(hall)
    assert (running.id, following.starts_at) == (edition.id, edition.starts_at + DAY)
    assert (await hall.seen(edition.id)).tables[0].public
    await hall.play_to_the_end(edition.id)
    [past] = await past_winners(hall.read)
    assert [(place, player.id) for place, player in past.podium] == [(1, guest)]

    assert (await hall.seen(following.id, fan)).subscribed
    await hall.do(hall.regulars.subscribe, edition.series_id, fan, False)
    await wait_until(hall, following.starts_at - MINUTE)
    assert (len(hall.told(fan)), hall.told(both)[-1]) == (1, ("reminder", None))


async def test_a_crowd_is_reminded_a_few_each_second_and_each_of_them_once(hall):
    [edition] = await scheduled(hall, DAILY)
    fans = await hall.people(2 * REMINDERS_AT_ONCE + 1)
    async with hall.store.transaction() as tx:
        for fan in fans[1:]:
            await hall.regulars.subscribe(tx, edition.series_id, fan)
    await hall.enter(edition.id, fans[0])
    await wait_until(hall, edition.starts_at - REMINDER_SECONDS)
    await hall.enter(edition.id, fans[1])
    await hall.wait()
    assert len(hall.notices) == REMINDERS_AT_ONCE
    await hall.wait(1)
    assert len(hall.notices) == 2 * REMINDERS_AT_ONCE
    for _ in range(3):
        await hall.wait(1)
    assert [notice.player_id for notice in hall.notices] == list(fans)


@pytest.mark.parametrize(
    ("late", "stage"),
    [(LATE_SECONDS, "running"), (LATE_SECONDS + 1, "cancelled"), (3 * DAY + 5, "cancelled")],
)
async def test_a_missed_start_begins_late_or_is_skipped(hall, late, stage):
    [edition] = await scheduled(hall, "arena simple 0 18 * * *")
    people = await hall.chatters(2)
    await hall.enter(edition.id, *people)
    await hall.restart(downtime=edition.starts_at + late - hall.clock.now())
    await hall.wait()
    tournament = (await hall.contest(edition.id)).tournament
    assert tournament.stage == stage
    if stage == "running":
        assert tournament.pairs_until == hall.clock.now() + 30 * MINUTE
    else:
        assert (tournament.reason, hall.told(people[0])) == ("missed", [("cancelled", "cancelled")])
    assert hall.sql("SELECT starts_at FROM tournaments WHERE id != ?", edition.id) == [
        (edition.starts_at + (late // DAY + 1) * DAY,)
    ]


async def test_a_changed_schedule_keeps_what_is_still_in_it(hall):
    kept, dropped = await scheduled(hall, f"{DAILY}; swiss simple 0 19 * * *")
    [player] = await hall.people(1)
    await hall.enter(kept.id, player)
    await hall.enter(dropped.id, player)
    same, new = await scheduled(hall, f"{DAILY} games=3; swiss simple 0 20 * * *")
    assert (same.id, same.plan.games, new.starts_at) == (kept.id, 3, kept.starts_at + 120 * MINUTE)
    assert (await hall.next(kept.id, player)).step == "await-start"
    assert hall.told(player) == [("cancelled", "cancelled")]
    assert await scheduled(hall, "off") == []


async def test_a_groups_fridays_follow_its_zone_and_are_silent_while_nobody_enters(hall):
    hall.clock.time = datetime(2027, 3, 22, tzinfo=UTC).timestamp()
    group = await hall.group()
    series = await hall.do(hall.regulars.add, group, 7, admin=True)
    await hall.do(hall.regulars.choose, series.id, "zone", "Europe/Berlin", admin=True)
    await hall.do(hall.regulars.choose, series.id, "format", "arena", admin=True)
    times = []
    for _ in range(2):
        [edition] = await coming(hall, group)
        assert (edition.plan.format, edition.topic, edition.is_announced) == ("arena", 7, False)
        times.append(f"{datetime.fromtimestamp(edition.starts_at, UTC):%m-%d %H:%M}")
        await wait_until(hall, edition.starts_at - REMINDER_SECONDS)
        assert hall.changes[-1].after.is_announced
        await wait_until(hall, edition.starts_at)
        assert hall.changes[-2].is_silent
    assert times == ["03-26 18:00", "04-02 17:00"]
    assert hall.notices == []


async def test_an_edition_that_is_called_off_or_started_early_is_followed_by_the_next(hall):
    group = await hall.group()
    series = await hall.do(hall.regulars.add, group, admin=True)
    [first] = await coming(hall, group)
    await hall.do(hall.hosting.cancel, first.id, None, admin=True)
    [second] = await coming(hall, group)
    await hall.enter(second.id, *await hall.chatters(2))
    await hall.do(hall.hosting.start, second.id, None, admin=True)
    _, third = await coming(hall, group)
    assert [one.starts_at - first.starts_at for one in (second, third)] == [7 * DAY, 14 * DAY]

    await hall.do(hall.regulars.remove, series.id, admin=True)
    assert [(one.id, one.stage) for one in await coming(hall, group)] == [(second.id, "running")]
    await hall.wait()
    await hall.play_to_the_end(second.id)
    with refused("no-such-regular"):
        await hall.do(hall.regulars.subscribe, series.id, 1)


async def test_only_admins_set_up_a_groups_series_and_nobody_the_public_ones(hall):
    [public], group = await scheduled(hall, DAILY), await hall.group()
    with refused("regular-admins-only"):
        await hall.do(hall.regulars.add, group, admin=False)
    for _ in range(SERIES_FOR_A_GROUP):
        series = await hall.do(hall.regulars.add, group, admin=True)
    with refused("regular-limit"):
        await hall.do(hall.regulars.add, group, admin=True)
    with refused("regular-admins-only"):
        await hall.do(hall.regulars.choose, series.id, "hour", "3", admin=False)
    with refused("regular-admins-only"):
        await hall.do(hall.regulars.remove, series.id, admin=False)
    with refused("no-such-regular"):
        await hall.do(hall.regulars.remove, public.series_id, admin=True)


async def test_strangers_who_have_blocked_each_other_are_not_paired(hall):
    [edition] = await scheduled(hall, "arena simple 0 18 * * *")
    first, second, third = people = await hall.chatters(3)
    await hall.play_to_the_end(await hall.started("knockout", [first, second]))
    await hall.do(block, second, first)
    await hall.enter(edition.id, *people)
    await wait_until(hall, edition.starts_at)
    assert await hall.stage(edition.id) is Stage.RUNNING
    [table] = (await hall.seen(edition.id)).tables
    await hall.do(hall.entries.withdraw, edition.id, third)
    await hall.wait(5 * MINUTE)
    assert table.number_of(third)
    assert (await hall.seen(edition.id)).tables == ()
