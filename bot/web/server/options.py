"""What the operator decides about the site, and its limits."""

# A `Rate` is frozen, so sharing a default is safe.
# ruff: noqa: RUF009

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.core.runtime.clock import DAY
from bot.core.runtime.rate_limits import Rate


@dataclass(frozen=True, slots=True)
class SiteLimits:
    request_bytes: int = 16 * 1024
    message_bytes: int = 2 * 1024
    #: Telegram's apps cache the launch data, so it can be hours old when a page opens.
    init_data_seconds: float = DAY
    #: For a request's body to arrive, and for a new socket to say who it is.
    greeting_seconds: float = 10
    #: A socket that takes no data for this long is dropped.
    send_seconds: float = 20
    #: How long a guest whose turn has come may be away before their clock starts without them.
    absence_seconds: float = 5
    #: A low limit on open files lowers this, `connections` and `backlog`: see `file_limit.py`.
    sockets: int = 20_000
    # Many people can share the address of a mobile network or a school.
    sockets_of_an_address: int = 100
    sockets_of_a_player: int = 8
    requests_of_an_address: Rate = Rate(50, 300)
    requests_of_a_player: Rate = Rate(5, 60)
    #: Hints, replays, reviews and exports.
    costly_requests_of_a_player: Rate = Rate(0.5, 20)
    messages_of_a_socket: Rate = Rate(15, 60)
    guests_of_an_address: Rate = Rate(1 / 60, 30)
    guests: Rate = Rate(5, 1000)
    #: Of every kind: sockets, requests, and those that are silent.
    connections: int = 25_000
    #: Connections that the system holds until the process accepts them.
    backlog: int = 128
    #: For a whole request to arrive, from the connection's opening or the request's first byte.
    request_seconds: float = 20
    #: Between requests. Caddy keeps a spare connection for two minutes, and has to let go first.
    idle_seconds: float = 150


@dataclass(frozen=True, slots=True)
class SiteOptions:
    bot_token: str | None = field(default=None, repr=False)
    bot_username: str | None = None
    public_url: str | None = None
    #: How many reverse proxies stand in front, each adding to `X-Forwarded-For`.
    trusted_proxies: int = 0
    sandbox: bool = False
    limits: SiteLimits = SiteLimits()
    #: Asks Telegram whether a user is an admin of a chat, given the chat's id and the user's.
    is_admin: Callable[[int, int], Awaitable[bool]] | None = None
    #: Stands in for `bot_username` when Telegram may tell it only after the start.
    ask_username: Callable[[], str] | None = None

    @property
    def bot(self) -> str | None:
        """The bot's username, if it is known by now."""
        return (self.ask_username and self.ask_username()) or self.bot_username
