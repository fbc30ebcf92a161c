"""The customs but teams, and epaulettes: a test for each sentence of their rules."""

import pytest

from engine import (
    Card,
    Ending,
    FirstLeadReason,
    GameOver,
    Illegal,
    Move,
    Rules,
    Variant,
    Verb,
    deal,
    legal_moves,
    needs_redeal,
    parse_cards,
    timeout_move,
    view_of,
    why_illegal,
)
from engine.cards import cards_of
from tests.engine.positions import deck_starting, holds, play, position, refusal

#: For two seats. Hearts are trumps, and seat 2 has the lower one.
SECOND_HAS_LOWEST = "7H 6H 6S 7S 8S 9S 10S JS QS KS AS 6D 8H"
NOBODY_HAS_A_TRUMP = "6C 7C 6S 7S 8S 9S 10S JS QS KS AS 6D 8H"
FIRST_HAS_LOWEST = "6H 7C 6S 7S 8S 9S 10S JS QS KS AS 6D 8H"


def verbs(state, seat):
    return {move.verb for move in legal_moves(view_of(state, seat))}


def showing(*hands, **options):
    return position(*hands, variant="transfer", showing="on", **options)


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("seat", [1, 2, 3])
def test_the_named_seat_leads_the_first_bout_whoever_holds_the_lowest_trump(variant, seat):
    state = deal(Rules(variant, 3, first=seat), deck_starting(SECOND_HAS_LOWEST))
    assert (state.to_move, state.bout.defender) == ((seat,), seat % 3 + 1)


@pytest.mark.parametrize(
    ("rules", "top", "seat", "reason"),
    [
        (Rules(), SECOND_HAS_LOWEST, 1, FirstLeadReason.SEAT_ONE),
        (Rules(first=2), SECOND_HAS_LOWEST, 2, FirstLeadReason.CHOSEN),
        (Rules("throw-in", first=1), SECOND_HAS_LOWEST, 1, FirstLeadReason.CHOSEN),
        (Rules("throw-in"), SECOND_HAS_LOWEST, 2, FirstLeadReason.LOWEST_TRUMP),
        (Rules("throw-in"), FIRST_HAS_LOWEST, 1, FirstLeadReason.LOWEST_TRUMP_OR_NONE),
        (Rules("throw-in"), NOBODY_HAS_A_TRUMP, 1, FirstLeadReason.LOWEST_TRUMP_OR_NONE),
        (Rules("throw-in", 6), "6C", 1, FirstLeadReason.LOWEST_TRUMP),
    ],
)
def test_a_view_says_why_a_seat_starts_but_not_whether_anyone_has_a_trump(rules, top, seat, reason):
    state = deal(rules, deck_starting(top))
    for _ in range(12):
        view = view_of(state)
        assert (view.first_leader, view.first_lead) == (seat, reason)
        mover = state.to_move[0]
        state = play(state, f"{mover} {timeout_move(view_of(state, mover))}")


@pytest.mark.parametrize("variant", Variant)
def test_without_draws_the_defender_of_a_bout_that_empties_every_hand_is_the_durak(variant):
    last_bout = ("1 lead 6S", "2 beat 6S/7S")
    assert play(position("6S", "7S", variant=variant), *last_bout).losers == ()
    state = play(position("6S", "7S", variant=variant, draws="off"), *last_bout)
    assert (state.result, state.losers) == (GameOver(2, Ending.PLAYED_OUT), (2,))
    assert state.epaulettes == 0


def test_without_draws_the_fifty_bout_draw_stays_a_draw():
    state = play(position("6S 8S", "7D", draws="off", idle_bouts=49), "1 lead 6S", "2 take")
    assert (state.result, state.losers, state.epaulettes) == (GameOver(None, Ending.STALLED), (), 0)


def test_with_later_transfers_the_first_bout_has_no_transfer_and_no_show():
    state = play(showing("7S 8S 9S", "7D 7H", transfers="later"), "1 lead 7S")
    assert refusal(state, "2 transfer 7D") is Illegal.TRANSFER_FIRST_BOUT
    assert refusal(state, "2 show 7H") is Illegal.TRANSFER_FIRST_BOUT
    assert verbs(state, 2) == {Verb.BEAT, Verb.TAKE}


def test_the_second_bout_may_be_transferred_whether_the_first_was_beaten_or_taken():
    start = showing("7S 8S 9S 8C", "10S 8D 8H QC KC", transfers="later")
    taken = play(start, "1 lead 7S", "2 take", "1 pass", "1 lead 8S")
    beaten = play(start, "1 lead 7S", "2 beat 7S/10S", "1 pass", "2 lead 8D")
    assert {Verb.TRANSFER, Verb.SHOW} <= verbs(taken, 2)
    assert Verb.TRANSFER in verbs(beaten, 1)


def test_a_shown_trump_stays_in_the_hand_and_is_known_to_all():
    state = play(showing("7S 8S", "7H 9C", "JC QC"), "1 lead 7S", "2 show 7H")
    assert holds(state, 2, "7H 9C")
    for seat in (None, 1, 2, 3):
        view = view_of(state, seat)
        assert cards_of(view.known[1]) == parse_cards("7H")
        assert (view.bout.shown_by, view.bout.shown_trump) == (2, Card.parse("7H"))


def test_a_show_passes_the_attack_on_as_it_is_with_a_new_leader_and_limit():
    state = play(showing("7S 8S", "7H 9C", "JC QC KC"), "1 lead 7S", "2 show 7H")
    bout = state.bout
    assert (bout.leader, bout.defender, bout.limit, state.to_move) == (2, 3, 3, (3,))
    assert bout.unbeaten == parse_cards("7S")


