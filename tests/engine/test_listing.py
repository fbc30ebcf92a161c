"""Moves are listed in the order on which seeded players depend."""

from hashlib import sha256
from itertools import combinations
from random import Random

import pytest

from engine import Bout, Move, Rules, State, Variant, Verb, View, legal_moves, view_of
from engine.cards import CARDS, cards_of, mask_of
from engine.legal import simple_leads
from tests.engine.games import ALL_RULES, random_game


def test_a_mask_unpacks_to_its_cards_in_order():
    random = Random(1)
    for size in range(len(CARDS) + 1):
        cards = random.sample(CARDS, size)
        assert cards_of(mask_of(cards)) == tuple(sorted(cards))


@pytest.mark.parametrize("limit", range(1, 6))
def test_simple_leads_come_by_their_pairs_and_then_by_the_odd_card(limit):
    random = Random(limit)
    for _ in range(60):
        hand = sorted(random.sample(CARDS[-36:], random.randint(1, 16)))
        pairs = [{a, b} for a, b in combinations(hand, 2) if a.rank == b.rank]
        bases = [set(), *pairs, *(a | b for a, b in combinations(pairs, 2) if not a & b)]
        leads = dict.fromkeys(
            Move.lay(Verb.LEAD, [*base, odd])
            for base in bases
            for odd in hand
            if odd not in base and len(base) < limit
        )
        assert simple_leads(mask_of(hand), limit) == list(leads)


def test_the_order_of_moves_never_changes():
    digest = sha256()
    for rules in ALL_RULES:
        for state in random_game(rules, "order")[1]:
            for seat in state.to_move:
                moves = legal_moves(view_of(state, seat))
                digest.update(repr([str(move) for move in moves]).encode())
    assert digest.hexdigest()[:16] == "bde8c47c60d2e5b5"


@pytest.mark.parametrize("variant", Variant)
def test_a_list_of_moves_is_the_callers_own(variant):
    for state in random_game(Rules(variant), "own")[1][:-1]:
        view = view_of(state, state.to_move[0])
        moves = legal_moves(view)
        expected = moves.copy()
        moves.clear()
        assert legal_moves(view) == expected


@pytest.mark.parametrize("variant", Variant)
def test_values_have_their_types_and_every_field(variant):
    for state in random_game(Rules(variant), "fields")[1][:-1]:
        view = view_of(state, state.to_move[0])
        values = [(State, state), (Bout, state.bout), (View, view)]
        for kind, value in values + [(Move, move) for move in legal_moves(view)]:
            assert type(value) is kind
            assert len(value) == len(kind._fields)
