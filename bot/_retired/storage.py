"""A transaction with a commit of its own."""

import aiosqlite

from bot.storage import commits
from bot.storage.access import Cache


class WriteAccess(commits.WriteAccess):
    def __init__(self, connection: aiosqlite.Connection, cache: Cache, durable: bool) -> None:
        super().__init__(commits.CommitGroup(connection, cache), durable)

    async def commit(self) -> None:
        self.finish()
        await self._group.commit()
        if self.error:
            raise self.error

    async def rollback(self) -> None:
        await self._group.roll_back()
