import pytest

from engine import view_of
from engine.legal import timeout_move
from tests.engine.positions import play, position


@pytest.mark.parametrize(
    ("before", "expected"),
    [([], "lead 9S"), (["1 lead 9S"], "take"), (["1 lead 9S", "2 take"], "pass")],
)
def test_the_timeout_move_leads_the_lowest_non_trump_takes_or_passes(before, expected):
    state = play(position("6H 9S 9D KS", "10S 9C", variant="transfer"), *before)
    assert str(timeout_move(view_of(state, state.to_move[0]))) == expected


def test_a_hand_of_trumps_leads_its_lowest():
    assert str(timeout_move(view_of(position("KH 7H", "10S"), 1))) == "lead 7H"
