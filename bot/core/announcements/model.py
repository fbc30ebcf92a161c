"""An announcement, and what it needs from storage."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from bot.core.runtime.paging import ListPage

#: Even if each character counts as two, the text and its title fit into one message.
TEXT_LENGTH = 2000
#: In place of a language: the text for everyone whose language has none of its own.
ANY_LANGUAGE = ""


class AnnouncementStatus(StrEnum):
    DRAFT = "draft"
    SENDING = "sending"
    FINISHED = "finished"
    STOPPED = "stopped"


@dataclass(frozen=True, slots=True)
class Announcement:
    id: int
    author_id: int
    #: Plain text, by language.
    texts: Mapping[str, str]
    #: When it was written, and then when it was confirmed.
    dated_at: float
    status: AnnouncementStatus = AnnouncementStatus.DRAFT
    #: How many people it was meant for when it was confirmed.
    total: int = 0
    sent: int = 0
    #: Sends that got no answer. They may have arrived, so they are not repeated.
    unconfirmed: int = 0
    #: Operators' Telegram ids, for their log.
    sent_by: int | None = None
    stopped_by: int | None = None
    stopped_at: float | None = None

    def text_in(self, language: str) -> str:
        return self.texts.get(language) or self.texts[ANY_LANGUAGE]


class AnnouncementRecords(Protocol):
    async def get(self, announcement_id: int) -> Announcement | None: ...
    async def sending(self) -> Announcement | None:
        """Only one goes out at a time. The queue holds the players who still wait for it."""

    async def log(self, page: int, size: int) -> ListPage[Announcement]:
        """All but drafts, the latest first."""

    async def add_draft(self, author_id: int, texts: Mapping[str, str], now: float) -> Announcement:
        """It replaces the author's earlier draft."""

    async def delete_draft(self, author_id: int) -> None: ...
    async def save(self, announcement: Announcement) -> None: ...
    async def count(self, announcement_id: int, *, sent: int, unconfirmed: int = 0) -> None:
        """Add to its figures."""

    async def audience(self) -> int:
        """How many players have a chat that is open to the bot, and have not opted out."""

    async def queue_audience(self) -> None: ...
    async def queue(self, player_id: int) -> None: ...
    async def unqueue(self, player_id: int) -> bool:
        """Whether the player was in the queue."""

    async def clear_queue(self) -> None: ...
    async def waiting(self) -> int: ...
    async def next_waiting(self, after_id: int) -> int | None:
        """The queue is in the order of players' ids."""
