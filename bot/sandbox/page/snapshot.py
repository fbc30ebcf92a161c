"""What the page is told: its texts, the people, and each chat."""

from dataclasses import asdict
from functools import cache

from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES, messages, texts
from bot.sandbox.model import Chat, Json, Message
from bot.sandbox.page.demo import KEPT_MESSAGES, PEOPLE
from bot.sandbox.world import World

_SHOWN_REFUSALS = 4


@cache
def page_texts() -> dict[str, dict[str, str]]:
    """Every text in every language. The page puts names in where `{name}` stands."""
    keys = [key for key in messages(DEFAULT_LANGUAGE) if key.startswith("sandbox-")]
    names = {f"sandbox-language-{code}": texts(code)("language-name") for code in LANGUAGES}
    return {
        language: names | {key: texts(language)(key, name="{name}") for key in keys}
        for language in LANGUAGES
    }


def overview(world: World) -> Json:
    chats = sorted(world.chats.values(), key=lambda chat: chat.is_private)
    refused = [call for call in world.calls[-KEPT_MESSAGES:] if call.status != 200]
    return {
        "type": "overview",
        "bot": {"id": world.bot.id, "name": world.bot.name, "username": world.bot_username},
        "users": [
            {"id": user.id, "name": user.name, "language": user.language_code}
            for user in world.users.values()
        ],
        "chats": [chat.id for chat in chats if not chat.migrated_to],
        "canAddUser": len(world.users) < len(PEOPLE),
        "faults": {
            "armed": world.faults.armed > 0,
            "random": world.faults.share > 0,
            "limits": world.enforce_limits,
            "ephemeral": asdict(world.ephemeral),
            "refused": [asdict(call) for call in refused[-_SHOWN_REFUSALS:]],
        },
    }


def chat_view(world: World, chat: Chat) -> Json:
    members = [user for user in world.users.values() if chat.has(user)]
    shown = chat.messages[-KEPT_MESSAGES:] + [one for one in chat.ephemeral if not one.lost]
    shown.sort(key=lambda message: message.position)
    return {
        "type": "chat",
        "id": chat.id,
        "title": chat.title,
        "private": chat.is_private,
        "botStatus": chat.status(world.bot),
        "members": [user.id for user in members],
        "menus": {user.id: list(world.profile.menu_for(user, chat).items()) for user in members},
        "description": world.profile.description_for(members[0]) if chat.is_private else "",
        "messages": [_message_view(message) for message in shown],
    }


def _message_view(message: Message) -> Json:
    parent = message.chat.find(message.reply_to) if message.reply_to else None
    file = message.attachment
    return {
        "id": message.id,
        "sender": message.sender.id,
        "onlyFor": message.only_for,
        "date": message.date,
        "edits": message.edits,
        "text": message.text,
        "entities": message.content.entities,
        "keyboard": [
            [{"text": b.text, "kind": b.kind, "value": b.value, "style": b.style} for b in row]
            for row in message.keyboard
        ],
        "service": message.service,
        "reply": parent and {"sender": parent.sender.id, "text": parent.text[:80]},
        "file": file and {"kind": file.kind, "name": file.name, "kept": bool(file.data)},
    }
