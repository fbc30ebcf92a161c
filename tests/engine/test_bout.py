"""The rules that every variant shares: what follows a bout, and resigning."""

import pytest

from engine import (
    RESIGN,
    Discarded,
    Drew,
    Ending,
    GameOver,
    Illegal,
    Move,
    PickedUp,
    Played,
    WentOut,
    apply,
    parse_cards,
    view_of,
)
from engine.cards import cards_of
from tests.engine.positions import holds, play, position, refusal

VARIANTS = ["simple", "throw-in", "transfer"]


def test_the_defender_is_on_the_leaders_left_wrapping_round_and_skipping_seats_that_are_out():
    assert play(position("", "7S", "8S", "6S", "", leader=4), "4 lead 6S").to_move == (2,)


def test_beaten_cards_are_discarded_and_the_defender_leads_next():
    state = play(position("6S 6D", "7S 7D", "8S"), "1 lead 6S", "2 beat 6S/7S")
    assert cards_of(state.discard) == parse_cards("6S 7S")
    assert (state.bout.cards, state.to_move) == ((), (2,))


def test_a_defender_who_takes_picks_up_the_table_and_the_seat_on_the_left_leads():
    state = play(position("6S 6D", "7S", "8S"), "1 lead 6S", "2 take")
    assert holds(state, 2, "6S 7S")
    assert (state.discard, state.to_move) == (0, (3,))


def test_a_defender_who_goes_out_hands_the_lead_to_the_left():
    state = play(position("6S 6D", "7S", "8S"), "1 lead 6S", "2 beat 6S/7S")
    assert (state.out, state.bout.leader, state.bout.defender) == ((2,), 3, 1)


def test_hands_are_refilled_one_by_one_from_the_leader_leftwards_and_the_defender_last():
    hands = "6C 7C 8C 9C", "10C JC QC KC", "6S 6D 7D 8D", "7S 9D 10D JD QD"
    state = position(*hands, stock="6H 7H 8H 9H 10H AH", leader=3)
    state = play(state, "3 lead 6S", "4 beat 6S/7S")
    drawn = [" ".join(map(str, view_of(state, seat).drawn)) for seat in (3, 1, 2, 4)]
    assert drawn == ["6H 7H", "8H", "9H", "10H"]


def test_a_hand_that_is_more_than_full_draws_nothing():
    state = position("6S 6C 7C 8C 9C 10C", "7S 6D 7D 8D 9D", stock="AH")
    assert play(state, "1 lead 6S", "2 take").stock == parse_cards("AH")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_seat_that_takes_the_leaders_last_card_with_no_stock_is_the_durak(variant):
    state = play(position("6S", "7S 8S", variant=variant), "1 lead 6S", "2 take")
    assert (state.result, state.to_move) == (GameOver(2, Ending.PLAYED_OUT), ())


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_leader_whose_last_card_is_beaten_draws_the_last_of_the_stock_and_is_not_out(variant):
    state = play(position("6S", "7S 8S", stock="AH", variant=variant), "1 lead 6S", "2 beat 6S/7S")
    assert holds(state, 1, "AH")
    assert (state.out, state.result) == ((), None)


def test_a_defender_who_is_left_nothing_to_draw_is_out():
    state = play(position("6S", "7S", stock="AH"), "1 lead 6S", "2 beat 6S/7S")
    assert state.result == GameOver(1, Ending.PLAYED_OUT)


def test_nobody_is_out_in_the_middle_of_a_bout():
    state = play(position("6S", "7S"), "1 lead 6S")
    assert (state.out, state.result) == ((), None)


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_is_a_draw_if_nobody_holds_cards(variant):
    state = play(position("6S", "7S", variant=variant), "1 lead 6S", "2 beat 6S/7S")
    assert state.result == GameOver(None, Ending.PLAYED_OUT)


def test_the_50th_bout_in_a_row_without_a_discard_is_a_draw():
    state = position("6S 6D", "7S 7D", "8S 8D")
    for _ in range(50):
        assert state.result is None
        leader, defender = state.bout.leader, state.bout.defender
        state = play(state, f"{leader} lead {state.hand(leader)[0]}", f"{defender} take")
    assert state.result == GameOver(None, Ending.STALLED)


def test_a_discard_starts_the_count_of_50_again():
    state = play(position("6S 6D", "7S 7D", idle_bouts=49), "1 lead 6S", "2 beat 6S/7S")
    assert (state.idle_bouts, state.result) == (0, None)


def test_a_durak_in_the_50th_bout_is_still_the_durak():
    assert play(position("6S", "7S", idle_bouts=49), "1 lead 6S", "2 take").result.durak == 2


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_seat_may_resign_out_of_turn_and_the_cards_stay_where_they_are(seat):
    before = play(position("6S", "7S", "8S", stock="AH"), "1 lead 6S")
    state, events = apply(before, seat, RESIGN)
    assert events == (Played(seat, RESIGN), GameOver(seat, Ending.RESIGNED))
    assert (state.hands, state.stock, state.bout) == (before.hands, before.stock, before.bout)
    assert state.to_move == ()


def test_a_seat_that_is_out_cannot_resign():
    assert refusal(position("6S", "7S", ""), "3 resign") is Illegal.SEAT_IS_OUT


@pytest.mark.parametrize("line", ["1 lead 6S", "2 resign"])
def test_any_move_after_the_game_is_over_is_illegal(line):
    assert refusal(play(position("6S", "7S"), "1 resign"), line) is Illegal.GAME_OVER


def test_events_tell_the_end_of_a_bout_in_order():
    state = position("6S 6D 8C", "7S 9S 10S", stock="AH", taking="unbeaten")
    move = Move.parse("beat 6S/7S")
    state, events = apply(play(state, "1 lead 6S 6D 8C"), 2, move)
    assert events == (
        Played(2, move),
        Discarded(parse_cards("6S 7S")),
        PickedUp(2, parse_cards("6D 8C")),
        Drew(1, 1),
    )
    assert state.history[1:] == events
    state = play(state, "1 lead AH", "2 take")
    assert state.history[-2:] == (WentOut(1), GameOver(2, Ending.PLAYED_OUT))


def test_everyone_knows_the_cards_that_a_seat_picked_up_until_it_plays_them():
    state = play(position("6S 6D 7D", "7S 8S"), "1 lead 6S", "2 take", "1 lead 6D", "2 take")
    assert [cards_of(known) for known in view_of(state).known] == [(), parse_cards("6S 6D")]
    state = play(position("6S 6D", "7S", "8S 9S"), "1 lead 6S", "2 take", "3 lead 8S", "1 take")
    assert view_of(play(state, "2 lead 6S")).known[1] == 0


def test_a_spectator_has_no_hand():
    view = view_of(position("6S", "7S 8S"))
    assert (view.hand, view.drawn, view.counts, view.is_to_move) == ((), (), (1, 2), False)
