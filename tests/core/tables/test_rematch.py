from random import Random

import pytest

from bot.core.tables.model import HOLD_SECONDS, Seat, Status
from bot.core.tables.rematch import rematch_circle
from bot.core.tables.seating import order_of_play
from tests.rig.core import refused
from tests.rig.decks import THREE, TWO


def seats(*players):
    return tuple(map(Seat, players))


async def finished(core, hands=THREE):
    table_id = await core.deal(*hands, group=await core.group())
    await core.play_out(table_id)
    return table_id, *await core.players(table_id)


@pytest.mark.parametrize(
    ("durak", "circle"), [(1, (2, 3, 1)), (2, (3, 1, 2)), (3, (1, 2, 3)), (None, (2, 3, 1))]
)
def test_the_durak_deals_and_after_a_draw_the_old_first_seat(durak, circle):
    assert rematch_circle(seats(1, 2, 3), durak) == seats(*circle)


@pytest.mark.parametrize(
    ("came", "order"),
    [
        ((3, 1, 2), (1, 2, 3)),
        ((3, 9, 1), (1, 9, 3)),
        ((3, 1), (1, 3)),
        ((9, 3, 2, 1), (1, 2, 9, 3)),
    ],
)
def test_newcomers_fill_the_gaps_of_the_circle_and_never_displace_the_dealer(came, order):
    assert order_of_play(seats(*came), (1, 2, 3), Random(1)) == seats(*order)


def test_a_first_game_can_have_any_order():
    assert len({order_of_play(seats(1, 2, 3), (), Random(seed)) for seed in range(60)}) == 6


async def test_everyone_who_taps_rematch_lands_in_one_game_that_the_durak_deals(core):
    table_id, *players = await finished(core)
    tables = [await core.do(core.lobbies.rematch, table_id, player) for player in players[::-1]]
    assert len({table.id for table in tables}) == 1
    assert [table.status for table in tables] == [Status.LOBBY, Status.LOBBY, Status.PLAYING]
    durak = (await core.game(table_id)).state.result.durak
    assert await core.players(tables[0].id) == players[durak:] + players[:durak]


async def test_seats_are_held_for_a_minute(core):
    table_id, first, second, _ = await finished(core)
    [newcomer] = await core.people(1)
    lobby = await core.do(core.lobbies.rematch, table_id, first)
    await core.do(core.lobbies.rematch, table_id, second)
    await core.wait(HOLD_SECONDS - 1)
    with refused("seats-held"):
        await core.do(core.lobbies.join, lobby.id, newcomer)
    await core.wait(1)
    table = await core.do(core.lobbies.join, lobby.id, newcomer)
    assert table.status is Status.PLAYING
    assert sorted(await core.players(lobby.id)) == [first, second, newcomer]


async def test_nobody_is_dealt_in_without_confirming(core):
    table_id, first, second, _ = await finished(core)
    lobby = await core.do(core.lobbies.rematch, table_id, first)
    with refused("too-few-players"):
        await core.do(core.lobbies.start, lobby.id, first)
    await core.do(core.lobbies.rematch, table_id, second)
    await core.do(core.lobbies.start, lobby.id, first)
    assert sorted(await core.players(lobby.id)) == [first, second]


async def test_only_a_player_of_a_finished_game_opens_its_rematch(core):
    table_id, *_ = await finished(core, TWO)
    with refused("rematch-for-players"):
        await core.do(core.lobbies.rematch, table_id, *await core.people(1))
    running = await core.deal(*TWO)
    with refused("table-closed"):
        await core.do(core.lobbies.rematch, running, (await core.players(running))[0])


async def test_a_rematch_that_was_given_up_can_be_opened_again(core):
    table_id, first, second = await finished(core, TWO)
    lobby = await core.do(core.lobbies.rematch, table_id, first)
    await core.do(core.lobbies.leave, lobby.id, first)
    again = await core.do(core.lobbies.rematch, table_id, second)
    assert again.id != lobby.id
    assert (await core.view(table_id)).rematch == again


async def test_a_computer_needs_no_asking(core):
    table_id = await core.deal(*TWO, computers=[2])
    await core.play(table_id, "1 resign")
    person, computer = await core.players(table_id)
    table = await core.do(core.lobbies.rematch, table_id, person)
    assert table.status is Status.PLAYING
    assert await core.players(table.id) == [computer, person]
