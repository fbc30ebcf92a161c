"""Released names of the core and of storage that have no successor still give their answers."""

import json
from importlib import import_module

import pytest

from bot.core.runtime.clock import SteadyClock
from bot.core.tournaments.model import Entrant, Pairing, Tournament
from bot.core.tournaments.plan import Format, Plan
from engine import Variant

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


def test_the_old_encoders_of_tournaments_give_the_stored_form_and_read_it():
    old = import_module("bot.storage.tournaments.encoding")
    pairing, entrant = Pairing(1, 0, (2, 1), 5.0, 9, ()), Entrant(7)
    assert old.dump_pairing(pairing) == (1, 0, "2 1", 5.0, 9, "", False)
    assert old.load_pairing(old.dump_pairing(pairing)) == pairing
    assert old.dump_entrant(entrant) == (7, "active", False, 0, None)
    assert old.load_entrant(old.dump_entrant(entrant)) == entrant
    tournament = Tournament(3, "token", Plan.usual(Format.SWISS, Variant.SIMPLE, 60), 1.0, 2.0)
    values = old.dump_tournament(tournament)
    assert ["id", *values] == old.TOURNAMENT_COLUMNS
    assert old.load_tournament([3, *values.values()]) == tournament
    rules = {"variant": "simple", "players": 2, "deck_size": 36}
    setup = {"rules": rules, "turn_seconds": 60, "manual_pass": False}
    lengths = {"minutes": 30, "rounds": 5, "games": 1}
    assert json.loads(values["plan"]) == {"format": "swiss", "setup": setup, **lengths}
