"""The types of single watchers, which `Watchers` now spells out."""

from collections.abc import Awaitable, Callable

from bot.core.notices import Notice
from bot.core.store import Transaction
from bot.core.tables.changes import Change

Watcher = Callable[[Transaction, Change], Awaitable[None]]
NoticeWatcher = Callable[[Transaction, Notice], Awaitable[None]]
