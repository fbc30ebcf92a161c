"""Rows of friends, of which each pair has two, and of the requests to become one."""

from bot.core.players.model import Player
from bot.core.social.model import FriendRequest
from bot.storage.access import Queries
from bot.storage.encoding import RowCodec
from bot.storage.players import select_players

_REQUEST = RowCodec(FriendRequest)


class FriendRows(Queries):
    async def are_friends(self, player_id: int, other_id: int) -> bool:
        sql = "SELECT 1 FROM friends WHERE player_id = ? AND friend_id = ?"
        return bool(await self._db.rows(sql, player_id, other_id))

    async def add(self, player_id: int, other_id: int, now: float) -> None:
        rows = (player_id, other_id, now), (other_id, player_id, now)
        await self._db.write_many("INSERT OR IGNORE INTO friends VALUES (?, ?, ?)", rows)

    async def remove(self, player_id: int, other_id: int) -> None:
        sql = "DELETE FROM friends WHERE player_id = ? AND friend_id = ?"
        await self._db.write_many(sql, [(player_id, other_id), (other_id, player_id)])

    async def count(self, player_id: int) -> int:
        sql = "SELECT count(*) FROM friends WHERE player_id = ?"
        return int(await self._db.value(sql, player_id))

    async def of_player(self, player_id: int) -> list[Player]:
        return await select_players(
            self._db,
            "friends CROSS JOIN players ON id = friend_id LEFT JOIN head_to_head AS games"
            " ON games.player_id = friends.player_id AND other_id = friend_id"
            " WHERE friends.player_id = ? ORDER BY last_table DESC, id",
            player_id,
        )

    async def in_games(self, player_id: int) -> set[int]:
        sql = (
            "SELECT friend_id FROM friends CROSS JOIN seats INDEXED BY seats_live"
            " ON live AND seats.player_id = friend_id CROSS JOIN tables ON id = table_id"
            " WHERE friends.player_id = ? AND status = 'playing'"
        )
        return set(await self._db.column(sql, player_id))

    async def request(self, sender_id: int, recipient_id: int) -> FriendRequest | None:
        where = "WHERE sender_id = ? AND recipient_id = ?"
        sql = f"SELECT {_REQUEST.columns} FROM friend_requests {where}"
        row = await self._db.row(sql, sender_id, recipient_id)
        return _REQUEST.load(row) if row else None

    async def save_request(self, request: FriendRequest) -> None:
        sql = f"REPLACE INTO friend_requests ({_REQUEST.columns}) VALUES ({_REQUEST.marks})"
        await self._db.write(sql, *_REQUEST.dump(request))

    async def close_request(
        self, sender_id: int, recipient_id: int, declined_at: float | None = None
    ) -> None:
        await self._db.write(
            "UPDATE friend_requests SET waiting = 0, declined_at = ?"
            " WHERE sender_id = ? AND recipient_id = ?",
            declined_at,
            sender_id,
            recipient_id,
        )

    async def requests_since(self, sender_id: int, moment: float) -> int:
        sql = "SELECT count(*) FROM friend_requests WHERE sender_id = ? AND sent_at > ?"
        return int(await self._db.value(sql, sender_id, moment))

    async def count_asking(self, recipient_id: int) -> int:
        sql = "SELECT count(*) FROM friend_requests WHERE recipient_id = ? AND waiting"
        return int(await self._db.value(sql, recipient_id))

    async def asking(self, recipient_id: int) -> list[Player]:
        return await self._waiting("sender_id", "recipient_id", recipient_id)

    async def asked_by(self, sender_id: int) -> list[Player]:
        return await self._waiting("recipient_id", "sender_id", sender_id)

    async def _waiting(self, wanted: str, known: str, player_id: int) -> list[Player]:
        source = (
            f"friend_requests CROSS JOIN players ON id = {wanted}"
            f" WHERE {known} = ? AND waiting ORDER BY sent_at DESC, id"
        )
        return await select_players(self._db, source, player_id)
