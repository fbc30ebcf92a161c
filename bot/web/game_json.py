"""A game as JSON. It is built from a `View`, so it can hold no card that is hidden."""

from collections.abc import Iterable

from bot.core.play.selection import Choice
from bot.web.server.errors import Json
from engine import (
    Bout,
    Card,
    Discarded,
    Drew,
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


def cards_json(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card] for card in cards]


def move_json(move: Move) -> Json:
    """`move` is the notation that a client sends back to make it."""
    cards, targets = cards_json(move.cards), cards_json(move.targets)
    return {"move": str(move), "verb": move.verb, "cards": cards, "targets": targets}


def choice_json(choice: Choice) -> Json:
    return {
        "cards": cards_json(choice.cards),
        "playable": cards_json(choice.playable),
        "moves": [move_json(move) for move in choice.moves],
        "decline": move_json(choice.decline) if choice.decline else None,
        "covers": {str(target): str(card) for target, card in choice.covers},
        "sure": choice.sure,
    }


def position_json(view: View) -> Json:
    bout, result = view.bout, view.result
    attacks = [*bout.beaten, *((card, None) for card in bout.unbeaten)]
    # Cards keep the places in which they were laid, whichever of them have been beaten since.
    laid = _laid(view) if attacks else []
    attacks.sort(key=lambda attack: laid.index(attack[0]))
    return {
        "hand": cards_json(view.hand),
        "attacks": [{"card": str(card), "beatenBy": by and str(by)} for card, by in attacks],
        "taken": bout.taken,
        "phase": "over" if result else _phase(bout),
        "stock": view.stock,
        "trump": str(view.trump_card),
        "discard": view.discard.bit_count(),
        "seats": [_seat_json(view, seat) for seat in view.rules.seats],
        "result": {"durak": result.durak, "ending": result.ending} if result else None,
    }


def event_json(event: Event) -> Json:
    match event:
        case Played(seat, move):
            return {"kind": "played", "seat": seat, **move_json(move)}
        case Discarded(cards):
            return {"kind": "discarded", "cards": cards_json(cards)}
        case PickedUp(seat, cards):
            return {"kind": "picked-up", "seat": seat, "cards": cards_json(cards)}
        case Drew(seat, count):
            return {"kind": "drew", "seat": seat, "count": count}
        case WentOut(seat):
            return {"kind": "went-out", "seat": seat}
        case GameOver(durak):
            return {"kind": "game-over", "durak": durak}


def _laid(view: View) -> list[Card]:
    """The cards of this bout, in the order in which they came."""
    laid: list[Card] = []
    for event in reversed(view.history):
        if isinstance(event, Played):
            laid[:0] = event.move.cards
            if event.move.verb is Verb.LEAD:
                break
    return laid


def _phase(bout: Bout) -> str:
    return "lead" if bout.awaits_lead else "defend" if bout.awaits_defence else "throw"


def _seat_json(view: View, seat: int) -> Json:
    bout = view.bout
    roles: dict[int, str] = {}
    if view.result is None:
        roles = dict.fromkeys(thrower_seats(view.rules, bout, view.out), "thrower")
        roles |= {bout.leader: "leader", bout.defender: "defender"}
    return {
        "count": view.counts[seat - 1],
        "role": roles.get(seat),
        "out": seat in view.out,
        "toMove": seat in view.to_move,
        "passed": view.result is None and seat in bout.passed,
    }
