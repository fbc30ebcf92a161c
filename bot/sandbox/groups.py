"""What happens to chats: members come and go, topics open and close, groups are upgraded."""

from bot.sandbox.model import Chat, Json, Message, Status, Topic, User
from bot.sandbox.serializers import member_json, user_json
from bot.sandbox.world import World

_TOPIC_COLOR = 0x6FB9F0


class GroupEvents(World):
    def add_bot(self, group: Chat, by: User, admin: bool = False) -> None:
        """Add the bot, or change whether it is an admin if it is there already."""
        was_in = group.has(self.bot)
        if not (was_in or self.can_join_groups):
            raise ValueError("this bot cannot be added to groups")
        self._set_status(group, self.bot, "administrator" if admin else "member", by)
        if not was_in:
            self._announce(group, by, {"new_chat_members": [user_json(self.bot)]})

    def remove_bot(self, group: Chat, by: User) -> None:
        self._remove(group, self.bot, "kicked", by)

    def mute_bot(self, group: Chat, by: User) -> None:
        self._set_status(group, self.bot, "restricted", by)

    def unmute_bot(self, group: Chat, by: User) -> None:
        self._set_status(group, self.bot, "member", by)

    def block_bot(self, user: User) -> None:
        self._set_status(self.private_chat(user), self.bot, "kicked", user)

    def unblock_bot(self, user: User) -> None:
        chat = self.private_chat(user)
        if chat.status(self.bot) == "kicked":
            self._set_status(chat, self.bot, "member", user)

    def join_group(self, group: Chat, user: User) -> None:
        if not group.has(user):
            self._set_status(group, user, "member", user)
            self._announce(group, user, {"new_chat_members": [user_json(user)]})

    def leave_group(self, group: Chat, user: User) -> None:
        self._remove(group, user, "left", user)

    def ban(self, group: Chat, user: User) -> None:
        self._remove(group, user, "kicked", self._owner(group))

    def promote(self, group: Chat, user: User) -> None:
        self._set_status(group, user, "administrator", self._owner(group))

    def upgrade(self, group: Chat, *, membership_first: bool = False) -> Chat:
        """Turn a group into a supergroup, which has a new id and none of the old messages.

        With `membership_first`, a `my_chat_member` for the new id comes before the two
        service messages, so that the bot seems at first to have been added to another group.
        """
        if group.type != "group" or group.migrated_to:
            raise ValueError(f"{group!r} cannot be upgraded")
        owner = self._owner(group)
        supergroup = self._new_group(group.title, "supergroup")
        supergroup.members = dict(group.members)
        if membership_first and group.has(self.bot):
            self._set_status(supergroup, self.bot, supergroup.members.pop(self.bot.id), owner)
        self._announce(group, owner, {"migrate_to_chat_id": supergroup.id})
        group.migrated_to = supergroup.id
        self._announce(supergroup, owner, {"migrate_from_chat_id": group.id}, anonymous=True)
        return supergroup

    def create_topic(self, group: Chat, name: str) -> int:
        if not group.forum:
            raise ValueError(f"{group!r} is not a forum")
        # A topic's id is the id of the message that announces it.
        topic = group.last_message_id + 1
        group.topics[topic] = Topic(name)
        created = {"forum_topic_created": {"name": name, "icon_color": _TOPIC_COLOR}}
        self._announce(group, self._owner(group), created, topic=topic)
        return topic

    def close_topic(self, group: Chat, topic: int) -> None:
        group.topics[topic].closed = True
        self._announce(group, self._owner(group), {"forum_topic_closed": {}}, topic=topic)

    def reopen_topic(self, group: Chat, topic: int) -> None:
        group.topics[topic].closed = False
        self._announce(group, self._owner(group), {"forum_topic_reopened": {}}, topic=topic)

    def delete_topic(self, group: Chat, topic: int) -> None:
        """Delete a topic with its messages. As in Telegram, the bot is not told."""
        del group.topics[topic]
        for message in [message for message in reversed(group.messages) if message.topic == topic]:
            group.remove(message.id)
        self.changed()

    def _owner(self, group: Chat) -> User:
        """The creator, or someone who stands in once the creator has left."""
        people = [self.users[user_id] for user_id in group.members if user_id in self.users]
        return max(people, key=lambda user: (group.status(user) == "creator", group.has(user)))

    def _remove(self, group: Chat, user: User, status: Status, by: User) -> None:
        if group.has(user):
            self._announce(group, by, {"left_chat_member": user_json(user)})
        self._set_status(group, user, status, by)

    def _announce(self, chat: Chat, by: User, service: Json, **fields: object) -> Message:
        message = self.post(chat, by, service=service, **fields)
        if chat.has(self.bot):
            self._deliver(message)
        return message

    def _set_status(self, chat: Chat, user: User, status: Status, by: User) -> None:
        old = chat.status(user)
        if old == status:
            return
        chat.members[user.id] = status
        if user is self.bot or chat.is_admin(self.bot):
            change = {
                "chat": self.chat_json(chat),
                "from": user_json(by),
                "date": int(self.now()),
                "old_chat_member": member_json(user, old),
                "new_chat_member": member_json(user, status),
            }
            self.updates.push("my_chat_member" if user is self.bot else "chat_member", change)
        self.changed()
