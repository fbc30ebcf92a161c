"""Opening, entering, starting and cancelling, and who may."""

from dataclasses import replace

from bot.core.runtime.clock import DAY, HOUR, MINUTE
from bot.core.tables.model import Status
from bot.core.tournaments.hosting import TOURNAMENTS_FOR_A_GROUP, USUAL_WAIT
from bot.core.tournaments.listings import listings
from bot.core.tournaments.model import MOST_ENTRANTS, Stage
from tests.core.club import refused


async def test_it_starts_by_itself(hall):
    key = await hall.opened("knockout", await hall.chatters(2))
    await hall.wait(USUAL_WAIT - 1)
    assert await hall.stage(key) is Stage.OPEN
    await hall.wait(1)
    [table] = (await hall.seen(key)).tables
    assert (table.kind, table.public, table.group_id) == ("tournament", False, None)


async def test_a_long_wait_ends_with_a_reminder(hall):
    people = await hall.chatters(2)
    await hall.opened("swiss", people, wait=60)
    await hall.wait(45 * MINUTE)
    assert hall.told(people[1]) == [("reminder", "await-start")]


async def test_too_few_entrants_are_told_and_none_make_no_noise(hall):
    [alone] = await hall.chatters(1)
    key = await hall.opened("arena", [alone])
    empty = await hall.do(hall.hosting.open, alone, await hall.group())
    with refused("too-few-entrants"):
        await hall.do(hall.hosting.start, key, alone)
    await hall.wait(USUAL_WAIT)
    assert hall.told(alone) == [("cancelled", "cancelled")]
    ends = {c.after.id: (c.after.reason, c.is_silent) for c in hall.changes if c.after.reason}
    assert ends == {key: ("too-few", False), empty.id: ("too-few", True)}


async def test_only_the_host_or_an_admin_runs_it(hall):
    host, other = people = await hall.chatters(2)
    key = await hall.opened("swiss", people)
    for by in (other, None):
        with refused("organisers-only"):
            await hall.do(hall.hosting.choose, key, by, "rounds", "3")
        for action in (hall.hosting.start, hall.hosting.cancel):
            with refused("organisers-only"):
                await hall.do(action, key, by)
    await hall.do(hall.hosting.start, key, None, admin=True)
    await hall.wait()
    with refused("tournament-started"):
        await hall.do(hall.hosting.start, key, host)
    with refused("tournament-started"):
        await hall.do(hall.hosting.choose, key, host, "rounds", "3")
    with refused("admins-cancel-tournament"):
        await hall.do(hall.hosting.cancel, key, host)

    [table] = (await hall.seen(key)).tables
    await hall.do(hall.hosting.cancel, key, other, admin=True)
    await hall.wait()
    assert (await hall.table(table.id)).status is Status.CANCELLED
    assert hall.told(host) == [("dealt", "playing"), ("cancelled", "cancelled")]
    with refused("tournament-over"):
        await hall.enter(key, host)


async def test_a_group_can_keep_opening_to_its_admins_and_has_a_limit(hall):
    [host], group = await hall.people(1), await hall.group()
    async with hall.store.transaction() as tx:
        await tx.groups.save(replace(await tx.groups.get(group), admins_open_tables=True))
    with refused("admins-open-tournaments"):
        await hall.do(hall.hosting.open, host, group)
    for _ in range(TOURNAMENTS_FOR_A_GROUP):
        await hall.do(hall.hosting.open, host, group, admin=True)
    with refused("tournament-limit"):
        await hall.do(hall.hosting.open, host, group, admin=True)


async def test_entering_withdrawing_and_pausing_are_refused_where_they_cannot_work(hall):
    first, second, third, banned = await hall.chatters(4)
    key = await hall.opened("swiss", [first, second, third])
    async with hall.store.transaction() as tx:
        await tx.groups.set_banned((await hall.seen(key)).group.id, banned, True)
    with refused("tournament-banned"):
        await hall.enter(key, banned)
    with refused("already-entered"):
        await hall.enter(key, first)
    with refused("no-pause"):
        await hall.do(hall.entries.pause, key, first)
    await hall.do(hall.entries.withdraw, key, second)
    with refused("not-entered"):
        await hall.do(hall.entries.withdraw, key, second)
    await hall.restart()
    assert [line.player_id for line in (await hall.seen(key)).standings] == [first, third]
    await hall.do(hall.hosting.start, key, first)
    await hall.wait()
    with refused("entries-closed"):
        await hall.enter(key, second)
    await hall.do(hall.entries.pause, key, first)
    with refused("already-paused"):
        await hall.do(hall.entries.pause, key, first)


async def test_a_full_tournament_refuses_the_next(hall):
    *people, last = await hall.people(MOST_ENTRANTS + 1)
    key = await hall.opened("knockout", people)
    with refused("tournament-full"):
        await hall.enter(key, last)


async def test_a_groups_tournament_is_listed_to_the_group_and_its_entrants_only(hall):
    entrant, stranger = await hall.people(2)
    key = await hall.opened("swiss", [entrant])
    tournament = (await hall.contest(key)).tournament
    assert await listings(hall.read, stranger) == []
    [own] = await listings(hall.read, entrant)
    assert (own.tournament, own.entrants, own.prospect.step) == (tournament, 1, "await-start")
    [listed] = await listings(hall.read, stranger, tournament.group_id)
    assert listed.prospect is None
    assert await hall.read.tournaments.id_by_token(tournament.token) == key


async def test_cancelled_ones_are_pruned_and_finished_ones_kept(hall):
    people = await hall.chatters(2)
    finished, cancelled = [await hall.started("knockout", people) for _ in range(2)]
    await hall.do(hall.hosting.cancel, cancelled, None, admin=True)
    await hall.play_to_the_end(finished)
    await hall.wait(7 * DAY - HOUR)
    assert await hall.seen(cancelled)
    await hall.wait(2 * HOUR)
    assert await hall.seen(cancelled) is None
    assert (await hall.seen(finished)).podium
