"""What players, their web sessions and their accounts need from storage."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeAlias

from bot.core.players.model import Player
from engine import Variant
from engine.ai import Level

#: The web client's own settings, such as the cloth and the volume.
WebSettings: TypeAlias = Mapping[str, str | bool | float]


class SessionKind(StrEnum):
    BROWSER = "browser"
    #: Opened by a Mini App, which can open another at any time.
    TELEGRAM = "telegram"


@dataclass(frozen=True, slots=True)
class Session:
    """A way to be a player. Only its browser has the token that `digest` is made from."""

    digest: str
    player_id: int
    kind: SessionKind
    expires_at: float


@dataclass(frozen=True, slots=True)
class LinkRequest:
    """A guest's wish to become one player with a Telegram account."""

    player_id: int
    digest: str
    #: Shown in the guest's browser, and asked for in the chat.
    number: int
    expires_at: float


class SessionRecords(Protocol):
    async def session(self, digest: str) -> Session | None: ...
    async def sessions_of(self, player_id: int) -> list[Session]:
        """The one that expires last comes first."""

    async def expired_sessions(self, now: float, limit: int) -> list[Session]: ...
    async def save_session(self, session: Session) -> None: ...
    async def delete_session(self, digest: str) -> None: ...

    async def preferences(self, player_id: int) -> WebSettings: ...
    async def save_preferences(self, player_id: int, preferences: WebSettings) -> None: ...

    async def link(self, digest: str) -> LinkRequest | None: ...
    async def save_link(self, link: LinkRequest) -> None:
        """It replaces the player's earlier one."""

    async def delete_link(self, player_id: int) -> None: ...

    async def merge(self, gone_id: int, kept_id: int) -> None:
        """Hand one player's sessions to another, and their settings if the other has none."""

    async def forget(self, player_id: int) -> None:
        """Delete a player's sessions, settings and link."""


class PlayerRecords(Protocol):
    async def get(self, player_id: int) -> Player: ...
    async def add(self, name: str, client_language: str) -> Player: ...
    async def save(self, player: Player) -> None: ...
    async def computer(self, level: Level) -> Player:
        """The one player of this level, who may sit in many seats."""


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
