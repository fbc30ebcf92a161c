"""Inline keyboards: what Telegram accepts, and their JSON form."""

import re
from typing import Any

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.model import Button, Json, Keyboard

MAX_ROW = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64

_STYLES = ("primary", "success", "danger")
_KINDS: dict[str, type] = {
    "callback_data": str,
    "url": str,
    "web_app": dict,
    "login_url": dict,
    "switch_inline_query": str,
    "switch_inline_query_current_chat": str,
    "switch_inline_query_chosen_chat": dict,
    "copy_text": dict,
    "disabled": dict,
    "callback_game": dict,
    "pay": bool,
}
_URL = re.compile(r"tg://\S+|(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?")


def parse_keyboard(markup: Any, *, private: bool, plain_http: bool = False) -> Keyboard:
    """Check a `reply_markup`. `private` says that it is for the bot's own private chat."""
    if markup is None:
        return ()
    if not isinstance(markup, dict):
        raise bad_request("object expected as reply markup")
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request(
            'field "inline_keyboard" of the InlineKeyboardMarkup must be an Array of Arrays'
        )
    if any(len(row) > MAX_ROW for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise bad_request("reply markup is too long")
    return tuple(tuple(_button(raw, private, plain_http) for raw in row) for row in rows if row)


def keyboard_json(keyboard: Keyboard) -> Json:
    def fields(button: Button) -> Json:
        style = {"style": button.style} if button.style else {}
        return {"text": button.text, button.kind: button.value, **style}

    return {"inline_keyboard": [[fields(button) for button in row] for row in keyboard]}


def _button(raw: Any, private: bool, plain_http: bool) -> Button:
    if not isinstance(raw, dict):
        raise _unreadable("InlineKeyboardButton must be an Object")
    if not isinstance(raw.get("text"), str) or not raw["text"]:
        raise _unreadable('Can\'t find field "text"')
    if raw.get("style") not in (None, *_STYLES):
        raise _unreadable("Invalid button style specified")
    kinds = [kind for kind in _KINDS if raw.get(kind) is not None]
    if not kinds or raw.get("callback_data") == "":
        raise _unreadable("Text buttons are unallowed in the inline keyboard")
    kind, value = kinds[0], raw[kinds[0]]
    if not isinstance(raw[kind], _KINDS[kind]):
        raise _unreadable(f'Field "{kind}" has a wrong type')
    if len(kinds) > 1 or kind in ("callback_game", "pay") or (kind == "web_app" and not private):
        raise bad_request("BUTTON_TYPE_INVALID")
    if kind == "callback_data" and len(value.encode()) > MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if kind == "url" and not _URL.fullmatch(value):
        raise bad_request(f"inline keyboard button URL '{value}' is invalid: Wrong HTTP URL")
    schemes = ("https://", "http://") if plain_http else "https://"
    if kind == "web_app" and not str(value.get("url")).startswith(schemes):
        raise bad_request(
            f"inline keyboard button Web App URL '{value.get('url')}' is invalid: "
            "Only HTTPS links are allowed"
        )
    if kind == "copy_text" and not 1 <= len(str(value.get("text", ""))) <= 256:
        raise bad_request("BUTTON_COPY_TEXT_INVALID")
    return Button(raw["text"], kind, value, raw.get("style"))


def _unreadable(reason: str) -> ApiError:
    return bad_request(f"can't parse inline keyboard button: {reason}")
