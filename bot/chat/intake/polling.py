"""Long polling. aiogram's own loop confirms updates before they are handled, and one update that
it cannot parse stops it for good; so this one fetches raw JSON."""

import json
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

import structlog
from aiogram.client.session.aiohttp import AiohttpSession
from aiohttp import ClientError, ClientTimeout

from bot.chat.intake.origin import KINDS
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import FatalError

log = structlog.get_logger()

POLL_SECONDS = 25
LONGEST_PAUSE = 5
#: Two pollers end each other's polls in turn. The one that has only just started stops.
JUST_STARTED_SECONDS = 3
#: One that has polled this long undisturbed was there first, and never gives way.
ESTABLISHED_SECONDS = 10
#: Telegram holds back for 3 s a conflict that follows another, so the newer one may hear late.
CONFLICTS_IN_THE_FIRST_MINUTE = 2

WRONG_TOKEN = "Telegram does not accept BOT_TOKEN. Copy it again from @BotFather."
SECOND_INSTANCE = (
    "Another instance is taking this bot's updates. Stop it, or give this one its own BOT_TOKEN."
)


class Polling:
    def __init__(
        self,
        session: AiohttpSession,
        token: str,
        take: Callable[[list[object]], Awaitable[None]],
        hearing: Callable[[bool], None],
        clock: Clock,
    ) -> None:
        self._session = session
        self._url = session.api.api_url(token, "getUpdates")
        self._take = take
        self._on_connection = hearing
        self._clock = clock
        self._started_at = self._heard_at = clock.now()
        self._conflicts = 0
        self._calm_since = self._started_at
        self._established = False

    def silent_for(self) -> float:
        """For how long the next answer to a poll is overdue."""
        return max(0, self._clock.now() - self._heard_at - POLL_SECONDS)

    def quiet_for(self) -> float:
        """For how long no poll has been answered, as is usual while nobody plays."""
        return self._clock.now() - self._heard_at

    async def run(self, remove_webhook: Callable[[], Awaitable[object]] | None = None) -> None:
        """Ends only with a `FatalError`."""
        self._started_at = self._calm_since = self._heard_at = self._clock.now()
        offset, failures = None, 0
        while True:
            # After a failure, a short poll shows at once that Telegram is back.
            status, answer = await self._poll(offset, 0 if failures else POLL_SECONDS)
            if status == HTTPStatus.OK and isinstance(updates := answer.get("result"), list):
                if updates:
                    await self._take(updates)
                self._heard_at, failures = self._clock.now(), 0
                self._on_connection(True)
                # An offset is used once: after an idle week the ids start anywhere.
                offset = _next_offset(updates)
                continue
            self._stop_if_hopeless(status, answer)
            log.warning("poll failed", status=status)
            self._on_connection(False)
            if remove_webhook and status == HTTPStatus.CONFLICT and _is_about_a_webhook(answer):
                await remove_webhook()
            await self._clock.wait(_pause(answer, failures))
            failures += 1

    async def _poll(self, offset: int | None, seconds: int) -> tuple[int, dict[str, Any]]:
        """The status is 0 if there was no readable answer."""
        form = {"timeout": str(seconds), "allowed_updates": json.dumps(KINDS)}
        if offset is not None:
            form["offset"] = str(offset)
        client = await self._session.create_session()
        limit = ClientTimeout(total=seconds + 10)
        try:
            async with client.post(self._url, data=form, timeout=limit) as response:
                answer = json.loads(await response.read())
        except (ClientError, TimeoutError, ValueError):
            return 0, {}
        return (response.status, answer) if isinstance(answer, dict) else (0, {})

    def _stop_if_hopeless(self, status: int, answer: dict[str, Any]) -> None:
        if status == HTTPStatus.UNAUTHORIZED:
            raise FatalError(WRONG_TOKEN)
        if status != HTTPStatus.CONFLICT:
            return
        now = self._clock.now()
        self._established |= now - self._calm_since >= ESTABLISHED_SECONDS
        self._conflicts, self._calm_since = self._conflicts + 1, now
        repeated = self._conflicts >= CONFLICTS_IN_THE_FIRST_MINUTE
        if self._established:
            log.error("another instance is asking for this bot's updates")
        elif (
            repeated or _is_about_a_webhook(answer) or now - self._started_at < JUST_STARTED_SECONDS
        ):
            raise FatalError(SECOND_INSTANCE)


def _is_about_a_webhook(answer: dict[str, Any]) -> bool:
    return "webhook" in str(answer.get("description")).lower()


def _next_offset(updates: list[object]) -> int | None:
    ids = (update.get("update_id") for update in updates if isinstance(update, dict))
    return max((number + 1 for number in ids if isinstance(number, int)), default=None)


def _pause(answer: dict[str, Any], failures: int) -> float:
    parameters = answer.get("parameters")
    asked = parameters.get("retry_after") if isinstance(parameters, dict) else None
    return asked if isinstance(asked, int) else min(LONGEST_PAUSE, 0.1 * 2.0 ** min(failures, 10))
