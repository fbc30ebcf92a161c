"""What moves change at a table. Most of it is the same for everyone, and is encoded once."""

from typing import Literal

import orjson
from typing_extensions import TypedDict

from bot.core.play.game_view import GameView
from bot.core.play.moves import leaving_ends_game
from bot.core.play.selection import choice_of
from bot.core.tables.dealing import LeadReason, first_lead
from bot.core.tables.model import Seat
from bot.web.api.play import (
    Board,
    ChoiceInfo,
    TableEvent,
    board_info,
    card_names,
    choice_info,
    events_since,
    trump_to_show,
)
from bot.web.schema import Seconds
from engine import View
from engine.legal import transferable

#: A client that has missed more than this jumps to the present.
MOST_EVENTS = 40


class ClockInfo(TypedDict):
    left: Seconds
    seconds: int


class TurnInfo(TypedDict):
    turn: int | None
    clock: ClockInfo | None
    timeouts: int


class FirstLeadInfo(TypedDict):
    seat: int
    reason: LeadReason


class OwnInfo(TypedDict):
    """The part of a game that depends on who is looking."""

    hand: list[str]
    choice: ChoiceInfo
    """For no cards picked."""
    mayTransfer: bool
    mayShow: str | None
    """The trump that the seat may show instead of a transfer."""
    firstLead: FirstLeadInfo | None
    """Who starts and why, until the player has moved."""
    newToSimple: bool
    """It is the player's first game of Simple, and they have not led yet."""
    waiting: list[str]
    returned: list[str]
    resignEnds: bool
    """Resigning would end the game, rather than leave the seat to a stand-in."""


class PublicMoveFrame(TypedDict):
    type: Literal["move"]
    token: str
    version: int
    turns: list[TurnInfo]
    board: Board
    events: list[TableEvent]


class MoveFrame(PublicMoveFrame):
    """Amends the last `table` frame, whose `game` takes the fields of `board` and `own`.

    `turns` has one for each of the table's `seats`, and `events` are those since the last frame.
    """

    own: OwnInfo


def encode_public(seen: GameView, events_sent: int | None, now: float) -> bytes:
    """`seen` is a spectator's."""
    table = seen.table
    frame: PublicMoveFrame = {
        "type": "move",
        "token": table.token,
        "version": table.version,
        "turns": [
            {"turn": seat.turn, "clock": clock_info(seat, now), "timeouts": seat.timeouts}
            for seat in table.seats
        ],
        "board": board_info(seen.view),
        "events": events_after(seen.view, events_sent),
    }
    return orjson.dumps(frame)


def with_own(public: bytes, seen: GameView) -> bytes:
    """The whole `MoveFrame`."""
    return b'%b,"own":%b}' % (public[:-1], orjson.dumps(own_info(seen)))


def clock_info(seat: Seat, now: float) -> ClockInfo | None:
    if seat.deadline is None:
        return None
    return {"left": max(0, round(seat.deadline - now, 2)), "seconds": seat.seconds}


def events_after(view: View | None, sent: int | None) -> list[TableEvent]:
    """Only what has just happened: the whole history would list the discard."""
    if view is None:
        return []
    if sent is None:
        return [] if view.history else [{"kind": "dealt"}]
    return events_since(view, sent) if len(view.history) - sent <= MOST_EVENTS else []


def own_info(seen: GameView) -> OwnInfo:
    table, view, back = seen.table, seen.view, seen.returned
    return {
        "hand": card_names(view.hand),
        "choice": choice_info(choice_of(seen)),
        "mayTransfer": bool(transferable(view)),
        "mayShow": trump_to_show(view),
        "firstLead": _first_lead(seen),
        "newToSimple": seen.new_to_simple,
        "waiting": card_names(seen.waiting),
        "returned": card_names(back.cards) if back and back.version == table.version else [],
        "resignEnds": bool(view.seat and leaving_ends_game(table, view.out, view.seat)),
    }


def _first_lead(seen: GameView) -> FirstLeadInfo | None:
    """A quick opponent may move before the deal is read, so this outlasts the first move."""
    view = seen.view
    if len(view.history) >= view.rules.players or any(one.seat == view.seat for one in view.moves):
        return None
    lead = first_lead(seen.table, view)
    return {"seat": lead.seat, "reason": lead.reason}
