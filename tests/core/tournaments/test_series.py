from datetime import UTC, datetime

import pytest

from bot.core.runtime.clock import DAY, MINUTE
from bot.core.social.blocks import block
from bot.core.tournaments.changes import REMINDERS_AT_ONCE
from bot.core.tournaments.model import LATE_SECONDS, REMINDER_SECONDS, Stage
from bot.core.tournaments.series import SERIES_FOR_A_GROUP
from bot.core.tournaments.view import listings, past_winners
from tests.rig.cache import stale_keys
from tests.rig.core import refused

DAILY = "knockout simple 0 18 * * *"


async def coming(core, group=None):
    return [one.tournament for one in await listings(core.read, group_id=group)]


async def scheduled(core, schedule):
    core.schedule = schedule
    await core.restart()
    await core.wait()
    return await coming(core)


async def wait_until(core, time):
    await core.wait(time - core.clock.now())


async def test_a_public_one_reminds_starts_and_comes_round_again(core):
    [edition] = await scheduled(core, DAILY)
    fan, guest, both = await core.people(3)
    for player in (fan, both):
        await core.do(core.tournaments.series.subscribe, edition.series_id, player)
    await core.tournaments.enter(edition.id, guest, both)
    with refused("tournament-runs-itself"):
        await core.do(core.tournaments.hosting.start, edition.id, guest, admin=True)
    await wait_until(core, edition.starts_at - REMINDER_SECONDS - 1)
    assert core.tournaments.notices == []
    await core.wait(1)
    await scheduled(core, DAILY)
    assert core.tournaments.told(fan) == [("reminder", None)]
    assert (
        core.tournaments.told(guest) == core.tournaments.told(both) == [("reminder", "await-start")]
    )

    await wait_until(core, edition.starts_at)
    running, following = await coming(core)
    assert (running.id, following.starts_at) == (edition.id, edition.starts_at + DAY)
    assert (await core.tournaments.view(edition.id)).tables[0].public
    await core.tournaments.play_to_the_end(edition.id)
    [past] = await past_winners(core.read)
    assert [(place, player.id) for place, player in past.podium] == [(1, guest)]

    assert (await core.tournaments.view(following.id, fan)).subscribed
    await core.do(core.tournaments.series.subscribe, edition.series_id, fan, False)
    await wait_until(core, following.starts_at - MINUTE)
    assert (len(core.tournaments.told(fan)), core.tournaments.told(both)[-1]) == (
        1,
        ("reminder", None),
    )


async def test_a_crowd_is_reminded_a_few_each_second_and_each_of_them_once(core):
    [edition] = await scheduled(core, DAILY)
    fans = await core.people(2 * REMINDERS_AT_ONCE + 1)
    async with core.store.transaction() as tx:
        for fan in fans[1:]:
            await core.tournaments.series.subscribe(tx, edition.series_id, fan)
    await core.tournaments.enter(edition.id, fans[0])
    await wait_until(core, edition.starts_at - REMINDER_SECONDS)
    await core.tournaments.enter(edition.id, fans[1])
    await core.wait()
    assert len(core.tournaments.notices) == REMINDERS_AT_ONCE
    await core.wait(1)
    assert len(core.tournaments.notices) == 2 * REMINDERS_AT_ONCE
    for _ in range(3):
        await core.wait(1)
    assert [notice.player_id for notice in core.tournaments.notices] == list(fans)


