from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from engine import Rules, Variant, apply, deal, legal_moves, shuffled_deck, view_of, why_illegal
from engine.ai import Level, choose_move
from engine.ai.arena import Arena
from engine.ai.network import rated_plays
from engine.ai.sampling import sample_deal
from engine.ai.search import Search
from tests.engine.ai.games import MIXED_RULES, computer_game, ending, up_to, with_unseen_shuffled
from tests.engine.games import ALL_RULES, name_of, random_game
from tests.engine.positions import play

QUICK = [Level.MEDIUM, Level.GREEDY, Level.EASY, Level.RANDOM]


@pytest.mark.sweep
@pytest.mark.parametrize("rules", ALL_RULES + MIXED_RULES[::2], ids=name_of)
def test_every_level_makes_legal_moves_under_every_set_of_rules(rules):
    # `apply` refuses an illegal move.
    _, states = computer_game(rules, QUICK, 0)
    _, more = computer_game(rules, QUICK[::-1][1:], 1)
    state = Random(name_of(rules)).choice(states[:-1] + more[:-1])
    view = view_of(state, state.to_move[-1])
    assert why_illegal(view, choose_move(view, Level.EXPERT)) is None


@pytest.mark.slow
def test_two_thousand_games_among_computer_players_all_end():
    for seed in range(2000):
        rules = Rules(list(Variant)[seed % 3], 2 + seed // 3 % 2, 24 if seed % 3 else 36)
        levels = [QUICK[seed // 6 % 4]] if seed % 10 == 0 else [Level.GREEDY]
        assert computer_game(rules, levels, seed)[1][-1].result


@pytest.mark.sweep
@pytest.mark.parametrize(
    "rules",
    [Rules(variant, players) for variant in Variant for players in (2, 3, 5)]
    + [Rules("throw-in", 4, teams="on"), Rules("transfer", 6, 52, teams="on", showing="on")],
    ids=name_of,
)
def test_shuffling_the_unseen_cards_never_changes_a_move(rules):
    random, changed = Random(f"{rules.variant} {rules.players}"), 0
    record, states = computer_game(rules, [Level.MEDIUM, Level.GREEDY], 2)
    for moves in random.sample(range(len(record.moves)), 8):
        state = states[moves]
        seat = state.to_move[0]
        other = with_unseen_shuffled(up_to(record, moves), seat, random).replay()
        changed += other.hands != state.hands
        for level in Level:
            move = choose_move(view_of(state, seat), level, moves)
            assert choose_move(view_of(other, seat), level, moves) == move
    assert changed


def value(cards, trump):
    return sum(card.value(trump) for card in cards)


@pytest.mark.parametrize("rules", ALL_RULES[::5] + MIXED_RULES[::10], ids=name_of)
def test_greedy_is_the_stated_baseline(rules):
    for state in random_game(rules, 2)[1][:-1][:120]:
        view = view_of(state, state.to_move[0])
        legal, trump = legal_moves(view), view.trump
        plain = [m for m in legal if m.cards and all(card.suit != trump for card in m.cards)]
        if view.bout.awaits_defence:
            best = [m for m in legal if len(m.targets) == len(view.bout.unbeaten)]
        elif not view.bout.awaits_lead:
            best = [m for m in plain if len(m.cards) == 1]
        elif rules.variant is Variant.SIMPLE and plain:
            best = [m for m in plain if len(m.cards) == max(len(m.cards) for m in plain)]
        else:
            best = [m for m in legal if len(m.cards) == 1]
        move = choose_move(view, Level.GREEDY)
        assert move.verb is (best[0].verb if best else legal[-1].verb)
        assert value(move.cards, trump) == min((value(m.cards, trump) for m in best), default=0)


@pytest.mark.parametrize(
    ("options", "lines"),
    [
        ({"variant": "simple"}, []),
        ({"variant": "throw-in"}, []),
        ({"variant": "throw-in"}, ["1 lead 6S", "2 beat 6S/8S"]),
        ({"variant": "transfer"}, ["1 lead 6S"]),
        ({"variant": "transfer", "showing": "on"}, ["1 lead 6S"]),
        ({"taking": "unbeaten"}, ["1 lead 6S 6D 8C"]),
    ],
)
def test_random_is_uniform_over_the_legal_moves(options, lines):
    state = play(ending("6S 6D 8C 8D 9C", "6H 7H 8S 10S JD", **options), *lines)
    view = view_of(state, state.to_move[0])
    legal = {(move.verb, frozenset(move.cards)) for move in legal_moves(view)}
    moves = [choose_move(view, Level.RANDOM, seed) for seed in range(150 * len(legal))]
    counts = Counter((move.verb, frozenset(move.cards)) for move in moves)
    assert set(counts) == legal
    assert 100 < min(counts.values()) <= max(counts.values()) < 200


@pytest.mark.parametrize(
    ("level", "digest"), [(Level.RANDOM, "8ff36ae4abf3d84b"), (Level.GREEDY, "7adeaeba4170d6e4")]
)
def test_the_baselines_play_move_for_move_as_they_were_released(level, digest):
    lines = []
    for rules in [Rules(variant, players) for variant in Variant for players in (2, 4)]:
        state = deal(rules, shuffled_deck(36, Random(rules.players)))
        while state.result is None:
            move = choose_move(view_of(state, state.to_move[0]), level, 1)
            state, _ = apply(state, state.to_move[0], move)
            lines.append(str(move))
    assert sha256("\n".join(lines).encode()).hexdigest()[:16] == digest


@pytest.mark.slow
def test_the_policy_does_not_pass_cards_back_and_forth_in_transfer():
    random, stalled = Random(0), 0
    for _ in range(60):
        state = deal(Rules("transfer"), shuffled_deck(36, random))
        game = sample_deal(view_of(state, state.to_move[0]), random)
        while not game.over:
            game.play(next(iter(rated_plays(game))))
        stalled += game.live == 2
    assert stalled <= 1


def with_open_hands(*hands, **options):
    state = ending(*hands, variant="throw-in", **options)
    return view_of(state._replace(shown=state.shown | sum(state.hands)), 1)


@pytest.mark.parametrize(("teams", "chance"), [("off", 1), ("on", 0)])
def test_going_out_is_worth_nothing_if_the_partner_is_left_to_lose(teams, chance):
    game = sample_deal(with_open_hands("6S", "AS", "7D 8C", "AH", teams=teams), Random(0))
    assert Search(game, None, Random(0), 1000).chances([game.hands[0]], deals=1) == [chance]


@pytest.mark.parametrize(
    ("hands", "lead"), [(("7S 6D", "AD KC", "10S KS"), "7S"), (("10C 8D", "QS 8H", "8S QH"), "10C")]
)
def test_the_expert_finds_the_only_lead_that_wins_for_its_side(hands, lead):
    view = with_open_hands(*hands, "", teams="on")
    assert str(choose_move(view, Level.EXPERT)) == f"lead {lead}"


def test_a_hand_of_thirty_cards_gets_a_legal_move():
    big = " ".join(rank + suit for rank in "789TJQKA" for suit in "SHDC")[: 3 * 27 - 1]
    for variant in Variant:
        start = ending("6S 6D 6C AS AD", big, variant=variant, stock="AC 6H")
        for state in (play(start, "1 lead 6S 6D 6C"), play(start, "1 lead 6S", "2 take")):
            view = view_of(state, state.to_move[0])
            for level in Level:
                assert why_illegal(view, choose_move(view, level)) is None


@pytest.mark.parametrize("level", Level)
def test_a_seat_that_is_not_to_move_is_refused(level):
    state = ending("6S", "7S")
    for seat in (2, None):
        with pytest.raises(ValueError, match="not to move"):
            choose_move(view_of(state, seat), level)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [(Level.EASY, Level.RANDOM), (Level.GREEDY, Level.EASY), (Level.MEDIUM, Level.GREEDY)],
)
def test_a_level_beats_the_one_below(stronger, weaker):
    arena = Arena(Rules(), [stronger, weaker], 0, float)
    assert len(list(arena.play(150))) == 300
    assert arena.standings[0].interval[0] > 0.5
