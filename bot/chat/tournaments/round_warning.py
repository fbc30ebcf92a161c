"""The chat's warning of a tournament's round. Asking a second time gets past it."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.types import TelegramObject
from cachetools import LRUCache

from bot.chat.ui.context import UpdateContext
from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.round_warning import RoundDueError, warning_of_rounds

#: A repeat that comes sooner is a double tap, made before the warning was read.
READING_SECONDS = 1
WARNING_HOLDS_SECONDS = MINUTE


class RoundWarning:
    """A middleware."""

    def __init__(self) -> None:
        #: By player id.
        self._warned_at: LRUCache[int, float] = LRUCache(10_000)

    async def __call__(
        self,
        handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
        event: TelegramObject,
        data: dict[str, Any],
    ) -> Any:
        visit: UpdateContext = data["visit"]
        player_id, now = visit.player_id, visit.service.clock.now()
        if player_id is None or self._has_read(player_id, now):
            return await handler(event, data)
        try:
            async with warning_of_rounds(visit.tx, player_id, now):
                return await handler(event, data)
        except RoundDueError:
            self._warned_at[player_id] = now
            raise RefusedError("round-due-repeat", by="tap" if visit.is_tap else "text") from None

    def _has_read(self, player_id: int, now: float) -> bool:
        warned_at = self._warned_at.get(player_id)
        return warned_at is not None and READING_SECONDS <= now - warned_at < WARNING_HOLDS_SECONDS
