"""Who may come in, and how often: origins, addresses, rates and the count of sockets."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address

from aiohttp import web
from yarl import URL

from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.rate_limits import RateLimiter
from bot.web.server.options import SiteOptions


class Quota:
    """How many of something each key may hold at once."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._held: Counter[Hashable] = Counter()

    @contextmanager
    def hold(self, key: Hashable = None) -> Iterator[None]:
        if self._held[key] >= self._most:
            raise RefusedError("too-many-sockets")
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


class RequestLimits:
    def __init__(self, options: SiteOptions, clock: Clock) -> None:
        limits = options.limits
        self._options = options
        self._address_requests = RateLimiter(limits.requests_of_an_address, clock)
        self._address_guests = RateLimiter(limits.guests_of_an_address, clock, "too-many-guests")
        self._guests = RateLimiter(limits.guests, clock, "too-many-guests")
        self.player_requests = RateLimiter(limits.requests_of_a_player, clock)
        self.costly_requests = RateLimiter(limits.costly_requests_of_a_player, clock)
        self.sockets = Quota(limits.sockets)
        self.address_sockets = Quota(limits.sockets_of_an_address)
        self.player_sockets = Quota(limits.sockets_of_a_player)

    def admit(self, request: web.Request, also_from: str | None = None) -> None:
        """Refuses another site's page, and an address that asks too often."""
        if not self._is_own_origin(request) and request.headers["Origin"] != also_from:
            raise RefusedError("foreign-origin")
        self._address_requests.spend(self.address(request))

    def admit_guest(self, request: web.Request) -> None:
        # In this order, so that one address cannot use up everyone's allowance.
        self._address_guests.spend(self.address(request))
        self._guests.spend()

    def address(self, request: web.Request) -> str:
        """The client as the outermost trusted proxy saw it; what stands before that is hearsay."""
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        proxies = self._options.trusted_proxies
        forwarded = _network_of(hops[-proxies]) if 0 < proxies <= len(hops) else None
        return forwarded or _network_of(request.remote or "") or "unknown"

    def _is_own_origin(self, request: web.Request) -> bool:
        # Browsers always name the origin of a POST or a socket; scripts have none.
        origin = request.headers.get("Origin")
        own = [f"http://{request.host}", f"https://{request.host}"]
        if self._options.public_url:
            own.append(str(URL(self._options.public_url).origin()))
        return origin is None or origin.lower() in map(str.lower, own)


def _network_of(text: str) -> str | None:
    """An IPv6 subscriber has a whole /64, so that counts as one address."""
    text = text.strip()
    # Some proxies add the client's port.
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
