"""Rows of groups and of their bans."""

from bot.core.groups.model import Group
from bot.storage.access import Queries
from bot.storage.encoding import RowCodec, dump_setup, load_setup

_GROUP = RowCodec(Group, ["id"], last_setup=(dump_setup, load_setup))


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
