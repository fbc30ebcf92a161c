"""The codes that interfaces translate. Those of one variant are tested with its rules."""

import pytest

from engine import (
    TAKE,
    Illegal,
    IllegalMoveError,
    Move,
    Verb,
    parse_cards,
    view_of,
    why_illegal,
)
from tests.engine.positions import play, position, refusal

START = position("6S 6D 9S", "7S 8D 6C", variant="throw-in")


@pytest.mark.parametrize(
    ("before", "line", "code"),
    [
        ([], "0 resign", Illegal.NO_SUCH_SEAT),
        ([], "3 resign", Illegal.NO_SUCH_SEAT),
        ([], "2 lead 7S", Illegal.NOT_YOUR_TURN),
        ([], "1 pass", Illegal.MUST_LEAD),
        ([], "1 lead 6S 6S", Illegal.CARD_TWICE),
        ([], "1 lead 7S", Illegal.CARD_NOT_HELD),
        ([], "1 lead 2S", Illegal.CARD_NOT_HELD),
        (["1 lead 6S"], "2 add 6C", Illegal.MUST_DEFEND),
        (["1 lead 6S"], "2 beat 6D/8D", Illegal.NOT_ON_TABLE),
        (["1 lead 6S"], "2 beat 6S/8D", Illegal.DOES_NOT_BEAT),
        (["1 lead 9S"], "2 beat 9S/7S", Illegal.DOES_NOT_BEAT),
        (["1 lead 6S 6D"], "2 beat 6S/7S", Illegal.MUST_BEAT_ALL),
        (["1 lead 6S", "2 take"], "1 lead 6D", Illegal.MUST_ADD_OR_PASS),
    ],
)
def test_a_refusal_names_the_fault(before, line, code):
    assert refusal(play(START, *before), line) is code


@pytest.mark.parametrize(
    "move",
    [
        Move(Verb.LEAD),
        Move(Verb.BEAT),
        Move(Verb.TAKE, parse_cards("6S")),
        Move(Verb.BEAT, parse_cards("6S")),
        Move(Verb.LEAD, parse_cards("6S"), parse_cards("7S")),
    ],
)
def test_a_move_built_with_the_wrong_number_of_cards_is_refused(move):
    assert why_illegal(view_of(START, 1), move) is Illegal.WRONG_CARD_COUNT


def test_a_spectator_cannot_move():
    assert why_illegal(view_of(START), TAKE) is Illegal.NO_SUCH_SEAT


@pytest.mark.parametrize("seat", [-1, 0, 3])
def test_there_is_no_view_from_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match="no seat"):
        view_of(START, seat)


def test_every_code_has_an_explanation_of_its_own():
    assert len({str(IllegalMoveError(code)) for code in Illegal}) == len(Illegal)
