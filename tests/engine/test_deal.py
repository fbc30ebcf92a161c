"""Cards, options and the deal."""

from itertools import product
from random import Random, SystemRandom

import pytest

from engine import (
    Card,
    Impossible,
    Rules,
    RulesError,
    Suit,
    deal,
    full_deck,
    parse_cards,
    shuffled_deck,
    view_of,
)
from engine.cards import cards_of
from tests.engine.games import ALL_RULES
from tests.engine.positions import deck_starting, holds
from tests.engine.reference import RANKS, beats


@pytest.mark.parametrize(("size", "lowest"), [(24, "9"), (36, "6"), (52, "2")])
def test_a_deck_runs_from_its_lowest_rank_to_the_ace_in_four_suits(size, lowest):
    expected = [rank + suit for rank in RANKS[RANKS.index(lowest) :] for suit in "SHDC"]
    assert list(map(str, full_deck(size))) == expected


def test_a_card_beats_a_lower_one_of_its_suit_and_a_trump_beats_other_suits():
    for card, other, trump in product(full_deck(52), full_deck(52), Suit):
        assert card.beats(other, trump) == beats(str(card), str(other), trump.letter)


def test_every_trump_is_worth_more_than_every_other_card():
    assert Card.parse("2H").value(Suit.HEARTS) > Card.parse("AS").value(Suit.HEARTS)


def test_cards_are_dealt_one_at_a_time_from_seat_1():
    state = deal(Rules(), deck_starting("6S 6D 7S 7D 8S 8D 9S 9D 10S 10D"))
    assert holds(state, 1, "6S 7S 8S 9S 10S")
    assert holds(state, 2, "6D 7D 8D 9D 10D")


def test_the_next_card_names_the_trump_and_is_drawn_last():
    state = deal(Rules(), deck_starting("6S 6D 7S 7D 8S 8D 9S 9D 10S 10D QC KH"))
    assert state.trump is Suit.CLUBS
    assert (state.stock[0], state.stock[-1]) == parse_cards("KH QC")
    assert view_of(state).stock == 26


@pytest.mark.parametrize(("players", "size"), [(6, 36), (4, 24)])
def test_a_deal_that_uses_up_the_deck_shows_the_dealers_last_card(players, size):
    deck = shuffled_deck(size, Random(1))
    state = deal(Rules("throw-in", players, size), deck)
    assert (state.stock, state.trump_card) == ((), deck[-1])
    assert deck[-1] in state.hand(players)
    assert cards_of(view_of(state).known[-1]) == (deck[-1],)


def test_seat_1_leads_first_in_simple_whoever_holds_the_lowest_trump():
    assert deal(Rules(), deck_starting("6S 6H 7S 7D 8S 8D 9S 9D 10S 10D AH")).to_move == (1,)


@pytest.mark.parametrize("variant", ["throw-in", "transfer"])
def test_the_lowest_trump_leads_first_without_being_shown(variant):
    deck = deck_starting("8H 6D 7S 7D 8S 8D 9S 9D 10S 10D JS 7H 6H")
    state = deal(Rules(variant), deck)
    assert state.to_move == (2,)
    assert view_of(state, 1).known == (0, 0)


def test_seat_1_leads_first_if_nobody_has_a_trump():
    deck = deck_starting("AS 6D 7S 7D 8S 8D 9S 9D 10S 10D JS JD 6H")
    assert deal(Rules("throw-in"), deck).to_move == (1,)


def test_a_real_game_is_shuffled_by_the_operating_system(monkeypatch):
    monkeypatch.setattr(SystemRandom, "shuffle", lambda _, deck: deck.reverse())
    assert shuffled_deck() == full_deck()[::-1]


def test_the_default_is_simple_without_house_rules():
    assert Rules() == Rules("simple", 2, 36, taking="all", opening="six", throwers="all")
    assert Rules().house_rules == {}


@pytest.mark.parametrize(
    ("options", "code", "reason"),
    [
        ({"players": 1}, Impossible.SEAT_COUNT, "2 to 5"),
        ({"players": 6}, Impossible.SEAT_COUNT, "2 to 5"),
        ({"variant": "transfer", "players": 7, "deck_size": 52}, Impossible.SEAT_COUNT, "2 to 6"),
        ({"deck_size": 52}, Impossible.DECK_SIZE, "36 cards"),
        ({"variant": "throw-in", "deck_size": 32}, Impossible.DECK_SIZE, "not 32"),
        ({"variant": "throw-in", "players": 5, "deck_size": 24}, Impossible.DECK_TOO_SMALL, "4"),
        ({"opening": "five"}, Impossible.OPTION_NOT_IN_VARIANT, "opening"),
        ({"throwers": "neighbours"}, Impossible.OPTION_NOT_IN_VARIANT, "throwers"),
        ({"variant": "transfer", "taking": "unbeaten"}, Impossible.OPTION_NOT_IN_VARIANT, "taking"),
    ],
)
def test_an_impossible_set_of_options_is_refused_with_the_reason(options, code, reason):
    with pytest.raises(RulesError, match=reason) as caught:
        Rules(**options)
    assert caught.value.code is code


def test_the_property_tests_cover_exactly_the_sets_that_are_possible():
    possible = set()
    for options in product(
        ["simple", "throw-in", "transfer"],
        range(9),
        [0, 24, 32, 36, 52, 54],
        ["all", "unbeaten"],
        ["six", "five"],
        ["all", "neighbours"],
    ):
        try:
            possible.add(Rules(*options))
        except RulesError:
            continue
    assert possible == set(ALL_RULES)


@pytest.mark.parametrize(
    "deck", [full_deck(24), full_deck(52)[:36], (*full_deck()[1:], Card.parse("AC"))]
)
def test_a_deck_must_hold_each_of_its_cards_once(deck):
    with pytest.raises(RulesError) as caught:
        deal(Rules(), deck)
    assert caught.value.code is Impossible.BAD_DECK
