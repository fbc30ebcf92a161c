"""What an organiser chooses for a tournament."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core.runtime.errors import RefusedError
from bot.core.tables.options import Setup
from engine import Variant

CLOCK_CHOICES = (30, 60, 120)
USUAL_CLOCK = 60
BREAK_SECONDS = 8
#: The tournament decides who sits where, and what follows a game.
NOT_IN_TOURNAMENTS = ("teams", "first", "next", "match")


class Format(StrEnum):
    ARENA = "arena"
    SWISS = "swiss"
    KNOCKOUT = "knockout"


@dataclass(frozen=True, slots=True)
class Plan:
    format: Format
    #: Of every table. `rules.players` is the most that one seats.
    setup: Setup
    #: The length of an arena.
    minutes: int = 30
    #: The most rounds of a Swiss.
    rounds: int = 5
    #: The games of a knockout match, replayed draws aside.
    games: int = 1

    @classmethod
    def usual(
        cls, kind: Format, variant: Variant, turn_seconds: int, *, classic: bool = False
    ) -> "Plan":
        """`turn_seconds` is the clock of ordinary tables. Here there is one, and it is short."""
        clock = min(turn_seconds or USUAL_CLOCK, max(CLOCK_CHOICES))
        setup = Setup(turn_seconds=clock).with_variant(variant, classic=classic)
        return cls(kind, setup.with_players(2))

    @property
    def seats(self) -> int:
        return self.setup.rules.players

    @property
    def break_seconds(self) -> int:
        """Between a player's games, so that they see the result."""
        return min(BREAK_SECONDS, self.setup.turn_seconds)

    def choices(self) -> dict[str, tuple[str, ...]]:
        """Each option that this format and variant have, with its values."""
        own: dict[str, tuple[int, ...]]
        match self.format:
            case Format.ARENA:
                own = {"minutes": (15, 30, 45, 60, 90)}
            case Format.SWISS:
                own = {"rounds": (3, 5, 7, 9)}
            case Format.KNOCKOUT:
                own = {"seats": (2, 3, 4, 5)} | ({"games": (1, 3)} if self.seats == 2 else {})
        table = {k: v for k, v in self.setup.choices().items() if k not in NOT_IN_TOURNAMENTS}
        del table["seats"]
        return {
            "format": tuple(map(str, Format)),
            **{name: tuple(map(str, values)) for name, values in own.items()},
            **table,
            "clock": tuple(map(str, CLOCK_CHOICES)),
        }

    def chosen(self, option: str) -> str:
        if option in ("format", "minutes", "rounds", "games"):
            return str(getattr(self, option))
        return self.setup.chosen(option)

    def choose(self, option: str, value: str) -> "Plan":
        """Raises `RulesError`, with the reason, if the new set makes no game."""
        if option in NOT_IN_TOURNAMENTS:
            raise RefusedError("not-in-tournaments")
        if value not in self.choices().get(option, ()):
            raise RefusedError("no-such-option")
        match option:
            case "format":
                seats = self.seats if value == Format.KNOCKOUT else 2
                return replace(self, format=Format(value), setup=self.setup.with_players(seats))
            case "variant":
                setup = self.setup.with_players(2).with_variant(Variant(value), classic=True)
                return replace(self, setup=setup.with_players(self.seats))
            case "seats":
                games = self.games if value == "2" else 1
                return replace(self, setup=self.setup.with_players(int(value)), games=games)
            case "minutes":
                return replace(self, minutes=int(value))
            case "rounds":
                return replace(self, rounds=int(value))
            case "games":
                return replace(self, games=int(value))
        return replace(self, setup=self.setup.choose(option, value))
