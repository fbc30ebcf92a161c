"""Actions and invariants: puzzles amid games, restarts, linking and erasing."""

from bot.core.puzzles.model import AttemptStage, date_of
from bot.core.puzzles.progress import day_at
from bot.core.puzzles.view import with_position
from engine import legal_moves
from engine.cards import mask_of
from engine.puzzles import daily_puzzle
from tests.fuzz.stateful.acting import action, expect, on_web, tap
from tests.rig.puzzles import latest_attempt, right_move
from tests.rig.reading import cards_in, is_puzzle


@action(2)
async def open_puzzle(world, person):
    is_daily = world.random.random() < 0.5
    if on_web(world, person):
        await world.call(person, "puzzles/daily" if is_daily else "puzzles/next")
    else:
        in_group = world.random.random() < 0.2
        await world.say(person, "/puzzle" if is_daily else "/puzzles", in_group=in_group)
    expect(world, *[(go_on_with_puzzle, person)] * 2)


@action(2)
async def go_on_with_puzzle(world, person):
    if not on_web(world, person):
        await tap(world, person, "pz:", old=world.random.random() < 0.2)
    elif await world.read.online.puzzles.seen(person.id):
        seen = await latest_attempt(world, person.id)
        here = {"attempt": seen.attempt.id, "version": seen.attempt.version}
        if seen.attempt.stage is AttemptStage.PLAYING:
            move = world.random.choice([right_move(seen), *legal_moves(seen.view)[:1]])
            await world.call(person, "puzzles/move", **here, move=str(move))
        else:
            await world.call(
                person, world.random.choice(["puzzles/retry", "puzzles/solution"]), **here
            )


async def attempts_hold(world):
    """Each is a living player's and replays, and it is solved exactly if that player has won."""
    for attempt_id in await world.read.access.column("SELECT id FROM puzzle_attempts"):
        attempt = await world.read.online.puzzles.get(attempt_id)
        assert attempt.player_id in {person.id for person in world.people}, attempt
        seen = await with_position(world.read, attempt)
        won = bool(seen.state.result) and seen.state.result.durak not in (None, seen.seat)
        assert won == (attempt.stage is AttemptStage.SOLVED), attempt
        assert won or seen.view.is_to_move, attempt
        assert bool(attempt.decided_at) == (won or attempt.misses > 0), attempt


async def puzzles_show_only_their_own_cards(world):
    """And a group sees each card of the day's position once, so no move of it."""
    for person in (one for one in world.people if one.user):
        known = 0
        for attempt_id in await world.read.access.column(
            "SELECT id FROM puzzle_attempts WHERE player_id = ?", person.id
        ):
            attempt = await world.read.online.puzzles.get(attempt_id)
            known |= mask_of(_cards((await with_position(world.read, attempt)).start))
        for message in filter(is_puzzle, world.chat.private(person.user).messages):
            assert not mask_of(cards_in(repr(message))) & ~known, message
    today = day_at(world.chat.clock.now())
    for message in filter(is_puzzle, world.chat.group.messages):
        days = (daily_puzzle(date_of(today - back)) for back in range(7))
        assert sorted(cards_in(message.text)) in (sorted(_cards(one.state)) for one in days), (
            message
        )


def _cards(state):
    return [*state.hand(1), *state.hand(2), *state.bout.cards]


INVARIANTS = (attempts_hold, puzzles_show_only_their_own_cards)
