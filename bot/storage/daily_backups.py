"""One backup for each day in UTC. The folder is the only record, so a restart changes nothing."""

import asyncio
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

import structlog

from bot.core.runtime.clock import DAY, MINUTE, Clock
from bot.storage.backup import copy_database

log = structlog.get_logger()

#: How often the date is looked at, and so how soon a backup that failed is tried again.
LOOK_SECONDS = 10 * MINUTE


class DailyBackups:
    def __init__(self, database: Path, folder: Path, keep: int, clock: Clock) -> None:
        self.failures = 0
        #: The start of the latest day that is known to have its backup.
        self.done_for = 0.0
        self._database = database
        self._folder = folder
        self._keep = keep
        self._clock = clock
        self._prefix = f"{database.stem}-daily-"

    def files(self) -> list[Path]:
        """Ours alone, the oldest first. Raises `OSError`."""
        own = re.compile(re.escape(self._prefix) + r"[0-9]{4}-[0-9]{2}-[0-9]{2}\.db")
        entries = self._folder.iterdir() if self._folder.exists() else ()
        return sorted(file for file in entries if own.fullmatch(file.name) and file.is_file())

    def file_of(self, time: float) -> Path:
        return self._folder / f"{self._prefix}{datetime.fromtimestamp(time, UTC):%Y-%m-%d}.db"

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """A copy cannot be interrupted, so leaving waits for one that is under way."""
        stop = asyncio.Event()

        async def run() -> None:
            while not stop.is_set():
                looked_at = self._clock.now()
                await self.run_due()
                await self._clock.wait(max(0, looked_at + LOOK_SECONDS - self._clock.now()), stop)

        task = asyncio.create_task(run())
        try:
            yield
        finally:
            stop.set()
            await task

    async def run_due(self) -> None:
        today = self._clock.now() // DAY * DAY
        if today == self.done_for:
            return
        try:
            # All of it in a thread, since on a slow disk even a rename would hold up the moves.
            await asyncio.to_thread(self._back_up, self.file_of(today))
        except Exception as error:
            # Whatever it was, tomorrow's backup must still be tried.
            self.failures += 1
            log.error("the daily backup failed; see BACKUP_DIR", reason=str(error))
        else:
            self.done_for = today

    def _back_up(self, file: Path) -> None:
        drafts = f".{self._prefix}draft-"
        if not file.is_file():
            self._folder.mkdir(parents=True, exist_ok=True)
            # A process that was killed in mid-copy has left its draft.
            for entry in self._folder.iterdir():
                if entry.name.startswith(drafts):
                    shutil.rmtree(entry, ignore_errors=True)
            asyncio.run(copy_database(self._database, file, draft_prefix=drafts))
            log.info("backup written", file=str(file))
        # A clock that was once ahead leaves later dates, which must not push today's out.
        for old in [one for one in self.files() if one <= file][: -self._keep]:
            old.unlink(missing_ok=True)
