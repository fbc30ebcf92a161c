"""Rows of the inbox and the outbox."""

import json
from collections.abc import Collection, Sequence

from bot.core.chat_state import InboxEntry, OutboxEntry
from bot.storage.access import Access


class InboxRows:
    def __init__(self, db: Access) -> None:
        self._db = db

    async def add(self, updates: Sequence[InboxEntry], now: float) -> list[InboxEntry]:
        sql = (
            "INSERT INTO inbox (update_id, body, received_at) VALUES (?, ?, ?)"
            " ON CONFLICT DO NOTHING RETURNING 1"
        )
        return [one for one in updates if await self._db.write(sql, one.id, one.body, now)]

    async def unknown(self, update_ids: Sequence[int]) -> list[int]:
        sql = "SELECT update_id FROM inbox WHERE update_id IN (SELECT value FROM json_each(?))"
        known = set(await self._db.column(sql, json.dumps(update_ids)))
        return [update_id for update_id in update_ids if update_id not in known]

    async def highest_id(self) -> int:
        return int((await self._db.row("SELECT coalesce(max(update_id), 0) FROM inbox"))[0])

    async def mark_done(self, update_ids: Collection[int], now: float) -> None:
        await self._db.write_many(
            "INSERT INTO inbox (update_id, received_at) VALUES (?, ?)"
            " ON CONFLICT DO UPDATE SET body = NULL",
            ((update_id, now) for update_id in update_ids),
        )

    async def pending(self) -> list[InboxEntry]:
        sql = "SELECT update_id, body FROM inbox WHERE body IS NOT NULL ORDER BY position"
        return [InboxEntry(*row) for row in await self._db.rows(sql)]


class OutboxRows:
    def __init__(self, db: Access) -> None:
        self._db = db

    async def add(
        self, chat_id: int, body: str, now: float, once: str | None = None
    ) -> OutboxEntry | None:
        rows = await self._db.write(
            "INSERT INTO outbox (chat_id, body, once, written_at) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO NOTHING RETURNING id",
            chat_id,
            body,
            once,
            now,
        )
        return OutboxEntry(rows[0][0], chat_id, body) if rows else None

    async def pending(self, chat_id: int | None = None) -> list[OutboxEntry]:
        sql = "SELECT id, chat_id, body FROM outbox WHERE body IS NOT NULL"
        if chat_id is None:
            rows = await self._db.rows(f"{sql} ORDER BY id")
        else:
            rows = await self._db.rows(f"{sql} AND chat_id = ? ORDER BY id", chat_id)
        return [OutboxEntry(*row) for row in rows]

    async def mark_sent(self, letter_id: int) -> None:
        # Only a letter that must not be written twice needs its row any longer.
        await self._db.write("DELETE FROM outbox WHERE id = ? AND once IS NULL", letter_id)
        await self._db.write("UPDATE outbox SET body = NULL WHERE id = ?", letter_id)

    async def in_slot(self, chat_id: int, name: str) -> int | None:
        sql = "SELECT message_id FROM slots WHERE chat_id = ? AND name = ?"
        return next(iter(await self._db.column(sql, chat_id, name)), None)

    async def fill_slot(self, chat_id: int, name: str, message_id: int | None, now: float) -> None:
        if message_id is None:
            await self._db.write("DELETE FROM slots WHERE chat_id = ? AND name = ?", chat_id, name)
        else:
            # The chat may have been erased or moved while the message was on its way.
            sql = "INSERT OR REPLACE INTO slots SELECT id, ?, ?, ? FROM chats WHERE id = ?"
            await self._db.write(sql, name, message_id, now, chat_id)

    async def chats_with_slot(self, name: str) -> list[int]:
        return await self._db.column("SELECT chat_id FROM slots WHERE name = ?", name)

    async def withdraw(self, prefix: str) -> set[tuple[int, str]]:
        sql = "DELETE FROM outbox WHERE once GLOB ? RETURNING chat_id, once"
        written = await self._db.write(sql, f"{prefix}*")
        sent = await self._db.rows(
            "SELECT chat_id, name FROM slots WHERE name GLOB ?", f"{prefix}*"
        )
        return {(chat_id, name) for chat_id, name in (*written, *sent)}

    async def slot_messages(self, chat_id: int) -> list[int]:
        return await self._db.column("SELECT message_id FROM slots WHERE chat_id = ?", chat_id)
