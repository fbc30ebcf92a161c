"""Real parts that cost more to make than a test does to run, so each process makes them once."""

import asyncio
import gc
import ssl
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace

from cachetools import Cache

from bot.settings import Settings
from bot.storage import open_database
from bot.web.server import files

_kept = SimpleNamespace(empty_database=None, idle_pool=None, response_types=set())

files.web_texts = cache(files.web_texts)


async def create_database(path):
    """Unless it exists. The migrations run once, and later databases are copies."""
    if await asyncio.to_thread(path.exists):
        return
    if _kept.empty_database is None:
        async with open_database(path):
            pass
        _kept.empty_database = await asyncio.to_thread(path.read_bytes)
    else:
        await asyncio.to_thread(path.write_bytes, _kept.empty_database)


@cache
def settings_with(**given):
    """Every setting is filled in, so none comes from the developer's environment."""
    return Settings(**{name: one.default for name, one in Settings.model_fields.items()} | given)


@contextmanager
def shared_workers(workers):
    """Hands the worker process on from one service to the next. Jobs leave nothing in it."""
    if workers._pool is None:
        workers._pool, _kept.idle_pool = _kept.idle_pool, None
    try:
        yield
    finally:
        if _kept.idle_pool is None:
            workers._pool, _kept.idle_pool = None, workers._pool


def close_sessions_at_once():
    """aiogram waits a quarter of a second for TLS connections, and the tests have none."""
    from aiogram.client.session import aiohttp as session

    session.asyncio = SimpleNamespace(sleep=lambda _: asyncio.sleep(0), TimeoutError=TimeoutError)


def reuse_aiogram_parts():
    """Call before each start of the chat."""
    for remembered in _share_routers_and_certificates():
        remembered.clear()
    from aiogram.methods.base import Response

    # Pydantic holds these weakly, and would build them again after every collection.
    _kept.response_types.update(Response.__subclasses__())


@cache
def _share_routers_and_certificates():
    """Returns the caches in which the routers remember things, such as who has been warned."""
    # Imported here, since aiogram takes seconds to load and many tests do without.
    from aiogram.client.session import aiohttp as session

    from bot.chat import interface

    session.ssl = SimpleNamespace(create_default_context=cache(ssl.create_default_context))
    close_sessions_at_once()
    interface.make_dispatcher = cache(interface.make_dispatcher)
    # After this, `get_objects` lists only what the routers make.
    gc.freeze()
    interface.make_dispatcher()
    return [one for one in gc.get_objects() if issubclass(type(one), Cache)]
