"""A game as clients get it. It is built from a `View`, so it can hold no card that is hidden."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field

from bot.web.schema import Response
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
from engine.cards import CARDS
from engine.state import thrower_seats

_NAMES = tuple(map(str, CARDS))


def card_names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]


def _move_fields(move: Move) -> dict[str, object]:
    return {"move": str(move), **move._asdict()}


# Fields of these types are given the engine's cards.
CardName = Annotated[str, BeforeValidator(str)]
CardNames = Annotated[list[str], BeforeValidator(card_names)]


class MoveInfo(Response):
    move: str
    """The notation that a client sends back to make it."""
    verb: Verb
    cards: CardNames
    targets: CardNames
    """In a beat, each of `cards` covers the card at its place here."""


MoveField = Annotated[MoveInfo, BeforeValidator(_move_fields)]


class ChoiceInfo(Response):
    """What the picked cards can become."""

    cards: CardNames
    """The picked cards that can be part of one move."""
    playable: CardNames
    """The cards that can be picked next. None leads to a dead end."""
    moves: list[MoveField]
    """The moves that lay exactly `cards`; with none picked, the cheapest complete beat."""
    decline: MoveField | None
    """Take or pass, if the seat may."""
    covers: Annotated[dict[CardName, CardName], BeforeValidator(dict)]
    """By attacking card, the picked card that lies on it."""
    sure: Literal["tap", "drop"] | None
    """The gesture that leaves no doubt about the move."""


class Attack(Response):
    card: CardName
    beaten_by: CardName | None


class PositionSeat(Response):
    count: int
    role: Literal["leader", "defender", "thrower"] | None
    out: bool
    to_move: bool
    passed: bool


class ResultInfo(Response):
    durak: int | None
    ending: Ending


class Position(Response):
    hand: CardNames
    attacks: list[Attack]
    taken: bool
    phase: Literal["lead", "defend", "throw", "over"]
    stock: int
    trump: CardName
    discard: int
    seats: list[PositionSeat]
    result: ResultInfo | None

    @classmethod
    def seen_in(cls, view: View, **given: object) -> Self:
        return cls(
            hand=view.hand,
            attacks=_attacks(view),
            taken=view.bout.taken,
            phase=_phase(view),
            stock=view.stock,
            trump=view.trump_card,
            discard=view.discard.bit_count(),
            seats=_seats(view),
            result=view.result,
            **given,
        )


class DealtEvent(Response):
    kind: Literal["dealt"] = "dealt"


class PlayedEvent(MoveInfo):
    kind: Literal["played"] = "played"
    seat: int


class DiscardedEvent(Response):
    kind: Literal["discarded"] = "discarded"
    cards: CardNames


class PickedUpEvent(Response):
    kind: Literal["picked-up"] = "picked-up"
    seat: int
    cards: CardNames


class DrewEvent(Response):
    kind: Literal["drew"] = "drew"
    seat: int
    count: int


class WentOutEvent(Response):
    kind: Literal["went-out"] = "went-out"
    seat: int


class GameOverEvent(Response):
    kind: Literal["game-over"] = "game-over"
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
_EVENT_MODELS: dict[type[Event], type[TableEvent]] = {
    Discarded: DiscardedEvent,
    PickedUp: PickedUpEvent,
    Drew: DrewEvent,
    WentOut: WentOutEvent,
    GameOver: GameOverEvent,
}


def event_info(event: Event) -> TableEvent:
    if isinstance(event, Played):
        return PlayedEvent.model_validate({"seat": event.seat, **_move_fields(event.move)})
    return _EVENT_MODELS[type(event)].model_validate(event)


def _attacks(view: View) -> list[Attack]:
    """Cards keep the places in which they were laid, whichever of them have been beaten since."""
    covers = dict(view.bout.beaten) | dict.fromkeys(view.bout.unbeaten)
    if not covers:
        return []
    laid: list[Card] = []
    for event in reversed(view.history):
        if isinstance(event, Played):
            laid[:0] = event.move.cards
            if event.move.verb is Verb.LEAD:
                break
    return [Attack(card=card, beaten_by=covers[card]) for card in sorted(covers, key=laid.index)]


def _phase(view: View) -> str:
    if view.result:
        return "over"
    return "lead" if view.bout.awaits_lead else "defend" if view.bout.awaits_defence else "throw"


def _seats(view: View) -> list[PositionSeat]:
    bout, to_move = view.bout, view.to_move
    roles: dict[int, str] = {}
    if view.result is None:
        roles = dict.fromkeys(thrower_seats(view.rules, bout, view.out), "thrower")
        roles |= {bout.leader: "leader", bout.defender: "defender"}
    return [
        PositionSeat(
            count=count,
            role=roles.get(seat),
            out=seat in view.out,
            to_move=seat in to_move,
            passed=view.result is None and seat in bout.passed,
        )
        for seat, count in enumerate(view.counts, 1)
    ]
