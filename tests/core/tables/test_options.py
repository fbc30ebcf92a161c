import pytest

from bot.core.tables.options import Setup
from engine import Rules, RulesError
from tests.rig.core import refused


def chosen(**options):
    setup = Setup()
    for option, value in options.items():
        setup = setup.choose(option, value)
    return setup


def test_each_variant_offers_its_own_options():
    common = {"variant", "seats", "clock"}
    assert set(Setup().choices()) == {*common, "taking"}
    offered = set(chosen(variant="transfer").choices())
    assert offered == {*common, "deck", "opening", "throwers", "passing"}


@pytest.mark.parametrize("variant", ["simple", "throw-in", "transfer"])
def test_every_offered_value_can_be_chosen(variant):
    setup = chosen(variant=variant, seats="4")
    for option, values in setup.choices().items():
        assert [setup.choose(option, value).chosen(option) for value in values] == list(values)


@pytest.mark.parametrize(
    ("option", "value"),
    [("deck", "52"), ("seats", "6"), ("clock", "-1"), ("players", "3"), ("passing", "manual")],
)
def test_anything_else_is_refused(option, value):
    with refused("no-such-option"):
        Setup().choose(option, value)


def test_five_seats_with_24_cards_are_refused_with_the_reason():
    with pytest.raises(RulesError, match="24 cards are enough for at most 4 seats"):
        chosen(variant="throw-in", seats="4", deck="24").choose("seats", "5")


def test_a_new_variant_keeps_what_it_has_too():
    setup = chosen(variant="throw-in", seats="3", deck="24", opening="five", passing="manual")
    transfer = Setup(Rules("transfer", 3, 24, opening="five"), manual_pass=True)
    assert setup.choose("variant", "transfer") == transfer
    assert setup.choose("variant", "simple") == Setup(Rules("simple", 3))


def test_a_table_open_to_the_most_players_stays_so():
    assert chosen(variant="throw-in").rules.players == 6
    assert chosen(variant="throw-in").choose("variant", "simple").rules.players == 5


@pytest.mark.parametrize(("clock", "thrower"), [(300, 100), (60, 20), (30, 15), (1, 1), (0, 0)])
def test_throwers_have_a_shorter_clock(clock, thrower):
    assert Setup(turn_seconds=clock).thrower_seconds == thrower
