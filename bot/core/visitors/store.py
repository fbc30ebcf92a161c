"""What visitors need from storage."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeAlias

#: The web client's own settings, such as the cloth and the volume.
Preferences: TypeAlias = Mapping[str, str | bool | float]


class Kind(StrEnum):
    BROWSER = "browser"
    #: Opened by a Mini App, which can open another at any time.
    TELEGRAM = "telegram"


@dataclass(frozen=True, slots=True)
class Session:
    """A way to be a player. Only its browser has the token that `digest` is made from."""

    digest: str
    player_id: int
    kind: Kind
    expires_at: float


@dataclass(frozen=True, slots=True)
class Link:
    """A guest's wish to become one player with a Telegram account."""

    player_id: int
    digest: str
    #: Shown in the guest's browser, and asked for in the chat.
    number: int
    expires_at: float


class VisitorRecords(Protocol):
    async def session(self, digest: str) -> Session | None: ...
    async def sessions_of(self, player_id: int) -> list[Session]:
        """The one that expires last comes first."""

    async def expired_sessions(self, now: float, limit: int) -> list[Session]: ...
    async def save_session(self, session: Session) -> None: ...
    async def delete_session(self, digest: str) -> None: ...

    async def preferences(self, player_id: int) -> Preferences: ...
    async def save_preferences(self, player_id: int, preferences: Preferences) -> None: ...

    async def link(self, digest: str) -> Link | None: ...
    async def save_link(self, link: Link) -> None:
        """It replaces the player's earlier one."""

    async def delete_link(self, player_id: int) -> None: ...

    async def merge(self, gone_id: int, kept_id: int) -> None:
        """Hand one player's sessions to another, and their settings if the other has none."""

    async def forget(self, player_id: int) -> None:
        """Delete a player's sessions, settings and link."""
