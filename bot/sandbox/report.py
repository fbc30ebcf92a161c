"""What the chats look like, in words, for a test that has waited in vain."""

from collections.abc import Iterable
from textwrap import indent

from bot.sandbox.model import Call, Chat, Message

_CHATS = 8
_MESSAGES = 4
_CALLS = 10


def report(chats: Iterable[Chat], calls: list[Call]) -> str:
    lines = []
    for chat in sorted((chat for chat in chats if chat.messages), key=_last_change)[-_CHATS:]:
        lines.append(f"\n== {chat.title} ({chat.type} {chat.id}) ==")
        lines.extend(_message(message) for message in chat.messages[-_MESSAGES:])
    lines.append("\n== Last calls ==")
    notable = [call for call in calls if call.method != "getUpdates" or call.status != 200]
    for call in notable[-_CALLS:]:
        chat_id = f" in {call.chat_id}" if call.chat_id else ""
        lines.append(f"{call.status} {call.method}{chat_id} {call.description}".rstrip())
    return "\n".join(lines)


def _last_change(chat: Chat) -> int:
    return max(message.edit_date or message.date for message in chat.messages[-_MESSAGES:])


def _message(message: Message) -> str:
    edits = f", edits: {message.edits}" if message.edits else ""
    body = [f"({', '.join(message.service)})" if message.service else message.text]
    body.extend(" ".join(f"[{button.text}]" for button in row) for row in message.keyboard)
    return f"#{message.id} {message.sender.name}{edits}\n" + indent("\n".join(body), "    ")
