"""Games lost without a move of one's own."""

from bot.core.matchmaking.model import Ticket
from bot.core.play.results import Unrated
from bot.core.ratings.model import RatingChange
from bot.core.runtime.clock import DAY, MINUTE
from tests.rig.core import refused
from tests.rig.decks import THREE, TWO


async def no_show(core, player):
    """Seat 1 is the first to run out of time."""
    table_id = await core.deal(*TWO, players=[player, *await core.people(1)])
    return await core.run_down(table_id)


async def test_a_game_whose_durak_never_moved_is_unrated_and_says_why(core):
    [ann] = await core.people(1)
    view = await core.view(table_id := await no_show(core, ann))
    assert (view.result.durak, view.timed_out, view.unrated) == (1, (1,), Unrated.NO_MOVE)
    assert [await core.rating(player) for player in await core.players(table_id)] == [None, None]


async def test_one_move_makes_a_loss_on_time_rated(core):
    table_id = await core.deal(*TWO)
    await core.play(table_id, "1 lead 6S", "2 take")
    view = await core.view(await core.run_down(table_id))
    assert (view.timed_out, view.unrated) == ((view.result.durak,), None)
    assert all([await core.rating(player) for player in await core.players(table_id)])


async def test_resigning_before_any_move_does_not_save_a_rating(core):
    await core.service.stop()
    table_id = await core.deal(*THREE)
    await core.deliver(table_id)
    await core.wait(60)
    await core.play(table_id, "1 resign", "2 resign")
    await core.wait(0)
    view = await core.view(table_id, 1)
    assert (view.timed_out, view.unrated) == ((), None)
    assert (await core.rating(view.player_id)).points < 1000


async def test_such_a_game_that_an_earlier_release_rated_is_not_called_unrated(core):
    [ann] = await core.people(1)
    table_id = await no_show(core, ann)
    await core.do(lambda tx: tx.online.ratings.add_change(table_id, ann, RatingChange(1000, 905)))
    assert (await core.view(table_id)).unrated is None


async def test_three_in_a_day_close_the_quick_match_for_ten_minutes(core):
    async def may_search():
        assert isinstance(await core.do(core.queue.enter, ann), Ticket)
        await core.do(core.queue.cancel, ann)

    ann, bob = await core.people(2)
    await no_show(core, ann)
    await core.wait(DAY)
    await core.finished(bob, ann)
    for _ in range(2):
        await no_show(core, ann)
    await may_search()
    await no_show(core, ann)
    await core.wait(10 * MINUTE - 1)
    with refused("queue-closed"):
        await core.do(core.queue.enter, ann)
    await core.wait(1)
    await may_search()
