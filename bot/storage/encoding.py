"""Rules, table options and preferences as the JSON that is stored."""

import json
from dataclasses import asdict
from functools import lru_cache

from bot.core.players.preferences import Preferences
from bot.core.tables.model import Table
from bot.core.tables.options import Setup
from engine import Rules

_DEFAULTS = asdict(Preferences())


def dump_rules(rules: Rules) -> str:
    return json.dumps(_fields(rules))


def load_rules(text: str) -> Rules:
    return Rules(**json.loads(text))


@lru_cache(maxsize=256)
def dump_setup(setup: Setup) -> str:
    options = {"turn_seconds": setup.turn_seconds, "manual_pass": setup.manual_pass}
    return json.dumps({"rules": _fields(setup.rules), **options})


@lru_cache(maxsize=256)
def load_setup(text: str) -> Setup:
    fields = json.loads(text)
    return Setup(Rules(**fields["rules"]), int(fields["turn_seconds"]), fields["manual_pass"])


def dump_table_setup(table: Table) -> str:
    """A table's options, and with them the earlier ones that some seats last agreed to."""
    text = dump_setup(table.setup)
    agreed = {seat.player_id: dump_setup(seat.agreed) for seat in table.seats if seat.agreed}
    return json.dumps(json.loads(text) | {"agreed": agreed}) if agreed else text


def load_agreed(text: str) -> dict[int, Setup]:
    """By player id."""
    agreed = json.loads(text).get("agreed", {})
    return {int(player_id): load_setup(agreed[player_id]) for player_id in agreed}


def dump_preferences(preferences: Preferences) -> str:
    chosen = asdict(preferences).items()
    return json.dumps({name: value for name, value in chosen if value != _DEFAULTS[name]})


@lru_cache(maxsize=256)
def load_preferences(text: str) -> Preferences:
    chosen = json.loads(text).items()
    return Preferences(**{name: type(_DEFAULTS[name])(value) for name, value in chosen})


def _fields(rules: Rules) -> dict[str, object]:
    size = {"players": rules.players, "deck_size": rules.deck_size}
    return {"variant": rules.variant, **size, **rules.house_rules}
