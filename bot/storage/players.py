"""Rows of players and of their web sessions."""

import json

from bot.core.players.model import LinkRequest, Player, Session, WebSettings
from bot.storage.access import Access, Queries
from bot.storage.encoding import RowCodec, dump_preferences, load_preferences
from engine.ai import Level

_PLAYER = RowCodec(Player, ["id"], preferences=(dump_preferences, load_preferences))
_SESSION = RowCodec(Session)
_LINK = RowCodec(LinkRequest)
_SESSIONS = f"SELECT {_SESSION.columns} FROM web_sessions"


async def select_players(db: Access, source: str, *parameters: object) -> list[Player]:
    """A long list in one query. `source` is what follows FROM, and joins `players`."""
    rows = await db.rows(f"SELECT id, {_PLAYER.columns} FROM {source}", *parameters)
    return [_PLAYER.load(row[1:], id=row[0]) for row in rows]


class PlayerRows(Queries):
    async def get(self, player_id: int) -> Player:
        async def load() -> Player:
            sql = f"SELECT {_PLAYER.columns} FROM players WHERE id = ?"
            return _PLAYER.load(await self._db.row(sql, player_id), id=player_id)

        return await self._db.cached(("player", player_id), load)

    async def by_profile_key(self, key: str) -> Player | None:
        found = await select_players(self._db, "players WHERE profile_key = ?", key)
        return next(iter(found), None)

    async def add(self, name: str, client_language: str) -> Player:
        sql = (
            "INSERT INTO players (name, client_language, profile_key)"
            " VALUES (?, ?, lower(hex(randomblob(8)))) RETURNING id"
        )
        [(player_id,)] = await self._db.write(sql, name, client_language)
        return await self.get(player_id)

    async def save(self, player: Player) -> None:
        await self._db.write(
            "UPDATE players SET name = ?, client_language = ?, chosen_language = ?,"
            " display_name = ?, preferences = ?, name_hidden = ? WHERE id = ?",
            player.name,
            player.client_language,
            player.chosen_language,
            player.display_name,
            dump_preferences(player.preferences),
            player.name_hidden,
            player.id,
        )
        self._db.remember(("player", player.id), player)

    async def computer(self, level: Level) -> Player:
        [(player_id,)] = await self._db.rows(
            "SELECT id FROM players WHERE computer = ?", level
        ) or await self._db.write(
            "INSERT INTO players (name, client_language, computer) VALUES ('', '', ?) RETURNING id",
            level,
        )
        return await self.get(player_id)


class SessionRows(Queries):
    async def session(self, digest: str) -> Session | None:
        async def load() -> Session | None:
            row = await self._db.row(f"{_SESSIONS} WHERE digest = ?", digest)
            return _SESSION.load(row) if row else None

        return await self._db.cached(("session", digest), load)

    async def sessions_of(self, player_id: int) -> list[Session]:
        sql = f"{_SESSIONS} WHERE player_id = ? ORDER BY expires_at DESC"
        return [_SESSION.load(row) for row in await self._db.rows(sql, player_id)]

    async def expired_sessions(self, now: float, limit: int) -> list[Session]:
        sql = f"{_SESSIONS} WHERE expires_at <= ? ORDER BY expires_at LIMIT ?"
        return [_SESSION.load(row) for row in await self._db.rows(sql, now, limit)]

    async def save_session(self, session: Session) -> None:
        sql = "INSERT OR REPLACE INTO web_sessions VALUES (?, ?, ?, ?)"
        await self._db.write(sql, *_SESSION.dump(session))
        self._db.remember(("session", session.digest), session)

    async def delete_session(self, digest: str) -> None:
        await self._db.write("DELETE FROM web_sessions WHERE digest = ?", digest)
        self._db.remember(("session", digest), None)

    async def preferences(self, player_id: int) -> WebSettings:
        row = await self._db.row("SELECT body FROM web_preferences WHERE player_id = ?", player_id)
        return dict(json.loads(row[0])) if row else {}

    async def save_preferences(self, player_id: int, preferences: WebSettings) -> None:
        sql = "INSERT OR REPLACE INTO web_preferences VALUES (?, ?)"
        await self._db.write(sql, player_id, json.dumps(preferences))

    async def link(self, digest: str) -> LinkRequest | None:
        row = await self._db.row(f"SELECT {_LINK.columns} FROM web_links WHERE digest = ?", digest)
        return _LINK.load(row) if row else None

    async def save_link(self, link: LinkRequest) -> None:
        sql = "INSERT OR REPLACE INTO web_links VALUES (?, ?, ?, ?)"
        await self._db.write(sql, *_LINK.dump(link))

    async def delete_link(self, player_id: int) -> None:
        await self._db.write("DELETE FROM web_links WHERE player_id = ?", player_id)

    async def merge(self, gone_id: int, kept_id: int) -> None:
        for row in await self._db.write(
            "UPDATE web_sessions SET player_id = ? WHERE player_id = ?"
            f" RETURNING {_SESSION.columns}",
            kept_id,
            gone_id,
        ):
            self._db.remember(("session", row[0]), _SESSION.load(row))
        sql = "UPDATE OR IGNORE web_preferences SET player_id = ? WHERE player_id = ?"
        await self._db.write(sql, kept_id, gone_id)
        await self.forget(gone_id)

    async def forget(self, player_id: int) -> None:
        for session in await self.sessions_of(player_id):
            await self.delete_session(session.digest)
        await self._db.write("DELETE FROM web_preferences WHERE player_id = ?", player_id)
        await self.delete_link(player_id)
