"""Rows of announcements, and the queue of the one that is going out."""

import json
from collections.abc import Mapping
from dataclasses import replace

from bot.core.announcements.model import Announcement
from bot.core.runtime.paging import ListPage, Window
from bot.storage.access import Queries
from bot.storage.encoding import RowCodec

_ANNOUNCEMENT = RowCodec(Announcement, ["id"], texts=(json.dumps, json.loads))
_AUDIENCE = (
    "FROM chats JOIN players ON players.id = player_id"
    " WHERE open AND json_extract(preferences, '$.mute_announcements') IS NOT 1"
)


class AnnouncementRows(Queries):
    async def get(self, announcement_id: int) -> Announcement | None:
        return await self._where("id", announcement_id)

    async def sending(self) -> Announcement | None:
        return await self._where("status", "sending")

    async def log(self, page: int, size: int) -> ListPage[Announcement]:
        source = "FROM announcements WHERE status != 'draft'"
        window = Window.of(page, size, await self._db.value(f"SELECT count(*) {source}"))
        sql = f"SELECT id, {_ANNOUNCEMENT.columns} {source} ORDER BY dated_at DESC LIMIT ? OFFSET ?"
        rows = await self._db.rows(sql, window.size, window.offset)
        return window.page([_ANNOUNCEMENT.load(row[1:], id=row[0]) for row in rows])

    async def add_draft(self, author_id: int, texts: Mapping[str, str], now: float) -> Announcement:
        await self.delete_draft(author_id)
        draft = Announcement(0, author_id, texts, now)
        sql = f"INSERT INTO announcements ({_ANNOUNCEMENT.columns}) VALUES ({_ANNOUNCEMENT.marks})"
        [(new_id,)] = await self._db.write(f"{sql} RETURNING id", *_ANNOUNCEMENT.dump(draft))
        return replace(draft, id=new_id)

    async def delete_draft(self, author_id: int) -> None:
        sql = "DELETE FROM announcements WHERE author_id = ? AND status = 'draft'"
        await self._db.write(sql, author_id)

    async def save(self, announcement: Announcement) -> None:
        await self._db.write(
            f"UPDATE announcements SET ({_ANNOUNCEMENT.columns}) = ({_ANNOUNCEMENT.marks})"
            " WHERE id = ?",
            *_ANNOUNCEMENT.dump(announcement),
            announcement.id,
        )

    async def count(self, announcement_id: int, *, sent: int, unconfirmed: int = 0) -> None:
        sql = "UPDATE announcements SET sent = sent + ?, unconfirmed = unconfirmed + ? WHERE id = ?"
        await self._db.write(sql, sent, unconfirmed, announcement_id)

    async def audience(self) -> int:
        return int(await self._db.value(f"SELECT count(*) {_AUDIENCE}"))

    async def queue_audience(self) -> None:
        await self._db.write(f"INSERT INTO announcement_queue SELECT player_id {_AUDIENCE}")

    async def queue(self, player_id: int) -> None:
        await self._db.write("INSERT OR IGNORE INTO announcement_queue VALUES (?)", player_id)

    async def unqueue(self, player_id: int) -> bool:
        sql = "DELETE FROM announcement_queue WHERE player_id = ? RETURNING 1"
        return bool(await self._db.write(sql, player_id))

    async def clear_queue(self) -> None:
        await self._db.write("DELETE FROM announcement_queue")

    async def waiting(self) -> int:
        return int(await self._db.value("SELECT count(*) FROM announcement_queue"))

    async def next_waiting(self, after_id: int) -> int | None:
        sql = "SELECT min(player_id) FROM announcement_queue WHERE player_id > ?"
        return next(iter(await self._db.column(sql, after_id)), None)

    async def _where(self, column: str, value: object) -> Announcement | None:
        sql = f"SELECT id, {_ANNOUNCEMENT.columns} FROM announcements WHERE {column} = ?"
        row = await self._db.row(sql, value)
        return _ANNOUNCEMENT.load(row[1:], id=row[0]) if row else None
