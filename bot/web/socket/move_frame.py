"""What moves change at a table. Most of it is the same for everyone, and is encoded once."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic_core import to_json

from bot.core.play.moves import leaving_ends_game
from bot.core.play.selection import choice_of
from bot.core.play.view import TableView
from bot.core.tables.dealing import LeadReason
from bot.core.tables.model import Seat
from bot.web.api.play import (
    Board,
    CardNames,
    ChoiceInfo,
    DealtEvent,
    TableEvent,
    board_fields,
    choice_info,
    event_info,
)
from bot.web.schema import Response, Seconds
from engine import View
from engine.legal import shows, transferable

#: A client that has missed more than this jumps to the present.
MOST_EVENTS = 40


@dataclass(slots=True)
class ClockInfo:
    left: Seconds
    seconds: int


@dataclass(slots=True)
class TurnInfo:
    turn: int | None
    clock: ClockInfo | None
    timeouts: int


class FirstLeadInfo(Response):
    seat: int
    reason: LeadReason


class OwnInfo(Response):
    """The part of a game that depends on who is looking."""

    hand: CardNames
    choice: ChoiceInfo
    """For no cards picked."""
    may_transfer: bool
    may_show: str | None
    """The trump that the seat may show instead of a transfer."""
    first_lead: FirstLeadInfo | None
    """Who starts and why, until the player has moved."""
    new_to_simple: bool
    """It is the player's first game of Simple, and they have not led yet."""
    waiting: CardNames
    returned: CardNames
    resign_ends: bool
    """Resigning would end the game, rather than leave the seat to a stand-in."""


class PublicMoveFrame(Response):
    type: Literal["move"] = "move"
    token: str
    version: int
    turns: list[TurnInfo]
    """One for each of the table's `seats`."""
    board: Board
    events: list[TableEvent]
    """Since the last frame."""


class MoveFrame(PublicMoveFrame):
    """Amends the last `table` frame, whose `game` takes the fields of `board` and `own`."""

    own: OwnInfo


def encode_public(seen: TableView, view: View, events_sent: int | None, now: float) -> bytes:
    """`seen` is a spectator's."""
    table = seen.table
    frame = PublicMoveFrame(
        token=table.token,
        version=table.version,
        turns=[TurnInfo(seat.turn, clock_info(seat, now), seat.timeouts) for seat in table.seats],
        board=Board(**board_fields(view)),
        events=events_after(view, events_sent),
    )
    return to_json(frame)


def with_own(public: bytes, seen: TableView, view: View) -> bytes:
    """The whole `MoveFrame`."""
    return b'%b,"own":%b}' % (public[:-1], to_json(OwnInfo(**own_fields(seen, view))))


def clock_info(seat: Seat, now: float) -> ClockInfo | None:
    if seat.deadline is None:
        return None
    return ClockInfo(max(0, round(seat.deadline - now, 2)), seat.seconds)


def events_after(view: View | None, sent: int | None) -> list[TableEvent]:
    """Only what has just happened: the whole history would list the discard."""
    if view is None:
        return []
    if sent is None:
        return [] if view.history else [DealtEvent()]
    events = view.history[sent:]
    return [event_info(event) for event in events] if len(events) <= MOST_EVENTS else []


def own_fields(seen: TableView, view: View) -> dict[str, Any]:
    """Those of `OwnInfo`."""
    returned = seen.returned
    return {
        "hand": view.hand,
        "choice": choice_info(choice_of(seen)),
        "may_transfer": bool(transferable(view)),
        "may_show": next((str(move.cards[0]) for move in shows(view)), None),
        "first_lead": seen.first_lead if _is_first_turn(view) else None,
        "new_to_simple": seen.new_to_simple,
        "waiting": seen.waiting,
        "returned": returned.cards if returned and returned.version == seen.table.version else (),
        "resign_ends": bool(view.seat and leaving_ends_game(seen.table, view.out, view.seat)),
    }


def _is_first_turn(view: View) -> bool:
    """A quick opponent may move before the deal is read, so this outlasts the first move."""
    if len(view.history) >= view.rules.players:
        return False
    return all(played.seat != view.seat for played in view.moves)
