"""A tournament reads a game's one outcome."""

from bot.core.play.model import Cause
from bot.core.play.results import Unrated
from engine import view_of
from engine.ai import Level, choose_move


async def test_a_knockout_in_which_nobody_moves_is_unrated(hall):
    people = await hall.chatters(2)
    [table] = (await hall.seen(await hall.started("knockout", people))).tables
    await hall.deliver(table.id)
    await hall.wait(60)
    sight = await hall.sight(table.id)
    assert (sight.timed_out, sight.unrated) == ((sight.result.durak,), Unrated.NO_MOVE)
    assert [await hall.read.online.ratings.games(player) for player in people] == [0, 0]


async def test_a_table_of_three_drops_its_leaver_and_not_who_is_left_with_cards(hall):
    people = await hall.chatters(3)
    key = await hall.started("knockout", people, seats=3)
    [table] = (await hall.seen(key)).tables
    await hall.service.stop()
    await hall.resign(key, people[1])
    while (state := (await hall.game(table.id)).state).result is None:
        seat, version = state.to_move[0], (await hall.table(table.id)).version
        move = choose_move(view_of(state, seat), Level.GREEDY)
        await hall.do(hall.service.play.move, table.id, seat, move, version, Cause.COMPUTER)
    await hall.wait()
    sight = await hall.sight(table.id)
    assert sight.result.durak == sight.view.result.durak == table.number_of(people[1])
    contest = await hall.contest(key)
    assert list(contest.player_ids(contest.pairings[0].losers)) == [people[1]]


async def test_a_second_leaver_is_not_the_durak_but_does_not_go_through(hall):
    ann, bob, cat = people = await hall.chatters(3)
    key = await hall.started("knockout", people, seats=3)
    [table] = (await hall.seen(key)).tables
    await hall.resign(key, bob, ann)
    assert (await hall.sight(table.id)).result.durak == table.number_of(bob)
    assert (await hall.seen(key)).podium[0].player_id == cat
    assert len((await hall.contest(key)).pairings) == 1
