"""Keeps a sandbox's chats, ids and pending updates through a restart."""

import json
import logging
from base64 import b64decode, b64encode
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from bot.sandbox.errors import ApiError
from bot.sandbox.keyboards import keyboard_json, parse_keyboard
from bot.sandbox.model import Attachment, Chat, Content, Json, Message, Topic, User
from bot.sandbox.profile import Profile
from bot.sandbox.updates import Pending
from bot.sandbox.world import World

FORMAT = 1
MAX_PENDING = 1000
MAX_FILE_BYTES = 32 * 1024

log = logging.getLogger(__name__)


class StateFile:
    def __init__(self, path: Path, world: World) -> None:
        self._path = path
        self._world = world
        self._saved_revision: int | None = None

    def save(self) -> None:
        """Write the state if it has changed. A kill leaves the old file or the new one."""
        if self._saved_revision == self._world.revision:
            return
        draft = self._path.with_name(f"{self._path.name}.new")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps(_dump(self._world), ensure_ascii=False), encoding="utf-8")
            draft.replace(self._path)
        except OSError as error:
            log.warning("The sandbox's chats were not saved: %s", error)
        else:
            self._saved_revision = self._world.revision

    def load(self) -> bool:
        """Fill an empty world from the file. A file that cannot be read is set aside."""
        try:
            _restore(self._world, json.loads(self._path.read_text(encoding="utf-8")))
        except FileNotFoundError:
            return False
        except (ValueError, LookupError, TypeError, ApiError) as error:
            aside = self._path.replace(self._path.with_name(f"{self._path.name}.unreadable"))
            log.warning("Starting with new chats; the old ones are in %s (%r)", aside, error)
            return False
        return True


def _dump(world: World) -> Json:
    profile = world.profile
    return {
        "format": FORMAT,
        "users": [_fields(user, "toasts") for user in world.users.values()],
        "chats": [_dump_chat(chat) for chat in world.chats.values()],
        "last_update_id": world.updates.last_id,
        "allowed_updates": world.updates.allowed,
        "pending": [_fields(entry) for entry in list(world.updates.pending)[-MAX_PENDING:]],
        "menus": [[*key, menu] for key, menu in profile.menus.items()],
        "ephemeral_commands": [[*key, names] for key, names in profile.ephemeral.items()],
        "descriptions": [profile.descriptions, profile.short_descriptions],
    }


def _restore(world: World, state: Json) -> None:
    if state["format"] != FORMAT:
        raise ValueError(f"format {state['format']}")
    users = {user["id"]: User(**user) for user in state["users"]}
    chats = [_restore_chat(chat, users | {world.bot.id: world.bot}) for chat in state["chats"]]
    pending = [Pending(**entry) for entry in state["pending"]]
    menus = {(scope, language): menu for scope, language, menu in state["menus"]}
    profile = Profile(menus, *state["descriptions"])
    for scope, language, names in state.get("ephemeral_commands", ()):
        profile.ephemeral[scope, language] = names
    last_id, allowed = state["last_update_id"], state["allowed_updates"]
    # The world is touched only now that all has been read, so that a bad file leaves it empty.
    world.users, world.profile = users, profile
    world.chats = {chat.id: chat for chat in chats}
    world.inline_messages = {m.inline_id: m for c in chats for m in c.messages if m.inline_id}
    world.updates.last_id, world.updates.allowed = last_id, allowed
    world.updates.pending.extend(pending)


def _dump_chat(chat: Chat) -> Json:
    return _fields(chat, "history", "ephemeral_history") | {
        "topics": {topic_id: asdict(topic) for topic_id, topic in chat.topics.items()},
        "messages": [_dump_message(message) for message in chat.messages],
        "ephemeral": [_dump_message(message) for message in chat.ephemeral],
    }


def _restore_chat(saved: Json, users: dict[int, User]) -> Chat:
    chat = Chat(**saved)
    chat.members = {int(key): status for key, status in dict(saved["members"]).items()}
    chat.topics = {int(key): Topic(**topic) for key, topic in dict(saved["topics"]).items()}
    chat.messages = [_restore_message(message, chat, users) for message in saved["messages"]]
    chat.ephemeral = [_restore_message(one, chat, users) for one in saved.get("ephemeral", ())]
    return chat


def _dump_message(message: Message) -> Json:
    saved = _fields(message, "chat") | {
        "sender": message.sender.id,
        "content": _fields(message.content),
        "keyboard": keyboard_json(message.keyboard),
    }
    if file := message.attachment:
        data = file.data if len(file.data) <= MAX_FILE_BYTES else b""
        saved["attachment"] = _fields(file) | {"data": b64encode(data).decode()}
    return saved


def _restore_message(saved: Json, chat: Chat, users: dict[int, User]) -> Message:
    message = Message(**saved, chat=chat)
    content = saved["content"]
    message.sender = users[saved["sender"]]
    message.content = Content(content["text"], tuple(content["entities"]), content["html"])
    message.keyboard = parse_keyboard(saved["keyboard"], private=True)
    if file := saved["attachment"]:
        message.attachment = Attachment(**file | {"data": b64decode(file["data"])})
    return message


def _fields(value: Any, *left_out: str) -> Json:
    return {f.name: getattr(value, f.name) for f in fields(value) if f.name not in left_out}
