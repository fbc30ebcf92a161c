"""What the server sends over the socket."""

from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Literal, TypeAlias

from pydantic import RootModel
from pydantic_core import to_json

from bot.core.notices import (
    Declined,
    FriendshipChanged,
    FriendshipEvent,
    InvitationLapsed,
    QueueLeft,
    Reacted,
    Removed,
    Said,
    SeatLost,
    SeatOffered,
)
from bot.core.social.model import Phrase, Reaction
from bot.core.tournaments.changes import NoticeKind, TournamentNotice
from bot.web.api.me import Me
from bot.web.api.play import ChoiceInfo
from bot.web.schema import Response
from bot.web.server.context import RequestContext
from bot.web.server.errors import ErrorInfo
from bot.web.socket.hub import Notice
from bot.web.socket.move_frame import MoveFrame
from bot.web.socket.table_frame import TableFrame

Send: TypeAlias = Callable[[Response | bytes], Awaitable[None]]


class MeFrame(Me):
    """Sent at the start and at each change. The watched table is never `awaited` in it."""

    type: Literal["me"] = "me"
    revision: str | None = None
    """A new one says that fetched lists, such as the history, may be out of date."""


class ReactionFrame(Response):
    type: Literal["reaction"] = "reaction"
    table: str
    seat: int
    reaction: Reaction


class PhraseFrame(Response):
    type: Literal["phrase"] = "phrase"
    table: str
    seat: int
    phrase: Phrase


class NoticeFrame(Response):
    type: Literal["notice"] = "notice"
    text: str


class GoneFrame(Response):
    """The watched table cannot be shown."""

    type: Literal["gone"] = "gone"
    table: str
    error: ErrorInfo


class ClosingFrame(Response):
    """The server is closing the socket. After `refused-signed-out`, call `session` again."""

    type: Literal["closing"] = "closing"
    error: ErrorInfo


class ReplyFrame(Response):
    type: Literal["reply"] = "reply"
    id: int | None
    """Null only if a malformed message has no readable one."""


class ErrorReply(ReplyFrame):
    error: ErrorInfo


class SelectReply(ReplyFrame):
    version: int
    choice: ChoiceInfo
    fault: str | None
    """Why the last card does not fit."""


class ServerFrame(RootModel[object]):
    root: (
        MeFrame
        | TableFrame
        | MoveFrame
        | ReactionFrame
        | PhraseFrame
        | NoticeFrame
        | GoneFrame
        | ClosingFrame
        | ReplyFrame
        | ErrorReply
        | SelectReply
    )


@lru_cache(maxsize=4096)
def plain_reply(message_id: int) -> bytes:
    """Every socket counts its messages from the start, so the same few come up."""
    return to_json(ReplyFrame(id=message_id))


def notice_frame(
    visit: RequestContext, notice: Notice
) -> ReactionFrame | PhraseFrame | NoticeFrame | None:
    """None for a notice whose effect shows in another frame."""
    match notice:
        case Reacted():
            return ReactionFrame.of(notice, table=notice.table.token)
        case Said():
            return PhraseFrame.of(notice, table=notice.table.token)
        case SeatOffered():
            text = visit.texts("web-queue-offered")
        case QueueLeft():
            text = visit.texts(f"web-queue-left-{notice.reason}")
        case Removed():
            text = visit.texts("web-removed")
        case Declined():
            text = visit.texts("web-declined", name=visit.name_of(notice.recipient))
        case InvitationLapsed():
            text = visit.texts("web-invitation-lapsed", name=visit.name_of(notice.recipient))
        case FriendshipChanged(event=FriendshipEvent.ASKED | FriendshipEvent.ACCEPTED):
            text = visit.texts(f"web-friend-{notice.event}", name=visit.name_of(notice.other))
        case SeatLost():
            text = visit.texts("web-seat-lost")
        case TournamentNotice(about=NoticeKind.REMINDER | NoticeKind.CANCELLED):
            text = visit.texts(f"web-tournament-news-{notice.about}")
        case _:
            return None
    return NoticeFrame(text=text)
