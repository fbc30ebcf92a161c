from functools import partial

from engine import Illegal, Rules, deal, parse_cards, view_of
from engine.cards import cards_of
from engine.legal import transferable
from tests.engine.positions import deck_starting, holds, play, position, refusal

table = partial(position, variant="transfer")


def test_a_transferred_card_leaves_the_hand_and_joins_the_attack():
    state = play(table("6S KS", "6D 7S", "8S 9S"), "1 lead 6S", "2 transfer 6D")
    assert holds(state, 2, "7S")
    assert state.bout.unbeaten == parse_cards("6S 6D")


def test_the_next_seat_defends_the_transferring_seat_leads_and_the_limit_is_set_anew():
    state = play(table("6S KS", "6D 6C", "8S 9S 10S JS"), "1 lead 6S", "2 transfer 6D 6C")
    bout = state.bout
    assert (bout.leader, bout.defender, bout.limit, state.to_move) == (2, 3, 4, (3,))


def test_the_new_limit_keeps_to_opening_five():
    state = table("6S KS", "6D", "7S 8S 9S 10S JS QS", opening="five")
    assert play(state, "1 lead 6S", "2 transfer 6D").bout.limit == 5


def test_a_transfer_takes_cards_of_the_led_rank():
    state = play(table("6S", "6D 7S", "8S 9S 10S"), "1 lead 6S")
    assert refusal(state, "2 transfer 6D 7S") is Illegal.TRANSFER_RANK


def test_the_next_seat_must_hold_as_many_cards_as_the_attack_then_has():
    state = play(table("6S", "6D 6C", "8S 9S"), "1 lead 6S")
    assert refusal(state, "2 transfer 6D 6C") is Illegal.TRANSFER_TOO_MANY
    assert play(state, "2 transfer 6D").to_move == (3,)


def test_with_two_seats_the_leaders_hand_counts_without_the_lead():
    state = play(table("6S KS", "6D 7S"), "1 lead 6S")
    assert refusal(state, "2 transfer 6D") is Illegal.TRANSFER_TOO_MANY


def test_nobody_transfers_once_a_card_is_beaten():
    state = play(table("6S 6C", "6D 7S", "8S 9S 10S"), "1 lead 6S", "2 beat 6S/7S", "1 add 6C")
    assert refusal(state, "2 transfer 6D") is Illegal.TRANSFER_TOO_LATE


def test_a_transfer_may_be_repeated_and_come_back_to_the_first_leader():
    state = table("6S 7S 8S 9S", "6D KS", "6C QS")
    state = play(state, "1 lead 6S", "2 transfer 6D", "3 transfer 6C")
    assert (state.bout.leader, state.bout.defender, state.bout.limit) == (3, 1, 3)


def test_a_transfer_is_allowed_in_the_first_bout():
    state = deal(Rules("transfer"), deck_starting("6H 6D 7S 7D 8S 8D 9S 9D 10S 10D JS JD AH"))
    assert play(state, "1 lead 7S", "2 transfer 7D").to_move == (1,)


def test_throwing_in_and_refilling_start_from_the_new_leader():
    state = table("6S KS", "6D QS", "8S 9S 10S", stock="AH")
    state = play(state, "1 lead 6S", "2 transfer 6D", "3 take")
    assert state.to_move == (2,)
    assert holds(play(state, "2 pass", "1 pass"), 2, "QS AH")


def test_the_neighbours_are_those_of_the_new_defender():
    state = table("6S KS", "6D QS", "8S 9S 10S", "JS", throwers="neighbours")
    assert play(state, "1 lead 6S", "2 transfer 6D", "3 take", "2 pass").to_move == (4,)


def test_a_card_that_could_transfer_may_beat_instead():
    state = play(table("6S 8S 9S", "6H 7D"), "1 lead 6S")
    assert play(state, "2 beat 6S/6H").bout.defender == 2
    assert play(state, "2 transfer 6H").bout.defender == 1


def test_only_a_defender_who_is_to_move_has_transferable_cards():
    state = play(table("6S 6C 8S 9S", "6D 7S"), "1 lead 6S")
    assert cards_of(transferable(view_of(state, 2))) == parse_cards("6D")
    assert transferable(view_of(state, 1)) == 0
    assert transferable(view_of(play(state, "2 take"), 2)) == 0


def test_throw_in_has_no_transfer():
    state = play(position("6S 8S 9S", "6D", variant="throw-in"), "1 lead 6S")
    assert refusal(state, "2 transfer 6D") is Illegal.NOT_IN_VARIANT
