"""A tournament reads a game's one outcome."""

from bot.core.play.model import Cause
from bot.core.play.results import Unrated
from engine import view_of
from engine.ai import Level, choose_move


async def test_a_knockout_in_which_nobody_moves_is_unrated(core):
    people = await core.chat_users(2)
    [table] = (
        await core.tournaments.view(await core.tournaments.started("knockout", people))
    ).tables
    await core.deliver(table.id)
    await core.wait(60)
    view = await core.view(table.id)
    assert (view.timed_out, view.unrated) == ((view.result.durak,), Unrated.NO_MOVE)
    assert [await core.read.online.ratings.games(player) for player in people] == [0, 0]


async def test_a_table_of_three_drops_its_leaver_and_not_who_is_left_with_cards(core):
    people = await core.chat_users(3)
    key = await core.tournaments.started("knockout", people, seats=3)
    [table] = (await core.tournaments.view(key)).tables
    await core.service.stop()
    await core.tournaments.resign(key, people[1])
    while (state := (await core.game(table.id)).state).result is None:
        seat, version = state.to_move[0], (await core.table(table.id)).version
        move = choose_move(view_of(state, seat), Level.GREEDY)
        await core.do(core.service.play.move, table.id, seat, move, version, Cause.COMPUTER)
    await core.wait()
    view = await core.view(table.id)
    assert view.result.durak == view.view.result.durak == table.number_of(people[1])
    tournament_state = await core.tournaments.state(key)
    assert list(tournament_state.player_ids(tournament_state.pairings[0].losers)) == [people[1]]


async def test_a_second_leaver_is_not_the_durak_but_does_not_go_through(core):
    ann, bob, cat = people = await core.chat_users(3)
    key = await core.tournaments.started("knockout", people, seats=3)
    [table] = (await core.tournaments.view(key)).tables
    await core.tournaments.resign(key, bob, ann)
    assert (await core.view(table.id)).result.durak == table.number_of(bob)
    assert (await core.tournaments.view(key)).podium[0].player_id == cat
    assert len((await core.tournaments.state(key)).pairings) == 1
