"""What online play needs from storage."""

from collections.abc import Collection
from typing import Protocol

from bot.core.online.model import Invitation, RatingChange, TableFilter, Tally, Ticket, Window
from bot.core.online.skill import Gains, Rating
from bot.core.results import Result
from bot.core.table import Status
from engine import Variant


class Tickets(Protocol):
    async def get(self, player_id: int) -> Ticket | None: ...
    async def save(self, ticket: Ticket) -> None: ...
    async def remove(self, player_id: int) -> None: ...
    async def of_variant(self, variant: Variant) -> list[Ticket]: ...
    async def due_ids(self, now: float) -> list[int]:
        """Player ids, the longest waiting first."""

    async def next_wake(self) -> float | None: ...


class Blocks(Protocol):
    async def put(self, player_id: int, other_id: int, blocked: bool) -> None: ...
    async def made_by(self, player_id: int) -> list[int]: ...
    async def either_way(self, player_id: int) -> set[int]:
        """Those whom the player has blocked, and those who have blocked the player."""


class InvitationRecords(Protocol):
    async def get(self, invitation_id: int) -> Invitation | None: ...
    async def add(self, invitation: Invitation) -> Invitation:
        """Store it under a new id."""

    async def save(self, invitation: Invitation) -> None: ...
    async def sent_by(self, player_id: int) -> list[Invitation]: ...
    async def sent_to(self, player_id: int) -> list[Invitation]: ...


class PublicTables(Protocol):
    async def ids(self, status: Status, wanted: TableFilter, viewer_id: int | None) -> list[int]:
        """Newest first; without full lobbies, the viewer's own, and those closed to the viewer."""


class RatingRecords(Protocol):
    async def uncounted(self, limit: int) -> list[tuple[int, int, Variant]]:
        """The oldest results that are not yet counted: result id, table id and variant."""

    async def mark_counted(self, result_id: int) -> None: ...
    async def get(self, player_id: int, variant: Variant) -> Rating | None: ...
    async def save(self, player_id: int, variant: Variant, rating: Rating) -> None: ...
    async def gains(self, player_ids: Collection[int], variant: Variant) -> Gains: ...
    async def save_gains(self, variant: Variant, gains: Gains) -> None: ...
    async def change(self, table_id: int, player_id: int) -> RatingChange | None: ...
    async def add_change(self, table_id: int, player_id: int, change: RatingChange) -> None: ...
    async def games(self, player_id: int) -> int:
        """Rated games of all variants."""

    async def count(self, variant: Variant) -> int:
        """Like `rank` and `best`, it leaves provisional ratings out."""

    async def rank(self, variant: Variant, points: int) -> int: ...
    async def best(self, variant: Variant, window: Window) -> list[tuple[int, Rating]]: ...


class GroupScores(Protocol):
    async def add(self, result: Result, player_ids: Collection[int]) -> None:
        """Count a game for these players, if it was a group's."""

    async def count(self, group_id: int) -> int: ...
    async def best(self, group_id: int, window: Window) -> list[tuple[int, int, int]]:
        """Player id, games and losses."""

    async def rank(self, group_id: int, games: int, lost: int) -> int: ...
    async def last_duraks(self, group_id: int) -> list[int]: ...


class History(Protocol):
    async def count(self, player_id: int) -> int: ...
    async def table_ids(self, player_id: int, window: Window) -> list[int]:
        """Newest first."""

    async def opponents(self, player_id: int, games: int) -> list[int]:
        """The people of the player's last games, the latest first."""

    async def have_met(self, player_id: int, other_id: int) -> bool:
        """Whether the two have sat at one table."""

    async def tallies(self, player_id: int) -> dict[tuple[Variant, bool], Tally]:
        """By variant, and by whether a computer had a seat."""

    async def streak(self, player_id: int) -> int:
        """Games since the player last lost."""

    async def losses_without_a_move(self, player_id: int, games: int) -> list[float]:
        """Among the player's last games: when each ended that `never_moved` holds for."""


class AccountRecords(Protocol):
    async def export(self, player_id: int) -> dict[str, object]: ...
    async def erase(self, player_id: int) -> None:
        """Leave a nameless player who has only seats and placings."""

    async def share_live_table(self, player_id: int, other_id: int) -> bool: ...
    async def live_table_ids(self, player_id: int) -> list[int]:
        """Also the tables that the player has left."""

    async def merge(self, guest_id: int, into_id: int) -> None:
        """Hand over closed tables, ratings, scores, blocks and bans."""

    async def games_left_behind(self, guest_id: int, into_id: int) -> tuple[int, int]:
        """How many of the guest's games `merge` would not hand over, and how many were wins."""

    async def ratings_handed_over(self, guest_id: int, into_id: int) -> set[Variant]:
        """The variants in which `merge` would keep the guest's rating."""


class OnlineRecords(Protocol):
    @property
    def tickets(self) -> Tickets: ...
    @property
    def blocks(self) -> Blocks: ...
    @property
    def invitations(self) -> InvitationRecords: ...
    @property
    def public_tables(self) -> PublicTables: ...
    @property
    def ratings(self) -> RatingRecords: ...
    @property
    def group_scores(self) -> GroupScores: ...
    @property
    def history(self) -> History: ...
    @property
    def accounts(self) -> AccountRecords: ...