def test_after_a_show_the_next_defender_must_hold_as_many_cards_as_the_attack():
    just_enough = play(showing("7S 7D", "7H 9C", "JC QC"), "1 lead 7S 7D")
    assert verbs(just_enough, 2) == {Verb.SHOW, Verb.TAKE}
    too_few = play(showing("7S 7D", "7H 9C", "JC"), "1 lead 7S 7D")
    assert refusal(too_few, "2 show 7H") is Illegal.TRANSFER_TOO_MANY


def test_only_the_trump_of_the_led_rank_is_shown_and_only_by_a_defender_who_holds_it():
    state = play(showing("7S 8S 9S", "7D 8H", "7H JC"), "1 lead 7S")
    assert refusal(state, "2 show 7D") is Illegal.SHOW_WRONG_CARD
    assert refusal(state, "2 show 8H") is Illegal.SHOW_WRONG_CARD
    assert refusal(state, "2 show 7H") is Illegal.CARD_NOT_HELD
    assert refusal(state, "3 show 7H") is Illegal.NOT_YOUR_TURN
    two_cards = Move.lay(Verb.SHOW, parse_cards("7D 8H"))
    assert why_illegal(view_of(state, 2), two_cards) is Illegal.WRONG_CARD_COUNT


def test_once_a_card_is_beaten_it_is_too_late_to_show():
    state = play(showing("7S 7D 9S 9D", "7H 8S"), "1 lead 7S", "2 beat 7S/8S", "1 add 7D")
    assert refusal(state, "2 show 7H") is Illegal.TRANSFER_TOO_LATE


def test_a_bout_has_one_show_at_most_though_the_card_can_still_be_laid():
    start = showing("7S 7D 9S 9D 9C", "7H 8S JS")
    state = play(start, "1 lead 7S", "2 show 7H", "1 transfer 7D")
    assert refusal(state, "2 show 7H") is Illegal.SHOW_TWICE
    assert play(state, "2 transfer 7H").bout.unbeaten == parse_cards("7S 7D 7H")


def test_the_same_trump_can_be_shown_again_in_a_later_bout():
    start = showing("7S 9S 7D 9C", "7H 8S JS")
    state = play(start, "1 lead 7S", "2 show 7H", "1 beat 7S/9S", "2 pass", "1 lead 7D")
    assert state.bout.shown_by is None
    assert play(state, "2 show 7H").to_move == (1,)


def test_whoever_showed_throws_in_first_and_draws_first():
    start = showing("7S 6C", "7H 8S", "JC QC KC", stock="AS AD AC")
    state = play(start, "1 lead 7S", "2 show 7H", "3 take")
    assert state.to_move == (2,)
    assert holds(play(state, "2 add 7H", "1 pass"), 2, "8S AS AD AC")


@pytest.mark.parametrize("variant", Variant)
def test_nothing_is_shown_without_the_custom(variant):
    state = play(position("7S 8S", "7H 9C", variant=variant), "1 lead 7S")
    assert refusal(state, "2 show 7H") is Illegal.NOT_IN_VARIANT
    assert Verb.SHOW not in verbs(state, 2)


@pytest.mark.parametrize(
    ("lead", "epaulettes"), [("7S", 0), ("6S", 1), ("6H", 1), ("6S 6D", 2), ("6S 6D 6C", 2)]
)
def test_each_six_picked_up_in_the_last_bout_is_an_epaulette_two_at_most(lead, epaulettes):
    state = play(position(lead, "8C 9C JC", variant="throw-in"), f"1 lead {lead}", "2 take")
    assert (state.losers, state.epaulettes) == ((2,), epaulettes)
    assert view_of(state).epaulettes == epaulettes


def test_a_six_that_was_beaten_or_held_is_no_epaulette_but_one_given_after_the_take_is():
    start = position("6S 7D 6D", "7S 6C 9C", variant="throw-in")
    state = play(start, "1 lead 6S", "2 beat 6S/7S", "1 add 7D", "2 take", "1 add 6D")
    assert (state.losers, state.epaulettes) == ((2,), 1)


def test_the_sixes_left_by_a_partial_beat_are_epaulettes():
    start = position("6S 6D 8C", "7S 9C JC", taking="unbeaten")
    assert play(start, "1 lead 6S 6D 8C", "2 beat 6S/7S").epaulettes == 1


@pytest.mark.parametrize(("size", "card", "count"), [(24, "9S", 1), (52, "2S", 1), (52, "6S", 0)])
def test_epaulettes_are_of_the_decks_lowest_rank(size, card, count):
    start = position(card, "JC", variant="throw-in", deck_size=size)
    assert play(start, f"1 lead {card}", "2 take").epaulettes == count


def test_sixes_of_an_earlier_bout_are_no_epaulettes():
    start = position("6S 8D", "9C JC")
    assert play(start, "1 lead 6S", "2 take", "1 lead 8D", "2 take").epaulettes == 0


def test_a_resignation_gives_no_epaulettes():
    state = play(position("6S", "9C"), "1 lead 6S", "2 resign")
    assert (state.losers, state.epaulettes) == ((2,), 0)


@pytest.mark.parametrize(
    ("variant", "top", "needed"),
    [
        ("throw-in", "6S 6H 7S 7H 8S 8H 9S 9H 6D 7D 6C 7C", False),
        ("throw-in", "6S 6H 7S 7H 8S 8H 9S 9H 6D 7D 6C 10H", True),
        ("simple", "6S 6H 7S 7H 8S 8H 9S 9H 6D 7D 6C 10H", False),
        ("simple", "6S 6H 7S 7H 8S 8H 9S 9H 10S 7D", True),
    ],
)
def test_five_cards_of_one_suit_in_any_hand_call_for_a_redeal(variant, top, needed):
    assert needs_redeal(Rules(variant), deck_starting(top)) is needed
