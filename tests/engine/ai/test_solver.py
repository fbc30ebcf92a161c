from random import Random

import pytest

from engine import apply, full_deck, legal_moves, view_of
from engine.ai import Level, choose_move
from engine.ai.endgame import SearchAgainstGreedy
from engine.ai.sampling import sample_deal
from engine.ai.solver import OutOfWorkError, Solver
from tests.engine.ai.games import ending

OPTIONS = [
    {"variant": "simple"},
    {"variant": "simple", "taking": "unbeaten"},
    {"variant": "throw-in"},
    {"variant": "transfer"},
    {"variant": "transfer", "idle_bouts": 48},
    {"variant": "throw-in", "idle_bouts": 48},
]


def brute_force(state, known):
    """The first seat's result with best play, from every legal move of the real engine."""
    if state.result:
        return {None: 0.5, 1: 0}.get(state.result.durak, 1)
    key = (state.hands, state.bout, state.idle_bouts)
    if key not in known:
        (seat,) = state.to_move
        moves = legal_moves(view_of(state, seat))
        values = [brute_force(apply(state._replace(history=()), seat, m)[0], known) for m in moves]
        known[key] = max(values) if seat == 1 else min(values)
    return known[key]


def small_ending(random, options):
    # Few ranks, so that there are pairs to lead, throw in and transfer.
    size = 5 if options == {"variant": "transfer"} else 6
    cards = [str(card) for card in random.sample(full_deck(16), random.randint(2, size))]
    cut = random.randint(1, len(cards) - 1)
    out = [""] * random.choice([0, 0, 1])
    return ending(" ".join(cards[:cut]), " ".join(cards[cut:]), *out, **options)


@pytest.mark.sweep
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_the_solver_and_the_expert_agree_with_brute_force(options):
    random, results = Random(str(options)), set()
    for _ in range(60):
        state, known = small_ending(random, options), {}
        while state.result is None:
            view, value = view_of(state, state.to_move[0]), brute_force(state, known)
            game = sample_deal(view, random)
            assert Solver(game, 10**6).value(game, 0) == value
            best, _ = apply(state, view.seat, choose_move(view, Level.EXPERT))
            assert brute_force(best, known) == value
            results.add(value)
            state, _ = apply(state, view.seat, random.choice(legal_moves(view)))
    assert results == {0, 0.5, 1}


def test_the_solver_gives_up_when_its_work_is_spent():
    state = ending("6S 7D 8C 9S 10D JC QS 6H", "7S 8D 9C 10S JD QC KS 7H", variant="throw-in")
    game = sample_deal(view_of(state, 1), Random(0))
    with pytest.raises(OutOfWorkError):
        Solver(game, 20).value(game, 0)


def test_in_a_lost_ending_the_expert_plays_for_a_greedy_rivals_mistake():
    random, traps = Random(3), 0
    for _ in range(300):
        state = small_ending(random, {"variant": "throw-in"})
        game = sample_deal(view_of(state, 1), random)
        if Solver(game, 10**6).value(game, 0) or not SearchAgainstGreedy(0, 10**6).wins(
            game.copy()
        ):
            continue
        traps += 1
        while state.result is None:
            seat = state.to_move[0]
            level = Level.EXPERT if seat == 1 else Level.GREEDY
            state, _ = apply(state, seat, choose_move(view_of(state, seat), level))
        assert state.result.durak == 2
    assert traps
