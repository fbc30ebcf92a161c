import asyncio
from dataclasses import replace

import pytest

from bot.core.runtime.errors import RefusedError
from bot.core.tables.admission import TABLES_FOR_A_GROUP, TABLES_FOR_A_PERSON
from bot.core.tables.model import Status
from bot.core.tables.options import Setup
from bot.core.tables.starting import HOST_ONLY_SECONDS
from engine import RulesError, Variant
from engine.ai import Level
from tests.rig.core import refused


async def test_a_lobby_seats_its_author_and_then_whoever_joins(core):
    table_id, host, guest = await core.lobby(2)
    table = await core.table(table_id)
    assert (table.status, table.host_id) == (Status.LOBBY, host)
    assert await core.players(table_id) == [host, guest]
    assert await core.read.tables.by_token(table.token) == table


async def test_joining_twice_changes_nothing(core):
    table_id, _, guest = await core.lobby(2)
    before = await core.table(table_id)
    with refused("already-seated"):
        await core.do(core.lobbies.join, table_id, guest)
    assert await core.table(table_id) == before


async def test_of_seven_who_join_at_once_the_first_get_the_seats_and_the_game_starts(core):
    table_id, host = await core.lobby(1)
    crowd = await core.people(7)
    joins = [core.do(core.lobbies.join, table_id, person) for person in crowd]
    answers = await asyncio.gather(*joins, return_exceptions=True)
    assert [a.code for a in answers if isinstance(a, RefusedError)] == ["already-started"] * 3
    assert sorted(await core.players(table_id)) == [host, *crowd[:4]]
    assert (await core.table(table_id)).status is Status.PLAYING


async def test_a_game_is_dealt_for_those_who_came(core):
    table_id, host, *_ = await core.lobby(3)
    await core.do(core.lobbies.start, table_id, host)
    state = (await core.game(table_id)).state
    assert (state.rules.players, len(state.stock)) == (3, 21)


async def test_one_player_cannot_start(core):
    table_id, host = await core.lobby(1)
    with refused("too-few-players"):
        await core.do(core.lobbies.start, table_id, host)


async def test_a_guest_may_start_after_two_minutes_and_a_bystander_never(core):
    table_id, _, guest = await core.lobby(2)
    [bystander] = await core.people(1)
    await core.wait(HOST_ONLY_SECONDS - 1)
    with refused("host-starts"):
        await core.do(core.lobbies.start, table_id, guest)
    await core.wait(1)
    with refused("bystander-start"):
        await core.do(core.lobbies.start, table_id, bystander)
    assert (await core.do(core.lobbies.start, table_id, guest)).status is Status.PLAYING


async def test_an_anonymous_admin_may_start_and_cancel_a_game_but_its_host_cannot_cancel(core):
    table_id, host, _ = await core.lobby(2)
    await core.do(core.lobbies.start, table_id, None, admin=True)
    with refused("admins-cancel"):
        await core.do(core.lobbies.cancel, table_id, host)
    table = await core.do(core.lobbies.cancel, table_id, None, admin=True)
    assert (table.status, table.wake_at) == (Status.CANCELLED, None)
    assert await core.read.results.get(table_id) is None
    with refused("game-over"):
        await core.play(table_id, "1 resign")


async def test_only_the_host_cancels_a_lobby(core):
    table_id, host, guest = await core.lobby(2)
    with refused("host-only"):
        await core.do(core.lobbies.cancel, table_id, guest)
    await core.do(core.lobbies.cancel, table_id, host)
    with refused("table-closed"):
        await core.do(core.lobbies.join, table_id, guest)


async def test_when_the_host_leaves_the_next_person_is_host_and_the_last_closes_the_lobby(core):
    table_id, host = await core.lobby(1)
    [guest] = await core.people(1)
    await core.do(core.lobbies.add_computer, table_id, host, Level.EASY)
    await core.do(core.lobbies.join, table_id, guest)
    assert (await core.do(core.lobbies.leave, table_id, host)).host_id == guest
    with refused("not-seated"):
        await core.do(core.lobbies.leave, table_id, host)
    assert (await core.do(core.lobbies.leave, table_id, guest)).status is Status.DESERTED


