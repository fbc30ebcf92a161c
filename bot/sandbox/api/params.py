"""A call's parameters, from a query, a form, a multipart body or JSON, and the text among them."""

import json
import re
from dataclasses import dataclass
from typing import Any

from aiohttp import web

from bot.sandbox.errors import bad_request
from bot.sandbox.formatting import length, parse_html, plain
from bot.sandbox.model import Content, Json

_INTEGER = re.compile(r"-?[0-9]{1,19}")

MAX_TEXT = 4096
MAX_CAPTION = 1024


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


class Params:
    """In a form every value is a string and nested objects are JSON; both forms read alike."""

    def __init__(self, values: Json) -> None:
        self._values = {name: value for name, value in values.items() if value is not None}

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def text(self, name: str) -> str:
        return str(self._values.get(name, ""))

    def integer(self, name: str) -> int | None:
        return int(self.text(name)) if _INTEGER.fullmatch(self.text(name)) else None

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def nested(self, name: str) -> Any:
        value = self._values.get(name)
        if not isinstance(value, str):
            return value
        try:
            return _loads(value) if value else None
        except ValueError:
            raise bad_request(f"can't parse {name.replace('_', ' ')} JSON object") from None

    def fields(self, name: str) -> "Params":
        value = self.nested(name)
        if not isinstance(value, dict | None):
            raise bad_request(f"{name} must be an Object")
        return Params(value or {})

    def items(self, name: str) -> list["Params"]:
        values = self.nested(name) or []
        if not isinstance(values, list) or not all(isinstance(item, dict) for item in values):
            raise bad_request(f"{name} must be an Array of Objects")
        return [Params(item) for item in values]

    def upload(self, name: str) -> Upload | None:
        value = self._values.get(name)
        if isinstance(value, str) and value.startswith("attach://"):
            value = self._values.get(value.removeprefix("attach://"))
        return value if isinstance(value, Upload) else None


async def read_params(request: web.Request) -> Params:
    values: Json = dict(request.query)
    try:
        if request.content_type == "application/json":
            values |= _loads(await request.text() or "{}").items()
        else:
            for name, value in (await request.post()).items():
                if isinstance(value, web.FileField):
                    with value.file:
                        values[name] = Upload(value.filename, value.file.read())
                else:
                    values[name] = value if isinstance(value, str) else value.decode()
    except UnicodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    except (ValueError, AttributeError):
        raise bad_request("can't parse the request body") from None
    return Params(values)


def _loads(text: str) -> Any:
    value = json.loads(text)
    # JSON can spell half of a surrogate pair, which is no text in any encoding.
    json.dumps(value, ensure_ascii=False).encode()
    return value


def read_text(params: Params, name: str = "text") -> Content:
    if not params.text(name):
        raise bad_request("message text is empty")
    content = _read(params, name, "entities")
    if not content.text:
        raise bad_request("text must be non-empty")
    if length(content.text) > MAX_TEXT:
        raise bad_request("message is too long")
    return content


def read_caption(params: Params) -> Content:
    content = _read(params, "caption", "caption_entities")
    if length(content.text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return content


def _read(params: Params, name: str, entities_name: str) -> Content:
    mode = params.text("parse_mode").lower()
    if mode == "html":
        return parse_html(params.text(name))
    if mode:
        raise bad_request("unsupported parse_mode")
    for entity in params.items(entities_name):
        if not entity.text("type") or None in (entity.integer("offset"), entity.integer("length")):
            raise bad_request("can't parse MessageEntity")
    entities = [
        entity | {"offset": int(entity["offset"]), "length": int(entity["length"])}
        for entity in params.nested(entities_name) or []
        # Commands are found anew in every text.
        if entity["type"] != "bot_command"
    ]
    return plain(params.text(name), entities)
