"""Customs in a record, and the reason for one that does not fit."""

import pytest

from bot.i18n import texts
from engine import (
    Illegal,
    IllegalMoveError,
    Impossible,
    MalformedRecordError,
    Record,
    Rules,
    RulesError,
    Variant,
    full_deck,
    read_record,
    write_record,
)


def text(variant, players=4, more=""):
    return (
        f"players: {players}\nvariant: {variant}\ndeck: {' '.join(map(str, full_deck()))}\n{more}"
    )


def test_customs_follow_the_variants_name_with_spaces_or_commas_between():
    rules = Rules("transfer", 4, first=2, draws="off", transfers="later", showing="on", teams="on")
    line = "variant: transfer first=2 draws=off transfers=later showing=on teams=on\n"
    assert write_record(Record(rules, full_deck())).startswith(line)
    typed = "Transfer,teams=ON, showing=on\tfirst=2  Draws=off,transfers=later # ours"
    assert read_record(text(typed)).rules == rules


@pytest.mark.parametrize("variant", Variant)
def test_a_custom_at_its_default_always_fits_and_is_not_written(variant):
    record = read_record(text(f"{variant} draws=on transfers=always showing=off teams=off", 3))
    assert record.rules == Rules(variant, 3)
    assert "=" not in write_record(record)


def test_a_header_with_the_name_of_a_custom_changes_nothing():
    record = read_record(text("transfer", more="teams: on\nfirst: Anna\n"))
    assert (record.rules, record.headers) == (
        Rules("transfer", 4),
        {"teams": "on", "first": "Anna"},
    )


@pytest.mark.parametrize(
    ("variant", "players", "reason"),
    [
        ("transfer teams=on", 3, "'teams' is for 4 or 6 players, not 3"),
        ("simple teams=on", 4, "simple has no option 'teams'; it is for throw-in and transfer"),
        ("throw-in showing=on", 2, "throw-in has no option 'showing'; it is for transfer"),
        ("simple transfers=later", 2, "simple has no option 'transfers'"),
        ("simple first=3", 2, "first=3 names no seat: there are 2"),
        ("simple first=0", 2, "first is one of 1, 2"),
        ("simple first=usual", 2, "first is one of 1, 2"),
        ("simple first=", 2, "first is one of 1, 2"),
        ("simple draws=on draws=on", 2, "'draws' is repeated"),
        ("simple draws=no", 2, "draws is one of on, off"),
        ("transfer teams=on showing", 4, "showing is one of off, on"),
        ("transfer teams", 4, "variant is one of"),
        ("transfer redeal=on", 4, "'redeal' cannot follow"),
        ("transfer teams = on", 4, "as in 'variant: transfer teams=on"),
        ("transfer, teams: on", 4, "as in 'variant: transfer teams=on"),
        ("transfer; teams=on", 4, "as in 'variant: transfer teams=on"),
        ("transfer team=on", 4, "as in 'variant: transfer teams=on"),
        ("transfer opening=five", 4, "give it a line of its own"),
    ],
)
def test_a_custom_that_is_unknown_repeated_or_does_not_fit_is_malformed(variant, players, reason):
    with pytest.raises(MalformedRecordError, match=reason) as caught:
        read_record(text(variant, players))
    assert caught.value.line == 2


@pytest.mark.parametrize("move", ["2 show", "2 show 6H 6S", "2 show 6X"])
def test_a_show_of_anything_but_one_card_is_malformed(move):
    with pytest.raises(MalformedRecordError) as caught:
        read_record(text("transfer showing=on", more=move))
    assert caught.value.line == 4


def test_a_show_in_a_game_without_showing_is_readable_but_illegal():
    record = read_record(text("transfer first=1", more="1 lead 6S\n2 SHOW 6♥"))
    with pytest.raises(IllegalMoveError) as caught:
        record.replay()
    assert (caught.value.code, caught.value.line) == (Illegal.NOT_IN_VARIANT, 5)


@pytest.mark.parametrize(
    ("variant", "players", "custom", "code", "words"),
    [
        ("throw-in", 3, {"teams": "on"}, Impossible.TEAMS_SEATS, "4 or 6 seats"),
        ("simple", 4, {"teams": "on"}, Impossible.TEAMS_VARIANT, "not Simple"),
        ("throw-in", 2, {"showing": "on"}, Impossible.SHOWING_VARIANT, "only in Transfer"),
        ("throw-in", 2, {"transfers": "later"}, Impossible.TRANSFERS_VARIANT, "Only Transfer"),
        ("simple", 2, {"first": 3}, Impossible.FIRST_SEAT, "no such seat"),
    ],
)
def test_a_player_is_told_why_a_custom_does_not_fit(variant, players, custom, code, words):
    with pytest.raises(RulesError) as caught:
        Rules(variant, players, **custom)
    assert caught.value.code is code
    assert words in texts("en")(f"impossible-{code}")
