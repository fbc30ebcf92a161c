"""The moves of a game that cost a seat the most."""

from typing import NamedTuple

from engine.ai.reasons import Reason
from engine.moves import Move
from engine.record import Record


class Mistake(NamedTuple):
    #: Where the move is in `Record.moves`.
    index: int  # type: ignore[assignment]
    played: Move
    better: Move
    #: What speaks for the better move.
    reason: Reason
    #: The chance of not being the durak that the move gave up, from 0 to 1.
    cost: float
    missed_forced_win: bool


def review(record: Record, seat: int, seed: int = 0) -> list[Mistake]:
    return []
