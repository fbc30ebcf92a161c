"""One seat of a `Table`: who has it, whether their yes stands, and their clock."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.core.tables.options import Setup
from engine.ai import Level

STAND_IN = Level.MEDIUM
#: The fields of a seat that moves change.
TURN_FIELDS = ("turn", "seconds", "deadline", "reminded", "timeouts")


class Side(StrEnum):
    """Of a team table. People keep theirs through a rematch, though their seats' numbers change."""

    RED = "red"
    BLUE = "blue"


@dataclass(frozen=True, slots=True)
class Seat:
    player_id: int
    #: Set if the player is a computer.
    computer: Level | None = None
    #: Kept for a player of the last game who has not yet confirmed the rematch, or for one who
    #: has been asked whether they are still there.
    held: bool = False
    #: The table's version when this seat's turn began; None while it is not to move.
    turn: int | None = None
    #: The clock of this turn, 0 for none. It runs once `deadline` is set.
    seconds: int = 0
    deadline: float | None = None
    reminded: bool = False
    timeouts: int = 0
    #: The table's version when the player left the game.
    left_at: int | None = None
    #: 1 for the first to leave, 2 for the next: several may leave between two moves.
    left_as: int = 0
    #: The person's last sign of life in the lobby; None until they have sat down in one.
    seen_at: float | None = field(default=None, compare=False)
    #: The options that the person last agreed to, if the lobby's have changed since.
    agreed: Setup | None = None
    #: In a lobby, None leaves it to be drawn. It means nothing without teams: see `Table.side_of`.
    side: Side | None = None
    #: A search took it, so the yes is to a full table of people.
    by_search: bool = False
    #: In a lobby with both sides full: the person would change places with anyone opposite.
    wants_swap: bool = False

    @property
    def asked(self) -> bool:
        """The person's yes has lapsed, and the table waits for a new one."""
        return self.held and self.seen_at is not None

    @property
    def offered(self) -> bool:
        """Held for a rematch that the person has not accepted yet."""
        return self.held and self.seen_at is None

    @property
    def awaits_clock(self) -> bool:
        """Its turn has come, but has not yet been delivered."""
        return self.turn is not None and self.seconds > 0 and self.deadline is None

    @property
    def level(self) -> Level | None:
        """The computer player that moves for this seat, if any does."""
        return self.computer or (None if self.left_at is None else STAND_IN)

    @property
    def reminder_at(self) -> float | None:
        if self.deadline is None or self.reminded:
            return None
        return self.deadline - max(self.seconds / 4, min(10, self.seconds / 2))
