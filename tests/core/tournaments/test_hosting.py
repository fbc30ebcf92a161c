"""Opening, entering, starting and cancelling, and who may."""

from dataclasses import replace

import pytest

from bot.core.runtime.clock import DAY, HOUR, MINUTE
from bot.core.tables.model import Status
from bot.core.tournaments.hosting import TOURNAMENTS_FOR_A_GROUP, USUAL_WAIT
from bot.core.tournaments.model import MOST_ENTRANTS, Stage
from bot.core.tournaments.view import listings
from tests.rig.core import refused


async def test_it_starts_by_itself(core):
    key = await core.tournaments.opened("knockout", await core.chat_users(2))
    await core.wait(USUAL_WAIT - 1)
    assert await core.tournaments.stage(key) is Stage.OPEN
    await core.wait(1)
    [table] = (await core.tournaments.view(key)).tables
    assert (table.kind, table.public, table.group_id) == ("tournament", False, None)


async def test_a_long_wait_ends_with_a_reminder(core):
    people = await core.chat_users(2)
    await core.tournaments.opened("swiss", people, wait=60)
    await core.wait(45 * MINUTE)
    assert core.tournaments.told(people[1]) == [("reminder", "await-start")]


async def test_too_few_entrants_are_told_and_none_make_no_noise(core):
    [alone] = await core.chat_users(1)
    key = await core.tournaments.opened("arena", [alone])
    empty = await core.do(core.tournaments.hosting.open, alone, await core.group())
    with refused("too-few-entrants"):
        await core.do(core.tournaments.hosting.start, key, alone)
    await core.wait(USUAL_WAIT)
    assert core.tournaments.told(alone) == [("cancelled", "cancelled")]
    ends = {
        c.after.id: (c.after.reason, c.is_silent)
        for c in core.tournaments.changes
        if c.after.reason
    }
    assert ends == {key: ("too-few", False), empty.id: ("too-few", True)}


async def test_only_the_host_or_an_admin_runs_it(core):
    host, other = people = await core.chat_users(2)
    key = await core.tournaments.opened("swiss", people)
    for by in (other, None):
        with refused("organisers-only"):
            await core.do(core.tournaments.hosting.choose, key, by, "rounds", "3")
        for action in (core.tournaments.hosting.start, core.tournaments.hosting.cancel):
            with refused("organisers-only"):
                await core.do(action, key, by)
    await core.do(core.tournaments.hosting.start, key, None, admin=True)
    await core.wait()
    with refused("tournament-started"):
        await core.do(core.tournaments.hosting.start, key, host)
    with refused("tournament-started"):
        await core.do(core.tournaments.hosting.choose, key, host, "rounds", "3")
    with refused("admins-cancel-tournament"):
        await core.do(core.tournaments.hosting.cancel, key, host)

    [table] = (await core.tournaments.view(key)).tables
    await core.do(core.tournaments.hosting.cancel, key, other, admin=True)
    await core.wait()
    assert (await core.table(table.id)).status is Status.CANCELLED
    assert core.tournaments.told(host) == [("dealt", "playing"), ("cancelled", "cancelled")]
    with refused("tournament-over"):
        await core.tournaments.enter(key, host)


async def test_a_group_can_keep_opening_to_its_admins_and_has_a_limit(core):
    [host], group = await core.people(1), await core.group()
    async with core.store.transaction() as tx:
        await tx.groups.save(replace(await tx.groups.get(group), admins_open_tables=True))
    with refused("admins-open-tournaments"):
        await core.do(core.tournaments.hosting.open, host, group)
    for _ in range(TOURNAMENTS_FOR_A_GROUP):
        await core.do(core.tournaments.hosting.open, host, group, admin=True)
    with refused("tournament-limit"):
        await core.do(core.tournaments.hosting.open, host, group, admin=True)


async def test_entering_withdrawing_and_pausing_are_refused_where_they_cannot_work(core):
    first, second, third, banned = await core.chat_users(4)
    key = await core.tournaments.opened("swiss", [first, second, third])
    async with core.store.transaction() as tx:
        await tx.groups.set_banned((await core.tournaments.view(key)).group.id, banned, True)
    with refused("tournament-banned"):
        await core.tournaments.enter(key, banned)
    with refused("already-entered"):
        await core.tournaments.enter(key, first)
    with refused("no-pause"):
        await core.do(core.tournaments.entries.pause, key, first)
    await core.do(core.tournaments.entries.withdraw, key, second)
    with refused("not-entered"):
        await core.do(core.tournaments.entries.withdraw, key, second)
    await core.restart()
    assert [line.player_id for line in (await core.tournaments.view(key)).standings] == [
        first,
        third,
    ]
    await core.do(core.tournaments.hosting.start, key, first)
    await core.wait()
    with refused("entries-closed"):
        await core.tournaments.enter(key, second)
    await core.do(core.tournaments.entries.pause, key, first)
    with refused("already-paused"):
        await core.do(core.tournaments.entries.pause, key, first)


@pytest.mark.slow
async def test_a_full_tournament_refuses_the_next(core):
    *people, last = await core.people(MOST_ENTRANTS + 1)
    key = await core.tournaments.opened("knockout", people)
    with refused("tournament-full"):
        await core.tournaments.enter(key, last)


async def test_a_groups_tournament_is_listed_to_the_group_and_its_entrants_only(core):
    entrant, stranger = await core.people(2)
    key = await core.tournaments.opened("swiss", [entrant])
    tournament = (await core.tournaments.state(key)).tournament
    assert await listings(core.read, stranger) == []
    [own] = await listings(core.read, entrant)
    assert (own.tournament, own.entrants, own.prospect.step) == (tournament, 1, "await-start")
    [listed] = await listings(core.read, stranger, tournament.group_id)
    assert listed.prospect is None
    assert await core.read.tournaments.id_by_token(tournament.token) == key


async def test_cancelled_ones_are_pruned_and_finished_ones_kept(core):
    people = await core.chat_users(2)
    finished, cancelled = [await core.tournaments.started("knockout", people) for _ in range(2)]
    await core.do(core.tournaments.hosting.cancel, cancelled, None, admin=True)
    await core.tournaments.play_to_the_end(finished)
    await core.wait(7 * DAY - HOUR)
    assert await core.tournaments.view(cancelled)
    await core.wait(2 * HOUR)
    assert await core.tournaments.view(cancelled) is None
    assert (await core.tournaments.view(finished)).podium
