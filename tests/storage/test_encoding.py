import json

import pytest

from bot.core.tables.options import Setup
from bot.core.tournaments.plan import Format, Plan
from bot.storage.encoding import dump_plan, dump_setup, load_plan, load_setup
from engine import HOUSE_RULES, Rules


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_every_house_rule_is_stored_and_only_if_it_is_not_the_default(name):
    rule = HOUSE_RULES[name]
    for value in rule.values:
        variant = max(rule.variants)
        setup = Setup(Rules(variant, variant.max_players, **{name: value}))
        assert load_setup(dump_setup(setup)) == setup
        assert load_plan(dump_plan(Plan(Format.KNOCKOUT, setup))).setup == setup
        assert (name in json.loads(dump_setup(setup))["rules"]) == (value is not rule.default)


def test_a_house_rule_of_a_later_release_is_not_silently_dropped():
    stored = json.loads(dump_setup(Setup()))
    stored["rules"]["jokers"] = "on"
    with pytest.raises(TypeError):
        load_setup(json.dumps(stored))
