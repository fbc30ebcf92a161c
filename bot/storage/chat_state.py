"""Rows of chats, their screens, the inbox and the outbox."""

import json
from collections.abc import Collection, Sequence

from bot.core.chat_state import InboxEntry, KnownChat, OutboxEntry, Screen
from bot.storage.access import Queries
from bot.storage.encoding import RowCodec
from bot.storage.ratings import ADD_TO_SCORES

_CHAT = RowCodec(KnownChat)
_SCREEN = RowCodec(Screen)


class ChatRows(Queries):
    async def get(self, chat_id: int) -> KnownChat | None:
        return await self._find("id", chat_id) or await self._find("former_id", chat_id)

    async def of_player(self, player_id: int) -> KnownChat | None:
        return await self._find("player_id", player_id)

    async def of_group(self, group_id: int) -> KnownChat | None:
        return await self._find("group_id", group_id)

    async def save(self, chat: KnownChat) -> None:
        [(former_id,)] = await self._db.write(
            "INSERT INTO chats (id, player_id, group_id, open) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET open = excluded.open RETURNING former_id",
            *_CHAT.dump(chat),
        )
        keys = {"player_id": chat.player_id, "group_id": chat.group_id, "former_id": former_id}
        for column, value in {"id": chat.id, **keys}.items():
            if value is not None:
                self._db.remember(("chat", column, value), chat)

    async def move(self, old_id: int, new_id: int) -> None:
        old, early = await self._find("id", old_id), await self._find("id", new_id)
        if old is None or old.group_id is None or old_id == new_id:
            return
        write = self._db.write
        await write("UPDATE screens SET message_id = NULL WHERE chat_id = ?", old_id)
        sql = "UPDATE screens SET shown_in = ?, ephemeral_id = NULL WHERE shown_in = ?"
        await write(sql, new_id, old_id)
        await write("DELETE FROM slots WHERE chat_id = ?", old_id)
        if early is not None:
            # The new chat spoke before we heard of the move, and got a group of its own.
            await write("UPDATE screens SET chat_id = ? WHERE chat_id = ?", old_id, new_id)
            await write("DELETE FROM chats WHERE id = ?", new_id)
            for table in ("tables", "results", "tournaments", "series"):
                sql = f"UPDATE {table} SET group_id = ? WHERE group_id = ?"
                await write(sql, old.group_id, early.group_id)
            sql = "UPDATE OR REPLACE group_subscriptions SET group_id = ? WHERE group_id = ?"
            await write(sql, old.group_id, early.group_id)
            await write(
                "INSERT INTO group_scores SELECT ?, player_id, games, lost FROM group_scores"
                f" WHERE group_id = ?{ADD_TO_SCORES}",
                old.group_id,
                early.group_id,
            )
            await write("DELETE FROM group_scores WHERE group_id = ?", early.group_id)
        # An unsent entry stays: the message id in it would name another message in the new chat.
        sql = "UPDATE OR IGNORE outbox SET chat_id = ? WHERE chat_id = ? AND body IS NULL"
        await write(sql, new_id, old_id)
        await write(
            "UPDATE chats SET id = ?, former_id = id, open = 1 WHERE id = ?", new_id, old_id
        )
        self._db.forget_all()

    async def _find(self, column: str, value: int) -> KnownChat | None:
        async def load() -> KnownChat | None:
            row = await self._db.row(f"SELECT {_CHAT.columns} FROM chats WHERE {column} = ?", value)
            return _CHAT.load(row) if row else None

        return await self._db.cached(("chat", column, value), load)


class ScreenRows(Queries):
    async def of_table(self, table_id: int) -> dict[int, Screen]:
        async def load() -> dict[int, Screen]:
            return {one.chat_id: one for one in await self._select("WHERE table_id = ?", table_id)}

        return await self._db.cached(("screens", table_id), load)

    async def get(self, table_id: int, chat_id: int) -> Screen | None:
        return (await self.of_table(table_id)).get(chat_id)

    async def save(self, screen: Screen) -> None:
        screens = await self.of_table(screen.table_id)
        if screens.get(screen.chat_id) == screen:
            return
        sql = f"INSERT OR REPLACE INTO screens ({_SCREEN.columns}) VALUES ({_SCREEN.marks})"
        await self._db.write(sql, *_SCREEN.dump(screen))
        self._db.remember(("screens", screen.table_id), screens | {screen.chat_id: screen})

    async def remove(self, screen: Screen) -> None:
        screens = dict(await self.of_table(screen.table_id))
        sql = "DELETE FROM screens WHERE table_id = ? AND chat_id = ?"
        await self._db.write(sql, screen.table_id, screen.chat_id)
        screens.pop(screen.chat_id, None)
        self._db.remember(("screens", screen.table_id), screens)

    async def unsettled(self, chat_id: int | None = None) -> list[Screen]:
        sql = "JOIN tables ON id = table_id WHERE (wake_at IS NOT NULL OR stale OR reposts)"
        if chat_id is None:
            return await self._select(f"{sql} ORDER BY active_at DESC")
        return await self._select(f"{sql} AND chat_id = ?", chat_id)

    async def in_chat(self, chat_id: int) -> list[Screen]:
        return await self._select("WHERE chat_id = ? ORDER BY table_id DESC", chat_id)

    async def naming(self, player_id: int) -> list[Screen]:
        sql = (
            "WHERE table_id IN ("
            "  SELECT table_id FROM seats WHERE player_id = ?"
            "  UNION SELECT id FROM tables WHERE cancelled_by = ?"
            "  UNION SELECT id FROM tables WHERE (queue != '' OR removed != '')"
            "  AND instr(' ' || queue || ' ' || removed || ' ', ' ' || ? || ' ')"
            "  UNION SELECT later.table_id FROM placings JOIN results AS own USING (table_id)"
            "  JOIN results AS later ON later.evening = own.evening AND later.id > own.id"
            "  WHERE player_id = ?"
            ") ORDER BY table_id DESC"
        )
        return await self._select(sql, *[player_id] * 4)

    async def _select(self, clauses: str, *parameters: object) -> list[Screen]:
        rows = await self._db.rows(f"SELECT {_SCREEN.columns} FROM screens {clauses}", *parameters)
        return [_SCREEN.load(row) for row in rows]


class InboxRows(Queries):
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
        return int(await self._db.value("SELECT coalesce(max(update_id), 0) FROM inbox"))

    async def mark_done(self, update_ids: Collection[int], now: float) -> None:
        await self._db.write_many(
            "INSERT INTO inbox (update_id, received_at) VALUES (?, ?)"
            " ON CONFLICT DO UPDATE SET body = NULL",
            ((update_id, now) for update_id in update_ids),
        )

    async def pending(self) -> list[InboxEntry]:
        sql = "SELECT update_id, body FROM inbox WHERE body IS NOT NULL ORDER BY position"
        return [InboxEntry(*row) for row in await self._db.rows(sql)]


class OutboxRows(Queries):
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
        # Only an entry that must not be written twice needs its row any longer.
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
