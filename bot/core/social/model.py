"""Invitations, friends, reactions and set phrases, and what storage keeps of them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeAlias

from bot.core.players.model import Player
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


class Relation(StrEnum):
    """What another player is to the viewer."""

    SELF = "self"
    STRANGER = "stranger"
    #: The two have finished a game at one table.
    PLAYED = "played"
    #: The viewer has asked them to be friends.
    ASKED = "asked"
    #: They have asked the viewer.
    ASKING = "asking"
    FRIEND = "friend"
    #: By the viewer.
    BLOCKED = "blocked"


class FriendAction(StrEnum):
    """Each is the method of `Friends` of that name."""

    ASK = "ask"
    ACCEPT = "accept"
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    REMOVE = "remove"


@dataclass(frozen=True, slots=True)
class FriendRequest:
    sender_id: int
    recipient_id: int
    sent_at: float
    waiting: bool = True
    declined_at: float | None = None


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


class FriendRecords(Protocol):
    async def are_friends(self, player_id: int, other_id: int) -> bool: ...
    async def add(self, player_id: int, other_id: int, now: float) -> None: ...
    async def remove(self, player_id: int, other_id: int) -> None: ...
    async def count(self, player_id: int) -> int: ...
    async def of_player(self, player_id: int) -> list[Player]:
        """By their last game with the player, the latest first."""

    async def in_games(self, player_id: int) -> set[int]:
        """The friends who have a seat in a running game."""

    async def request(self, sender_id: int, recipient_id: int) -> FriendRequest | None:
        """The last one, whether or not it waits."""

    async def save_request(self, request: FriendRequest) -> None: ...
    async def close_request(
        self, sender_id: int, recipient_id: int, declined_at: float | None = None
    ) -> None: ...
    async def requests_since(self, sender_id: int, moment: float) -> int: ...
    async def count_asking(self, recipient_id: int) -> int: ...
    async def asking(self, recipient_id: int) -> list[Player]:
        """Those who wait for this player's answer, the latest first."""

    async def asked_by(self, sender_id: int) -> list[Player]:
        """Those whose answer this player waits for, the latest first."""
