import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.core.players.names import COMPUTER_MARK, NAME_LENGTH, clean_name, tell_apart

ACUTE = "\u0301"


@pytest.mark.parametrize("name", ["a_b <i>&[", "Алёна", "שרה", "👩\u200d🚀", "🩷", "O'Neil"])
def test_a_name_stays_as_it_is(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "blank", ["", " \n", "\u3164", "\u2800", "\u200b\u200d", ACUTE, "\ufe0f", "\U000e0100"]
)
def test_a_name_that_draws_nothing_is_empty(blank):
    assert clean_name(blank) == ""


def test_a_name_cannot_break_the_line_or_turn_the_text_round():
    assert clean_name("\u202eAnn\r\n\tLee\u2066\x00\ud800") == "Ann Lee"


def test_a_long_name_is_cut():
    assert clean_name("x" * 128) == "x" * (NAME_LENGTH - 1) + "…"


def test_a_person_cannot_pass_for_a_computer():
    assert clean_name(f"{COMPUTER_MARK} Expert") == "Expert"


@pytest.mark.parametrize("between", ["", "\u200b", COMPUTER_MARK])
def test_marks_do_not_pile_up(between):
    assert clean_name("x" + (ACUTE * 3 + between) * 9) == "x" + ACUTE * 3


def test_equal_names_are_numbered():
    names = ["Ann", "ann", "Ann (2)", "Bob"]
    assert tell_apart(names) == ["Ann", "ann (2)", "Ann (2) (2)", "Bob"]


@pytest.mark.parametrize("unseen", ["\u200d", "\ufe0f", "\u034f", "\U000e0100"])
def test_names_that_only_look_equal_are_numbered(unseen):
    assert tell_apart(["Ann", f"Ann{unseen}"])[1].endswith(" (2)")


@pytest.mark.slow
@settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
@given(st.text(max_size=60))
def test_any_text_becomes_one_short_line(raw):
    name = clean_name(raw)
    assert len(name) <= NAME_LENGTH
    assert name == name.strip()
    assert not {unicodedata.category(char) for char in name} & {"Cc", "Cs", "Zl", "Zp"}
