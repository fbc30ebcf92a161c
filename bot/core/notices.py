"""Notices for one person. Each interface delivers them in its own way."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.matchmaking.model import GameKind, Ticket
from bot.core.moderation.model import Sanction
from bot.core.players.model import Player
from bot.core.ratings.model import Pool, RatingChange
from bot.core.social.model import Invitation, Phrase, Reaction
from bot.core.store import Watchers
from bot.core.tables.model import Table


class SearchEnd(StrEnum):
    MATCHED = "matched"
    CANCELLED = "cancelled"
    AWAY = "away"
    #: Another game of the player's began, or they have no room for one more table.
    SEATED = "seated"
    #: They were asked about a game, and said nothing.
    UNANSWERED = "unanswered"


class QueueEnd(StrEnum):
    """Why someone is out of a table's queue without having left it."""

    #: They did not take the seat in time.
    SILENT = "silent"
    CLOSED = "closed"
    #: They have started another timed game.
    PLAYING = "playing"


class FriendshipEvent(StrEnum):
    ASKED = "asked"
    ACCEPTED = "accepted"
    #: The friendship or the request. Screens follow, and nobody gets a word of it.
    ENDED = "ended"


@dataclass(frozen=True, slots=True)
class Notice:
    #: Whom it is for.
    player_id: int


@dataclass(frozen=True, slots=True)
class Waiting(Notice):
    ticket: Ticket
    #: The game that the player was asked about is off.
    missed: bool = False


@dataclass(frozen=True, slots=True)
class OpponentFound(Notice):
    """The ticket has a new question."""

    ticket: Ticket


@dataclass(frozen=True, slots=True)
class AlertChanged(Notice):
    """The player has requested an alert, or it has been withdrawn."""


@dataclass(frozen=True, slots=True)
class SomeoneLooking(Notice):
    """What an alert was requested for."""

    game: GameKind


@dataclass(frozen=True, slots=True)
class SearchEnded(Notice):
    ticket: Ticket
    reason: SearchEnd
    table: Table | None = None


@dataclass(frozen=True, slots=True)
class Invited(Notice):
    invitation: Invitation
    sender: Player
    table: Table


@dataclass(frozen=True, slots=True)
class Declined(Notice):
    invitation: Invitation
    recipient: Player


@dataclass(frozen=True, slots=True)
class InvitationEnded(Notice):
    """For the recipient: it has been answered on some screen, or has lapsed."""

    invitation: Invitation


@dataclass(frozen=True, slots=True)
class InvitationLapsed(Notice):
    """For a sender who is still waiting at the table."""

    invitation: Invitation
    recipient: Player


@dataclass(frozen=True, slots=True)
class FriendshipChanged(Notice):
    other: Player
    #: What the other has done. None if the player has done it.
    event: FriendshipEvent | None


@dataclass(frozen=True, slots=True)
class StillThere(Notice):
    """The table is about to start; joining it again before `held_until` keeps the seat."""

    table: Table


@dataclass(frozen=True, slots=True)
class SeatLost(Notice):
    """`StillThere` got no answer."""

    table: Table


@dataclass(frozen=True, slots=True)
class SeatOffered(Notice):
    """Their turn in the queue has come; joining the table before `held_until` takes the seat."""

    table: Table


@dataclass(frozen=True, slots=True)
class QueueLeft(Notice):
    table: Table
    reason: QueueEnd


@dataclass(frozen=True, slots=True)
class Removed(Notice):
    """From a lobby or its queue, by the host or an admin."""

    table: Table


@dataclass(frozen=True, slots=True)
class Said(Notice):
    table: Table
    seat: int
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class Reacted(Notice):
    table: Table
    seat: int
    sender: Player
    reaction: Reaction


@dataclass(frozen=True, slots=True)
class Rated(Notice):
    table_id: int
    variant: Pool
    change: RatingChange


@dataclass(frozen=True, slots=True)
class Sanctioned(Notice):
    """An operator has imposed it or lifted it."""

    sanction: Sanction


class Notices(Watchers[Notice]):
    """The interfaces, which deliver them."""
