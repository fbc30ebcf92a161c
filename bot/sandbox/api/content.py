"""The text or caption of a call, with its formatting and within its limit."""

from bot.sandbox.api.params import Params
from bot.sandbox.errors import bad_request
from bot.sandbox.formatting import length, parse_html, plain
from bot.sandbox.model import Content

MAX_TEXT = 4096
MAX_CAPTION = 1024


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
