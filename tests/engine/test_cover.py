"""Matching cards, against brute force."""

from itertools import permutations
from random import Random

from engine import Suit, cheapest_cover, full_deck
from engine.cards import mask_of
from engine.cover import all_covers, can_place


def cases(count):
    random = Random(1)
    for _ in range(count):
        # Few suits and a hand of high cards, or hardly any attack could be covered.
        suits = random.sample(list(Suit), random.randint(2, 4))
        pool = [card for card in full_deck(52) if card.suit in suits]
        attack = random.sample(pool[: len(pool) * 2 // 3], random.randint(1, 5))
        hand = random.sample([card for card in pool if card not in attack], random.randint(1, 7))
        yield attack, hand, suits[0]


def covers(attack, cards, trump):
    return all(card.beats(target, trump) for target, card in zip(attack, cards, strict=True))


def brute_force(attack, hand, trump):
    orders = permutations(hand, len(attack))
    return {frozenset(cards) for cards in orders if covers(attack, cards, trump)}


def test_the_cheapest_cover_spends_the_least_total_value():
    for attack, hand, trump in cases(1500):
        costs = [sum(c.value(trump) for c in cards) for cards in brute_force(attack, hand, trump)]
        move = cheapest_cover(attack, hand, trump)
        assert (move is not None) == bool(costs)
        if move:
            assert sum(card.value(trump) for card in move.cards) == min(costs)
            assert move.targets == tuple(sorted(attack))
            assert covers(move.targets, move.cards, trump)
            assert len(set(move.cards) & set(hand)) == len(attack)


def test_all_covers_lists_each_set_of_cards_once():
    for attack, hand, trump in cases(500):
        moves = all_covers(attack, mask_of(hand), trump)
        expected = brute_force(attack, hand, trump)
        assert {frozenset(move.cards) for move in moves} == expected
        assert len(moves) == len(expected)


def test_cards_can_be_placed_if_each_has_an_attacking_card_of_its_own():
    for attack, hand, trump in cases(500):
        cards = hand[:3]
        expected = any(covers(some, cards, trump) for some in permutations(attack, len(cards)))
        assert can_place(attack, cards, trump) == expected
