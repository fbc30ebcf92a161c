"""A search beside public tables, and one for several games."""

import pytest

from bot.core.matchmaking.model import Ticket, Wish
from bot.core.moderation.model import SanctionKind
from bot.core.notices import StillThere
from bot.core.runtime.clock import MINUTE
from bot.core.tables.model import Status, TableKind
from engine import Variant
from engine.ai import Level
from tests.rig.core import refused

SIMPLE, THROW_IN, TRANSFER = Variant.SIMPLE, Variant.THROW_IN, Variant.TRANSFER


async def look(core, player, *variants, seats=(2,)):
    return await core.do(core.queue.enter, player, wish=Wish.of(variants or [SIMPLE], seats))


async def test_a_search_takes_a_public_table_and_a_second_tap_gives_no_second_game(core):
    ann, bob = await core.people(2)
    table_id = await core.table_for(2, ann, public=True)
    table = await core.do(core.queue.enter, bob)
    assert (table.id, table.status) == (table_id, Status.PLAYING)
    with refused("already-playing"):
        await look(core, bob)


@pytest.mark.parametrize(
    ("option", "value", "fits"),
    [
        ("opening", "five", True),
        ("clock", "120", True),
        ("clock", "30", False),
        ("clock", "300", False),
        ("clock", "0", False),
        ("deck", "52", False),
        ("teams", "on", False),
        ("match", "3", False),
        ("showing", "on", False),
        ("first", "1", False),
        ("redeal", "on", False),
        ("passing", "manual", False),
        ("seats", "3", False),
        ("variant", "throw-in", False),
    ],
)
async def test_only_a_table_that_is_as_good_as_a_quick_match_fits(core, option, value, fits):
    ann, bob = await core.people(2)
    table_id = await core.table_for(4, ann, variant=TRANSFER, public=True)
    await core.do(core.lobbies.choose, table_id, ann, option, value)
    await look(core, bob, TRANSFER, seats=[4])
    assert (bob in await core.players(table_id)) is fits


async def test_a_table_is_passed_over_if_it_is_not_there_for_this_searcher(core):
    ann, friend, *hosts = await core.people(7)
    await core.block(hosts[0], ann)
    await core.finished(hosts[3], friend)
    await core.table_for(3, ann, public=True)
    await core.table_for(3, hosts[4])
    _, away, mixed, inviting = [await core.table_for(3, host, public=True) for host in hosts[:4]]
    await core.do(core.lobbies.step_away, away, hosts[1])
    await core.do(core.lobbies.add_computer, mixed, hosts[2], Level.EASY)
    await core.do(core.service.invitations.send, hosts[3], friend, inviting)
    assert isinstance(await look(core, ann, seats=[3]), Ticket)
    await core.wait(2 * MINUTE)
    assert ann in await core.players(inviting)


async def test_two_searchers_fill_a_table_that_opens_later(core):
    ann, bob, cat = await core.people(3)
    for player in ann, bob:
        await look(core, player, seats=[3])
    table_id = await core.table_for(3, cat, public=True)
    await core.wait(0)
    assert (await core.table(table_id)).status is Status.PLAYING
    assert await core.online.tickets.all() == []


async def test_a_host_who_is_going_through_the_options_is_given_time(core):
    ann, bob = await core.people(2)
    await look(core, ann, THROW_IN)
    await core.wait(30)
    table_id = await core.table_for(2, bob, public=True)
    await core.do(core.lobbies.choose, table_id, bob, "variant", "throw-in")
    await core.wait(9)
    assert await core.players(table_id) == [bob]
    await core.wait(1)
    assert (await core.table(table_id)).status is Status.PLAYING


async def test_a_silent_host_is_asked_and_comes_after_someone_who_is_there(core):
    ann, bob, cat, dan = await core.people(4)
    table_id = await core.table_for(2, ann, public=True)
    await core.wait(6 * MINUTE)
    assert isinstance(await core.do(core.queue.enter, bob), Ticket)
    assert (await look(core, cat)).number_of(bob)
    assert (await look(core, dan)).status is Status.LOBBY
    assert [notice.player_id for notice in core.notices(StillThere)] == [ann]
    assert (await core.do(core.lobbies.join, table_id, ann)).status is Status.PLAYING


@pytest.mark.parametrize("with_computer", [False, True])
async def test_a_searcher_is_asked_before_a_start_without_a_full_table(core, with_computer):
    ann, bob = await core.people(2)
    table_id = await core.table_for(3, ann, public=True)
    await look(core, bob, seats=[3])
    if with_computer:
        table = await core.do(core.lobbies.add_computer, table_id, ann, Level.EASY)
    else:
        table = await core.do(core.lobbies.start, table_id, ann)
    assert table.seat_of(bob).asked
    assert (await core.do(core.lobbies.join, table_id, bob)).status is Status.PLAYING


async def test_an_unfilled_table_is_taken_only_after_a_smaller_game_has_had_its_chance(core):
    ann, bob = await core.people(2)
    table_id = await core.table_for(4, ann, public=True)
    ticket = await look(core, bob, seats=[2, 4])
    await core.wait(14)
    assert await core.players(table_id) == [ann]
    await core.wait(1)
    assert (await core.table(table_id)).seat_of(bob).seen_at == ticket.seen_at


async def test_searches_meet_in_the_largest_game_that_all_have_asked_for(core):
    ann, bob, cat = await core.people(3)
    await look(core, ann, SIMPLE, TRANSFER, seats=[3])
    await look(core, bob, THROW_IN, TRANSFER, seats=[2, 3])
    table = await look(core, cat, *Variant, seats=[2, 3, 4])
    assert (table.kind, table.setup.rules.variant) == (TableKind.QUICK, TRANSFER)
    assert sorted(await core.players(table.id)) == [ann, bob, cat]


async def test_a_block_between_two_others_and_a_ban_keep_a_table_from_forming(core):
    ann, bob, cat, dan = await core.people(4)
    await core.block(ann, bob)
    await look(core, dan, seats=[3])
    await core.do(core.service.sanctions.impose, dan, SanctionKind.BAN, 1)
    for player in ann, bob, cat:
        assert isinstance(await look(core, player, seats=[3]), Ticket)


async def test_each_variant_goes_by_its_own_rating(core):
    ann, bob = await core.people(2)
    await core.set_rating(ann, 40)
    await look(core, ann, SIMPLE, TRANSFER)
    assert isinstance(await look(core, bob, SIMPLE), Ticket)
    assert (await look(core, bob, SIMPLE, TRANSFER)).setup.rules.variant is TRANSFER


@pytest.mark.parametrize(
    ("variants", "seats", "code"),
    [
        ([], [2], "empty-search"),
        ([SIMPLE], [], "empty-search"),
        ([SIMPLE], [6], "search-seats"),
        ([TRANSFER], [1], "no-such-option"),
    ],
)
def test_a_wish_must_cover_a_game(variants, seats, code):
    with refused(code):
        Wish.of(variants, seats)
