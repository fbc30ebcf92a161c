"""Leaving, and how results rank it. The stand-ins are stopped, so that the tests make each move."""

import pytest

from bot.core.history.games import record_of, steps_of
from bot.core.play.model import Cause
from bot.core.play.results import EVENING_BREAK
from bot.core.tables.model import Status
from engine import Ending, GameOver, WentOut, view_of
from engine.ai import Level, choose_move
from tests.rig.core import refused
from tests.rig.decks import FOUR, THREE, THROWERS, TWO


@pytest.fixture(autouse=True)
async def without_stand_ins(core):
    await core.service.stop()


async def step(core, table_id):
    """One greedy move, for a person or a stand-in."""
    table, state = await core.table(table_id), (await core.game(table_id)).state
    seat = state.to_move[0]
    move = choose_move(view_of(state, seat), Level.GREEDY)
    return await core.do(
        core.service.play.move, table_id, seat, move, table.version, Cause.COMPUTER
    )


async def placings(core, table_id):
    return [(p.place, p.lost) for p in (await core.read.results.get(table_id)).placings]


async def test_leaving_a_game_of_two_is_resigning_also_out_of_turn(core):
    table_id = await core.deal(*TWO)
    assert (await core.play(table_id, "2 resign")).status is Status.FINISHED
    assert await core.moves(table_id) == ["2 resign"]
    assert await placings(core, table_id) == [(1, False), (2, True)]


async def test_leaving_a_game_of_three_hands_the_seat_to_a_stand_in(core):
    table_id = await core.deal(*THREE)
    await core.deliver(table_id)
    table = await core.play(table_id, "1 resign")
    assert (table.status, await core.moves(table_id)) == (Status.PLAYING, [])
    assert (table.seats[0].level, table.seats[0].deadline) == (Level.MEDIUM, None)
    assert await core.read.tables.live_of_player(table.seats[0].player_id) == []


async def test_someone_who_left_neither_moves_nor_sees_the_hand(core):
    table_id = await core.deal(*THREE)
    await core.play(table_id, "1 resign")
    for line in ("1 lead 6S", "1 resign"):
        with refused("you-left"):
            await core.play(table_id, line)
    assert (await core.view(table_id, 1)).view.hand == ()


async def test_a_leavers_waiting_throw_in_is_dropped(core):
    table_id = await core.deal(*THROWERS, variant="throw-in")
    await core.play(table_id, "1 lead 6S", "3 add 6C", "3 resign")
    assert (await core.game(table_id)).waiting == {}


async def test_the_third_time_out_brings_a_stand_in(core):
    table_id = await core.deal(*THREE)
    for _ in range(7):
        await core.deliver(table_id)
        await core.wait(60)
    table = await core.table(table_id)
    assert table.status is Status.PLAYING
    assert [seat.left_at for seat in table.seats] == [6, None, None]


async def test_the_last_person_has_won_and_only_the_earliest_leaver_is_the_durak(core):
    table_id = await core.deal(*THREE)
    table = await core.play(table_id, "3 resign", "1 lead 6S", "1 resign")
    assert table.status is Status.FINISHED
    with refused("game-over"):
        await core.play(table_id, "2 resign")
    assert await placings(core, table_id) == [(2, False), (1, False), (3, True)]
    assert (await record_of(core.read, table_id)).headers["left"] == "3 after 0, 1 after 1"


async def test_all_resigning_in_turn_marks_one_durak_who_then_deals(core):
    table_id = await core.deal(*THREE, group=await core.group())
    first, second, third = await core.players(table_id)
    await core.play(table_id, "2 resign", "1 resign")
    table_view = await core.view(table_id)
    assert table_view.evening_losses == {first: 0, second: 1, third: 0}
    last_step = (await steps_of(core.read, table_id, third))[-1]
    for view in (table_view.view, last_step):
        assert view.result == view.history[-1] == GameOver(2, Ending.RESIGNED)
    assert (await core.do(core.lobbies.rematch, table_id, third)).circle == (third, first, second)


async def test_nobody_plays_on_against_stand_ins_alone(core):
    table_id = await core.deal(*THREE)
    await core.play(table_id, "2 resign")
    while not (state := (await core.game(table_id)).state).out:
        await step(core, table_id)
    [winner] = state.out
    assert winner != 2
    assert (await core.table(table_id)).status is Status.FINISHED
    found = await placings(core, table_id)
    assert [found[seat - 1] for seat in (winner, 4 - winner, 2)] == [
        (1, False),
        (2, False),
        (3, True),
    ]


async def test_a_person_still_plays_a_computer_after_another_has_left(core):
    table_id = await core.deal(*THREE, computers=[3])
    assert (await core.play(table_id, "2 resign")).status is Status.PLAYING


async def test_a_result_stored_with_every_leaver_as_lost_names_the_earliest(core):
    table_id = await core.deal(*THREE)
    await core.play(table_id, "2 resign", "3 resign")
    core.sql("UPDATE placings SET lost = 1")
    view = await core.view(table_id)
    assert view.result.durak == view.view.result.durak == 2


async def test_the_order_of_leaving_counts_also_with_no_move_in_between(core):
    table_id = await core.deal(*THREE)
    await core.play(table_id, "3 resign", "1 resign")
    assert [place for place, _ in await placings(core, table_id)] == [2, 1, 3]


async def test_seats_rank_in_the_order_of_going_out(core):
    table_id = await core.deal(*FOUR)
    await core.play_out(table_id)
    state = (await core.game(table_id)).state
    order = [event.seat for event in state.history if isinstance(event, WentOut)]
    found = await placings(core, table_id)
    ranked = [found[seat - 1] for seat in (*order, state.result.durak)]
    assert ranked == sorted(ranked)
    assert (ranked[0], ranked[-1]) == ((1, False), (4, True))


@pytest.mark.parametrize("leaver", [1, 2, 3])
async def test_a_leaver_ranks_last_however_the_stand_in_does(core, leaver):
    table_id = await core.deal(*THREE)
    await core.play(table_id, f"{leaver} resign")
    while (await step(core, table_id)).is_live:
        pass
    found = await placings(core, table_id)
    assert found.pop(leaver - 1) == (3, True)
    assert not any(lost for _, lost in found)
    assert (await core.view(table_id)).view.result.durak == leaver


async def test_a_seat_that_is_out_cannot_leave_and_the_last_two_can_resign(core):
    table_id = await core.deal(*THREE)
    while not (state := (await core.game(table_id)).state).out:
        await step(core, table_id)
    with refused("seat-is-out"):
        await core.play(table_id, f"{state.out[0]} resign")
    assert (await core.play(table_id, f"{state.to_move[0]} resign")).status is Status.FINISHED
    assert sorted(await placings(core, table_id)) == [(1, False), (2, False), (3, True)]


async def test_a_groups_evening_counts_duraks_until_a_long_break(core):
    group, (ann, bob) = await core.group(), await core.people(2)

    async def lose(seat, group):
        table_id = await core.deal(*TWO, group=group, players=[ann, bob])
        await core.play(table_id, f"{seat} resign")
        return table_id

    async def count(table_id):
        view = await core.view(table_id)
        return view.evening_games, view.evening_losses

    first = await lose(1, group)
    await lose(1, await core.group())
    core.clock.advance(EVENING_BREAK - 1)
    assert await count(await lose(2, group)) == (2, {ann: 1, bob: 1})
    assert await count(first) == (1, {ann: 1, bob: 0})
    core.clock.advance(EVENING_BREAK)
    assert await count(await lose(2, group)) == (1, {ann: 0, bob: 1})
