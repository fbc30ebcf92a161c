"""The functions that the tournaments' `RowCodec`s have replaced."""

from collections.abc import Sequence
from typing import Any

from bot.core.tournaments.model import Entrant, Pairing, Tournament
from bot.storage.tournaments.state import ENTRANT, PAIRING, TOURNAMENT

TOURNAMENT_COLUMNS = ["id", *TOURNAMENT.names]
load_entrant = ENTRANT.load
load_pairing = PAIRING.load


def dump_tournament(tournament: Tournament) -> dict[str, object]:
    return dict(zip(TOURNAMENT.names, TOURNAMENT.dump(tournament), strict=True))


def load_tournament(row: Sequence[Any]) -> Tournament:
    return TOURNAMENT.load(row[1:], id=row[0])


def dump_entrant(entrant: Entrant) -> tuple[object, ...]:
    return tuple(ENTRANT.dump(entrant))


def dump_pairing(one: Pairing) -> tuple[object, ...]:
    return tuple(PAIRING.dump(one))
