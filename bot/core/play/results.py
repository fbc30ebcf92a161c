"""A game's one outcome. Every screen, count, rating and tournament reads this, not the moves.

The engine knows nothing of who left, so its durak may be another seat.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Protocol

from bot.core.play.model import Cause, Game
from bot.core.tables.model import TIMEOUTS_TO_LEAVE, Side, Table
from bot.core.tables.score import EVENING_BREAK as EVENING_BREAK
from engine import Ending, GameOver, Played, Variant, View, WentOut


class Unrated(StrEnum):
    """Why a game moves no rating."""

    COMPUTER = "computer"
    #: The clock made all the moves of the durak or a partner. Resigning is a move of one's own.
    NO_MOVE = "no-move"


@dataclass(frozen=True, slots=True)
class Placing:
    seat: int
    player_id: int
    #: From 1; seats that did equally well share a place.
    place: int
    #: Counts as the durak. So does all of a losing side, and anyone who left a team game.
    #: Results stored by the first release mark every leaver so.
    lost: bool
    side: Side | None = None
    epaulettes: int = 0


@dataclass(frozen=True, slots=True)
class Result:
    table_id: int
    finished_at: float
    placings: tuple[Placing, ...]
    #: In a team game that is not a draw: the engine's durak, whose side has lost.
    side_durak: int | None = None

    @property
    def teams(self) -> bool:
        return self.placings[0].side is not None

    @property
    def durak(self) -> int | None:
        """The seat; None for a draw."""
        if self.teams:
            return self.side_durak
        last = max(self.placings, key=lambda placing: placing.place)
        return last.seat if last.lost else None

    @property
    def losing_side(self) -> Side | None:
        return self.placings[self.side_durak - 1].side if self.side_durak else None

    @property
    def losers(self) -> tuple[int, ...]:
        """The seats of the person or the side that lost, ascending; none for a draw."""
        if side := self.losing_side:
            return tuple(placing.seat for placing in self.placings if placing.side is side)
        return (self.durak,) if self.durak else ()

    @property
    def ranking(self) -> list[Placing]:
        """The best first. Partners stay together, also one who has left."""
        return sorted(self.placings, key=lambda p: (p.seat in self.losers, p.side or "", p.place))

    @property
    def epaulettes(self) -> int:
        """The durak's."""
        return sum(placing.epaulettes for placing in self.placings)


def result_of(table: Table, game: Game, now: float) -> Result:
    """Seats rank in the order of going out; then whoever holds cards; then leavers.

    The earliest leaver is last, and is the durak. If nobody left, the engine's durak is.
    With teams the engine's result holds for all who stayed, and partners share a place.
    """
    went_out: dict[int, int] = {}
    version = 0
    for event in game.state.history:
        version += isinstance(event, Played)
        if isinstance(event, WentOut):
            went_out[event.seat] = version
    holder = game.state.result.durak if game.state.result else None
    leavers = table.leavers
    holding = table.setup.rules.side_of(holder) if holder else ()
    lost = (*holding, *leavers) if table.has_sides else leavers[:1] or holding
    # A stand-in's epaulettes count for nobody, nor do those of a seat that is not the durak.
    epaulettes = game.state.result.epaulettes if game.state.result else 0
    epaulettes *= holder in lost and holder not in leavers

    def rank(number: int) -> tuple[int, int]:
        if number in leavers:
            return 3, -leavers.index(number)
        if number in holding:
            return 2, 0
        return (0, went_out[number]) if number in went_out and not table.has_sides else (1, 0)

    ranks = [rank(number) for number in table.setup.rules.seats]
    placings = tuple(
        Placing(
            seat=number,
            player_id=seat.player_id,
            place=1 + sum(other < rank(number) for other in ranks),
            lost=number in lost,
            side=table.side_of(number),
            epaulettes=epaulettes if number == holder else 0,
        )
        for number, seat in enumerate(table.seats, 1)
    )
    return Result(table.id, now, placings, holder if table.has_sides else None)


def with_outcome(view: View, table: Table, result: Result | None) -> View:
    """The view, with its ending naming the game's durak and epaulettes, not the engine's."""
    if result is None or view.result is None:
        return view
    over = replace(view.result, epaulettes=result.epaulettes)
    if table.leavers and not result.teams:
        over = GameOver(result.durak, Ending.RESIGNED)
    return view._replace(result=over, history=(*view.history[:-1], over))


def why_unrated(table: Table, game: Game, result: Result) -> Unrated | None:
    if any(seat.computer for seat in table.seats):
        return Unrated.COMPUTER
    if any(never_moved(table, game, number) for number in result.losers):
        return Unrated.NO_MOVE
    return None


def never_moved(table: Table, game: Game, number: int) -> bool:
    """Whether the seat's clock has run out, and its player has made no move at all."""
    moves = zip(game.moves, game.causes, strict=True)
    return table.seats[number - 1].timeouts > 0 and not any(
        played.seat == number and cause is Cause.PLAYER for played, cause in moves
    )


def ran_out_of_time(table: Table, game: Game, number: int) -> bool:
    """Whether the clock, and not the player, gave up this seat."""
    seat = table.seats[number - 1]
    return seat.left_at is not None and (
        seat.timeouts >= TIMEOUTS_TO_LEAVE or never_moved(table, game, number)
    )


class ResultRecords(Protocol):
    async def add(self, table: Table, result: Result) -> None: ...
    async def get(self, table_id: int) -> Result | None: ...
    async def has_played(self, player_id: int, variant: Variant) -> bool:
        """Whether the player has a finished game of this variant."""

    async def evening(self, table_id: int) -> tuple[int, dict[int, int]]:
        """The group's games of one evening up to this one, and each player's losses in them."""