async def test_the_host_adds_and_removes_computers_but_no_baseline(core):
    table_id, host, guest = await core.lobby(2)
    for _ in range(2):
        table = await core.do(core.lobbies.add_computer, table_id, host, Level.EXPERT)
    assert [seat.computer for seat in table.seats] == [None, None, Level.EXPERT, Level.EXPERT]
    with refused("no-such-option"):
        await core.do(core.lobbies.add_computer, table_id, host, Level.RANDOM)
    with refused("host-only"):
        await core.do(core.lobbies.remove_computers, table_id, guest)
    await core.do(core.lobbies.remove_computers, table_id, host)
    await core.restart()
    assert await core.players(table_id) == [host, guest]


async def test_a_group_remembers_the_last_choice(core):
    group = await core.group()
    table_id, host = await core.lobby(1, group)
    for option, value in [("variant", "transfer"), ("deck", "52"), ("clock", "120")]:
        chosen = await core.do(core.lobbies.choose, table_id, host, option, value)
    await core.restart()
    assert (await core.do(core.lobbies.open_in_group, host, group)).setup == chosen.setup
    rules = chosen.setup.rules
    assert (rules.variant, rules.deck_size, chosen.setup.turn_seconds) == ("transfer", 52, 120)


async def test_the_admins_clock_goes_before_the_last_hosts(core):
    group = await core.group()
    table_id, host = await core.lobby(1, group)
    await core.do(core.lobbies.choose, table_id, host, "clock", "120")
    async with core.store.transaction() as tx:
        await tx.groups.save(replace(await tx.groups.get(group), turn_seconds=0))
    assert (await core.do(core.lobbies.open_in_group, host, group)).setup.turn_seconds == 0


async def test_the_operators_clock_counts_until_someone_chooses_one(core):
    group, [host] = await core.group(), await core.people(1)
    await core.do(core.lobbies.open_in_group, host, group, variant=Variant.THROW_IN)
    core.lobbies.default_setup = Setup(turn_seconds=45)
    setup = (await core.do(core.lobbies.open_in_group, host, group)).setup
    assert (setup.rules.variant, setup.turn_seconds) == (Variant.THROW_IN, 45)


async def test_a_choice_that_cannot_work_changes_nothing(core):
    table_id, host, guest, _ = await core.lobby(3)
    before = await core.do(core.lobbies.choose, table_id, host, "variant", "throw-in")
    with refused("too-many-seated"):
        await core.do(core.lobbies.choose, table_id, host, "seats", "2")
    with refused("host-only"):
        await core.do(core.lobbies.choose, table_id, guest, "deck", "52")
    with pytest.raises(RulesError, match="at most 4 seats"):
        await core.do(core.lobbies.choose, table_id, host, "deck", "24")
    assert await core.table(table_id) == before


async def test_a_table_cut_down_to_those_seated_starts_once_the_host_has_finished(core):
    table_id, host, _ = await core.lobby(2)
    table = await core.do(core.lobbies.choose, table_id, host, "seats", "2")
    assert table.status is Status.LOBBY
    with refused("table-full"):
        await core.do(core.lobbies.join, table_id, *await core.people(1))
    table = await core.do(core.lobbies.finish_choosing, table_id, host)
    assert table.status is Status.PLAYING


async def test_a_person_sits_at_a_limited_number_of_tables(core):
    group, [person] = await core.group(), await core.people(1)
    for _ in range(TABLES_FOR_A_PERSON):
        last = await core.do(core.lobbies.open_in_group, person, group)
    other, _ = await core.lobby(1)
    with refused("table-limit"):
        await core.do(core.lobbies.open_in_group, person, group)
    with refused("table-limit"):
        await core.do(core.lobbies.join, other, person)
    await core.do(core.lobbies.leave, last.id, person)
    assert (await core.do(core.lobbies.join, other, person)).has_seated(person)


async def test_a_group_has_a_limited_number_of_tables(core):
    group = await core.group()
    for _ in range(TABLES_FOR_A_GROUP):
        await core.lobby(1, group)
    with refused("group-table-limit"):
        await core.lobby(1, group)


async def test_a_table_that_never_was_is_closed(core):
    with refused("table-closed"):
        await core.do(core.lobbies.join, 404, *await core.people(1))
