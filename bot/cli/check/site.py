"""Checks of the web table's port, of its room for pages and of its public address."""

import errno
from functools import partial

from aiohttp import (
    ClientConnectorDNSError,
    ClientError,
    ClientSession,
    ClientSSLError,
    ClientTimeout,
    web,
)
from yarl import URL

from bot.cli.check.finding import WAIT_SECONDS, Finding, Grade
from bot.core.runtime.errors import FatalError
from bot.settings import Settings
from bot.web.server.file_limit import file_limit_warning, raise_file_limit, within_file_limit
from bot.web.server.listener import listening
from bot.web.server.options import SiteLimits

_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def check_port(settings: Settings) -> Finding:
    found, host, port = partial(Finding, item="Port"), settings.web_host, settings.web_port
    try:
        async with listening(web.Application(), host, port):
            return found(Grade.OK, text=f"{host}:{port} is free.")
    except FatalError as error:
        if getattr(error.__context__, "errno", None) == errno.EADDRINUSE:
            url = URL.build(scheme="http", host=_LOOPBACK_FOR.get(host, host), port=port)
            if await _why_not_ours(str(url)) is None:
                return found(Grade.OK, text=f"A bot is running at {host}:{port}.")
        return found(Grade.FAIL, text=str(error))


def check_file_limit() -> Finding:
    """The limit that a bot would have if it were started from here."""
    found, files = partial(Finding, item="Open files"), raise_file_limit()
    if warning := file_limit_warning(files):
        return found(Grade.WARN, text=warning)
    pages = within_file_limit(SiteLimits(), files).sockets
    return found(Grade.OK, text=f"A limit of {files:,} leaves room for {pages:,} open pages.")


async def check_public_url(settings: Settings) -> Finding:
    found, url = partial(Finding, item="PUBLIC_URL"), settings.public_url
    if url is None:
        return found(Grade.WARN, text="Not set, so there is no Mini App. Give an HTTPS address.")
    if reason := await _why_not_ours(url):
        return found(Grade.WARN, text=f"{url} {reason}")
    if url.startswith("https:") and not settings.trusted_proxies:
        text = "but all visitors share one address's limits. Set TRUSTED_PROXIES=1."
        return found(Grade.WARN, text=f"{url} leads to the web table, {text}")
    return found(Grade.OK, text=f"{url} leads to the web table.")


async def _why_not_ours(url: str) -> str | None:
    """It does not ask `/healthz`, which writes to the database."""
    point = "Point the reverse proxy at WEB_HOST and WEB_PORT"
    try:
        async with (
            ClientSession(timeout=ClientTimeout(WAIT_SECONDS)) as http,
            http.get(f"{url}/api/openapi.json", allow_redirects=False) as response,
        ):
            if response.status != 200:
                return f"answers {response.status}. {point}, and start the bot."
            if (await response.json(content_type=None))["info"]["title"] == "Durak":
                return None
    except ClientConnectorDNSError:
        return "is not in DNS. Give the domain an A record with this server's address."
    except ClientSSLError:
        return "has no valid certificate. The reverse proxy's log says why."
    except (ClientError, TimeoutError):
        return "does not answer. Start the reverse proxy, and open ports 80 and 443."
    except (ValueError, LookupError, TypeError):
        pass
    return f"leads to another site. {point}."
