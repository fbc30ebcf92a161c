"""All the rows of one person: exported, erased, or handed to another player."""

import json

from bot.core.ratings.model import POOLS, Pool, pool_named
from bot.storage.access import Queries
from bot.storage.first_tables import KEEP_EARLIEST
from bot.storage.ratings import ADD_TO_SCORES, HAS_DURAK
from bot.storage.totals import forget_games, recount_games

_NAMED_IN = (
    "tables WHERE (queue != '' OR removed != '') AND instr(' ' || {} || ' ', ' ' || :player || ' ')"
)
#: For each key of an export: its columns, and where they come from.
_EXPORTED = {
    "chats": ("id, open", "chats WHERE player_id = :player"),
    "ratings": ("variant, points, mu, sigma, games", "ratings WHERE player_id = :player"),
    "rating_gains": ("variant, opponent_id, gain", "rating_gains WHERE player_id = :player"),
    "rating_changes": ("table_id, was, became", "rating_changes WHERE player_id = :player"),
    "tables": (
        "table_id, number, kind, status, opened_at",
        "seats JOIN tables ON id = table_id WHERE player_id = :player",
    ),
    "former_seats": ("table_id, ended_at, outcome", "former_seats WHERE player_id = :player"),
    "games": (
        "table_id, variant, finished_at, seat, place, lost",
        "placings JOIN results USING (table_id) WHERE player_id = :player",
    ),
    "sides": ("table_id, side", "seats WHERE player_id = :player AND side IS NOT NULL"),
    "epaulettes": ("table_id, epaulettes", "placings WHERE player_id = :player AND epaulettes > 0"),
    "partner_invitations": (
        "table_id, sender_id, recipient_id, side",
        "invitations WHERE (sender_id = :player OR recipient_id = :player) AND side IS NOT NULL",
    ),
    "group_scores": (
        "title, games, lost",
        "group_scores JOIN groups ON id = group_id WHERE player_id = :player",
    ),
    "period_scores": (
        "period, ends_at, title, points, games, lost, epaulettes, streak, best_streak, balances",
        "period_scores LEFT JOIN groups ON id = group_id WHERE player_id = :player",
    ),
    "lessons": ("lesson", "lessons_done WHERE player_id = :player"),
    "group_bans": ("title", "bans JOIN groups ON id = group_id WHERE player_id = :player"),
    "group_subscriptions": (
        "title, told_at",
        "group_subscriptions JOIN groups ON id = group_id WHERE player_id = :player",
    ),
    "quiet_hours": ("zone, first, until", "quiet_hours WHERE player_id = :player"),
    "queues": ("id", _NAMED_IN.format("queue")),
    "removed_from": ("id", _NAMED_IN.format("removed")),
    "profile": ("profile_key", "players WHERE id = :player AND NOT erased"),
    "rating_history": (
        "variant, game, points, rated_at",
        "rating_history WHERE player_id = :player",
    ),
    "tallies": (
        "pool, mixed, games, lost, drawn, gone, epaulettes",
        "tallies WHERE player_id = :player",
    ),
    "head_to_head": (
        "other_id, games, won, lost, together, won_together",
        "head_to_head WHERE player_id = :player",
    ),
    "friends": ("friend_id, since", "friends WHERE player_id = :player"),
    "friend_requests": (
        "sender_id, recipient_id, sent_at, waiting, declined_at",
        "friend_requests WHERE sender_id = :player OR recipient_id = :player",
    ),
    "puzzles": (
        "kind, puzzle_id, puzzle_rating, day, table_id, stage, misses, decided_at, solved_at",
        "puzzle_attempts WHERE player_id = :player",
    ),
    "blocks": ("other_id", "blocks WHERE player_id = :player"),
    "invitations": (
        "table_id, sender_id, recipient_id, sent_at, answer",
        "invitations WHERE sender_id = :player OR recipient_id = :player",
    ),
    "announcements_written": ("id, texts, status", "announcements WHERE author_id = :player"),
    "announcements_awaited": (
        "id",
        "announcements, announcement_queue WHERE status = 'sending' AND player_id = :player",
    ),
    "searches": ("variant, joined_at", "tickets WHERE player_id = :player"),
    "search_wishes": ("wish, question", "tickets WHERE player_id = :player AND wish IS NOT NULL"),
    "search_alerts": ("wish, until, found", "search_alerts WHERE player_id = :player"),
    "seats_by_search": ("table_id", "seats WHERE player_id = :player AND by_search"),
}

