"""Transfer is Throw-in with one more move, so each rule is tried in both."""

from functools import partial

import pytest

from engine import Illegal
from tests.engine.positions import holds, play, position, refusal

FOUR_HANDS = "6S 6D KS", "7S 8D 8C 9C 10C JC", "7D 7C QS", "6C 7H"
MANY = "6S 6D 6C 6H 7D 7C 7H", "7S 8S 9S 10S JS QS KS AS"


@pytest.fixture(params=["throw-in", "transfer"])
def table(request):
    return partial(position, variant=request.param)


def test_a_lead_is_one_or_more_cards_of_one_rank(table):
    assert len(play(table(*MANY), "1 lead 6S 6D").bout.unbeaten) == 2
    assert refusal(table(*MANY), "1 lead 6S 6D 7D") is Illegal.MIXED_RANKS


def test_a_lead_stays_within_the_limit(table):
    assert refusal(table("6S 6D", "7S"), "1 lead 6S 6D") is Illegal.OVER_LIMIT


def test_the_limit_is_six_attacking_cards(table):
    state = play(table(*MANY), "1 lead 6S", "2 beat 6S/7S")
    assert refusal(state, "1 add 6D 6C 6H 7D 7C 7H") is Illegal.OVER_LIMIT
    assert play(state, "1 add 6D 6C 6H 7D 7C").bout.room == 0


def test_the_limit_is_what_the_defender_held_at_first_not_what_is_left(table):
    state = play(table("6S 6D 6C", "7S 7D"), "1 lead 6S", "2 beat 6S/7S")
    assert refusal(state, "1 add 6D 6C") is Illegal.OVER_LIMIT
    assert play(state, "1 add 6D").to_move == (2,)


def test_no_third_card_is_thrown_to_a_defender_who_holds_two_and_takes(table):
    state = play(table("6S 6D 6C", "7S 7D", "6H"), "1 lead 6S", "2 take")
    assert refusal(state, "1 add 6D 6C") is Illegal.OVER_LIMIT
    assert refusal(play(state, "1 add 6D"), "3 add 6H") is Illegal.MUST_LEAD


def test_opening_five_makes_the_limit_five_until_the_first_discard(table):
    state = table(*MANY, opening="five", stock="8D 9D 10D JD QD KD AD")
    assert state.bout.limit == 5
    state = play(state, "1 lead 6H", "2 take", "1 pass")
    assert state.bout.limit == 5
    assert play(state, "1 lead 6S", "2 beat 6S/7S", "1 pass").bout.limit == 6


@pytest.mark.parametrize("answer", ["2 beat 6S/7S", "2 take"])
def test_the_leader_has_the_first_chance_and_then_all_the_other_throwers(table, answer):
    state = play(table(*FOUR_HANDS), "1 lead 6S", answer)
    assert state.to_move == (1,)
    assert refusal(state, "4 add 6C") is Illegal.NOT_YOUR_TURN
    assert play(state, "1 pass").to_move == (3, 4)
    assert play(state, "1 pass", "4 pass").to_move == (3,)


def test_a_seat_without_cards_is_no_thrower(table):
    assert play(table("6S", "7S 8S", "9S", "10S"), "1 lead 6S", "2 take").to_move == (3, 4)


def test_after_an_add_only_the_defender_is_to_move(table):
    state = play(table(*FOUR_HANDS), "1 lead 6S", "2 beat 6S/7S", "1 pass", "4 add 6C")
    assert state.to_move == (2,)


@pytest.mark.parametrize("answer", ["2 beat 6C/8C", "2 take"])
def test_passes_are_forgotten_after_each_beat_and_after_a_take(table, answer):
    state = play(table(*FOUR_HANDS), "1 lead 6S", "2 beat 6S/7S", "1 pass", "3 pass", "4 add 6C")
    assert play(state, answer).to_move == (1,)
    assert play(state, answer, "1 pass").to_move == (3, 4)


def test_an_add_matches_the_rank_of_an_attacking_or_a_beating_card(table):
    state = play(table(*FOUR_HANDS), "1 lead 6S", "2 beat 6S/7S", "1 pass")
    assert len(play(state, "4 add 6C 7H").bout.unbeaten) == 2
    assert refusal(state, "3 add 7D QS") is Illegal.RANK_NOT_ON_TABLE


def test_after_a_take_an_add_is_also_a_pass_and_the_defender_has_no_move(table):
    state = play(table(*FOUR_HANDS), "1 lead 6S", "2 take", "1 add 6D")
    assert state.to_move == (3, 4)
    assert refusal(state, "2 beat 6S/7S 6D/8D") is Illegal.NOT_YOUR_TURN


def test_a_take_picks_up_the_beaten_pairs_too_but_only_when_the_bout_ends(table):
    state = play(table("6S 6D KS", "7S 8S 9S"), "1 lead 6S", "2 beat 6S/7S", "1 add 6D", "2 take")
    assert holds(state, 2, "8S 9S")
    assert holds(play(state, "1 pass"), 2, "6S 6D 7S 8S 9S")


def test_a_seat_with_nothing_to_add_still_has_to_pass(table):
    state = play(table("6S KS", "7S 8S"), "1 lead 6S", "2 beat 6S/7S")
    assert state.to_move == (1,)
    assert play(state, "1 pass").bout.awaits_lead


def test_the_bout_ends_without_passes_once_the_limit_is_reached_and_answered(table):
    state = play(table("6S 6D", "7S", "6C"), "1 lead 6S")
    assert state.to_move == (2,)
    assert play(state, "2 take").bout.awaits_lead
    assert play(state, "2 beat 6S/7S").bout.awaits_lead


def test_with_neighbours_only_the_leader_and_the_defenders_left_throw_in(table):
    state = play(table(*FOUR_HANDS, throwers="neighbours"), "1 lead 6S", "2 take", "1 pass")
    assert state.to_move == (3,)
    assert play(state, "3 pass").bout.awaits_lead


def test_a_neighbour_whose_hand_is_empty_is_not_replaced(table):
    state = table("6S KS", "7S 7D 8S", "6D", "6C", throwers="neighbours")
    state = play(state, "1 lead 6S", "2 beat 6S/7S", "1 pass", "3 add 6D", "2 beat 6D/7D", "1 pass")
    assert state.bout.awaits_lead


def test_a_seat_that_is_out_is_nobodys_neighbour(table):
    state = table("6S KS", "7S 7D", "", "6C", "6D", throwers="neighbours")
    assert play(state, "1 lead 6S", "2 take", "1 pass").to_move == (4,)
