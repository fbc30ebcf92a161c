"""A game as clients get it. It is built from a `View`, so it can hold no card that is hidden.

Every move sends these, so they are plain dicts: making and encoding models costs more than a move.
Those of moves and events are cached, so do not change them.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from bot.core.play.selection import Choice
from engine import (
    Card,
    Discarded,
    Drew,
    Ending,
    Event,
    GameOver,
    Move,
    PickedUp,
    Played,
    Verb,
    View,
    WentOut,
)
from engine.cards import CARD_NAMES
from engine.legal import shows
from engine.state import thrower_seats

Role: TypeAlias = Literal["leader", "defender", "thrower"]
Phase: TypeAlias = Literal["lead", "defend", "throw", "over"]


class MoveInfo(TypedDict):
    move: str
    """The notation that a client sends back to make it."""
    verb: Verb
    cards: list[str]
    targets: list[str]
    """In a beat, each of `cards` covers the card at its place here."""


class ChoiceInfo(TypedDict):
    """What the picked cards can become."""

    cards: list[str]
    """The picked cards that can be part of one move."""
    playable: list[str]
    """The cards that can be picked next. None leads to a dead end."""
    moves: list[MoveInfo]
    """The moves that lay exactly `cards`; with none picked, the cheapest complete beat."""
    decline: MoveInfo | None
    """Take or pass, if the seat may."""
    covers: dict[str, str]
    """By attacking card, the picked card that lies on it."""
    sure: Literal["tap", "drop"] | None
    """The gesture that leaves no doubt about the move."""


class Attack(TypedDict):
    card: str
    beatenBy: str | None


class PositionSeat(TypedDict):
    count: int
    role: Role | None
    out: bool
    toMove: bool
    passed: bool
    playsForPartner: bool
    """Leads or defends in the place of a partner who is out."""


class ResultInfo(TypedDict):
    durak: int | None
    ending: Ending
    losers: list[int]
    """The durak's side."""
    epaulettes: int


class ShownTrump(TypedDict):
    seat: int
    card: str


class Board(TypedDict):
    """What everyone sees of a game."""

    attacks: list[Attack]
    taken: bool
    shown: ShownTrump | None
    """The trump that was shown in this bout, while it is still in the hand."""
    phase: Phase
    stock: int
    trump: str
    discard: int
    seats: list[PositionSeat]
    result: ResultInfo | None


class Position(Board):
    hand: list[str]


class DealtEvent(TypedDict):
    kind: Literal["dealt"]


class PlayedEvent(MoveInfo):
    kind: Literal["played"]
    seat: int


class DiscardedEvent(TypedDict):
    kind: Literal["discarded"]
    cards: list[str]


class PickedUpEvent(TypedDict):
    kind: Literal["picked-up"]
    seat: int
    cards: list[str]


class DrewEvent(TypedDict):
    kind: Literal["drew"]
    seat: int
    count: int


class WentOutEvent(TypedDict):
    kind: Literal["went-out"]
    seat: int


class GameOverEvent(TypedDict):
    kind: Literal["game-over"]
    durak: int | None


TableEvent: TypeAlias = Annotated[
    PlayedEvent
    | DiscardedEvent
    | DrewEvent
    | PickedUpEvent
    | WentOutEvent
    | GameOverEvent
    | DealtEvent,
    Field(discriminator="kind"),
]


def card_names(cards: Iterable[Card]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def board_info(view: View) -> Board:
    return {
        "attacks": _attacks(view),
        "taken": view.bout.taken,
        "shown": _shown(view),
        "phase": _phase(view),
        "stock": view.stock,
        "trump": CARD_NAMES[view.trump_card],
        "discard": view.discard.bit_count(),
        "seats": _seats(view),
        "result": _result(view, view.result) if view.result else None,
    }


def position_info(view: View) -> Position:
    return {**board_info(view), "hand": card_names(view.hand)}


def trump_to_show(view: View) -> str | None:
    """The one that the seat may show instead of a transfer."""
    return next((CARD_NAMES[move.cards[0]] for move in shows(view)), None)


@lru_cache(maxsize=4096)
def move_info(move: Move) -> MoveInfo:
    return {
        "move": str(move),
        "verb": move.verb,
        "cards": card_names(move.cards),
        "targets": card_names(move.targets),
    }


def choice_info(choice: Choice) -> ChoiceInfo:
    return {
        "cards": card_names(choice.cards),
        "playable": card_names(choice.playable),
        "moves": list(map(move_info, choice.moves)),
        "decline": move_info(choice.decline) if choice.decline else None,
        "covers": {CARD_NAMES[target]: CARD_NAMES[card] for target, card in choice.covers},
        "sure": choice.sure,
    }


@lru_cache(maxsize=4096, typed=True)
def event_info(event: Event) -> TableEvent:
    match event:
        case Played():
            return {"kind": "played", "seat": event.seat, **move_info(event.move)}
        case Drew():
            return {"kind": "drew", "seat": event.seat, "count": event.count}
        case Discarded():
            return {"kind": "discarded", "cards": card_names(event.cards)}
        case PickedUp():
            return {"kind": "picked-up", "seat": event.seat, "cards": card_names(event.cards)}
        case WentOut():
            return {"kind": "went-out", "seat": event.seat}
        case GameOver():
            return {"kind": "game-over", "durak": event.durak}


def events_since(view: View, told: int) -> list[TableEvent]:
    return list(map(event_info, view.history[told:]))


def _attacks(view: View) -> list[Attack]:
    """Cards keep the places in which they were laid, whichever of them have been beaten since."""
    if view.bout.awaits_lead:
        return []
    covers = {card: CARD_NAMES[cover] for card, cover in view.bout.beaten}
    laid: list[Card] = []
    for event in reversed(view.history):
        if isinstance(event, Played) and event.move.verb is not Verb.SHOW:
            laid[:0] = event.move.cards
            if event.move.verb is Verb.LEAD:
                break
    attacks = sorted([*covers, *view.bout.unbeaten], key=laid.index)
    return [{"card": CARD_NAMES[card], "beatenBy": covers.get(card)} for card in attacks]


def _shown(view: View) -> ShownTrump | None:
    card, seat = view.bout.shown_trump, view.bout.shown_by
    if card is None or seat is None or card in view.bout.cards or view.result:
        return None
    return {"seat": seat, "card": CARD_NAMES[card]}


def _phase(view: View) -> Phase:
    if view.result:
        return "over"
    return "lead" if view.bout.awaits_lead else "defend" if view.bout.awaits_defence else "throw"


def _result(view: View, over: GameOver) -> ResultInfo:
    return {
        "durak": over.durak,
        "ending": over.ending,
        "losers": list(view.losers),
        "epaulettes": over.epaulettes,
    }


def _seats(view: View) -> list[PositionSeat]:
    bout, to_move, for_partner = view.bout, view.to_move, view.playing_for_partner
    roles: dict[int, Role] = {}
    if view.result is None:
        roles = dict.fromkeys(thrower_seats(view.rules, bout, view.out), "thrower")
        roles |= {bout.leader: "leader", bout.defender: "defender"}
    return [
        {
            "count": count,
            "role": roles.get(seat),
            "out": seat in view.out,
            "toMove": seat in to_move,
            "passed": view.result is None and seat in bout.passed,
            "playsForPartner": seat in for_partner,
        }
        for seat, count in enumerate(view.counts, 1)
    ]
