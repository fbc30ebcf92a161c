"""Where an update came from, read from its raw form so that even a broken one can be answered."""

from dataclasses import dataclass
from typing import Any, NamedTuple

KINDS = ("message", "callback_query", "inline_query", "my_chat_member", "chat_member")
#: The service messages of a group that we act on.
_SERVICE_FIELDS = (
    "migrate_to_chat_id",
    "migrate_from_chat_id",
    "forum_topic_reopened",
    "left_chat_member",
    "new_chat_title",
)


class ButtonPosition(NamedTuple):
    """Where a button is. A message grows upwards, so rows count from the bottom."""

    row: int
    #: As parts of the keyboard's width, which a row's buttons share equally.
    left: float
    right: float

    def overlaps(self, other: "ButtonPosition") -> bool:
        return self.row == other.row and self.left < other.right and other.left < self.right


@dataclass(frozen=True, slots=True)
class Origin:
    #: None for inline mode, where Telegram does not tell us the chat.
    chat_id: int | None = None
    user_id: int | None = None
    language_code: str | None = None
    topic: int | None = None
    #: The command, or the message whose button was tapped.
    message_id: int | None = None
    #: Set for a tap.
    query_id: str | None = None
    #: Someone asked for something, as opposed to a change in a chat.
    is_request: bool = False
    #: The group or channel in whose name it was written. All such writers share a `user_id`.
    mask_id: int | None = None
    #: A tap's data. A client can send any, on any message of ours.
    data: str = ""
    #: In a group: the data of the buttons that the tapped message has now, if Telegram tells us.
    buttons: tuple[str, ...] | None = None
    #: Of the tapped button, if the message still has it.
    spot: ButtonPosition | None = None
    #: Set if the command or the tapped message is ephemeral. Its `message_id` is then 0.
    ephemeral_id: int | None = None
    supergroup: bool = False
    forum: bool = False

    @property
    def is_ephemeral(self) -> bool:
        """One that has vanished may come without its id."""
        return self.ephemeral_id is not None or (self.message_id == 0 and self.queue < 0)

    @property
    def queue(self) -> int:
        """Updates of one queue take effect in order."""
        return self.chat_id or self.user_id or 0


def update_id_of(update: object) -> int | None:
    return _number(update, "update_id")


def without_the_screen(update: object) -> object:
    """A tap comes with the whole of its message. That is slow to parse, and may be a hand."""
    message = _part(_part(update, "callback_query"), "message")
    for field in ("text", "entities", "reply_to_message", "from"):
        message.pop(field, None)
    if not _is_in_group(message):
        message.pop("reply_markup", None)
    return update


def origin_of(update: object) -> Origin:
    kind = next((kind for kind in KINDS if _part(update, kind)), "")
    event = _part(update, kind)
    tapped = kind == "callback_query"
    message = _part(event, "message") if tapped else event
    sender, text = _part(event, "from"), _text(event, "text") or _text(event, "caption")
    chat = _part(message, "chat")
    chat_id, user_id = _number(chat, "id"), _number(sender, "id")
    spoken_to = text is not None and (text.startswith("/") or chat_id == user_id)
    data = _text(event, "data") or ""
    return Origin(
        chat_id=chat_id,
        user_id=user_id,
        language_code=_text(sender, "language_code"),
        # Plain reply threads have a thread id too.
        topic=_number(message, "message_thread_id") if message.get("is_topic_message") else None,
        message_id=_number(message, "message_id"),
        query_id=_text(event, "id") if tapped else None,
        is_request=tapped or spoken_to or kind == "inline_query",
        mask_id=_number(_part(event, "sender_chat"), "id"),
        data=data,
        buttons=_buttons(message) if tapped and _is_in_group(message) else None,
        spot=_button_position(message, data) if tapped else None,
        ephemeral_id=_number(message, "ephemeral_message_id"),
        supergroup=_text(chat, "type") == "supergroup",
        forum=chat.get("is_forum") is True,
    )


def is_group_talk(update: object, origin: Origin) -> bool:
    """What members say to each other. A bot that is an admin hears all of it."""
    message = _part(update, "message")
    if origin.is_request or not _is_in_group(message):
        return False
    return not any(field in message for field in _SERVICE_FIELDS)


def _is_in_group(message: dict[str, Any]) -> bool:
    return (_number(_part(message, "chat"), "id") or 0) < 0


def _buttons(message: dict[str, Any]) -> tuple[str, ...] | None:
    # A message that is inaccessible has the date 0.
    if not message.get("date"):
        return None
    return tuple(data for row in _keyboard(message) for data in row if data)


def _button_position(message: dict[str, Any], data: str) -> ButtonPosition | None:
    for number, row in enumerate(reversed(_keyboard(message))):
        if data in row:
            column = row.index(data)
            return ButtonPosition(number, column / len(row), (column + 1) / len(row))
    return None


def _keyboard(message: dict[str, Any]) -> list[list[str | None]]:
    """The data of each button, row by row."""
    rows = _items(_part(message, "reply_markup").get("inline_keyboard"))
    return [[_text(button, "callback_data") for button in _items(row)] for row in rows]


def _items(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _part(holder: object, key: str) -> dict[str, Any]:
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if isinstance(value, dict) else {}


def _number(holder: object, key: str) -> int | None:
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if type(value) is int and abs(value) < 2**63 else None


def _text(holder: object, key: str) -> str | None:
    value = holder.get(key) if isinstance(holder, dict) else None
    return value if isinstance(value, str) else None
