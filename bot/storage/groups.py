"""Rows of groups, their bans, their subscribers, their regular posts and their clutter."""

from bot.core.chat_state import Clutter
from bot.core.groups.model import Group, GroupSubscription, QuietHours
from bot.core.groups.posts import GroupPost, PostKind
from bot.storage.access import Queries
from bot.storage.encoding import NUMBERS, SETUP, RowCodec

_GROUP = RowCodec(Group, ["id"], last_setup=SETUP, own_setup=SETUP)
_SUBSCRIPTION = RowCodec(GroupSubscription, told_at=NUMBERS)
_QUIET_HOURS = RowCodec(QuietHours)
_POST = RowCodec(GroupPost)
_CLUTTER = RowCodec(Clutter)


class GroupRows(Queries):
    async def get(self, group_id: int) -> Group:
        async def load() -> Group:
            row = await self._db.row(f"SELECT {_GROUP.columns} FROM groups WHERE id = ?", group_id)
            return _GROUP.load(row, id=group_id)

        return await self._db.cached(("group", group_id), load)

    async def add(self, title: str, language: str) -> Group:
        [(group_id,)] = await self._db.write(
            "INSERT INTO groups (title, language) VALUES (?, ?) RETURNING id", title, language
        )
        return await self.get(group_id)

    async def save(self, group: Group) -> None:
        sql = f"UPDATE groups SET ({_GROUP.columns}) = ({_GROUP.marks}) WHERE id = ?"
        await self._db.write(sql, *_GROUP.dump(group), group.id)
        self._db.remember(("group", group.id), group)

    async def set_banned(self, group_id: int, player_id: int, banned: bool) -> None:
        add = "INSERT OR IGNORE INTO bans VALUES (?, ?)"
        remove = "DELETE FROM bans WHERE group_id = ? AND player_id = ?"
        await self._db.write(add if banned else remove, group_id, player_id)

    async def has_bans(self, group_id: int) -> bool:
        return bool(await self._db.rows("SELECT 1 FROM bans WHERE group_id = ? LIMIT 1", group_id))

    async def is_banned(self, group_id: int, player_id: int) -> bool:
        sql = "SELECT 1 FROM bans WHERE group_id = ? AND player_id = ?"
        return bool(await self._db.rows(sql, group_id, player_id))


class SubscriptionRows(Queries):
    async def of_group(self, group_id: int) -> list[GroupSubscription]:
        return await self._where("group_id", group_id)

    async def of_player(self, player_id: int) -> list[GroupSubscription]:
        return await self._where("player_id", player_id)

    async def save(self, subscription: GroupSubscription) -> None:
        sql = f"INSERT OR REPLACE INTO group_subscriptions VALUES ({_SUBSCRIPTION.marks})"
        await self._db.write(sql, *_SUBSCRIPTION.dump(subscription))

    async def remove(self, group_id: int, player_id: int) -> None:
        sql = "DELETE FROM group_subscriptions WHERE group_id = ? AND player_id = ?"
        await self._db.write(sql, group_id, player_id)

    async def quiet_hours(self, player_id: int) -> QuietHours | None:
        sql = f"SELECT {_QUIET_HOURS.columns} FROM quiet_hours WHERE player_id = ?"
        return next(map(_QUIET_HOURS.load, await self._db.rows(sql, player_id)), None)

    async def set_quiet_hours(self, player_id: int, hours: QuietHours | None) -> None:
        if hours is None:
            await self._db.write("DELETE FROM quiet_hours WHERE player_id = ?", player_id)
        else:
            sql = f"INSERT OR REPLACE INTO quiet_hours VALUES (?, {_QUIET_HOURS.marks})"
            await self._db.write(sql, player_id, *_QUIET_HOURS.dump(hours))

    async def _where(self, column: str, value: int) -> list[GroupSubscription]:
        sql = f"SELECT {_SUBSCRIPTION.columns} FROM group_subscriptions WHERE {column} = ?"
        return [_SUBSCRIPTION.load(row) for row in await self._db.rows(sql, value)]


class PostRows(Queries):
    async def of_group(self, group_id: int) -> dict[PostKind, GroupPost]:
        sql = f"SELECT {_POST.columns} FROM group_posts WHERE group_id = ?"
        return {post.kind: post for post in map(_POST.load, await self._db.rows(sql, group_id))}

    async def save(self, post: GroupPost) -> None:
        sql = f"INSERT OR REPLACE INTO group_posts VALUES ({_POST.marks})"
        await self._db.write(sql, *_POST.dump(post))

    async def soonest(self, kind: PostKind, limit: int) -> list[GroupPost]:
        sql = (
            f"SELECT {_POST.columns} FROM group_posts"
            " WHERE kind = ? AND due_at IS NOT NULL ORDER BY due_at LIMIT ?"
        )
        return [_POST.load(row) for row in await self._db.rows(sql, kind, limit)]


class ClutterRows(Queries):
    async def in_chat(self, chat_id: int) -> list[Clutter]:
        sql = f"SELECT {_CLUTTER.columns} FROM clutter WHERE chat_id = ? ORDER BY message_id DESC"
        return [_CLUTTER.load(row) for row in await self._db.rows(sql, chat_id)]

    async def save(self, clutter: Clutter) -> None:
        sql = f"INSERT OR REPLACE INTO clutter VALUES ({_CLUTTER.marks})"
        await self._db.write(sql, *_CLUTTER.dump(clutter))

    async def touch(self, chat_id: int, message_id: int, now: float) -> None:
        sql = "UPDATE clutter SET used_at = ? WHERE chat_id = ? AND message_id = ?"
        await self._db.write(sql, now, chat_id, message_id)

    async def remove(self, chat_id: int, message_id: int) -> None:
        sql = "DELETE FROM clutter WHERE chat_id = ? AND message_id = ?"
        await self._db.write(sql, chat_id, message_id)

    async def tidy_chat_ids(self) -> list[int]:
        return await self._db.column(
            "SELECT chats.id FROM chats JOIN groups ON groups.id = group_id WHERE tidy AND ("
            "  EXISTS (SELECT 1 FROM clutter WHERE chat_id = chats.id)"
            "  OR EXISTS (SELECT 1 FROM screens WHERE chat_id = chats.id))"
        )
