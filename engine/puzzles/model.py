"""A puzzle, its difficulty and its id."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from hashlib import sha256

from engine.cards import mask_of
from engine.events import Played
from engine.moves import Move
from engine.play import apply
from engine.record import Record
from engine.rules import Variant
from engine.state import State


class Difficulty(StrEnum):
    EASY = "easy"
    MODERATE = "moderate"
    HARD = "hard"

    @staticmethod
    def of(rating: int) -> "Difficulty":
        if rating < 1300:
            return Difficulty.EASY
        return Difficulty.MODERATE if rating < 1700 else Difficulty.HARD


@dataclass(frozen=True)
class Puzzle:
    id: str
    #: The game up to the position. The stock is empty, so both hands may be shown.
    record: Record
    #: The seat that is to move and win.
    seat: int
    #: The first move. In a shipped puzzle no other wins.
    solution: Move
    #: A starting rating, estimated from the solution; 1500 is a middling one.
    rating: int

    @property
    def variant(self) -> Variant:
        return self.record.rules.variant

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(self.rating)

    @cached_property
    def state(self) -> State:
        return self.record.replay()

    @property
    def rival(self) -> int:
        return self.state.bout.leader + self.state.bout.defender - self.seat

    def after(self, line: Iterable[Played]) -> State:
        """The position after these moves of both seats. Raises `IllegalMoveError`."""
        state = self.state
        for played in line:
            state, _ = apply(state, played.seat, played.move)
        return state


def id_of(state: State) -> str:
    """Eight hexadecimal digits that depend on the position alone."""
    bout, rules = state.bout, state.rules
    facts = (
        rules.variant, *sorted(rules.house_rules.items()), state.trump.letter, *state.to_move,
        *state.hands, mask_of(bout.cards), mask_of(bout.unbeaten), bout.taken,
    )  # fmt: skip
    return sha256(" ".join(map(str, facts)).encode()).hexdigest()[:8]
