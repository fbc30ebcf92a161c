"""The running score of a table and its rematches: of the evening, and of a match."""

from collections.abc import Collection
from dataclasses import dataclass, replace

#: A break of this many seconds between games starts a new evening.
EVENING_BREAK = 6 * 3600


@dataclass(frozen=True, slots=True)
class LossCount:
    """Some games, and how often each seat, or its side, lost in them."""

    games: int = 0
    #: For each seat, in the table's order. Empty before the first game.
    losses: tuple[int, ...] = ()

    def of(self, seat: int) -> int:
        return self.losses[seat - 1] if self.losses else 0

    def after(self, losers: Collection[int], seats: int) -> "LossCount":
        """With one more game. A draw has no losers."""
        losses = tuple(self.of(seat) + (seat in losers) for seat in range(1, seats + 1))
        return LossCount(self.games + 1, losses)

    def reseated(self, sources: Collection[int | None]) -> "LossCount":
        """`sources` has, for each new seat, its player's old seat, or None for a newcomer."""
        return replace(self, losses=tuple(self.of(seat) if seat else 0 for seat in sources))


@dataclass(frozen=True, slots=True)
class Score:
    """It counts seats and names no player, so linking or erasing an account leaves it alone."""

    #: Since the first game of these rematches, or the last long break between two of them.
    evening: LossCount = LossCount()
    #: Empty at a table that plays single games.
    match: LossCount = LossCount()
    #: The seat of the last game's durak, if that player is here.
    last_durak: int | None = None
    #: The last game belonged to an unfinished match, which this table does not go on with.
    match_dropped: bool = False

    def match_losers(self, length: int) -> tuple[int, ...]:
        """The seats that have lost a match to `length`; none while it goes on."""
        return tuple(seat for seat, lost in enumerate(self.match.losses, 1) if lost >= length)

    def match_goes_on(self, length: int) -> bool:
        """Whether a match to `length` has begun, and has games to come."""
        return length > 1 and self.match.games > 0 and not self.match_losers(length)
