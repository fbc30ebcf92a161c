from random import Random

import pytest

from bot.core.tournaments.plan import Format, Plan
from bot.storage.encoding import dump_plan, load_plan
from engine import RulesError, Variant
from tests.rig.core import refused
from tests.rig.simulated_tournament import plan_of


def test_any_run_of_choices_gives_a_plan_that_can_be_played_and_stored():
    random, plan = Random(1), plan_of("arena")
    for _ in range(2000):
        option, values = random.choice(list(plan.choices().items()))
        value = random.choice(values)
        try:
            plan = plan.choose(option, value)
        except RulesError:
            assert (option, value) in [("deck", "24"), ("seats", "5")]
            continue
        assert plan.chosen(option) == value
        assert all(plan.chosen(name) in values for name, values in plan.choices().items())
        assert plan.seats == 2 or (plan.format is Format.KNOCKOUT and plan.games == 1)
        assert load_plan(dump_plan(plan)) == plan


@pytest.mark.parametrize(("usual", "clock"), [(0, 60), (1, 1), (45, 45), (300, 120)])
def test_there_is_always_a_clock_and_it_is_short(usual, clock):
    assert Plan.usual(Format.SWISS, Variant.TRANSFER, usual).setup.turn_seconds == clock


@pytest.mark.parametrize(("option", "value"), [("clock", "0"), ("seats", "3"), ("minutes", "15")])
def test_a_swiss_has_only_its_own_options(option, value):
    with refused("no-such-option"):
        plan_of("swiss").choose(option, value)
