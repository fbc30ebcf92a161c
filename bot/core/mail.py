"""What a chat interface has to remember between restarts. To `core` it is all opaque."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Chat:
    """A way to reach one player or one group."""

    id: int
    player_id: int | None = None
    group_id: int | None = None
    #: False until the chat lets us write, and again once it shuts us out.
    open: bool = False


@dataclass(frozen=True, slots=True)
class Screen:
    """One message that shows one table to one chat."""

    table_id: int
    chat_id: int
    message_id: int | None = None
    #: Requests to send it anew. Counted, so that one made during a send is not lost.
    reposts: int = 0
    #: Changes that are not yet drawn, counted likewise. Screens of live tables need none:
    #: they all count as stale after a restart.
    stale: int = 0
    #: A half-made move or an open panel.
    draft: str = ""


@dataclass(frozen=True, slots=True)
class Letter:
    """A one-off message, or a change to one, that waits in the outbox."""

    id: int
    chat_id: int
    body: str


@dataclass(frozen=True, slots=True)
class Incoming:
    """An update as it arrived."""

    id: int
    body: str
