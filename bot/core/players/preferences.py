"""A player's own choices, which hold in every interface."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import PEOPLES_LEVELS
from engine import Variant
from engine.ai import Level

ROW_LENGTHS = (4, 5, 6)


class HandOrder(StrEnum):
    #: Trumps come last.
    RANK = "rank"
    SUIT = "suit"


@dataclass(frozen=True, slots=True)
class Preferences:
    variant: Variant = Variant.SIMPLE
    computer_level: Level = Level.MEDIUM
    #: The size of a table against the computer, the player's own seat included.
    computer_seats: int = 2
    hand_order: HandOrder = HandOrder.RANK
    cards_in_row: int = 5
    sound_turn: bool = True
    sound_reminder: bool = True
    sound_result: bool = True
    sound_invitations: bool = True
    mute_reactions: bool = False
    mute_invitations: bool = False

    def choices(self) -> dict[str, tuple[str, ...]]:
        """Each field, with its values as `choose` takes them."""
        return {name: tuple(map(_spelled, values)) for name, values in self._values().items()}

    def chosen(self, name: str) -> str:
        return _spelled(getattr(self, name))

    def choose(self, name: str, value: str) -> "Preferences":
        """Set a field from a button's or a form's text. A switch is `on` or `off`."""
        for candidate in self._values().get(name, ()):
            if _spelled(candidate) == value:
                new = replace(self, **{name: candidate})  # type: ignore[arg-type]
                return replace(new, computer_seats=min(new.computer_seats, new.variant.max_players))
        raise RefusedError("no-such-option")

    def _values(self) -> dict[str, tuple[object, ...]]:
        switches = [name for name in self.__slots__ if isinstance(getattr(self, name), bool)]
        return {
            "variant": tuple(Variant),
            "computer_level": PEOPLES_LEVELS,
            "computer_seats": tuple(range(2, self.variant.max_players + 1)),
            "hand_order": tuple(HandOrder),
            "cards_in_row": ROW_LENGTHS,
            **dict.fromkeys(switches, (True, False)),
        }


def _spelled(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
