"""The wiring: the only place that knows every part."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import structlog
from aiohttp import web
from filelock import FileLock, Timeout

from bot.core.runtime.clock import Clock, SystemClock
from bot.core.runtime.errors import FatalError
from bot.core.runtime.event_loop import new_event_loop
from bot.core.service import Service
from bot.core.tournaments.schedule import parse_schedule
from bot.core.tournaments.service import Tournaments
from bot.settings import Settings
from bot.storage import open_database
from bot.storage.daily_backups import DailyBackups
from bot.web.server.file_limit import (
    file_limit_warning,
    raise_file_limit,
    within_file_limit,
)
from bot.web.server.health import add_health
from bot.web.server.listener import WEBHOOK_PATH, add_webhook, listening
from bot.web.server.metrics import Metrics, add_metrics, count_stages
from bot.web.server.options import SiteLimits, SiteOptions
from bot.web.site import add_site

if TYPE_CHECKING:
    from bot.chat.interface import ChatInterface

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class App:
    settings: Settings
    service: Service
    tournaments: Tournaments
    #: None without a token.
    chat: "ChatInterface | None"
    #: Where the HTTP server listens.
    url: str

    async def serve(self) -> None:
        """Take updates until cancelled. Raises `FatalError`."""
        if self.chat is None:
            await asyncio.Event().wait()
        elif self.settings.webhook:
            await self.chat.await_posts(f"{self.settings.public_url}{WEBHOOK_PATH}")
        else:
            await self.chat.poll()


@asynccontextmanager
async def open_app(
    settings: Settings,
    *,
    add_sandbox: Callable[[web.Application], None] | None = None,
    clock: Clock | None = None,
    timer: Clock | None = None,
    random: Random | None = None,
) -> AsyncIterator[App]:
    """Start every part, and afterwards stop them in order. Raises `FatalError`.

    Tests give the time of day as `clock`, the one for rates as `timer`, and the shuffles.
    """
    limits = _site_limits()
    async with AsyncExitStack() as stack:
        stack.enter_context(_only_instance(settings.database_path))
        service = Service(
            await stack.enter_async_context(open_database(settings.database_path)),
            clock or SystemClock(),
            turn_seconds=settings.turn_seconds,
            computer_pause=settings.computer_pause,
            workers=settings.workers,
            random=random,
        )
        schedule = parse_schedule(settings.tournaments, settings.tournament_zone)
        tournaments = Tournaments(service, schedule)
        backups = None
        if folder := settings.backup_dir:
            keep = settings.backup_keep
            backups = DailyBackups(settings.database_path, folder, keep, service.clock)
            await stack.enter_async_context(backups.running())
        chat = None
        if settings.token is not None:
            # Imported here, since aiogram takes seconds to load and the web table does without.
            from bot.chat.interface import connect_chat

            connecting = connect_chat(service, tournaments, settings, settings.token, timer)
            chat = await stack.enter_async_context(connecting)
        sandbox = add_sandbox is not None
        site = _site(settings, service, tournaments, chat, backups, limits, sandbox=sandbox)
        if add_sandbox is not None:
            add_sandbox(site)
        # Stopped in the reverse order: whatever makes moves first, their screens last.
        if chat is not None:
            stack.push_async_callback(chat.stop_delivery)
        stack.push_async_callback(service.stop)
        stack.push_async_callback(tournaments.stop)
        if chat is not None:
            stack.push_async_callback(chat.stop_intake)
            await chat.start()
        listener = listening(site, settings.web_host, settings.web_port, limits)
        url = await stack.enter_async_context(listener)
        service.start()
        log.info("started", url=url, bot=chat and chat.username)
        yield App(settings, service, tournaments, chat, url)


def run_until_stopped(main: Coroutine[Any, Any, None]) -> None:
    """SIGTERM, like Ctrl+C, cancels `main` once and lets it finish what is in hand."""

    async def stoppable() -> None:
        loop = asyncio.get_running_loop()
        task = asyncio.create_task(main)
        # Windows has no such handlers; there asyncio itself turns Ctrl+C into a cancellation.
        with suppress(NotImplementedError):
            for number in (signal.SIGTERM, signal.SIGINT):
                loop.add_signal_handler(number, lambda: task.cancelling() or task.cancel())
        with suppress(asyncio.CancelledError):
            await task
        log.info("stopped")

    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(stoppable())


def _site_limits() -> SiteLimits:
    files = raise_file_limit()
    if warning := file_limit_warning(files):
        log.warning(warning)
    return within_file_limit(SiteLimits(), files)


def _site(
    settings: Settings,
    service: Service,
    tournaments: Tournaments,
    chat: "ChatInterface | None",
    backups: DailyBackups | None,
    limits: SiteLimits,
    *,
    sandbox: bool,
) -> web.Application:
    site = web.Application()
    parts = {"intake": chat.intake_works, "delivery": chat.delivery_works} if chat else {}
    add_health(site, service.store, parts)
    token = settings.metrics_token.get_secret_value() if settings.metrics_token else None
    public = settings.public_url is not None or settings.trusted_proxies > 0
    add_metrics(site, _metrics(service, chat, backups), token, public=public)
    if chat is not None and settings.webhook:
        add_webhook(site, chat.webhook_secret, chat.take_posted, lambda: chat.started)
    options = SiteOptions(
        bot_token=settings.token,
        ask_username=(lambda: chat.username) if chat else None,
        public_url=settings.public_url,
        trusted_proxies=settings.trusted_proxies,
        sandbox=sandbox,
        limits=limits,
        is_admin=chat.is_admin if chat else None,
    )
    add_site(site, service, tournaments, options)
    return site


def _metrics(
    service: Service, chat: "ChatInterface | None", backups: DailyBackups | None
) -> Metrics:
    metrics = Metrics()
    metrics.counter("storage_failures", "Failed transactions.", lambda: service.store.failures)
    store, overload = service.store, service.overload
    metrics.counter("transactions", "Transactions that wrote.", lambda: store.counts.transactions)
    metrics.counter("commits", "The commits that they shared.", lambda: store.counts.commits)
    metrics.gauge("storage_delay_seconds", "The next transaction's wait.", lambda: store.delay)
    metrics.counter("games_refused", "New games refused in an overload.", lambda: overload.refusals)
    metrics.gauge("thinking", "Moves and advice with the workers.", lambda: service.workers.load)
    metrics.outcomes("tables", "Tables that have reached each stage.", count_stages(service))
    if chat is not None:
        inbox, queues = chat.inbox, chat.delivery.lanes
        metrics.outcomes("updates", "Updates from Telegram.", inbox.outcomes)
        metrics.outcomes("calls", "Sends, edits and deletions.", queues.outcomes)
        metrics.gauge("updates_waiting", "Updates not yet handled.", lambda: inbox.backlog)
        metrics.gauge("messages_waiting", "Stale screens and unsent messages.", queues.backlog)
    if backups is not None:
        metrics.counter("backup_failures", "Daily backups that failed.", lambda: backups.failures)
        metrics.gauge("backup_day_seconds", "The latest day backed up.", lambda: backups.done_for)
    return metrics


@contextmanager
def _only_instance(database: Path) -> Iterator[None]:
    """The operating system frees the lock however the process ends."""
    # Unlike `Path.resolve`, this leaves a loop of links to the error below.
    lock = FileLock(f"{os.path.realpath(database)}.lock", blocking=False)
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise FatalError(
            f"Another instance is using {database}. Stop it, or set another DATABASE_PATH."
        ) from None
    except OSError as error:
        raise FatalError(f"Cannot open the database {database}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