# A ban stays, tied to nobody, or erasing would open its group to the same person as a guest.
_ERASE = (
    "UPDATE players SET name = '', display_name = NULL, client_language = 'en',"
    " chosen_language = NULL, preferences = '{}', profile_key = NULL, erased = 1"
    " WHERE id = :player",
    "DELETE FROM outbox WHERE chat_id IN (SELECT id FROM chats WHERE player_id = :player)",
    "DELETE FROM chats WHERE player_id = :player",
    "DELETE FROM former_seats WHERE player_id = :player",
    "DELETE FROM announcements WHERE author_id = :player AND status = 'draft'",
    "DELETE FROM announcement_queue WHERE player_id = :player",
    "DELETE FROM group_subscriptions WHERE player_id = :player",
    "DELETE FROM puzzle_attempts WHERE player_id = :player",
    "DELETE FROM quiet_hours WHERE player_id = :player",
    "DELETE FROM search_alerts WHERE player_id = :player",
    "DELETE FROM tickets WHERE player_id = :player",
    "DELETE FROM blocks WHERE player_id = :player OR other_id = :player",
    "DELETE FROM invitations WHERE sender_id = :player OR recipient_id = :player",
    "DELETE FROM friends WHERE player_id = :player OR friend_id = :player",
    "DELETE FROM friend_requests WHERE sender_id = :player OR recipient_id = :player",
    *forget_games(":player"),
    "DELETE FROM rating_history WHERE player_id = :player",
    "DELETE FROM ratings WHERE player_id = :player",
    "DELETE FROM rating_gains WHERE player_id = :player OR opponent_id = :player",
    "DELETE FROM rating_changes WHERE player_id = :player",
    "DELETE FROM group_scores WHERE player_id = :player",
    "DELETE FROM lessons_done WHERE player_id = :player",
    "DELETE FROM period_scores WHERE player_id = :player",
)

# A game between the guest and the player who stays (`into`) keeps the guest's seat,
# since nobody can have two seats at a table.
_APART = (
    "player_id = :guest AND table_id NOT IN (SELECT table_id FROM seats WHERE player_id = :into)"
)
_GUEST_PLAYED_MORE = (
    "variant IN (SELECT variant FROM ratings AS guest WHERE player_id = :guest AND games >"
    " coalesce((SELECT games FROM ratings WHERE player_id = :into AND variant = guest.variant), 0))"
)
_COUNTS_FROM = "coalesce(iif({0}.kind = 'daily', {0}.solved_at, {0}.decided_at), 1e99)"
_MERGE = (
    "UPDATE tables SET host_id = :into"
    f" WHERE host_id = :guest AND id IN (SELECT table_id FROM seats WHERE {_APART})",
    "INSERT INTO group_scores SELECT group_id, :into, count(*), sum(lost)"
    f" FROM placings JOIN results USING (table_id) WHERE {_APART} AND group_id IS NOT NULL"
    f" GROUP BY group_id{ADD_TO_SCORES}",
    f"UPDATE placings SET player_id = :into WHERE {_APART}",
    f"UPDATE rating_changes SET player_id = :into WHERE {_APART}",
    f"UPDATE seats SET player_id = :into WHERE {_APART}",
    "INSERT INTO former_seats SELECT :into, table_id, ended_at, outcome FROM former_seats"
    f" WHERE player_id = :guest{KEEP_EARLIEST}",
    *recount_games(":into"),
    "UPDATE OR IGNORE friends SET player_id = :into"
    " WHERE player_id = :guest AND friend_id != :into",
    "UPDATE OR IGNORE friends SET friend_id = :into"
    " WHERE friend_id = :guest AND player_id != :into",
    "UPDATE OR IGNORE friend_requests SET sender_id = :into"
    " WHERE sender_id = :guest AND recipient_id != :into",
    "UPDATE OR IGNORE friend_requests SET recipient_id = :into"
    " WHERE recipient_id = :guest AND sender_id != :into",
    "UPDATE friend_requests SET waiting = 0 WHERE (sender_id = :into OR recipient_id = :into)"
    " AND EXISTS (SELECT 1 FROM friends WHERE player_id = sender_id AND friend_id = recipient_id)",
    # Ratings are never added up: the better founded one stays, with the gains that made it.
    f"DELETE FROM rating_gains WHERE player_id = :into AND {_GUEST_PLAYED_MORE}",
    "UPDATE rating_gains SET player_id = :into"
    f" WHERE player_id = :guest AND opponent_id != :into AND {_GUEST_PLAYED_MORE}",
    f"DELETE FROM rating_history WHERE player_id = :into AND {_GUEST_PLAYED_MORE}",
    "UPDATE rating_history SET player_id = :into"
    f" WHERE player_id = :guest AND {_GUEST_PLAYED_MORE}",
    "UPDATE OR REPLACE ratings SET player_id = :into"
    f" WHERE player_id = :guest AND {_GUEST_PLAYED_MORE}",
    "INSERT INTO rating_gains SELECT player_id, variant, :into, gain FROM rating_gains"
    " WHERE opponent_id = :guest AND player_id != :into"
    " ON CONFLICT DO UPDATE SET gain = gain + excluded.gain",
    "UPDATE OR IGNORE blocks SET player_id = :into WHERE player_id = :guest AND other_id != :into",
    "UPDATE OR IGNORE blocks SET other_id = :into WHERE other_id = :guest AND player_id != :into",
    "UPDATE OR IGNORE search_alerts SET player_id = :into WHERE player_id = :guest",
    # Of two attempts at one puzzle, a day keeps the one solved first, and the rest the first try.
    "UPDATE OR REPLACE puzzle_attempts AS guest SET player_id = :into WHERE player_id = :guest"
    " AND NOT EXISTS (SELECT 1 FROM puzzle_attempts AS own WHERE own.player_id = :into"
    " AND (own.kind, own.day, own.puzzle_id) = (guest.kind, guest.day, guest.puzzle_id)"
    f" AND {_COUNTS_FROM.format('own')} <= {_COUNTS_FROM.format('guest')})",
    "UPDATE OR IGNORE lessons_done SET player_id = :into WHERE player_id = :guest",
    "UPDATE OR IGNORE bans SET player_id = :into WHERE player_id = :guest",
    "UPDATE invitations SET sender_id = :into WHERE sender_id = :guest AND recipient_id != :into",
    "UPDATE invitations SET recipient_id = :into"
    " WHERE recipient_id = :guest AND sender_id != :into",
)


