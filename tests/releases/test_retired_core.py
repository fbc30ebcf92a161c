"""Released names of the core and of storage that have no successor still give their answers."""

from importlib import import_module

import pytest

from bot.core.runtime.clock import SteadyClock

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def test_the_old_limiters_count_each_person_apart():
    allowances = import_module("bot.core.rates").Allowances(1, 2)
    assert [allowances.take(1, 0) for _ in range(3)] == [True, True, False]
    assert allowances.take(2, 0)
    assert allowances.take(1, 1)
    floods = import_module("bot.chat.intake.floods").Floods(SteadyClock(), 1)
    assert floods.delay(1) == 0
    assert any(floods.delay(1) > 0 for _ in range(100))
    assert floods.delay(2) == 0
