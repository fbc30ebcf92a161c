"""Rows of tournaments, their entrants and their pairings."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from bot.core.tournaments.model import Entrant, Pairing, Tournament, TournamentState
from bot.storage.access import Access, Queries
from bot.storage.encoding import NUMBERS, RowCodec, dump_plan, load_plan
from bot.storage.tournaments.series import SeriesRows

T = TypeVar("T")

TOURNAMENT = RowCodec(Tournament, ["id"], plan=(dump_plan, load_plan))
ENTRANT = RowCodec(Entrant)
PAIRING = RowCodec(Pairing, seats=NUMBERS, losers=NUMBERS)
_COLUMNS = f"id, {TOURNAMENT.columns}"
_OWN_ROWS = "WHERE tournament_id = ? ORDER BY number"


class TournamentRows(Queries):
    def __init__(self, db: Access) -> None:
        super().__init__(db)
        self.series = SeriesRows(db)
        self.held_news = DeferredNoticeRows(db)

    async def get(self, tournament_id: int) -> TournamentState | None:
        return await self._db.cached(
            ("tournament", tournament_id), lambda: self._load(tournament_id)
        )

    async def id_by_token(self, token: str) -> int | None:
        return await self._id("SELECT id FROM tournaments WHERE token = ?", token)

    async def id_by_table(self, table_id: int) -> int | None:
        return await self._id("SELECT tournament_id FROM pairings WHERE table_id = ?", table_id)

    async def add(self, tournament: Tournament) -> TournamentState:
        [(tournament_id,)] = await self._db.write(
            f"INSERT INTO tournaments ({TOURNAMENT.columns}) VALUES ({TOURNAMENT.marks})"
            " RETURNING id",
            *TOURNAMENT.dump(tournament),
        )
        state = TournamentState(replace(tournament, id=tournament_id))
        self._db.remember(("tournament", tournament_id), state)
        return state

    async def save(self, contest: TournamentState) -> None:
        key = contest.tournament.id
        before = await self.get(key) or TournamentState(contest.tournament)
        await self._db.write(
            f"UPDATE tournaments SET ({TOURNAMENT.columns}) = ({TOURNAMENT.marks}),"
            " version = version + 1 WHERE id = ?",
            *TOURNAMENT.dump(contest.tournament),
            key,
        )
        await self._save_list("entrants", ENTRANT, key, before.entrants, contest.entrants)
        await self._save_list("pairings", PAIRING, key, before.pairings, contest.pairings)
        self._db.remember(("tournament", key), contest)

    async def save_newcomer(self, contest: TournamentState) -> None:
        key, row = contest.tournament.id, ENTRANT.dump(contest.entrants[-1])
        await self._db.write("UPDATE tournaments SET version = version + 1 WHERE id = ?", key)
        sql = f"INSERT INTO entrants VALUES (?, ?, {ENTRANT.marks})"
        await self._db.write(sql, key, len(contest.entrants), *row)
        self._db.remember(("tournament", key), contest)

    async def live_ids(self) -> list[int]:
        sql = "SELECT id FROM tournaments WHERE stage IN ('open', 'running') ORDER BY starts_at"
        return await self._db.column(sql)

    async def live_in_group(self, group_id: int | None) -> list[TournamentState]:
        return await self._live("group_id IS ?", group_id)

    async def live_of_player(self, player_id: int) -> list[TournamentState]:
        return await self._live(
            "id IN (SELECT tournament_id FROM entrants WHERE player_id = ?)", player_id
        )

    async def ids_of_player(self, player_id: int) -> list[int]:
        return await self._db.column(
            "SELECT tournament_id FROM entrants WHERE player_id = :player"
            " UNION SELECT id FROM tournaments WHERE host_id = :player ORDER BY 1",
            player=player_id,
        )

    async def recent_of_player(self, player_id: int, since: float) -> list[TournamentState]:
        ids = await self._db.column(
            "SELECT id FROM tournaments WHERE coalesce(ended_at >= :since, true)"
            " AND (host_id = :player"
            " OR id IN (SELECT tournament_id FROM entrants WHERE player_id = :player))",
            player=player_id,
            since=since,
        )
        return [state for key in ids if (state := await self.get(key))]

    async def past(
        self, group_id: int | None, limit: int, offset: int
    ) -> list[tuple[Tournament, int, list[tuple[int, int]]]]:
        rows = await self._db.rows(
            f"SELECT {_COLUMNS}, (SELECT count(*) FROM entrants WHERE tournament_id = id)"
            " FROM tournaments WHERE group_id IS ? AND stage = 'finished'"
            " ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?",
            group_id,
            limit,
            offset,
        )
        podium = (
            "SELECT trophy, player_id FROM entrants WHERE tournament_id = ? AND trophy"
            " ORDER BY trophy, number"
        )
        return [(_tournament(row), row[-1], await self._db.rows(podium, row[0])) for row in rows]

    async def trophies(self, player_id: int) -> list[tuple[Tournament, int]]:
        rows = await self._db.rows(
            f"SELECT {_COLUMNS}, trophy FROM entrants JOIN tournaments ON id = tournament_id"
            " WHERE player_id = ? AND trophy ORDER BY ended_at DESC, id DESC",
            player_id,
        )
        return [(_tournament(row), row[-1]) for row in rows]

    async def blocks_among(self, player_ids: Collection[int]) -> list[tuple[int, int]]:
        rows = await self._db.rows(
            "SELECT player_id, other_id FROM json_each(?) JOIN blocks ON player_id = value",
            json.dumps(list(player_ids)),
        )
        return [(one, other) for one, other in rows if other in player_ids]

    async def prune(self, cancelled_before: float) -> None:
        sql = "DELETE FROM tournaments WHERE stage = 'cancelled' AND ended_at < ? RETURNING id"
        for (tournament_id,) in await self._db.write(sql, cancelled_before):
            self._db.remember(("tournament", tournament_id), None)

    async def _load(self, key: int) -> TournamentState | None:
        """Outside a transaction a commit can land between the reads; they are then done again."""
        head = f"SELECT {_COLUMNS}, version FROM tournaments WHERE id = ?"
        row = await self._db.row(head, key)
        while row is not None:
            entrants = await self._db.rows(
                f"SELECT {ENTRANT.columns} FROM entrants {_OWN_ROWS}", key
            )
            pairings = await self._db.rows(
                "SELECT round, slot, seats, deal_at, table_id, losers, forfeit"
                f" FROM pairings {_OWN_ROWS}",
                key,
            )
            row, before = await self._db.row(head, key), row
            if row == before:
                parts = tuple(map(ENTRANT.load, entrants)), tuple(map(PAIRING.load, pairings))
                return TournamentState(_tournament(row), *parts)
        return None

    async def _save_list(
        self, name: str, codec: RowCodec[T], key: int, before: Sequence[T], after: Sequence[T]
    ) -> None:
        """Writes only the rows that have changed."""
        if len(before) > len(after):
            sql = f"DELETE FROM {name} WHERE tournament_id = ? AND number > ?"
            await self._db.write(sql, key, len(after))
        sql = f"INSERT OR REPLACE INTO {name} VALUES (?, ?, {codec.marks})"
        for number, one in enumerate(after, 1):
            if number > len(before) or one is not before[number - 1]:
                await self._db.write(sql, key, number, *codec.dump(one))

    async def _id(self, sql: str, parameter: object) -> int | None:
        return next(iter(await self._db.column(sql, parameter)), None)

    async def _live(self, condition: str, parameter: object) -> list[TournamentState]:
        sql = f"SELECT id FROM tournaments WHERE {condition} AND ended_at IS NULL"
        ids = await self._db.column(f"{sql} ORDER BY starts_at, id", parameter)
        return [state for key in ids if (state := await self.get(key))]


def _tournament(row: Sequence[Any]) -> Tournament:
    return TOURNAMENT.load(row[1:], id=row[0])


class DeferredNoticeRows(Queries):
    async def add(self, player_id: int, tournament_id: int) -> None:
        sql = "INSERT OR IGNORE INTO held_news VALUES (?, ?)"
        await self._db.write(sql, player_id, tournament_id)

    async def players(self) -> list[int]:
        return await self._db.column("SELECT DISTINCT player_id FROM held_news")

    async def release(self, player_id: int) -> list[int]:
        sql = "DELETE FROM held_news WHERE player_id = ? RETURNING tournament_id"
        return sorted(row[0] for row in await self._db.write(sql, player_id))