class AccountRows(Queries):
    async def export(self, player_id: int) -> dict[str, object]:
        [player] = await self._named(
            "id, name, display_name, client_language, chosen_language, preferences",
            "players WHERE id = :player",
            player_id,
        )
        player["preferences"] = json.loads(str(player["preferences"]))
        parts = {key: await self._named(*query, player_id) for key, query in _EXPORTED.items()}
        return {"player": player, **parts}

    async def erase(self, player_id: int) -> None:
        db = self._db
        for chat_id in await db.column("SELECT id FROM chats WHERE player_id = ?", player_id):
            db.forget(("chat", "id", chat_id))
            sql = "SELECT table_id FROM screens WHERE chat_id = ?"
            for table_id in await db.column(sql, chat_id):
                db.forget(("screens", table_id))
        sql = "SELECT table_id FROM rating_changes WHERE player_id = ?"
        for table_id in await db.column(sql, player_id):
            db.forget(("rated", table_id))
        for sql in _ERASE:
            await db.write(sql, player=player_id)
        self._forget_player(player_id)

    async def share_live_table(self, player_id: int, other_id: int) -> bool:
        mine = set(await self.live_table_ids(player_id))
        return not mine.isdisjoint(await self.live_table_ids(other_id))

    async def live_table_ids(self, player_id: int) -> list[int]:
        sql = "SELECT table_id FROM seats INDEXED BY seats_live WHERE live AND player_id = ?"
        return await self._db.column(sql, player_id)

    async def merge(self, guest_id: int, into_id: int) -> None:
        sql = "SELECT table_id FROM seats WHERE player_id = ?"
        for table_id in await self._db.column(sql, guest_id):
            for kind in ("table", "result", "rated"):
                self._db.forget((kind, table_id))
        for sql in _MERGE:
            await self._db.write(sql, guest=guest_id, into=into_id)
        self._forget_player(guest_id)
        self._forget_player(into_id)

    async def games_left_behind(self, guest_id: int, into_id: int) -> tuple[int, int]:
        games, wins = await self._db.row(
            f"SELECT count(*), total(NOT lost AND {HAS_DURAK})"
            " FROM placings JOIN results USING (table_id)"
            f" WHERE player_id = :guest AND NOT ({_APART})",
            guest=guest_id,
            into=into_id,
        )
        return games, int(wins)

    async def ratings_handed_over(self, guest_id: int, into_id: int) -> set[Pool]:
        sql = f"SELECT variant FROM ratings WHERE player_id = :guest AND {_GUEST_PLAYED_MORE}"
        return set(map(pool_named, await self._db.column(sql, guest=guest_id, into=into_id)))

    def _forget_player(self, player_id: int) -> None:
        self._db.forget(("chat", "player_id", player_id))
        for kind in ("player", "ticket", "sits at"):
            self._db.forget((kind, player_id))
        for pool in POOLS:
            self._db.forget(("rating", player_id, pool))
            self._db.forget(("played", player_id, pool))

    async def _named(self, columns: str, source: str, player_id: int) -> list[dict[str, object]]:
        rows = await self._db.rows(f"SELECT {columns} FROM {source}", player=player_id)
        return [dict(zip(columns.split(", "), row, strict=True)) for row in rows]
