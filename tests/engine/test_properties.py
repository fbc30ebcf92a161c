"""What holds in every game, under every set of rules."""

from copy import deepcopy
from functools import cache, reduce
from itertools import combinations, permutations
from math import comb, perm
from operator import or_
from random import Random

import pytest

from engine import (
    PASS,
    RESIGN,
    TAKE,
    IllegalMoveError,
    Move,
    Record,
    Variant,
    Verb,
    apply,
    full_deck,
    legal_moves,
    read_record,
    view_of,
    why_illegal,
    write_record,
)
from engine.cards import CARDS, mask_of
from engine.legal import timeout_move
from tests.engine.games import ALL_RULES, CUSTOM_RULES, name_of, random_game
from tests.engine.reference import Game

RULES = ALL_RULES + CUSTOM_RULES
pytestmark = [pytest.mark.sweep, pytest.mark.parametrize("rules", RULES, ids=name_of)]

NAMES = [str(card) for card in CARDS]
BITS = {name: 1 << number for number, name in enumerate(NAMES)}
LAYING = (Verb.LEAD, Verb.ADD, Verb.TRANSFER, Verb.SHOW)


def names(cards):
    return [NAMES[card] for card in cards]


def mask_named(cards):
    return sum(map(BITS.get, cards))


def spelled(move):
    if move.verb is Verb.BEAT:
        return "beat", list(zip(names(move.targets), names(move.cards), strict=True))
    return str(move.verb), names(move.cards)


def with_reference(record, states):
    """Each state, with the reference game at the same point."""
    rules = record.rules
    game = Game(str(rules.variant), rules.players, names(record.deck), rules.house_rules)
    yield states[0], game
    for played, state in zip(record.moves, states[1:], strict=True):
        assert game.allows(played.seat, *spelled(played.move))
        game.play(played.seat, *spelled(played.move))
        yield state, game


@cache
def first_game(rules):
    return random_game(rules, "first")


def test_games_run_as_in_the_reference_and_end_with_each_card_in_one_place(rules):
    deck = mask_of(full_deck(rules.deck_size))
    # Without customs, Simple has 8 sets of rules and the others have 104.
    for seed in range(180 if rules.variant is Variant.SIMPLE and rules in ALL_RULES else 6):
        for state, game in with_reference(*random_game(rules, seed)):
            assert state.hands == tuple(map(mask_named, game.hands.values()))
            assert list(state.to_move) == game.to_move()
            assert names(state.stock) == game.stock
            loose = state.stock + state.bout.cards
            places = [*state.hands, state.discard, mask_of(loose)]
            assert reduce(or_, places) == deck
            assert sum(map(int.bit_count, places[:-1])) + len(loose) == rules.deck_size
        assert game.over
        assert (state.result.durak, sorted(state.out)) == (game.durak, game.out)
        assert (list(state.losers), state.epaulettes) == (game.losers(), game.epaulettes)


def candidates(state, seat, random):
    """Every move from a small hand and a sample from a large one, with some nonsense."""
    hand, attack = state.hand(seat), state.bout.unbeaten
    yield from (TAKE, PASS)
    for size in range(1, min(len(hand), 7) + 1):
        if comb(len(hand), size) <= 35:
            sets = combinations(hand, size)
        else:
            sets = [random.sample(hand, size) for _ in range(20)]
        yield from (Move.lay(verb, cards) for cards in sets for verb in LAYING)
    for size in range(1, min(len(attack), len(hand)) + 1):
        for targets in combinations(attack, size):
            if perm(len(hand), size) <= 120:
                covers = permutations(hand, size)
            else:
                covers = [random.sample(hand, size) for _ in range(40)]
            yield from (Move.beat(zip(targets, cards, strict=True)) for cards in covers)
    for stray in (random.choice(CARDS), *hand[:1], *state.bout.cards[:2]):
        for card in hand[-2:]:
            yield from (Move.lay(verb, [stray, card]) for verb in LAYING)
            yield Move.beat([(stray, card)])
            yield Move.beat([(stray, card), (stray, hand[0])])
        yield from (Move.lay(verb, [stray]) for verb in LAYING)
        yield from (Move.beat([(target, stray)]) for target in attack)


def spending(move):
    """Beats that differ only in their pairing are listed once."""
    return move.verb, frozenset(move.cards), frozenset(move.targets)


def test_every_listed_move_is_accepted_and_every_other_refused(rules):
    random = Random(name_of(rules))
    seeds = range(8 if rules.variant is Variant.SIMPLE else 1)
    steps = (step for seed in seeds for step in with_reference(*random_game(rules, f"m{seed}")))
    for state, game in steps:
        if state.result is None and random.random() < 0.8:
            continue
        for seat in rules.seats:
            view = view_of(state, seat)
            moves = legal_moves(view)
            listed = set(map(spending, moves))
            assert len(listed) == len(moves)
            assert bool(moves) == view.is_to_move
            assert (why_illegal(view, RESIGN) is None) == game.allows(seat, "resign", [])
            assert all(game.allows(seat, *spelled(move)) for move in moves)
            if view.is_to_move:
                assert timeout_move(view) in moves
                tried = [*moves, *candidates(state, seat, random)]
            else:
                tried = [TAKE, PASS, *(Move.lay(v, view.hand[:1]) for v in LAYING if view.hand)]
            for move in tried:
                allowed = game.allows(seat, *spelled(move))
                assert (why_illegal(view, move) is None) == allowed, f"{seat} {move}"
                assert not allowed or spending(move) in listed, f"{seat} {move}"


def test_an_illegal_move_raises_its_code_and_changes_nothing(rules):
    random = Random(name_of(rules))
    for state in random.sample(first_game(rules)[1], 3):
        before = deepcopy(state._replace(history=()))._replace(history=state.history)
        seat = random.choice(state.to_move or rules.seats)
        for move in list(candidates(state, seat, random))[::7]:
            if code := why_illegal(view_of(state, seat), move):
                with pytest.raises(IllegalMoveError) as caught:
                    apply(state, seat, move)
                assert caught.value.code is code
        assert state == before


def test_a_record_round_trips(rules):
    record, states = first_game(rules)
    text = write_record(record)
    again = read_record(text.encode())
    assert again == record
    assert write_record(again) == text
    assert list(again.states()) == states


def test_a_view_and_its_events_do_not_change_when_unseen_cards_are_shuffled(rules):
    """The same moves are played from another deck, so a leak into the history shows too."""
    record, states = first_game(rules)
    random = Random(name_of(rules))
    trumps = mask_of(card for card in CARDS if card.suit is states[0].trump)
    for seat in (None, *rules.seats):
        count = random.randrange(len(record.moves) // 2)
        moves = record.moves[:count]
        seen = mask_of([states[0].trump_card, *(c for played in moves for c in played.move.cards)])
        if seat:
            seen |= states[count].hands[seat - 1]
        if rules.lowest_trump_leads:
            # Who leads first tells everyone where the lowest trump is.
            dealt = sum(states[0].hands) & trumps
            seen |= trumps & ((dealt & -dealt) * 2 - 1)
        unseen = [card for card in record.deck if not seen >> card & 1]
        random.shuffle(unseen)
        deck = tuple(card if seen >> card & 1 else unseen.pop() for card in record.deck)
        others = Record(rules, deck, moves).states()
        for state, other in zip(states[: count + 1], others, strict=True):
            assert view_of(other, seat) == view_of(state, seat)
