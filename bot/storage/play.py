"""Rows of games and results. A game is its rules, deck and moves, and is replayed when read."""

import json
from collections.abc import Iterable
from typing import Any

from bot.core.play.model import Cause, Game, Returned
from bot.core.play.results import EVENING_BREAK, Placing, Result
from bot.core.runtime.errors import UnreadableError
from bot.core.tables.model import Table
from bot.storage.access import Queries
from bot.storage.encoding import RowCodec, dump_rules, load_rules
from engine import Card, Move, Played, Record, Variant, parse_cards

_PLACING = RowCodec(Placing)


class GameRows(Queries):
    async def get(self, table_id: int) -> Game | None:
        async def load() -> Game | None:
            rows = await self._db.rows(
                "SELECT rules, deck, throw_ins, salt, seat, move, cause"
                " FROM games LEFT JOIN moves USING (table_id) WHERE table_id = ? ORDER BY number",
                table_id,
            )
            try:
                return _game(rows) if rows else None
            except (ValueError, TypeError, KeyError, AttributeError) as error:
                raise UnreadableError(table_id) from error

        return await self._db.cached(("game", table_id), load)

    async def save(self, table_id: int, game: Game) -> None:
        before = await self.get(table_id)
        if before is None:
            await self._db.write(
                "INSERT INTO games (table_id, rules, deck, throw_ins, salt) VALUES (?, ?, ?, ?, ?)",
                table_id,
                dump_rules(game.state.rules),
                _spell(game.deck),
                _dump_throw_ins(game),
                game.salt,
            )
        elif (before.waiting, before.returned) != (game.waiting, game.returned):
            sql = "UPDATE games SET throw_ins = ? WHERE table_id = ?"
            await self._db.write(sql, _dump_throw_ins(game), table_id)
        stored = len(before.moves) if before else 0
        await self._db.write_many(
            "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
            (
                (table_id, index + 1, played.seat, str(played.move), game.causes[index])
                for index, played in enumerate(game.moves[stored:], stored)
            ),
        )
        self._db.remember(("game", table_id), game)


def _spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _dump_throw_ins(game: Game) -> str:
    waiting = [(seat, _spell(cards)) for seat, cards in game.waiting.items()]
    returned = [(seat, back.version, _spell(back.cards)) for seat, back in game.returned.items()]
    return json.dumps({"waiting": waiting, "returned": returned})


def _game(rows: list[Any]) -> Game:
    rules, deck, throw_ins, salt = rows[0][:4]
    made = [row[4:] for row in rows if row[4] is not None]
    moves = tuple(Played(seat, Move.parse(move)) for seat, move, _ in made)
    record = Record(load_rules(rules), parse_cards(deck), moves)
    extra = json.loads(throw_ins)
    return Game(
        record.deck,
        record.replay(),
        moves,
        causes=tuple(Cause(cause) for _, _, cause in made),
        waiting={seat: parse_cards(cards) for seat, cards in extra["waiting"]},
        returned={seat: Returned(at, parse_cards(cards)) for seat, at, cards in extra["returned"]},
        salt=salt,
    )


class ResultRows(Queries):
    async def add(self, table: Table, result: Result) -> None:
        sql = "SELECT evening, finished_at FROM results WHERE group_id = ? ORDER BY id DESC LIMIT 1"
        last = await self._db.row(sql, table.group_id) if table.group_id else None
        evening = last[0] if last and result.finished_at - last[1] < EVENING_BREAK else table.id
        await self._db.write(
            "INSERT INTO results (table_id, group_id, variant, finished_at, evening, side_durak)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            table.id,
            table.group_id,
            table.setup.rules.variant,
            result.finished_at,
            evening,
            result.side_durak,
        )
        await self._db.write_many(
            f"INSERT INTO placings (table_id, {_PLACING.columns}) VALUES (?, {_PLACING.marks})",
            ((table.id, *_PLACING.dump(placing)) for placing in result.placings),
        )
        self._db.remember(("result", table.id), result)
        self._db.remember(("rated", table.id), {})
        for placing in result.placings:
            self._db.remember(("played", placing.player_id, table.setup.rules.variant), True)

    async def get(self, table_id: int) -> Result | None:
        return await self._db.cached(("result", table_id), lambda: self._load(table_id))

    async def _load(self, table_id: int) -> Result | None:
        rows = await self._db.rows(
            f"SELECT finished_at, side_durak, {_PLACING.columns}"
            " FROM results JOIN placings USING (table_id) WHERE table_id = ? ORDER BY seat",
            table_id,
        )
        placings = tuple(_PLACING.load(row[2:]) for row in rows)
        return Result(table_id, rows[0][0], placings, rows[0][1]) if rows else None

    async def has_played(self, player_id: int, variant: Variant) -> bool:
        async def load() -> bool:
            sql = (
                "SELECT 1 FROM placings JOIN results USING (table_id)"
                " WHERE player_id = ? AND variant = ? LIMIT 1"
            )
            return bool(await self._db.rows(sql, player_id, variant))

        return await self._db.cached(("played", player_id, variant), load)

    async def evening(self, table_id: int) -> tuple[int, dict[int, int]]:
        rows = await self._db.rows(
            "WITH evening AS ("
            "  SELECT earlier.table_id FROM results AS last JOIN results AS earlier"
            "  ON earlier.evening = last.evening AND earlier.id <= last.id WHERE last.table_id = ?"
            ") SELECT (SELECT count(*) FROM evening), player_id, sum(lost)"
            " FROM evening JOIN placings USING (table_id) GROUP BY player_id",
            table_id,
        )
        return rows[0][0] if rows else 0, {player_id: losses for _, player_id, losses in rows}
