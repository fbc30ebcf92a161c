"""Checks of the way to Telegram and of the bot there. It only reads, and takes no update."""

from collections.abc import AsyncIterator, Iterator
from functools import partial
from urllib.parse import urlsplit

from aiogram.exceptions import TelegramNotFound, TelegramUnauthorizedError
from aiogram.types import User, WebhookInfo

from bot.chat.delivery.faults import CALL_ERRORS
from bot.chat.session import ProxyFailedError, open_bot
from bot.cli.check.finding import WAIT_SECONDS, Finding, Grade
from bot.settings import Settings
from bot.web.server.listener import WEBHOOK_PATH

#: The only ones that Telegram's own servers post to.
WEBHOOK_PORTS = (443, 80, 88, 8443)


async def check_telegram(settings: Settings, token: str) -> AsyncIterator[Finding]:
    api_url, test = settings.telegram_api_url, settings.telegram_test
    async with open_bot(token, api_url, proxy=settings.proxy, test=test) as (bot, _):
        try:
            me = await bot.get_me(WAIT_SECONDS)
            webhook = await bot.get_webhook_info(WAIT_SECONDS)
        except (TelegramUnauthorizedError, TelegramNotFound):
            yield _proxy_works(settings)
            yield _token_refused(test)
            return
        except CALL_ERRORS as error:
            yield _unreachable(settings, error)
            return
    yield _proxy_works(settings)
    where = " in the test environment" if test else ""
    yield Finding(Grade.OK, "Token", f"It is that of @{me.username}{where}.")
    for finding in _check_switches(me, settings.public_url):
        yield finding
    yield _check_webhook(webhook, settings)


def _proxy_works(settings: Settings) -> Finding:
    way = f"through {_host_of(settings.proxy)}" if settings.proxy else "without one"
    return Finding(Grade.OK, "Proxy", f"Telegram answers {way}.")


def _token_refused(test: bool) -> Finding:
    hint = "A bot of the test environment needs TELEGRAM_TEST=on."
    if test:
        hint = "With TELEGRAM_TEST on, only the test environment's BotFather counts."
    text = f"Telegram refuses BOT_TOKEN. Send /token to @BotFather and copy it again. {hint}"
    return Finding(Grade.FAIL, "Token", text)


def _unreachable(settings: Settings, error: Exception) -> Finding:
    """Most errors are only named, since their text can hold the address with the token."""
    cause = error.__cause__ or error
    reason = str(cause) if isinstance(cause, ProxyFailedError) else type(cause).__name__
    if settings.proxy:
        text = f"Telegram does not answer through {_host_of(settings.proxy)} ({reason})."
        return Finding(Grade.FAIL, "Proxy", f"{text} Correct TELEGRAM_PROXY, or start the proxy.")
    cure = "If it is blocked here, set TELEGRAM_PROXY."
    if settings.telegram_api_url:
        cure = "Correct TELEGRAM_API_URL, or start that server."
    return Finding(Grade.FAIL, "Telegram", f"It does not answer ({reason}). {cure}")


def _check_switches(me: User, public_url: str | None) -> Iterator[Finding]:
    app = f"/mybots, then Bot Settings, Configure Mini App, and {public_url or 'PUBLIC_URL'}"
    for item, is_on, loss, cure in (
        ("Groups", me.can_join_groups, "no group can add the bot", "/setjoingroups"),
        ("Inline mode", me.supports_inline_queries, "Share sends only a link", "/setinline"),
        ("Mini App", me.has_main_web_app, "groups reach it only via a private chat", app),
    ):
        if is_on:
            yield Finding(Grade.OK, item, "On.")
        else:
            text = f"Off, so {loss}. Send @BotFather {cure}; then restart the bot."
            yield Finding(Grade.WARN, item, text)


def _check_webhook(info: WebhookInfo, settings: Settings) -> Finding:
    found, url = partial(Finding, item="Webhook"), f"{settings.public_url}{WEBHOOK_PATH}"
    from_telegram = settings.webhook and not settings.telegram_api_url
    if from_telegram and (urlsplit(url).port or 443) not in WEBHOOK_PORTS:
        text = "Telegram posts only to ports 443, 80, 88 and 8443. Change PUBLIC_URL."
        return found(Grade.FAIL, text=text)
    if info.url and not (settings.webhook and info.url == url):
        text = f"Updates go to {_host_of(info.url)} now, and a start takes them away from there."
        return found(Grade.WARN, text=f"{text} If another program uses this token, make a new bot.")
    if not settings.webhook:
        return found(Grade.OK, text="None is needed, since the bot polls.")
    if not info.url:
        return found(Grade.OK, text="Not set yet; the bot sets it at its start.")
    # The last error stays after it has been cured, so it counts only while updates wait.
    if info.last_error_message and info.pending_update_count:
        text = f"Telegram cannot post to {url} ({info.last_error_message})."
        return found(Grade.WARN, text=f"{text} Make PUBLIC_URL reach the bot, or set WEBHOOK=off.")
    return found(Grade.OK, text=f"Telegram posts to {url}.")


def _host_of(url: str) -> str:
    """A password or a path can be a secret."""
    return urlsplit(url).netloc.rpartition("@")[2]
