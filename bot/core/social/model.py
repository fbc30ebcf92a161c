"""Invitations, reactions and phrases, and what invitations and blocks need from storage."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeAlias

from bot.core.tables.model import Side


class InvitationAnswer(StrEnum):
    ACCEPTED = "accepted"
    DECLINED = "declined"
    #: Withdrawn before there was an answer.
    LAPSED = "lapsed"


@dataclass(frozen=True, slots=True)
class Invitation:
    id: int
    table_id: int
    sender_id: int
    recipient_id: int
    sent_at: float
    answer: InvitationAnswer | None = None
    #: The sender's, if the recipient is asked to be their partner.
    side: Side | None = None


class Reaction(StrEnum):
    HELLO = "hello"
    WELL_PLAYED = "well-played"
    WOW = "wow"
    OOPS = "oops"
    THINKING = "thinking"
    THANKS = "thanks"

    @property
    def emoji(self) -> str:
        return dict(zip(Reaction, "👋👏😮😅🤔🤝", strict=True))[self]


class Phrase(StrEnum):
    """Friendly ones, then teasing ones. None speaks of a card, a hand or a move to make."""

    GOOD_LUCK = "good-luck"
    NICE = "nice"
    NO_HURRY = "no-hurry"
    NO_OFFENCE = "no-offence"
    GOOD_GAME = "good-game"
    ONE_MORE = "one-more"
    TEA = "tea"
    NO_PEEKING = "no-peeking"
    FOOLS_LUCK = "fools-luck"
    GRANNY = "granny"
    LUCKY_IN_LOVE = "lucky-in-love"
    NEXT_TIME = "next-time"


Remark: TypeAlias = Reaction | Phrase


class BlockRecords(Protocol):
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
