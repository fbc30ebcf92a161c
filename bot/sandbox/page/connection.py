"""One open page: it is sent whatever changes, and its requests are answered."""

import asyncio
import json
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web

from bot.sandbox.model import Json
from bot.sandbox.page.actions import ACTIONS
from bot.sandbox.page.snapshot import chat_view, overview
from bot.sandbox.telegram import Telegram

# A burst of calls from the bot is drawn as one change.
_GATHER_SECONDS = 0.02


class PageConnection:
    def __init__(self, telegram: Telegram, socket: web.WebSocketResponse) -> None:
        self._telegram = telegram
        self._socket = socket
        self._sent: dict[int | None, str] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        self._spawn(self._follow())
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    # A tap waits for the bot's answer, and must not hold up the next tap.
                    self._spawn(self._answer(frame.data))
        finally:
            for task in self._tasks:
                task.cancel()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _follow(self) -> None:
        while True:
            # Waiting only when nothing was sent leaves no gap in which to miss a change.
            if not await self._send_changes():
                await self._telegram.changes.wait()
            await asyncio.sleep(_GATHER_SECONDS)

    async def _send_changes(self) -> bool:
        summary = overview(self._telegram)
        chats = [chat_view(self._telegram, self._telegram.chats[id_]) for id_ in summary["chats"]]
        views = {view.get("id"): json.dumps(view) for view in [summary, *chats]}
        changed = [text for key, text in views.items() if self._sent.get(key) != text]
        self._sent = views
        if changed:
            await self._send(f"[{','.join(changed)}]")
        return bool(changed)

    async def _answer(self, text: str) -> None:
        reply: Json = {"type": "reply"}
        try:
            request = json.loads(text)
            reply["ref"] = request["ref"]
            reply |= await ACTIONS.validate_python(request).run(self._telegram) or {}
        except (LookupError, TypeError, ValueError):
            reply["refused"] = True
        self._telegram.checkpoint()
        # The page may act on a reply at once, so it must know the outcome by then.
        await self._send_changes()
        await self._send(json.dumps([reply]))

    async def _send(self, text: str) -> None:
        with suppress(ConnectionError):
            await self._socket.send_str(text)
