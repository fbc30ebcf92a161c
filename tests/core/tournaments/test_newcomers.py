"""A newcomer is let in by a short way, which has to end where the long one does."""

from dataclasses import replace
from random import Random

import pytest

from bot.core.tables.options import Setup
from bot.core.tournaments import progress
from bot.core.tournaments.director import PAIRING_DELAY_SECONDS
from bot.core.tournaments.model import Entrant, EntrantStatus, Stage, Tournament, TournamentState
from bot.core.tournaments.next_step import StepKind, next_step_of, next_steps
from bot.core.tournaments.pairing_jobs import SMALL_FIELD
from bot.core.tournaments.plan import Format, Plan


def assert_steps_agree(state):
    steps = next_steps(state)
    assert {player: next_step_of(state, player) for player in steps} == steps
    assert next_step_of(state, 999) is next_step_of(state, None) is None


def with_entrants(kind, count):
    tournament = Tournament(1, "token", Plan(kind, Setup()), 0, 60)
    return TournamentState(tournament, tuple(map(Entrant, range(1, count + 1))))


@pytest.mark.parametrize("kind", Format)
def test_one_players_next_step_before_the_start_is_as_among_all(kind):
    assert_steps_agree(with_entrants(kind, 5))


def test_so_it_is_at_each_point_of_an_arena():
    random, state = Random(2), with_entrants(Format.ARENA, 7)
    state = progress.begun(state, 0, dict.fromkeys(range(1, 8), 0))
    for minute in range(40):
        now = 60 * minute
        state = progress.advanced(state, now)
        for index, pairing in state.open_pairings.items():
            state = state.with_pairing(index, table_id=index + 1)
            if random.random() < 0.7:
                losers = random.choice(((), pairing.seats[:1], pairing.seats[1:]))
                state = progress.decided(state, index, losers, now)
        for part in EntrantStatus:
            assert_steps_agree(state.with_newcomer(Entrant(100, part, free_at=now)))
        if minute % 10 == 0:
            state = state.with_newcomer(replace(state.entrants[0], player_id=8 + minute))
    assert state.tournament.stage is Stage.FINISHED


async def test_newcomers_to_a_large_arena_share_one_pairing_a_moment_later(core):
    *field, ann, bob = await core.people(SMALL_FIELD + 4)
    key = await core.tournaments.started("arena", field)
    for newcomer in ann, bob:
        step = await core.do(core.tournaments.entries.enter, key, newcomer)
        assert step.step is StepKind.AWAIT_OPPONENT
        assert core.tournaments.changes[-1].player_ids == {newcomer}
    await core.wait(PAIRING_DELAY_SECONDS)
    step = await core.tournaments.next_step(key, ann)
    assert (step.step, step.opponents) == (StepKind.PLAYING, (bob,))


async def test_a_newcomer_is_stored(core):
    people = await core.people(3)
    key = await core.tournaments.opened("swiss", people)
    state = await core.tournaments.state(key)
    await core.restart()
    assert await core.tournaments.state(key) == state
    assert state.player_ids(state.numbers) == tuple(people)
