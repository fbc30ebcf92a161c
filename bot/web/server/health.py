"""`/healthz`: 200 while every part works, else 503 with the parts that are stuck."""

import asyncio
import math
import time
from collections.abc import Callable, Mapping

from aiohttp import web

from bot.core.runtime.errors import StorageError
from bot.core.store import Store

PROBE_SECONDS = 4
#: Anyone may ask, and a probe is a write, so its answer is reused.
PROBE_GAP = 1


def add_health(app: web.Application, store: Store, parts: Mapping[str, Callable[[], bool]]) -> None:
    """Each of `parts` says whether it works."""
    probe = _Probe(store)

    async def health(_: web.Request) -> web.Response:
        works = {"database": await probe.works()} | {name: ask() for name, ask in parts.items()}
        states = {name: "ok" if ok else "stuck" for name, ok in works.items()}
        return web.json_response(states, status=200 if all(works.values()) else 503)

    app.router.add_get("/healthz", health)


class _Probe:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last: asyncio.Task[bool] | None = None
        self._ended_at = -math.inf

    async def works(self) -> bool:
        rested = time.monotonic() - self._ended_at > PROBE_GAP
        if self._last is None or (self._last.done() and rested):
            self._last = asyncio.create_task(self._write())
        probe = self._last
        await asyncio.wait([probe], timeout=PROBE_SECONDS)
        return probe.done() and probe.result()

    async def _write(self) -> bool:
        try:
            await self._store.probe()
        except StorageError:
            return False
        finally:
            self._ended_at = time.monotonic()
        return True
