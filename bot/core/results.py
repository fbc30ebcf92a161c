"""How a game ended for each player. Ratings, tournaments and counts read this, not the moves."""

from dataclasses import dataclass

from bot.core.game import Game
from bot.core.table import Table
from engine import Played, WentOut

#: A break of this many seconds between a group's games starts a new evening.
EVENING_BREAK = 6 * 3600


@dataclass(frozen=True, slots=True)
class Placing:
    seat: int
    player_id: int
    #: From 1; seats that did equally well share a place.
    place: int
    #: Counts as the durak: everyone who left, or else the engine's durak.
    lost: bool


@dataclass(frozen=True, slots=True)
class Result:
    table_id: int
    finished_at: float
    placings: tuple[Placing, ...]


def result_of(table: Table, game: Game, now: float) -> Result:
    """Seats rank in the order of going out; then the durak; then leavers, the earliest last."""
    went_out: dict[int, int] = {}
    version = 0
    for event in game.state.history:
        version += isinstance(event, Played)
        if isinstance(event, WentOut):
            went_out[event.seat] = version
    durak = game.state.result.durak if game.state.result else None
    leavers = {n: seat.left_as for n, seat in enumerate(table.seats, 1) if seat.left_at is not None}

    def rank(number: int) -> tuple[int, int]:
        if number in leavers:
            return 3, -leavers[number]
        if number in went_out:
            return 0, went_out[number]
        return (2 if number == durak else 1), 0

    ranks = [rank(number) for number in table.setup.rules.seats]
    placings = tuple(
        Placing(
            seat=number,
            player_id=seat.player_id,
            place=1 + sum(other < rank(number) for other in ranks),
            lost=number in leavers if leavers else number == durak,
        )
        for number, seat in enumerate(table.seats, 1)
    )
    return Result(table.id, now, placings)
