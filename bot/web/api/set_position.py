"""A position that is played away from any table, as in a puzzle or a lesson."""

from collections.abc import Iterable

from pydantic import Field

from bot.core.play.selection import choice_in
from bot.i18n import Texts
from bot.web.api.play import (
    ChoiceInfo,
    Position,
    TableEvent,
    card_names,
    choice_info,
    events_since,
    position_info,
    trump_to_show,
)
from bot.web.schema import Response, Strict
from bot.web.socket.messages import MOST_PICKED, WrittenCard
from engine import Played, State, View, apply, view_of
from engine.legal import transferable


class SetStep(Position):
    events: list[TableEvent]
    """What led here from the step before."""
    hands: dict[int, list[str]]
    """The hands that lie open, by seat."""


class SetLine(Response):
    seat: int
    steps: list[SetStep]
    """The position that was set, and the one after each move."""
    choice: ChoiceInfo
    """At the last step, for no cards picked."""
    may_transfer: bool
    may_show: str | None


class PickedCards(Strict):
    cards: list[WrittenCard] = Field(max_length=MOST_PICKED)
    covers: dict[WrittenCard, WrittenCard] = Field(default_factory=dict, max_length=MOST_PICKED)


class PickedAnswer(Response):
    choice: ChoiceInfo
    fault: str | None
    """Why the last picked card was left out."""


def set_line(state: State, seat: int, line: Iterable[Played], *, open_hands: bool) -> SetLine:
    steps = [_step(state, seat, len(state.history), open_hands)]
    for played in line:
        told = len(state.history)
        state, _ = apply(state, played.seat, played.move)
        steps.append(_step(state, seat, told, open_hands))
    view = view_of(state, seat)
    return SetLine(
        seat=seat,
        steps=steps,
        choice=choice_info(choice_in(view)),
        may_transfer=bool(transferable(view)),
        may_show=trump_to_show(view),
    )


def picked_answer(texts: Texts, view: View, picked: PickedCards) -> PickedAnswer:
    choice = choice_in(view, picked.cards, picked.covers)
    fault = texts(f"illegal-{choice.fault}") if choice.fault else None
    return PickedAnswer(choice=choice_info(choice), fault=fault)


def _step(state: State, seat: int, told: int, open_hands: bool) -> SetStep:
    view, seats = view_of(state, seat), state.rules.seats if open_hands else ()
    return {
        **position_info(view),
        "events": events_since(view, told),
        "hands": {other: card_names(state.hand(other)) for other in seats if other != seat},
    }
