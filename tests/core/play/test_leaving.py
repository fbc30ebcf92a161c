"""Leaving, and how results rank it. The stand-ins are stopped, so that the tests make each move."""

import pytest

from bot.core.history.records import record_of, steps_of
from bot.core.play.model import Cause
from bot.core.play.results import EVENING_BREAK
from bot.core.tables.model import Status
from engine import Ending, GameOver, WentOut, view_of
from engine.ai import Level, choose_move
from tests.core.club import FOUR, THREE, THROWERS, TWO, refused


@pytest.fixture(autouse=True)
async def without_stand_ins(club):
    await club.service.stop()


async def step(club, table_id):
    """One greedy move, for a person or a stand-in."""
    table, state = await club.table(table_id), (await club.game(table_id)).state
    seat = state.to_move[0]
    move = choose_move(view_of(state, seat), Level.GREEDY)
    return await club.do(
        club.service.play.move, table_id, seat, move, table.version, Cause.COMPUTER
    )


async def placings(club, table_id):
    return [(p.place, p.lost) for p in (await club.read.results.get(table_id)).placings]


async def test_leaving_a_game_of_two_is_resigning_also_out_of_turn(club):
    table_id = await club.deal(*TWO)
    assert (await club.play(table_id, "2 resign")).status is Status.FINISHED
    assert await club.moves(table_id) == ["2 resign"]
    assert await placings(club, table_id) == [(1, False), (2, True)]


async def test_leaving_a_game_of_three_hands_the_seat_to_a_stand_in(club):
    table_id = await club.deal(*THREE)
    await club.deliver(table_id)
    table = await club.play(table_id, "1 resign")
    assert (table.status, await club.moves(table_id)) == (Status.PLAYING, [])
    assert (table.seats[0].level, table.seats[0].deadline) == (Level.MEDIUM, None)
    assert await club.read.tables.live_of_player(table.seats[0].player_id) == []


async def test_someone_who_left_neither_moves_nor_sees_the_hand(club):
    table_id = await club.deal(*THREE)
    await club.play(table_id, "1 resign")
    for line in ("1 lead 6S", "1 resign"):
        with refused("you-left"):
            await club.play(table_id, line)
    assert (await club.sight(table_id, 1)).view.hand == ()


async def test_a_leavers_waiting_throw_in_is_dropped(club):
    table_id = await club.deal(*THROWERS, variant="throw-in")
    await club.play(table_id, "1 lead 6S", "3 add 6C", "3 resign")
    assert (await club.game(table_id)).waiting == {}


async def test_the_third_time_out_brings_a_stand_in(club):
    table_id = await club.deal(*THREE)
    for _ in range(7):
        await club.deliver(table_id)
        await club.wait(60)
    table = await club.table(table_id)
    assert table.status is Status.PLAYING
    assert [seat.left_at for seat in table.seats] == [6, None, None]


async def test_the_last_person_has_won_and_only_the_earliest_leaver_is_the_durak(club):
    table_id = await club.deal(*THREE)
    table = await club.play(table_id, "3 resign", "1 lead 6S", "1 resign")
    assert table.status is Status.FINISHED
    with refused("game-over"):
        await club.play(table_id, "2 resign")
    assert await placings(club, table_id) == [(2, False), (1, False), (3, True)]
    assert (await record_of(club.read, table_id)).headers["left"] == "3 after 0, 1 after 1"


async def test_all_resigning_in_turn_marks_one_durak_who_then_deals(club):
    table_id = await club.deal(*THREE, group=await club.group())
    first, second, third = await club.players(table_id)
    await club.play(table_id, "2 resign", "1 resign")
    sight = await club.sight(table_id)
    assert sight.evening_losses == {first: 0, second: 1, third: 0}
    last_step = (await steps_of(club.read, table_id, third))[-1]
    for view in (sight.view, last_step):
        assert view.result == view.history[-1] == GameOver(2, Ending.RESIGNED)
    assert (await club.do(club.lobbies.rematch, table_id, third)).circle == (third, first, second)


async def test_nobody_plays_on_against_stand_ins_alone(club):
    table_id = await club.deal(*THREE)
    await club.play(table_id, "2 resign")
    while not (state := (await club.game(table_id)).state).out:
        await step(club, table_id)
    [winner] = state.out
    assert winner != 2
    assert (await club.table(table_id)).status is Status.FINISHED
    found = await placings(club, table_id)
    assert [found[seat - 1] for seat in (winner, 4 - winner, 2)] == [
        (1, False),
        (2, False),
        (3, True),
    ]


async def test_a_person_still_plays_a_computer_after_another_has_left(club):
    table_id = await club.deal(*THREE, computers=[3])
    assert (await club.play(table_id, "2 resign")).status is Status.PLAYING


async def test_a_result_stored_with_every_leaver_as_lost_names_the_earliest(club):
    table_id = await club.deal(*THREE)
    await club.play(table_id, "2 resign", "3 resign")
    club.sql("UPDATE placings SET lost = 1")
    sight = await club.sight(table_id)
    assert sight.result.durak == sight.view.result.durak == 2


async def test_the_order_of_leaving_counts_also_with_no_move_in_between(club):
    table_id = await club.deal(*THREE)
    await club.play(table_id, "3 resign", "1 resign")
    assert [place for place, _ in await placings(club, table_id)] == [2, 1, 3]


async def test_seats_rank_in_the_order_of_going_out(club):
    table_id = await club.deal(*FOUR)
    await club.play_out(table_id)
    state = (await club.game(table_id)).state
    order = [event.seat for event in state.history if isinstance(event, WentOut)]
    found = await placings(club, table_id)
    ranked = [found[seat - 1] for seat in (*order, state.result.durak)]
    assert ranked == sorted(ranked)
    assert (ranked[0], ranked[-1]) == ((1, False), (4, True))


@pytest.mark.parametrize("leaver", [1, 2, 3])
async def test_a_leaver_ranks_last_however_the_stand_in_does(club, leaver):
    table_id = await club.deal(*THREE)
    await club.play(table_id, f"{leaver} resign")
    while (await step(club, table_id)).is_live:
        pass
    found = await placings(club, table_id)
    assert found.pop(leaver - 1) == (3, True)
    assert not any(lost for _, lost in found)
    assert (await club.sight(table_id)).view.result.durak == leaver


async def test_a_seat_that_is_out_cannot_leave_and_the_last_two_can_resign(club):
    table_id = await club.deal(*THREE)
    while not (state := (await club.game(table_id)).state).out:
        await step(club, table_id)
    with refused("seat-is-out"):
        await club.play(table_id, f"{state.out[0]} resign")
    assert (await club.play(table_id, f"{state.to_move[0]} resign")).status is Status.FINISHED
    assert sorted(await placings(club, table_id)) == [(1, False), (2, False), (3, True)]


async def test_a_groups_evening_counts_duraks_until_a_long_break(club):
    group, (ann, bob) = await club.group(), await club.people(2)

    async def lose(seat, group):
        table_id = await club.deal(*TWO, group=group, players=[ann, bob])
        await club.play(table_id, f"{seat} resign")
        return table_id

    async def count(table_id):
        sight = await club.sight(table_id)
        return sight.evening_games, sight.evening_losses

    first = await lose(1, group)
    await lose(1, await club.group())
    club.clock.advance(EVENING_BREAK - 1)
    assert await count(await lose(2, group)) == (2, {ann: 1, bob: 1})
    assert await count(first) == (1, {ann: 1, bob: 0})
    club.clock.advance(EVENING_BREAK)
    assert await count(await lose(2, group)) == (1, {ann: 0, bob: 1})
