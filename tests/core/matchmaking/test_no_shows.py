"""Games lost without a move of one's own."""

from bot.core.matchmaking.model import Ticket
from bot.core.play.results import Unrated
from bot.core.ratings.model import RatingChange
from bot.core.runtime.clock import DAY, MINUTE
from tests.core.club import THREE, TWO, refused


async def no_show(hall, player):
    """Seat 1 is the first to run out of time."""
    table_id = await hall.deal(*TWO, players=[player, *await hall.people(1)])
    return await hall.run_down(table_id)


async def test_a_game_whose_durak_never_moved_is_unrated_and_says_why(hall):
    [ann] = await hall.people(1)
    sight = await hall.sight(table_id := await no_show(hall, ann))
    assert (sight.result.durak, sight.timed_out, sight.unrated) == (1, (1,), Unrated.NO_MOVE)
    assert [await hall.rating(player) for player in await hall.players(table_id)] == [None, None]


async def test_one_move_makes_a_loss_on_time_rated(hall):
    table_id = await hall.deal(*TWO)
    await hall.play(table_id, "1 lead 6S", "2 take")
    sight = await hall.sight(await hall.run_down(table_id))
    assert (sight.timed_out, sight.unrated) == ((sight.result.durak,), None)
    assert all([await hall.rating(player) for player in await hall.players(table_id)])


async def test_resigning_before_any_move_does_not_save_a_rating(hall):
    await hall.service.stop()
    table_id = await hall.deal(*THREE)
    await hall.deliver(table_id)
    await hall.wait(60)
    await hall.play(table_id, "1 resign", "2 resign")
    await hall.wait(0)
    sight = await hall.sight(table_id, 1)
    assert (sight.timed_out, sight.unrated) == ((), None)
    assert (await hall.rating(sight.player_id)).points < 1000


async def test_such_a_game_that_an_earlier_release_rated_is_not_called_unrated(hall):
    [ann] = await hall.people(1)
    table_id = await no_show(hall, ann)
    await hall.do(lambda tx: tx.online.ratings.add_change(table_id, ann, RatingChange(1000, 905)))
    assert (await hall.sight(table_id)).unrated is None


async def test_three_in_a_day_close_the_quick_match_for_ten_minutes(hall):
    async def may_search():
        assert isinstance(await hall.do(hall.queue.enter, ann), Ticket)
        await hall.do(hall.queue.cancel, ann)

    ann, bob = await hall.people(2)
    await no_show(hall, ann)
    await hall.wait(DAY)
    await hall.finished(bob, ann)
    for _ in range(2):
        await no_show(hall, ann)
    await may_search()
    await no_show(hall, ann)
    await hall.wait(10 * MINUTE - 1)
    with refused("queue-closed"):
        await hall.do(hall.queue.enter, ann)
    await hall.wait(1)
    await may_search()
