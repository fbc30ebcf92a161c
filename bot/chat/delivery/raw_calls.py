"""The calls that every move makes, without aiogram's models: building and parsing those costs
more than the rest of a move. Errors are aiogram's all the same."""

import json
from http import HTTPStatus
from typing import Any, cast

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.exceptions import ClientDecodeError, TelegramNetworkError
from aiogram.methods import TelegramMethod
from aiohttp import ClientError, ClientTimeout
from pydantic_core import to_json

MethodType = type[TelegramMethod[Any]]
_JSON = {"Content-Type": "application/json"}


async def call_directly(bot: Bot, kind: MethodType, fields: dict[str, Any], seconds: float) -> Any:
    """Returns the result as plain JSON. Fields that are None are left out."""
    session = cast(AiohttpSession, bot.session)
    client = await session.create_session()
    url = session.api.api_url(bot.token, kind.__api_method__)
    given = to_json({name: value for name, value in fields.items() if value is not None})
    request = client.post(url, data=given, headers=_JSON, timeout=ClientTimeout(seconds))
    try:
        async with request as response:
            body = await response.read()
    except (ClientError, TimeoutError) as error:
        raise TelegramNetworkError(kind.model_construct(), type(error).__name__) from None
    if response.status != HTTPStatus.OK:
        text = body.decode(errors="replace")
        session.check_response(bot, kind.model_construct(), response.status, text)
    try:
        return json.loads(body)["result"]
    except (ValueError, KeyError, TypeError) as error:
        raise ClientDecodeError("The answer has no result", error, None) from None
