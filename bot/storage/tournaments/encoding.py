"""Tournaments and their parts as the values that are stored."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import Any

from bot.core.tournaments.model import (
    CancelReason,
    Entrant,
    EntrantStatus,
    Pairing,
    Stage,
    Tournament,
)
from bot.core.tournaments.plan import Format, Plan
from bot.storage.encoding import dump_setup, load_setup

#: Columns are named after the fields that they hold.
TOURNAMENT_COLUMNS = [field.name for field in fields(Tournament)]


def dump_plan(plan: Plan) -> str:
    lengths = {"minutes": plan.minutes, "rounds": plan.rounds, "games": plan.games}
    return json.dumps(
        {"format": plan.format, "setup": json.loads(dump_setup(plan.setup)), **lengths}
    )


def load_plan(text: str) -> Plan:
    values = json.loads(text)
    return Plan(Format(values.pop("format")), load_setup(json.dumps(values.pop("setup"))), **values)


def dump_tournament(tournament: Tournament) -> dict[str, object]:
    """Without the id."""
    values = {name: getattr(tournament, name) for name in TOURNAMENT_COLUMNS[1:]}
    return values | {"plan": dump_plan(tournament.plan)}


def load_tournament(row: Sequence[Any]) -> Tournament:
    values = dict(zip(TOURNAMENT_COLUMNS, row, strict=False))
    values["plan"], values["stage"] = load_plan(values["plan"]), Stage(values["stage"])
    values["reminded"], values["time_is_up"] = bool(values["reminded"]), bool(values["time_is_up"])
    values["reason"] = CancelReason(values["reason"]) if values["reason"] else None
    return Tournament(**values)


def dump_entrant(entrant: Entrant) -> tuple[object, ...]:
    return entrant.player_id, entrant.part, entrant.absent, entrant.free_at, entrant.trophy


def load_entrant(row: Sequence[Any]) -> Entrant:
    player_id, part, absent, free_at, trophy = row
    return Entrant(player_id, EntrantStatus(part), bool(absent), free_at, trophy)


def dump_pairing(one: Pairing) -> tuple[object, ...]:
    losers = None if one.losers is None else _spell(one.losers)
    return one.round, one.match, _spell(one.seats), one.deal_at, one.table_id, losers, one.forfeit


def load_pairing(row: Sequence[Any]) -> Pairing:
    round_number, match, seats, deal_at, table_id, losers, forfeit = row
    lost = None if losers is None else _numbers(losers)
    return Pairing(round_number, match, _numbers(seats), deal_at, table_id, lost, bool(forfeit))


def _spell(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))
