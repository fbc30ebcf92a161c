"""A game as clients get it. It is built from a `View`, so it can hold no card that is hidden.

The parts that each move sends several of are dataclasses, which cost far less to make than models.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field

from bot.core.play.selection import Choice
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


#: A field of this type is given the engine's cards.
CardNames = Annotated[list[str], BeforeValidator(card_names)]
Role: TypeAlias = Literal["leader", "defender", "thrower"]


@dataclass(slots=True)
class MoveInfo:
    move: str
    """The notation that a client sends back to make it."""
    verb: Verb
    cards: list[str]
    targets: list[str]
    """In a beat, each of `cards` covers the card at its place here."""


@dataclass(slots=True)
class ChoiceInfo:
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


@dataclass(slots=True)
class Attack:
    card: str
    beaten_by: str | None


@dataclass(slots=True)
class PositionSeat:
    count: int
    role: Role | None
    out: bool
    to_move: bool
    passed: bool
    plays_for_partner: bool = False
    """Leads or defends in the place of a partner who is out."""


class ResultInfo(Response):
    durak: int | None
    ending: Ending
    losers: tuple[int, ...]
    """The durak's side."""
    epaulettes: int


@dataclass(slots=True)
class ShownTrump:
    seat: int
    card: str


class Board(Response):
    """What everyone sees of a game."""

    attacks: list[Attack]
    taken: bool
    shown: ShownTrump | None
    """The trump that was shown in this bout, while it is still in the hand."""
    phase: Literal["lead", "defend", "throw", "over"]
    stock: int
    trump: str
    discard: int
    seats: list[PositionSeat]
    result: ResultInfo | None


class Position(Board):
    hand: CardNames

    @classmethod
    def seen_in(cls, view: View, **given: object) -> Self:
        return cls(hand=view.hand, **board_fields(view), **given)


class DealtEvent(Response):
    kind: Literal["dealt"] = "dealt"


class PlayedEvent(Response):
    kind: Literal["played"] = "played"
    seat: int
    move: str
    verb: Verb
    cards: CardNames
    targets: CardNames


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


def board_fields(view: View) -> dict[str, Any]:
    """Those of `Board`."""
    return {
        "attacks": _attacks(view),
        "taken": view.bout.taken,
        "shown": _shown(view),
        "phase": _phase(view),
        "stock": view.stock,
        "trump": _NAMES[view.trump_card],
        "discard": view.discard.bit_count(),
        "seats": _seats(view),
        "result": view.result and ResultInfo.of(view.result, losers=view.losers),
    }


def move_info(move: Move) -> MoveInfo:
    return MoveInfo(str(move), move.verb, card_names(move.cards), card_names(move.targets))


def choice_info(choice: Choice) -> ChoiceInfo:
    return ChoiceInfo(
        cards=card_names(choice.cards),
        playable=card_names(choice.playable),
        moves=[move_info(move) for move in choice.moves],
        decline=move_info(choice.decline) if choice.decline else None,
        covers={_NAMES[target]: _NAMES[card] for target, card in choice.covers},
        sure=choice.sure,
    )


@lru_cache(maxsize=4096, typed=True)
def event_info(event: Event) -> TableEvent:
    """Shared between callers: do not change it."""
    if isinstance(event, Played):
        return PlayedEvent(seat=event.seat, move=str(event.move), **event.move._asdict())
    return _EVENT_MODELS[type(event)].model_validate(event)


def _attacks(view: View) -> list[Attack]:
    """Cards keep the places in which they were laid, whichever of them have been beaten since."""
    covers = {card: _NAMES[cover] for card, cover in view.bout.beaten}
    attacks = [*covers, *view.bout.unbeaten]
    if not attacks:
        return []
    laid: list[Card] = []
    for event in reversed(view.history):
        if isinstance(event, Played) and event.move.verb is not Verb.SHOW:
            laid[:0] = event.move.cards
            if event.move.verb is Verb.LEAD:
                break
    return [Attack(_NAMES[card], covers.get(card)) for card in sorted(attacks, key=laid.index)]


def _shown(view: View) -> ShownTrump | None:
    card, seat = view.bout.shown_trump, view.bout.shown_by
    if card is None or seat is None or card in view.bout.cards or view.result:
        return None
    return ShownTrump(seat, _NAMES[card])


def _phase(view: View) -> str:
    if view.result:
        return "over"
    return "lead" if view.bout.awaits_lead else "defend" if view.bout.awaits_defence else "throw"


def _seats(view: View) -> list[PositionSeat]:
    bout, to_move, for_partner = view.bout, view.to_move, view.playing_for_partner
    roles: dict[int, Role] = {}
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
            plays_for_partner=seat in for_partner,
        )
        for seat, count in enumerate(view.counts, 1)
    ]
