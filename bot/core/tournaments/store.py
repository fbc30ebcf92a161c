"""What tournaments need from storage."""

from collections.abc import Collection
from typing import Protocol

from bot.core.tournaments.model import Tournament, TournamentState
from bot.core.tournaments.recurrence import Series


class SeriesRecords(Protocol):
    async def get(self, series_id: int) -> Series | None: ...
    async def of_group(self, group_id: int | None) -> list[Series]:
        """The public ones for None."""

    async def add(self, series: Series) -> Series:
        """Store a new series under a new id."""

    async def save(self, series: Series) -> None: ...
    async def remove(self, series_id: int) -> None:
        """Its subscriptions go too; its editions stay."""

    async def set_subscribed(self, series_id: int, player_id: int, subscribed: bool) -> None: ...
    async def subscribers(self, series_id: int) -> list[int]: ...
    async def subscriptions(self, player_id: int) -> list[int]:
        """Series ids."""


class DeferredNoticeRecords(Protocol):
    """Whom an interface has yet to tell of which tournament."""

    async def add(self, player_id: int, tournament_id: int) -> None: ...
    async def players(self) -> list[int]: ...
    async def release(self, player_id: int) -> list[int]:
        """Forget the player's tournament ids, and return them."""


class TournamentRecords(Protocol):
    @property
    def held_news(self) -> DeferredNoticeRecords: ...
    @property
    def series(self) -> SeriesRecords: ...
    async def get(self, tournament_id: int) -> TournamentState | None:
        """All of it as of one commit."""

    async def id_by_token(self, token: str) -> int | None: ...
    async def id_by_table(self, table_id: int) -> int | None: ...
    async def add(self, tournament: Tournament) -> TournamentState:
        """Store a new tournament under a new id."""

    async def save(self, contest: TournamentState) -> None: ...
    async def save_newcomer(self, contest: TournamentState) -> None:
        """Like `save`, for a state in which only the last entrant is new."""

    async def live_ids(self) -> list[int]: ...
    async def live_in_group(self, group_id: int | None) -> list[TournamentState]:
        """The public ones for None. Like the other lists of live ones, the earliest first."""

    async def live_of_player(self, player_id: int) -> list[TournamentState]:
        """Also those that the player has withdrawn from since the start."""

    async def ids_of_player(self, player_id: int) -> list[int]:
        """Every tournament that names the player, as an entrant or as its host."""

    async def recent_of_player(self, player_id: int, since: float) -> list[TournamentState]:
        """Those that name the player, and are live or have ended since then."""

    async def past(
        self, group_id: int | None, limit: int, offset: int
    ) -> list[tuple[Tournament, int, list[tuple[int, int]]]]:
        """Finished ones, the latest first: each with its entrant count and (place, player id)s."""

    async def trophies(self, player_id: int) -> list[tuple[Tournament, int]]:
        """Each with the place, the latest first."""

    async def blocks_among(self, player_ids: Collection[int]) -> list[tuple[int, int]]:
        """Who of these players has blocked whom of them."""

    async def prune(self, cancelled_before: float) -> None: ...
