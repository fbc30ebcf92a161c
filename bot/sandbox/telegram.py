"""What people do: write, tap, follow links and use inline mode."""

import secrets

from bot.sandbox.formatting import plain
from bot.sandbox.groups import GroupEvents
from bot.sandbox.links import parse_link
from bot.sandbox.model import Button, Chat, Json, Message, User
from bot.sandbox.queries import InlineQuery, InlineResult, Tap
from bot.sandbox.serializers import user_json


class Telegram(GroupEvents):
    """A small Telegram with one bot in it.

    Its methods are what people do. They take effect at once and queue the updates that
    Telegram would; what no client would let a person do raises `ValueError`.

    >>> telegram = Telegram()
    >>> ann = telegram.add_user("Ann")
    >>> telegram.say(ann, telegram.private_chat(ann), "/start")
    <#1 Ann: '/start'>
    """

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        *,
        reply_to: Message | None = None,
        topic: int | None = None,
        anonymous: bool = False,
    ) -> Message:
        content = plain(text)
        if not content.text:
            raise ValueError("a message cannot be empty")
        self._enter(user, chat, topic)
        if not anonymous and self._is_ephemeral_command(content.text, user, chat):
            message = self.post_ephemeral(chat, user, user, content=content, topic=topic)
            self._deliver(message)
            return message
        message = self.post(
            chat,
            user,
            content=content,
            reply_to=reply_to.id if reply_to and not reply_to.only_for else None,
            topic=topic,
            anonymous=anonymous,
        )
        if self._bot_hears(message):
            self._deliver(message)
        return message

    def tap(self, user: User, message: Message, button: Button | str) -> Tap:
        """Press a button, given as itself or by its label. It may be from an older version."""
        pressed = message.button(button) if isinstance(button, str) else button
        if pressed.data is None:
            raise ValueError(
                f"{pressed.text!r} is a {pressed.kind} button and tells the bot nothing"
            )
        return self.tap_data(user, message, pressed.data)

    def tap_data(
        self, user: User, message: Message, data: str, *, inaccessible: bool = False
    ) -> Tap:
        """Send any callback data. The bot gets the message as it is now, unless it is gone."""
        if message.only_for not in (None, user.id) or message.lost:
            raise ValueError(f"{user.name} cannot see {message!r}")
        tap = Tap(_query_id(), user, self.now(), self.until, message, data)
        chat = message.chat
        query = {"id": tap.id, "from": user_json(user), "chat_instance": str(chat.id), "data": data}
        if message.inline_id:
            query["inline_message_id"] = message.inline_id
        elif not inaccessible and (current := chat.find(message.id)):
            query["message"] = self.message_json(current)
        else:
            public_id = max(message.id, 0)
            query["message"] = {"message_id": public_id, "chat": self.chat_json(chat), "date": 0}
        self.taps.add(tap)
        self.recent_taps[tap.id] = tap
        tap.update_id = self.updates.push("callback_query", query)
        self.changed()
        return tap

    def open_link(self, user: User, url: str, group: Chat | None = None) -> Message:
        """Follow a deep link and press Start; `group` is the one picked for `startgroup`."""
        link = parse_link(url, self.bot_username)
        if link is None:
            raise ValueError(f"{url!r} is not a valid deep link to @{self.bot_username}")
        if link.action != "startgroup":
            return self.say(user, self.private_chat(user), f"/start {link.payload}")
        if group is None:
            raise ValueError("a startgroup link needs a group")
        if not group.has(self.bot):
            self.add_bot(group, user)
        return self.say(user, group, f"/start@{self.bot_username} {link.payload}")

    def allow_messages(self, user: User) -> Message:
        """Let the bot write without a Start, as a Mini App can ask."""
        chat = self.private_chat(user)
        self._enter(user, chat, None)
        return self._announce(chat, user, {"write_access_allowed": {"from_request": True}})

    def inline_query(self, user: User, query: str = "") -> InlineQuery:
        if not self.supports_inline_queries:
            raise ValueError("this bot has no inline mode")
        asked = InlineQuery(_query_id(), user, self.now(), self.until, query)
        self.inline_queries.add(asked)
        payload = {"id": asked.id, "from": user_json(user), "query": query, "offset": ""}
        asked.update_id = self.updates.push("inline_query", payload)
        self.changed()
        return asked

    def send_inline_result(
        self, query: InlineQuery, result: InlineResult, chat: Chat, *, topic: int | None = None
    ) -> Message:
        """Send one of the results into a chat, which the bot need not be in."""
        self._enter(query.user, chat, topic)
        inline_id = secrets.token_urlsafe(20)
        message = self.post(
            chat,
            query.user,
            content=result.content,
            keyboard=result.keyboard,
            topic=topic,
            inline_id=inline_id,
        )
        self.inline_messages[inline_id] = message
        chosen = {"result_id": result.id, "from": user_json(query.user), "query": query.query}
        if result.keyboard:
            chosen["inline_message_id"] = inline_id
        self.updates.push("chosen_inline_result", chosen)
        if chat.has(self.bot):
            self._deliver(message)
        return message

    def push_raw(self, update: Json) -> int:
        """Queue anything at all, and give its id. Later ids go on from an `update_id` in it."""
        update_id = self.updates.push_raw(update)
        self.changed()
        return update_id

    def repeat_update(self, update_id: int | None) -> None:
        """Deliver one of the last 10,000 updates again, even if it was confirmed."""
        if update_id is None:
            raise ValueError("the bot was never sent that update")
        self.updates.repeat(update_id)
        self.changed()

    def commands(self, scope: str = "default", language: str = "") -> dict[str, str]:
        """The menu that was set for exactly this scope and language: command to description."""
        return self.profile.menus.get((scope, language), {})

    def _enter(self, user: User, chat: Chat, topic: int | None) -> None:
        """Check that a person can write here. In private, that lets the bot write too."""
        if not chat.has(user) or chat.migrated_to:
            raise ValueError(f"{user.name} cannot write in {chat!r}")
        if topic is not None and topic not in chat.topics:
            raise ValueError(f"{chat!r} has no topic {topic}")
        if chat.is_private:
            self.unblock_bot(user)
            chat.members[self.bot.id] = "member"

    def _is_ephemeral_command(self, text: str, user: User, chat: Chat) -> bool:
        if chat.is_private or not chat.has(self.bot) or self.ephemeral.old_server:
            return False
        command, _, addressee = text.split()[0].lower().partition("@")
        ours = command.startswith("/") and addressee in ("", self.bot_username.lower())
        return ours and self.profile.is_ephemeral(command[1:], user, chat)

    def _bot_hears(self, message: Message) -> bool:
        """Privacy mode: a plain member hears only its commands and replies to it."""
        chat = message.chat
        if not chat.has(self.bot):
            return False
        if chat.is_private or chat.is_admin(self.bot):
            return True
        if message.reply_to and (parent := chat.find(message.reply_to)) and parent.from_bot:
            return True
        entities = message.content.entities
        if not entities or entities[0]["offset"] != 0:
            return False
        addressee = message.text[: entities[0]["length"]].partition("@")[2]
        return addressee.lower() in ("", self.bot_username.lower())


def _query_id() -> str:
    # Not a counter: ids must not repeat after a restart.
    return str(secrets.randbits(63))
