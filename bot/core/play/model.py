"""The secret half of a table. Outside `core` and `storage` it is seen only as a `TableView`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Protocol

from engine import Card, Move, Played, Record, State, Verb, apply, view_of
from engine.cards import mask_of
from engine.check import add_fault
from engine.state import thrower_seats


class Cause(StrEnum):
    """Who or what made a move."""

    PLAYER = "player"
    COMPUTER = "computer"
    TIMEOUT = "timeout"
    #: A pass made for a seat that had nothing to add.
    AUTOMATIC = "automatic"


class Returned(NamedTuple):
    """Throw-ins that no longer fitted, and the table's version when that became clear."""

    version: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Game:
    deck: tuple[Card, ...]
    state: State
    moves: tuple[Played, ...] = ()
    causes: tuple[Cause, ...] = ()
    #: By seat: throw-ins that wait for the seat's next chance in this bout.
    waiting: Mapping[int, tuple[Card, ...]] = field(default_factory=dict)
    returned: Mapping[int, Returned] = field(default_factory=dict)
    #: Keeps the deck from being guessed from its hash. Secret until the game is over.
    salt: str = ""

    @property
    def record(self) -> Record:
        return Record(self.state.rules, self.deck, self.moves)

    @property
    def led_at(self) -> int | None:
        """The version at which the cards on the table were led, or None before the lead."""
        if self.state.bout.awaits_lead:
            return None
        return max(i for i, played in enumerate(self.moves) if played.move.verb is Verb.LEAD)

    def has_led(self, seat: int) -> bool:
        return any(played.seat == seat and played.move.verb is Verb.LEAD for played in self.moves)

    def after(self, seat: int, move: Move, cause: Cause) -> "Game":
        state, _ = apply(self.state, seat, move)
        moves, causes = (*self.moves, Played(seat, move)), (*self.causes, cause)
        return replace(self, state=state, moves=moves, causes=causes)

    def may_throw(self, seat: int) -> bool:
        """Whether the seat has, or may yet get, a chance to add to this bout."""
        state, bout = self.state, self.state.bout
        return (
            state.result is None
            and not bout.awaits_lead
            and bout.room > 0
            and seat in thrower_seats(state.rules, bout, state.out)
            and not (bout.taken and seat in bout.passed)
        )

    def fitting(self, seat: int, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """As many of the cards as the table takes now, first come first."""
        view = view_of(self.state, seat)
        fit: tuple[Card, ...] = ()
        for card in cards if self.may_throw(seat) else ():
            if add_fault(view, mask_of((*fit, card))) is None:
                fit += (card,)
        return fit

    def with_waiting(self, seat: int, cards: tuple[Card, ...]) -> "Game":
        waiting = {**self.waiting, seat: cards}
        return replace(self, waiting={seat: cards for seat, cards in waiting.items() if cards})

    def with_returned(self, seat: int, cards: tuple[Card, ...]) -> "Game":
        if not cards:
            return self
        return replace(self, returned={**self.returned, seat: Returned(len(self.moves), cards)})


class GameRecords(Protocol):
    async def get(self, table_id: int) -> Game | None:
        """None before the deal. Raises `UnreadableError`."""

    async def save(self, table_id: int, game: Game) -> None: ...
