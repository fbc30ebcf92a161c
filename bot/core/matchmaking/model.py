"""A place in the quick match queue, and what the queue needs from storage."""

from dataclasses import dataclass
from typing import Protocol

from engine import Variant

COMPUTER_OFFER_SECONDS = 15


@dataclass(frozen=True, slots=True)
class Ticket:
    """A place in the quick match queue."""

    player_id: int
    variant: Variant
    points: int
    joined_at: float
    #: The person counts as gone after this long without a sign of life.
    patience: float
    seen_at: float
    wake_at: float
    #: Whatever the interface wants to remember.
    note: str = ""

    @property
    def away_at(self) -> float:
        return self.seen_at + self.patience

    def waited(self, now: float) -> int:
        return max(0, int(now - self.joined_at))

    def offers_computer(self, now: float) -> bool:
        return self.waited(now) >= COMPUTER_OFFER_SECONDS


class TicketRecords(Protocol):
    async def get(self, player_id: int) -> Ticket | None: ...
    async def save(self, ticket: Ticket) -> None: ...
    async def remove(self, player_id: int) -> None: ...
    async def of_variant(self, variant: Variant) -> list[Ticket]: ...
    async def due_ids(self, now: float) -> list[int]:
        """Player ids, the longest waiting first."""

    async def next_wake(self) -> float | None: ...
