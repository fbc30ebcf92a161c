"""Work in the background: tasks on the event loop, and processes for what would hold it up."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

import structlog

log = structlog.get_logger()

T = TypeVar("T")

#: Far above any budget of work; a worker that takes longer has hung.
HUNG_SECONDS = 30


class WorkerError(Exception):
    """The worker died or hung. The next call gets a new one."""


class Workers:
    def __init__(self, count: int) -> None:
        self.count = count
        #: Calls that are running or waiting for a worker.
        self.load = 0
        self._free = asyncio.Semaphore(count)
        self._pool: ProcessPoolExecutor | None = None

    @property
    def busy(self) -> bool:
        """Whether a new call would wait behind several others."""
        return self.load >= 3 * self.count

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        self.load += 1
        try:
            async with self._free:
                return await self._run(work, *arguments)
        finally:
            self.load -= 1

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            # Before Python 3.14 the executor has no public way to end a busy worker.
            processes = list((pool._processes or {}).values())
            pool.shutdown(wait=False, cancel_futures=True)
            for process in processes:
                process.kill()

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        if self._pool is None:
            # A fork would copy the database's threads and the instance lock.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self.count, context, initializer=_prepare_worker)
        pool = self._pool
        try:
            async with asyncio.timeout(HUNG_SECONDS):
                return await asyncio.wrap_future(pool.submit(work, *arguments))
        except (BrokenProcessPool, OSError) as error:
            log.warning("worker lost", reason=type(error).__name__)
            if self._pool is pool:
                self.close()
            raise WorkerError from error


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    # After a kill -9 nobody is left to stop the workers.
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)

    async def finish(self, seconds: float = 0) -> None:
        """Give the tasks, and those that they spawn, this long to end; then cancel them."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._running:
                    await asyncio.wait(self._running)
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("task failed", exc_info=error)
