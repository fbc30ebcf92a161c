import re
from pathlib import Path

import pytest

from bot.core.tables.options import OPTIONS, Setup
from bot.i18n import messages
from bot.web.server.files import web_texts
from engine import HOUSE_RULES, Rules, RulesError, Variant
from tests.rig.core import refused


def chosen(**options):
    setup = Setup()
    for option, value in options.items():
        setup = setup.choose(option, value)
    return setup


def test_each_variant_offers_its_own_options():
    common = {"variant", "seats", "clock", "first", "draws", "next", "redeal", "match"}
    assert set(Setup().choices()) == {*common, "taking"}
    customs = ("transfers", "showing", "teams")
    offered = set(chosen(variant="transfer").choices())
    assert offered == {*common, "deck", "opening", "throwers", "passing", *customs}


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


@pytest.mark.parametrize(
    ("clock", "thrower"), [(300, 100), (60, 20), (30, 15), (15, 10), (1, 1), (0, 0)]
)
def test_throwers_have_a_shorter_clock(clock, thrower):
    assert Setup(turn_seconds=clock).thrower_seconds == thrower


def text_keys(name):
    """Those that the chat needs for an option, and those that the browser needs."""
    option = OPTIONS[name]
    if option.is_number:
        return set(), {f"option-{name}"}
    games = [Rules(v, players) for v in Variant for players in range(2, v.max_players + 1)]
    values = {value for rules in games for value in option.values(rules)}
    assert len(values) > 1

    def keys(*kinds):
        return {f"{kind}-{value}" for kind in kinds for value in values}

    if name == "variant":
        shared = keys("variant", "about-variant")
        return shared, {"option-variant", *shared}
    chat = keys(f"choice-{name}", f"about-{name}", f"summary-{name}")
    web = {f"option-{name}", *keys(f"option-{name}", f"about-{name}")}
    return chat - {f"summary-{name}-{option.default}"}, web


@pytest.mark.parametrize("language", ["en", "ru", "uk"])
@pytest.mark.parametrize("name", OPTIONS)
def test_every_option_has_all_its_texts(name, language):
    chat, web = text_keys(name)
    assert (chat | web) - messages(language).keys() == set()
    served = web_texts(language).decode()
    assert {key for key in web if f"\n{key} =" not in served} == set()


def test_only_what_is_unusual_is_summed_up_and_only_words_are_explained():
    setup = chosen(variant="transfer", deck="52", throwers="neighbours", passing="manual")
    assert Setup().summary_keys() == []
    unusual = ["summary-throwers-neighbours", "summary-passing-manual"]
    assert setup.summary_keys() == ["summary-opening-six", *unusual]
    assert setup.choose("opening", "five").summary_keys() == unusual
    assert Setup().about_keys()[:2] == ["about-variant-simple", "about-taking-all"]


def sources_with(pattern):
    root = Path(__file__).parents[3]
    sources = [*root.glob("bot/**/*.py"), *root.glob("web/src/**/*.ts*")]
    assert len(sources) > 200
    found = (file for file in sources if re.search(pattern, file.read_text("utf-8")))
    return [file.relative_to(root).as_posix() for file in found]


def test_no_source_outside_the_engine_reads_a_house_rule_by_its_field():
    assert sources_with(rf"(rules|setup)\.({'|'.join(HOUSE_RULES)})\b") == []


def test_only_the_classic_rules_name_a_house_rule():
    """A custom's name, such as teams, is a plain word too."""
    taking, opening, throwers = (
        sources_with(rf"""["'`]{name}["'`]""") for name in ("taking", "opening", "throwers")
    )
    assert (taking, opening, throwers) == ([], ["bot/core/tables/options.py"], [])
