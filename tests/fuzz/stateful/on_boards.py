"""Actions and invariants: the boards of a week and a month, and regular posts."""

from bot.core.boards.model import EVERYONE, BoardKey, Period
from bot.core.boards.scoring import boards_of
from tests.fuzz.stateful.acting import action, on_web, tap
from tests.rig.groups import set_posts


@action(2)
async def look_at_a_board(world, person):
    if on_web(world, person):
        await world.call(person, "leaders/period", period=world.random.choice(list(Period)))
    elif not await tap(world, person, "kp:"):
        await world.say(person, "/top", in_group=world.random.random() < 0.5)


@action(1)
async def switch_the_summary(world, _):
    world.note("the weekly summary is switched")
    # On a clock that stands still, tidying takes the panel to be older than the last game.
    await world.chat.wait(1)
    await set_posts(world.chat, "Weekly summary", "Done")


async def boards_agree(world):
    """Each game is counted once, whatever was linked, erased or restarted, and for people only."""
    boards, now = world.read.online.boards, world.chat.clock.now()
    assert not await boards.uncounted(1)
    for group in (EVERYONE, 1):
        for score in await boards.all_scores(BoardKey.at(now, Period.WEEK, group)):
            player = await world.read.players.get(score.player_id)
            assert not (player.erased or player.computer), player
            games = await boards.counted_for(player.id, 0)
            counted = [game for game in games if any(k.group_id == group for k in boards_of(game))]
            own = [seat for game in counted for seat in game.seats if seat.player_id == player.id]
            assert (score.games, score.lost) == (len(own), sum(seat.lost for seat in own)), score
            world.reached["on a board"] += 1


INVARIANTS = (boards_agree,)
