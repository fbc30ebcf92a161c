"""The way to the Bot API: which server, which of its environments, and through which proxy."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiohttp import ClientConnectionError
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError

#: Calls that hang must leave enough connections for the other chats.
CONNECTIONS = 300


class ProxyFailedError(ClientConnectionError):
    """The proxy cannot be reached, refuses the password, or does not get through."""


class _ProxyConnector(ProxyConnector):
    async def connect(self, *args: Any, **kwargs: Any) -> Connection:
        """The library's errors are not aiohttp's, so nobody would take them for network faults."""
        try:
            return await super().connect(*args, **kwargs)
        except (
            ProxyError,
            ProxyConnectionError,
            ProxyTimeoutError,
            asyncio.IncompleteReadError,
        ) as error:
            raise ProxyFailedError(str(error)) from None


class _Session(AiohttpSession):
    def use_proxy(self, proxy: str) -> None:
        # With a proxy, aiogram forgets its certificates and its limit on connections.
        direct = self._connector_init
        self.proxy = proxy
        self._connector_type, self._connector_init = _ProxyConnector, direct | self._connector_init


@asynccontextmanager
async def open_bot(
    token: str, api_url: str | None, *, proxy: str | None = None, test: bool = False
) -> AsyncIterator[tuple[Bot, AiohttpSession]]:
    """Every call goes through this session, raw ones too. `test` is Telegram's test environment."""
    api = TelegramAPIServer.from_base(api_url) if api_url else PRODUCTION
    if test:
        api = replace(
            api,
            base=api.base.replace("{method}", "test/{method}"),
            file=api.file.replace("{path}", "test/{path}"),
        )
    session = _Session(api=api, limit=CONNECTIONS)
    if proxy:
        session.use_proxy(proxy)
    defaults = DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True)
    try:
        yield Bot(token, session, defaults), session
    finally:
        await session.close()
