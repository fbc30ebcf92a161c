"""The variant and options of a game, as one frozen value."""

from dataclasses import dataclass
from enum import StrEnum

from engine.errors import Impossible, RulesError

#: A game is drawn after this many bouts in a row without a discard.
IDLE_BOUTS_TO_DRAW = 50


class Variant(StrEnum):
    SIMPLE = "simple"
    THROW_IN = "throw-in"
    TRANSFER = "transfer"

    @property
    def max_players(self) -> int:
        return 5 if self is _SIMPLE else 6

    @property
    def deck_sizes(self) -> tuple[int, ...]:
        return (36,) if self is _SIMPLE else (24, 36, 52)

    @property
    def options(self) -> tuple[str, ...]:
        """The names of the house rules that this variant has."""
        return ("taking",) if self is _SIMPLE else ("opening", "throwers")


_SIMPLE = Variant.SIMPLE


class Taking(StrEnum):
    """What a Simple defender picks up: the whole lead, or only what they left unbeaten."""

    ALL = "all"
    UNBEATEN = "unbeaten"


class Opening(StrEnum):
    """The limit of a bout until the first discard."""

    SIX = "six"
    FIVE = "five"


class Throwers(StrEnum):
    ALL = "all"
    NEIGHBOURS = "neighbours"


#: Each house rule with its values. The first value is the default.
OPTIONS: dict[str, type[StrEnum]] = {"taking": Taking, "opening": Opening, "throwers": Throwers}
_DEFAULTS = {name: next(iter(kind)) for name, kind in OPTIONS.items()}
_CHOICES: dict[str, type[StrEnum]] = {"variant": Variant, **OPTIONS}


@dataclass(frozen=True, slots=True)
class Rules:
    """Raises `RulesError` for a set that makes no game.

    >>> Rules(Variant.THROW_IN, players=5, deck_size=24)
    Traceback (most recent call last):
    engine.errors.RulesError: 24 cards are enough for at most 4 seats
    """

    variant: Variant = Variant.SIMPLE
    players: int = 2
    deck_size: int = 36
    taking: Taking = Taking.ALL
    opening: Opening = Opening.SIX
    throwers: Throwers = Throwers.ALL

    def __post_init__(self) -> None:
        # Plain strings are welcome; the engine compares members by identity.
        for name, kind in _CHOICES.items():
            if type(value := getattr(self, name)) is not kind:
                object.__setattr__(self, name, kind(value))
        variant = self.variant
        if not 2 <= self.players <= variant.max_players:
            raise RulesError(
                Impossible.SEAT_COUNT, f"{variant} is for 2 to {variant.max_players} players"
            )
        if self.deck_size not in variant.deck_sizes:
            sizes = " or ".join(map(str, variant.deck_sizes))
            raise RulesError(
                Impossible.DECK_SIZE, f"{variant} takes {sizes} cards, not {self.deck_size}"
            )
        if self.players * self.hand_size > self.deck_size:
            most = self.deck_size // self.hand_size
            raise RulesError(
                Impossible.DECK_TOO_SMALL,
                f"{self.deck_size} cards are enough for at most {most} seats",
            )
        for name in self.house_rules:
            if name not in variant.options:
                raise RulesError(
                    Impossible.OPTION_NOT_IN_VARIANT, f"{variant} has no option {name!r}"
                )

    @property
    def hand_size(self) -> int:
        return 5 if self.variant is _SIMPLE else 6

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def house_rules(self) -> dict[str, str]:
        """The options that differ from their defaults."""
        return {
            name: str(getattr(self, name))
            for name, default in _DEFAULTS.items()
            if getattr(self, name) is not default
        }
