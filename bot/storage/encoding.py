"""Dataclasses as the rows and the JSON that are stored. What makes no sense raises `ValueError`."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from functools import lru_cache
from itertools import compress, count
from operator import attrgetter, ne
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from bot.core.players.model import Preferences
from bot.core.tables.model import Table
from bot.core.tables.options import Setup
from bot.core.tables.score import Score
from bot.core.tournaments.plan import Plan
from engine import Rules

T = TypeVar("T")
#: How a value becomes the text of one column, and how it is read back.
AsText = tuple[Callable[[Any], str], Callable[[str], object]]

_PREFERENCES = TypeAdapter(Preferences)
_PLAN = TypeAdapter(Plan)
_SETUP = TypeAdapter(Setup)
_SCORE = TypeAdapter(Score)


class RowCodec(Generic[T]):
    """A column for each field of a dataclass, in their order."""

    def __init__(self, kind: type[T], without: Sequence[str] = (), **texts: AsText) -> None:
        names = (field.name for field in fields(kind))  # type: ignore[arg-type]
        self.names = [name for name in names if name not in without]
        self.columns = ", ".join(self.names)
        self.marks = ", ".join("?" * len(self.names))
        self._adapter = TypeAdapter(kind)
        self._values = attrgetter(*self.names)
        self._texts = {self.names.index(name): text for name, text in texts.items()}

    def dump(self, value: T) -> list[object]:
        row = list(self._values(value))
        for column, (dump, _) in self._texts.items():
            if row[column] is not None:
                row[column] = dump(row[column])
        return row

    def changes(self, value: T, before: T | None) -> dict[str, object]:
        """By column, what differs from `before`; without one, everything."""
        if before is None:
            return dict(zip(self.names, self.dump(value), strict=True))
        old, new, changed = self._values(before), self._values(value), {}
        for column in compress(count(), map(ne, old, new)):
            now, text = new[column], self._texts.get(column)
            changed[self.names[column]] = text[0](now) if text and now is not None else now
        return changed

    def load(self, row: Sequence[Any], **others: object) -> T:
        """Further columns of the row are ignored. `others` are the fields that have no column."""
        values = list(row)
        for column, (_, load) in self._texts.items():
            if values[column] is not None:
                values[column] = load(values[column])
        return self._adapter.validate_python(dict(zip(self.names, values, strict=False)) | others)


def _dump_numbers(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


NUMBERS: AsText = _dump_numbers, str.split


def dump_rules(rules: Rules) -> str:
    return json.dumps(_fields(rules))


def load_rules(text: str) -> Rules:
    return Rules(**json.loads(text))


@lru_cache(maxsize=256)
def dump_setup(setup: Setup) -> str:
    """Later options are left out at their defaults, so a new one changes no stored form."""
    options = {"turn_seconds": setup.turn_seconds, "manual_pass": setup.manual_pass}
    later = _SETUP.dump_python(setup, exclude={"rules"}, exclude_defaults=True)
    return json.dumps({"rules": _fields(setup.rules), **options, **later})


@lru_cache(maxsize=256)
def load_setup(text: str) -> Setup:
    fields = json.loads(text)
    first = {"turn_seconds": int(fields["turn_seconds"]), "manual_pass": fields["manual_pass"]}
    return _SETUP.validate_python(fields | first | {"rules": Rules(**fields["rules"])})


SETUP: AsText = dump_setup, load_setup


def dump_table_setup(table: Table) -> str:
    """A table's options, and with them the earlier ones that some seats last agreed to."""
    text = dump_setup(table.setup)
    agreed = {seat.player_id: dump_setup(seat.agreed) for seat in table.seats if seat.agreed}
    return json.dumps(json.loads(text) | {"agreed": agreed}) if agreed else text


def load_agreed(text: str) -> dict[int, Setup]:
    """By player id."""
    agreed = json.loads(text).get("agreed", {})
    return {int(player_id): load_setup(agreed[player_id]) for player_id in agreed}


@lru_cache(maxsize=256)
def dump_score(score: Score) -> str:
    return _SCORE.dump_json(score, exclude_defaults=True).decode()


@lru_cache(maxsize=256)
def load_score(text: str) -> Score:
    return _SCORE.validate_json(text)


SCORE: AsText = dump_score, load_score


def dump_preferences(preferences: Preferences) -> str:
    return _PREFERENCES.dump_json(preferences, exclude_defaults=True).decode()


@lru_cache(maxsize=256)
def load_preferences(text: str) -> Preferences:
    return _PREFERENCES.validate_json(text)


def dump_plan(plan: Plan) -> str:
    return json.dumps(_PLAN.dump_python(plan) | {"setup": json.loads(dump_setup(plan.setup))})


def load_plan(text: str) -> Plan:
    values = json.loads(text)
    return _PLAN.validate_python(values | {"setup": load_setup(json.dumps(values["setup"]))})


def _fields(rules: Rules) -> dict[str, object]:
    """House rules at their defaults are left out, so a new one changes no stored form."""
    size = {"players": rules.players, "deck_size": rules.deck_size}
    return {"variant": rules.variant, **size, **rules.house_rules}
