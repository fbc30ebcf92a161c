"""One socket: it answers the client's messages, and keeps what the client shows up to date."""

import asyncio
import socket
import sys
from collections import deque
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic_core import to_json

from bot.core.runtime.errors import RefusedError, StorageError
from bot.core.runtime.rate_limits import Bucket
from bot.i18n import DEFAULT_LANGUAGE, texts
from bot.web.schema import Response
from bot.web.server.context import RequestContext, WebServices
from bot.web.server.errors import failure_of, parse
from bot.web.socket.feeds import TableFeed
from bot.web.socket.frames import ClosingFrame, ErrorReply, SelectReply, notice_frame, plain_reply
from bot.web.socket.hub import Feed, Notice, news_topic, player_topic
from bot.web.socket.me_feed import MeFeed
from bot.web.socket.messages import MESSAGES, Hello, Message, Ping, Watch, answer_at_table, id_of
from bot.web.socket.writer import SocketWriter

HEARTBEAT_SECONDS = 30
RETRY_SECONDS = 1
CLOSING_SECONDS = 1
#: Left alone, the system would queue megabytes of old frames for a client that has stalled.
BUFFERED_BYTES = 16 * 1024


class Connection:
    """Frames converge: while one is being sent, any number of changes make one more."""

    def __init__(self, site: WebServices, request: web.Request) -> None:
        self._site = site
        self._request, self._transport = request, request.transport
        self._limits = site.options.limits
        self._socket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=self._limits.message_bytes,
            compress=False,
            # Pings count towards the rate like any other message.
            autoping=False,
            # Waiting for a slow client is left to the writer, which gives up in the end.
            writer_limit=sys.maxsize,
        )
        self._writer = SocketWriter(request, self._socket, self._limits.send_seconds)
        rate = self._limits.messages_of_a_socket
        self._bucket = Bucket(rate.per_second, rate.burst)
        #: As last checked; None until the client has said who it is.
        self._visit: RequestContext | None = None
        self._wake = asyncio.Event()
        self._answering = False
        self._visible = False
        self._me = MeFeed(site.hub, self._wake.set)
        self._news = Feed(site.hub, self._wake.set)
        self._table = TableFeed(site, self._wake.set, self._writer.keeps_up, self._writer)

    async def serve(self) -> web.WebSocketResponse:
        await self._socket.prepare(self._request)
        transport = self._transport
        try:
            if transport and not transport.is_closing():
                transport.set_write_buffer_limits(0)
                with suppress(OSError):
                    raw = transport.get_extra_info("socket")
                    raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, BUFFERED_BYTES)
            # In a task of its own, so that no message resumes the middlewares above as well.
            await asyncio.create_task(self._answer_until_closed(await self._authenticate()))
        except ConnectionError:
            pass
        except Exception as error:
            await self._refuse(error)
        finally:
            self._me.follow()
            self._news.follow()
            self._table.stop()
            # Closing would wait for ever to hand a stalled client its last bytes.
            if transport and transport.get_write_buffer_size():
                transport.abort()
        return self._socket

    async def close(self, code: int = WSCloseCode.GOING_AWAY) -> None:
        self._writer.flush()
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._socket.close(code=code, drain=False)

    async def _authenticate(self) -> RequestContext:
        try:
            async with asyncio.timeout(self._limits.greeting_seconds):
                text = await self._receive()
        except TimeoutError:
            raise RefusedError("too-slow") from None
        hello = parse(Hello.model_validate_json, text)
        self._table.takes_moves = hello.moves
        self._visit = await self._site.visit(hello.token)
        return self._visit

    async def _answer_until_closed(self, visit: RequestContext) -> None:
        site, player_id = self._site, visit.player.id
        with site.gate.player_sockets.hold(player_id), site.hub.inbox(player_id) as inbox:
            self._me.follow(player_topic(player_id))
            self._news.follow(news_topic(player_id))
            pushing = asyncio.create_task(self._push(visit, inbox))
            try:
                while True:
                    await self._respond(visit, await self._receive())
            finally:
                self._set_visible(player_id, visible=False)
                pushing.cancel()
                await asyncio.wait([pushing])

    def _set_visible(self, player_id: int, *, visible: bool) -> None:
        if visible != self._visible:
            activity, self._visible = self._site.service.activity, visible
            (activity.show_page if visible else activity.hide_page)(player_id)

    async def _respond(self, visit: RequestContext, text: str | bytes) -> None:
        self._answering = True
        reply = await self._reply(await self._check_session(visit), text)
        if self._table.stale:
            # A client that has its reply may count on having the new table.
            await asyncio.sleep(0)
        self._answering = False
        if not self._writer.offer(reply):
            await self._send(reply)

    async def _check_session(self, visit: RequestContext) -> RequestContext:
        """A socket is one player's. It ends with its session, or when the player is merged."""
        self._visit = await (self._visit or visit).again()
        return self._visit

    async def _receive(self) -> str | bytes:
        while True:
            message = await self._socket.receive()
            if not self._bucket.take(self._site.steady.now()):
                raise RefusedError("too-fast")
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                data: str | bytes = message.data
                return data
            if message.type is WSMsgType.PING:
                await self._socket.pong(message.data)
                await self._writer.drain()
            elif message.type is not WSMsgType.PONG:
                raise ConnectionResetError

    async def _reply(self, visit: RequestContext, text: str | bytes) -> bytes:
        try:
            message = parse(MESSAGES.validate_json, text)
        except RefusedError as error:
            return to_json(ErrorReply(id=id_of(text), error=failure_of(error, visit.texts)))
        try:
            reply = await self._answer(visit, message)
        except Exception as error:
            return to_json(ErrorReply(id=message.id, error=failure_of(error, visit.texts)))
        return to_json(reply) if reply else plain_reply(message.id)

    async def _answer(self, visit: RequestContext, message: Message) -> SelectReply | None:
        if isinstance(message, Watch):
            self._set_visible(visit.player.id, visible=message.visible)
        match message:
            case Ping():
                await self._table.still_here(visit)
            case Watch(table=token) if token:
                self._table.watch(visit.player.id, await visit.table(token), message.visible)
                self._me.show(token)
                await visit.renew()
                with suppress(StorageError):
                    await self._table.still_here(visit, urgent=True)
            case Watch():
                self._table.stop()
                self._me.show(None)
            case _:
                table = await self._table.find(visit, message.table)
                self._table.go_last()
                return await answer_at_table(visit, table, message)
        return None

    async def _push(self, visit: RequestContext, inbox: deque[Notice]) -> None:
        try:
            while True:
                await self._wake.wait()
                if self._answering:
                    # Whoever made the move is told last, as in an audience.
                    await asyncio.sleep(0)
                self._wake.clear()
                try:
                    await self._send_stale(await self._check_session(visit), inbox)
                except StorageError:
                    await asyncio.sleep(RETRY_SECONDS)
                    self._me.touch()
                    self._table.touch()
        except ConnectionError:
            pass
        except Exception as error:
            await self._refuse(error)

    async def _send_stale(self, visit: RequestContext, inbox: deque[Notice]) -> None:
        await self._table.send_if_stale(visit, self._send)
        while inbox:
            if frame := notice_frame(visit, inbox.popleft()):
                await self._send(frame)
        await self._me.send_if_stale(visit, self._send)

    async def _send(self, frame: Response | bytes) -> None:
        await self._writer.send(frame if isinstance(frame, bytes) else to_json(frame))

    async def _refuse(self, error: Exception) -> None:
        language = self._visit.texts if self._visit else texts(DEFAULT_LANGUAGE)
        with suppress(ConnectionError):
            await self._send(ClosingFrame(error=failure_of(error, language)))
        await self.close(WSCloseCode.POLICY_VIOLATION)
