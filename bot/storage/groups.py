"""Rows of groups and of their bans."""

from bot.core.groups.model import Group
from bot.storage.access import Access
from bot.storage.encoding import dump_setup, load_setup


class GroupRows:
    def __init__(self, db: Access) -> None:
        self._db = db

    async def get(self, group_id: int) -> Group:
        async def load() -> Group:
            title, language, seconds, admins, setup, chosen = await self._db.row(
                "SELECT title, language, turn_seconds, admins_open_tables, last_setup, clock_chosen"
                " FROM groups WHERE id = ?",
                group_id,
            )
            last_setup = load_setup(setup) if setup else None
            return Group(group_id, title, language, seconds, bool(admins), last_setup, bool(chosen))

        return await self._db.cached(("group", group_id), load)

    async def add(self, title: str, language: str) -> Group:
        [(group_id,)] = await self._db.write(
            "INSERT INTO groups (title, language) VALUES (?, ?) RETURNING id", title, language
        )
        return await self.get(group_id)

    async def save(self, group: Group) -> None:
        await self._db.write(
            "UPDATE groups SET title = ?, language = ?, turn_seconds = ?, admins_open_tables = ?,"
            " last_setup = ?, clock_chosen = ? WHERE id = ?",
            group.title,
            group.language,
            group.turn_seconds,
            group.admins_open_tables,
            dump_setup(group.last_setup) if group.last_setup else None,
            group.clock_chosen,
            group.id,
        )
        self._db.remember(("group", group.id), group)

    async def set_banned(self, group_id: int, player_id: int, banned: bool) -> None:
        await self._db.write(
            "INSERT OR IGNORE INTO bans VALUES (?, ?)"
            if banned
            else "DELETE FROM bans WHERE group_id = ? AND player_id = ?",
            group_id,
            player_id,
        )

    async def has_bans(self, group_id: int) -> bool:
        return bool(await self._db.rows("SELECT 1 FROM bans WHERE group_id = ? LIMIT 1", group_id))

    async def is_banned(self, group_id: int, player_id: int) -> bool:
        sql = "SELECT 1 FROM bans WHERE group_id = ? AND player_id = ?"
        return bool(await self._db.rows(sql, group_id, player_id))
