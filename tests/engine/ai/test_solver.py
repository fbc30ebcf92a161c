from contextlib import suppress
from itertools import count
from random import Random

import pytest

from engine import Move, apply, full_deck, legal_moves, read_record, view_of
from engine.ai import Level, choose_move
from engine.ai.endgame import SearchAgainstGreedy, search_ending
from engine.ai.plays import leads, likely_plays, plays
from engine.ai.race import RaceSolver
from engine.ai.sampling import sample_deal
from engine.ai.solver import OutOfWorkError, Solver
from tests.engine.ai.games import ending

OPTIONS = [
    {"variant": "simple"},
    {"variant": "simple", "taking": "unbeaten", "draws": "off"},
    {"variant": "simple", "taking": "unbeaten"},
    {"variant": "throw-in"},
    {"variant": "throw-in", "draws": "off", "teams": "on"},
    {"variant": "transfer"},
    {"variant": "transfer", "showing": "on", "transfers": "later"},
    {"variant": "transfer", "showing": "on", "draws": "off"},
]

#: Seat 2 wins by leading 6H AH AC, a three that the policy is never shown.
MISSED_WIN = """variant: simple
players: 2
deck: AS QC 10H 8D QS JD 8H AD JH 10C 6C KC 7S JS 10S 6S 10D 7D \
KD 6D 9S 7C KH 9D JC QD QH KS 8S 9H 6H AC 9C 8C AH 7H

1 lead QS
2 beat QS/10C
2 lead JD
1 take
2 lead AD
1 take
2 lead 10S
1 beat 10S/AS
1 lead 10H JH JD
2 take
1 lead AD
2 take
1 lead 7D
2 beat 7D/8D
2 lead 6S JH JD
1 take
2 lead AD
1 beat AD/KC
1 lead 6S 6D 8H JH JD
2 take
1 lead 9D KH KD
2 take
1 lead QH
2 take
1 lead 10D
2 take
1 lead KS
2 take
1 lead 8S
2 beat 8S/KS
2 lead 6S 6D 7S
1 take
2 lead 8H 10H 10D
1 beat 8H/9H 10H/7C 10D/QD
1 lead 6S 6D 7S
2 take
1 lead 8C
2 take
1 lead 6H AH AC
2 take
1 lead 7H
2 beat 7H/JH
2 lead QC
1 take
"""


def brute_force(state, known):
    """The first seat's result with best play, from every legal move of the real engine."""
    if state.result:
        return 0.5 if not state.losers else int(1 not in state.losers)
    key = (state.hands, state.bout, state.idle_bouts)
    if key not in known:
        (seat,) = state.to_move
        best, known[key] = (max, 0) if seat == 1 else (min, 1)
        for move in legal_moves(view_of(state, seat)):
            after, _ = apply(state._replace(history=()), seat, move)
            known[key] = best(known[key], brute_force(after, known))
            if known[key] == (seat == 1):
                break
    return known[key]


def small_ending(random, options, most=6):
    # Few ranks, so that there are pairs to lead, throw in and transfer.
    cards = [str(card) for card in random.sample(full_deck(16), random.randint(2, most))]
    cut = random.randint(1, len(cards) - 1)
    out = [""] * (2 if "teams" in options else random.choice([0, 0, 1]))
    return ending(" ".join(cards[:cut]), " ".join(cards[cut:]), *out, **options)


def game_of(state):
    return sample_deal(view_of(state, state.to_move[0]), Random(0))


def value_with_breaks(solver, game):
    """A search that is broken off must leave nothing wrong in the solver's table."""
    budgets = count(5, 5)
    while True:
        solver.work = next(budgets)
        with suppress(OutOfWorkError):
            return solver.value(game, 0)


@pytest.mark.sweep
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_the_solver_and_the_expert_agree_with_brute_force(options):
    random, results = Random(str(options)), set()
    for _ in range(40):
        idle = random.choice([0, random.randrange(42, 50)])
        most = 5 if options["variant"] == "transfer" and not idle else 7
        state, known = small_ending(random, {**options, "idle_bouts": idle}, most), {}
        solver = Solver(game_of(state), 0)
        while state.result is None:
            view, value = view_of(state, state.to_move[0]), brute_force(state, known)
            assert value_with_breaks(solver, game_of(state)) == value
            best, _ = apply(state, view.seat, choose_move(view, Level.EXPERT))
            assert brute_force(best, known) == value
            results.add(value)
            state, _ = apply(state, view.seat, random.choice(legal_moves(view)))
    assert results >= {0, 1}
    assert 0.5 in results or "draws" in options


def test_what_is_proved_at_one_count_of_idle_bouts_is_not_misused_at_another():
    random, changed = Random(1), 0
    for _ in range(25):
        state, known = small_ending(random, {"variant": "transfer", "showing": "on"}), {}
        solver, values = Solver(game_of(state), 0), set()
        for idle in random.sample(range(40, 50), 10):
            late = state._replace(idle_bouts=idle)
            values.add(value := value_with_breaks(solver, game_of(late)))
            assert value == brute_force(late, known)
        changed += len(values) > 1
    assert changed


def bouts_to_win(state, most):
    """Whether seat 1 can force a win within so many bouts, through the real engine."""
    if state.result or not most:
        return bool(state.losers) and 1 not in state.losers
    (seat,) = state.to_move
    after = (apply(state, seat, move)[0] for move in legal_moves(view_of(state, seat)))
    return (any if seat == 1 else all)(bouts_to_win(s, most - s.bout.awaits_lead) for s in after)


@pytest.mark.parametrize("variant", ["simple", "throw-in", "transfer"])
def test_the_length_of_a_win_agrees_with_brute_force(variant):
    random, results = Random(variant), set()
    for _ in range(30):
        state = small_ending(random, {"variant": variant})
        solver = RaceSolver(game_of(state), 10**6)
        for bouts in random.sample(range(1, 5), 4):
            results.add(won := solver.wins_within(game_of(state), 0, bouts))
            assert won == bouts_to_win(state, bouts)
    assert results == {True, False}


def test_the_expert_finds_a_win_that_its_policy_never_considers():
    state = read_record(MISSED_WIN).replay()
    assert choose_move(view_of(state, 2), Level.EXPERT) == Move.parse("lead 6H AH AC")


def test_a_search_is_finished_only_if_no_move_was_left_out():
    random, seen = Random(2), set()
    for _ in range(80):
        state = small_ending(random, {"variant": "simple"}, most=8)
        game = game_of(state)
        (_, secured), finished = search_ending(game, plays(game)[:1], random.choice([10, 40, 160]))
        seen.add(finished)
        value = Solver(game, 10**6).value(game, 0)
        assert secured == value if finished else secured <= value
    assert seen == {True, False}


def test_the_solver_gives_up_when_its_work_is_spent():
    state = ending("6S 7D 8C 9S 10D JC QS 6H", "7S 8D 9C 10S JD QC KS 7H", variant="throw-in")
    game = sample_deal(view_of(state, 1), Random(0))
    with pytest.raises(OutOfWorkError):
        Solver(game, 20).value(game, 0)


def test_a_list_of_moves_that_the_work_cannot_pay_for_is_not_made(monkeypatch):
    cards = [str(card) for card in Random(1).sample(full_deck(36), 36)]
    game = game_of(ending(" ".join(cards[:30]), " ".join(cards[30:])))
    listed = []

    def counted(*arguments):
        listed.extend(found := leads(*arguments))
        return found

    monkeypatch.setattr("engine.ai.solver.leads", counted)
    search_ending(game, likely_plays(game), 20_000)
    assert 0 < len(listed) < 40_000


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
