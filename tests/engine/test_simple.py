import pytest

from engine import Illegal, legal_moves, parse_cards, view_of
from engine.cards import cards_of
from tests.engine.positions import holds, play, position, refusal

LEADER = "6S 6D 6C 7S 7D 7C 7H 8S 8D 8C 9S"
DEFENDER = ["10S", "10D", "10C", "JS", "JD", "JC", "QS", "QD"]


def against(count):
    return position(LEADER, " ".join(DEFENDER[:count]))


@pytest.mark.parametrize(
    "cards",
    ["9S", "6S 6D 8S", "6S 6D 6C", "7S 7D 8S 8D 9S", "7S 7D 8S 8D 8C", "7S 7D 7C 7H 9S"],
)
def test_a_lead_is_a_single_a_pair_and_a_card_or_two_pairs_and_a_card(cards):
    assert set(play(against(5), f"1 lead {cards}").bout.unbeaten) == set(parse_cards(cards))


@pytest.mark.parametrize(
    "cards", ["6S 6D", "6S 6D 7S 7D", "6S 6D 7S 7D 8S 8D", "6S 6D 7S 7D 8S 8D 9S"]
)
def test_a_lead_is_never_2_or_4_cards_nor_more_than_5(cards):
    assert refusal(against(8), f"1 lead {cards}") is Illegal.LEAD_SIZE


def test_a_three_needs_a_pair():
    assert refusal(against(5), "1 lead 6S 7S 8S") is Illegal.THREE_NEEDS_PAIR


def test_three_of_a_rank_and_two_odd_cards_are_not_a_five():
    assert refusal(against(5), "1 lead 7S 7D 7C 8S 9S") is Illegal.FIVE_NEEDS_TWO_PAIRS


@pytest.mark.parametrize(
    ("held", "sizes"), [(1, {1}), (2, {1}), (3, {1, 3}), (4, {1, 3}), (5, {1, 3, 5})]
)
def test_a_lead_is_never_more_than_the_defender_holds_nor_part_of_a_combination(held, sizes):
    assert {len(move.cards) for move in legal_moves(view_of(against(held), 1))} == sizes


@pytest.mark.parametrize(("held", "cards"), [(2, "6S 6D 8S"), (4, "7S 7D 8S 8D 9S")])
def test_a_lead_that_is_too_large_for_the_defender_is_refused(held, cards):
    assert refusal(against(held), f"1 lead {cards}") is Illegal.OVER_LIMIT


@pytest.mark.parametrize("answer", ["2 take", "2 beat 6S/10S"])
def test_the_defenders_answer_ends_the_bout_and_nobody_throws_in(answer):
    state = play(against(5), "1 lead 6S", answer)
    assert state.bout.awaits_lead
    assert refusal(state, "1 add 6D") is Illegal.NOT_IN_VARIANT


def test_a_beat_covers_every_card():
    state = play(against(5), "1 lead 6S 6D 6C")
    assert refusal(state, "2 beat 6S/10S 6D/10D") is Illegal.MUST_BEAT_ALL


def test_each_attacking_card_needs_a_beating_card_of_its_own():
    state = play(against(5), "1 lead 6S 6D 8S")
    assert refusal(state, "2 beat 6S/10S 6D/10D 8S/10S") is Illegal.CARD_TWICE
    assert refusal(state, "2 beat 6S/10S 6D/10D 6S/JS") is Illegal.CARD_TWICE


def test_taking_unbeaten_discards_the_pairs_and_the_defender_takes_the_rest_and_loses_the_lead():
    state = position("6S 6D 8C 9C", "7S 10S JS", "QS", taking="unbeaten")
    state = play(state, "1 lead 6S 6D 8C", "2 beat 6S/7S")
    assert cards_of(state.discard) == parse_cards("6S 7S")
    assert holds(state, 2, "10S JS 6D 8C")
    assert state.to_move == (3,)


def test_taking_unbeaten_leaves_the_lead_with_a_defender_who_beats_everything():
    state = position("6S 9C", "7S 10S", "QS", taking="unbeaten")
    assert play(state, "1 lead 6S", "2 beat 6S/7S").to_move == (2,)
