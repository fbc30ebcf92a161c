"""Telling other features and the interfaces of what has happened."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.core.store import Transaction

T = TypeVar("T")


class Watchers(list[Callable[[Transaction, T], Awaitable[None]]]):
    """Each runs inside the transaction of the cause, and acts outside it through `after_commit`."""

    def watch(self, watcher: Callable[[Transaction, T], Awaitable[None]]) -> None:
        self.append(watcher)

    async def tell(self, tx: Transaction, notice: T) -> None:
        for watcher in self:
            await watcher(tx, notice)