@pytest.mark.parametrize(
    ("late", "stage"),
    [(LATE_SECONDS, "running"), (LATE_SECONDS + 1, "cancelled"), (3 * DAY + 5, "cancelled")],
)
async def test_a_missed_start_begins_late_or_is_skipped(core, late, stage):
    [edition] = await scheduled(core, "arena simple 0 18 * * *")
    people = await core.chat_users(2)
    await core.tournaments.enter(edition.id, *people)
    await core.restart(downtime=edition.starts_at + late - core.clock.now())
    await core.wait()
    tournament = (await core.tournaments.state(edition.id)).tournament
    assert tournament.stage == stage
    if stage == "running":
        assert tournament.pairs_until == core.clock.now() + 30 * MINUTE
    else:
        assert (tournament.reason, core.tournaments.told(people[0])) == (
            "missed",
            [("cancelled", "cancelled")],
        )
    assert core.sql("SELECT starts_at FROM tournaments WHERE id != ?", edition.id) == [
        (edition.starts_at + (late // DAY + 1) * DAY,)
    ]


async def test_a_changed_schedule_keeps_what_is_still_in_it(core):
    kept, dropped = await scheduled(core, f"{DAILY}; swiss simple 0 19 * * *")
    [player] = await core.people(1)
    await core.tournaments.enter(kept.id, player)
    await core.tournaments.enter(dropped.id, player)
    same, new = await scheduled(core, f"{DAILY} games=3; swiss simple 0 20 * * *")
    assert (same.id, same.plan.games, new.starts_at) == (kept.id, 3, kept.starts_at + 120 * MINUTE)
    assert (await core.tournaments.next_step(kept.id, player)).step == "await-start"
    assert core.tournaments.told(player) == [("cancelled", "cancelled")]
    assert await scheduled(core, "off") == []


async def test_a_groups_fridays_follow_its_zone_and_are_silent_while_nobody_enters(core):
    core.clock.time = datetime(2027, 3, 22, tzinfo=UTC).timestamp()
    group = await core.group()
    series = await core.do(core.tournaments.series.add, group, 7, admin=True)
    await core.do(core.tournaments.series.choose, series.id, "zone", "Europe/Berlin", admin=True)
    await core.do(core.tournaments.series.choose, series.id, "format", "arena", admin=True)
    times = []
    for _ in range(2):
        [edition] = await coming(core, group)
        assert (edition.plan.format, edition.topic, edition.is_announced) == ("arena", 7, False)
        times.append(f"{datetime.fromtimestamp(edition.starts_at, UTC):%m-%d %H:%M}")
        await wait_until(core, edition.starts_at - REMINDER_SECONDS)
        assert core.tournaments.changes[-1].after.is_announced
        await wait_until(core, edition.starts_at)
        assert core.tournaments.changes[-2].is_silent
    assert times == ["03-26 18:00", "04-02 17:00"]
    assert core.tournaments.notices == []


async def test_an_edition_that_is_called_off_or_started_early_is_followed_by_the_next(core):
    group = await core.group()
    series = await core.do(core.tournaments.series.add, group, admin=True)
    [first] = await coming(core, group)
    await core.do(core.tournaments.hosting.cancel, first.id, None, admin=True)
    [second] = await coming(core, group)
    await core.tournaments.enter(second.id, *await core.chat_users(2))
    await core.do(core.tournaments.hosting.start, second.id, None, admin=True)
    _, third = await coming(core, group)
    assert [one.starts_at - first.starts_at for one in (second, third)] == [7 * DAY, 14 * DAY]

    await core.do(core.tournaments.series.remove, series.id, admin=True)
    assert [(one.id, one.stage) for one in await coming(core, group)] == [(second.id, "running")]
    assert await stale_keys(core.read) == []
    await core.wait()
    await core.tournaments.play_to_the_end(second.id)
    with refused("no-such-regular"):
        await core.do(core.tournaments.series.subscribe, series.id, 1)


async def test_only_admins_set_up_a_groups_series_and_nobody_the_public_ones(core):
    [public], group = await scheduled(core, DAILY), await core.group()
    with refused("regular-admins-only"):
        await core.do(core.tournaments.series.add, group, admin=False)
    for _ in range(SERIES_FOR_A_GROUP):
        series = await core.do(core.tournaments.series.add, group, admin=True)
    with refused("regular-limit"):
        await core.do(core.tournaments.series.add, group, admin=True)
    with refused("regular-admins-only"):
        await core.do(core.tournaments.series.choose, series.id, "hour", "3", admin=False)
    with refused("regular-admins-only"):
        await core.do(core.tournaments.series.remove, series.id, admin=False)
    with refused("no-such-regular"):
        await core.do(core.tournaments.series.remove, public.series_id, admin=True)


async def test_strangers_who_have_blocked_each_other_are_not_paired(core):
    [edition] = await scheduled(core, "arena simple 0 18 * * *")
    first, second, third = people = await core.chat_users(3)
    await core.tournaments.play_to_the_end(
        await core.tournaments.started("knockout", [first, second])
    )
    await core.do(block, second, first)
    await core.tournaments.enter(edition.id, *people)
    await wait_until(core, edition.starts_at)
    assert await core.tournaments.stage(edition.id) is Stage.RUNNING
    [table] = (await core.tournaments.view(edition.id)).tables
    await core.do(core.tournaments.entries.withdraw, edition.id, third)
    await core.wait(5 * MINUTE)
    assert table.number_of(third)
    assert (await core.tournaments.view(edition.id)).tables == ()
