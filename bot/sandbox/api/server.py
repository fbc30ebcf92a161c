"""The HTTP server: checks the token, applies faults, runs the method and records the call."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from aiohttp import web

from bot.sandbox.api import answers, chats, ephemeral, identity, messages, updates
from bot.sandbox.api.params import Params, read_params
from bot.sandbox.errors import ApiError
from bot.sandbox.model import Call
from bot.sandbox.telegram import Telegram

METHODS: dict[str, Callable[[Telegram, Params], Any]] = {
    "getMe": identity.get_me,
    "getUpdates": updates.get_updates,
    "setWebhook": updates.set_webhook,
    "deleteWebhook": updates.delete_webhook,
    "getWebhookInfo": updates.get_webhook_info,
    "sendMessage": messages.send_message,
    "sendDocument": messages.send_document,
    "sendPhoto": messages.send_photo,
    "editMessageText": messages.edit_message_text,
    "editMessageReplyMarkup": messages.edit_message_reply_markup,
    "deleteMessage": messages.delete_message,
    "editEphemeralMessageText": ephemeral.edit_text,
    "editEphemeralMessageReplyMarkup": ephemeral.edit_reply_markup,
    "deleteEphemeralMessage": ephemeral.delete,
    "answerCallbackQuery": answers.answer_callback_query,
    "answerInlineQuery": answers.answer_inline_query,
    "setMyCommands": identity.set_my_commands,
    "deleteMyCommands": identity.delete_my_commands,
    "getMyCommands": identity.get_my_commands,
    "setMyDescription": identity.set_my_description,
    "setMyShortDescription": identity.set_my_short_description,
    "getChat": chats.get_chat,
    "getChatMember": chats.get_chat_member,
    "getChatAdministrators": chats.get_chat_administrators,
    "leaveChat": chats.leave_chat,
}
# Telegram ignores the case of a method's name.
_NAMES = {name.lower(): name for name in METHODS}

_MAX_UPLOAD = 50 * 2**20
_PROXY_PAGE = "<html><body><h1>502 Bad Gateway</h1></body></html>"


@asynccontextmanager
async def serve_bot_api(telegram: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Serve the Bot API on 127.0.0.1, and give its base URL. Port 0 picks a free one."""
    app = web.Application(client_max_size=_MAX_UPLOAD)
    for path in ("/bot{token}/{method}", "/bot{token}/{test:test}/{method}"):
        app.router.add_route("*", path, partial(_handle, telegram))
    # Long polls must end when their bot dies, and must not hold up our own exit.
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
    await runner.setup()
    poster = asyncio.create_task(updates.post_updates(telegram))
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        poster.cancel()
        await runner.cleanup()
        with suppress(asyncio.CancelledError):
            await poster


async def _handle(telegram: Telegram, request: web.Request) -> web.Response:
    asked = request.match_info["method"]
    method = _NAMES.get(asked.lower(), asked)
    chat_id = None

    def record(status: int, description: str = "", *, injected: bool = False) -> None:
        telegram.checkpoint()
        telegram.record(Call(method, chat_id, status, telegram.now(), description, injected))

    try:
        elsewhere = ("test" in request.match_info) != telegram.test_environment
        if request.match_info["token"] != telegram.token or elsewhere:
            raise ApiError(401, "Unauthorized")
        if method not in METHODS:
            raise ApiError(404, "Not Found")
        params = await read_params(request)
        chat_id = params.integer("chat_id")
        fault = telegram.faults.draw(method, chat_id)
        if fault is None or fault.kind == "hang":
            if fault and not fault.after_effect:
                await asyncio.sleep(fault.seconds)
            result = await _run(telegram, method, params)
            record(200)
            if fault and fault.after_effect:
                await asyncio.sleep(fault.seconds)
            return web.json_response({"ok": True, "result": result})
    except ApiError as error:
        record(error.status, error.description)
        return web.json_response(error.body(), status=error.status)

    if fault.after_effect:
        with suppress(ApiError):
            await _run(telegram, method, params)
    if fault.error:
        record(fault.error.status, fault.error.description, injected=True)
        return web.json_response(fault.error.body(), status=fault.error.status)
    if fault.kind == "drop":
        record(0, "The connection was dropped", injected=True)
        if request.transport:
            request.transport.abort()
    else:
        record(502, "Bad Gateway", injected=True)
    return web.Response(status=502, text=_PROXY_PAGE, content_type="text/html")


async def _run(telegram: Telegram, method: str, params: Params) -> Any:
    result = METHODS[method](telegram, params)
    return await result if inspect.isawaitable(result) else result
