"""A house rule's declaration is all that `Rules` and the record go by."""

from dataclasses import replace

import pytest

from engine import (
    HOUSE_RULES,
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


@pytest.fixture
def declare(monkeypatch):
    def change(name, **changes):
        monkeypatch.setitem(HOUSE_RULES, name, replace(HOUSE_RULES[name], **changes))

    return change


def text(variant, players=4):
    return f"players: {players}\nvariant: {variant}\ndeck: {' '.join(map(str, full_deck()))}\n"


def test_no_further_rule_takes_a_header_name_away_from_existing_records():
    with_header = {name for name, rule in HOUSE_RULES.items() if rule.has_header}
    assert with_header == {"taking", "opening", "throwers"}


def test_a_rule_is_had_by_the_variants_that_it_names(declare):
    declare("opening", variants=(Variant.TRANSFER,))
    assert "opening" in Variant.TRANSFER.options
    assert "opening" not in Variant.THROW_IN.options
    with pytest.raises(RulesError, match="throw-in has no option 'opening'"):
        Rules("throw-in", opening="five")


def test_a_rule_is_had_by_the_seat_counts_that_it_names(declare):
    declare("throwers", seat_counts=(4, 6))
    assert Rules("throw-in", 4, throwers="neighbours").only_neighbours_throw
    assert not Rules("throw-in", 5).only_neighbours_throw
    with pytest.raises(RulesError, match="4 or 6 players") as caught:
        Rules("throw-in", 5, throwers="neighbours")
    assert caught.value.code is Impossible.SEAT_COUNT


def test_a_rule_without_a_header_follows_the_variant_in_a_record(declare):
    declare("opening", has_header=False)
    declare("throwers", has_header=False)
    record = Record(Rules("transfer", 4, opening="five", throwers="neighbours"), full_deck())
    written = write_record(record)
    assert written.startswith("variant: transfer opening=five throwers=neighbours\nplayers: 4\nd")
    assert read_record(written) == record
    assert read_record(text("Transfer, THROWERS=Neighbours,opening=five,")) == record
    assert read_record(text("simple throwers=all")).rules == Rules(players=4)


@pytest.mark.parametrize(
    ("variant", "reason"),
    [
        ("transfer jokers=on", "'jokers' cannot follow"),
        ("transfer opening=five", "'opening' cannot follow"),
        ("transfer throwers=all throwers=all", "repeated"),
        ("transfer throwers=some", "one of all, neighbours, not 'some'"),
        ("simple throwers=neighbours", "simple has no option"),
        ("throwers=all", "variant is one of"),
    ],
)
def test_a_wrong_rule_after_the_variant_is_malformed(declare, variant, reason):
    declare("throwers", has_header=False)
    with pytest.raises(MalformedRecordError, match=reason) as caught:
        read_record(text(variant))
    assert caught.value.line == 2
