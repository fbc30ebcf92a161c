"""Databases and chats for the benchmarks to start from."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from bot.core.chat_state import KnownChat, Screen
from bot.core.runtime.clock import SystemClock
from bot.core.service import Service
from bot.core.store import Transaction
from bot.core.tables.model import Seat, TableKind
from bot.core.tables.options import Setup
from bot.sandbox import Telegram, User
from bot.storage import open_database
from engine import Rules, State, deal, view_of
from engine.ai import Level, choose_move

#: The columns that name a table, in each of the rows that a game leaves.
_GAME_ROWS = {
    "tables": "id",
    "seats": "table_id",
    "games": "table_id",
    "moves": "table_id",
    "results": "table_id",
    "placings": "table_id",
}


class Dealt(NamedTuple):
    table: int
    #: In the order of play.
    people: Sequence[User]
    state: State


def pairs_of_people(telegram: Telegram, count: int) -> list[tuple[User, User]]:
    """They have pressed Start at some time before."""
    people = [telegram.add_user(f"Player {number}") for number in range(2 * count)]
    for person in people:
        telegram.private_chat(person).members[telegram.bot.id] = "member"
    return list(zip(people[::2], people[1::2], strict=True))


async def deal_tables(
    database: Path, pairs: Sequence[Sequence[User]], clock: int = 60
) -> list[Dealt]:
    """A private table of Simple for each pair, whose hands the bot sends when it starts."""
    dealt = []
    async with open_database(database) as store, store.transaction() as tx:
        service = Service(store, SystemClock(), random=Random(1))
        for people in pairs:
            seats = [Seat(await add_player(tx, person)) for person in people]
            table = await service.lobbies.deal_to(
                tx, seats, Setup(Rules(), clock), TableKind.PRIVATE
            )
            for person in people:
                await tx.screens.save(Screen(table.id, person.id))
            if game := await tx.games.get(table.id):
                dealt.append(Dealt(table.id, people, deal(Rules(), game.deck)))
    return dealt


async def store_history(database: Path, live: int, finished: int) -> None:
    """Idle tables without a clock, each with players of its own, and copies of one whole game."""
    async with open_database(database) as store, store.transaction() as tx:
        service = Service(store, SystemClock(), random=Random(2))
        for _ in range(live + 1):
            seats = [Seat((await tx.players.add("Idle", "en")).id) for _ in range(2)]
            table = await service.lobbies.deal_to(tx, seats, Setup(Rules(), 0), TableKind.PRIVATE)
        while (game := await tx.games.get(table.id)) and game.state.to_move:
            seat = game.state.to_move[0]
            move = choose_move(view_of(game.state, seat), Level.GREEDY)
            await service.play.move(tx, table.id, seat, move, len(game.moves))
    with closing(sqlite3.connect(database)) as db, db:
        for name, key in _GAME_ROWS.items():
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({name})")]
            unique = {key: "n", "id": "n", "token": "n", "evening": "n"}
            db.execute(
                "WITH RECURSIVE copies (n) AS (SELECT :id + 1 UNION ALL SELECT n + 1 FROM copies"
                f" WHERE n < :id + :count - 1) INSERT INTO {name}"
                f" SELECT {', '.join(unique.get(column, column) for column in columns)}"
                f" FROM copies CROSS JOIN {name} WHERE {key} = :id",
                {"id": table.id, "count": finished},
            )
        db.execute("UPDATE last_counted SET result_id = (SELECT max(id) FROM results)")


async def add_player(tx: Transaction, person: User) -> int:
    player = await tx.players.add(person.name, "en")
    await tx.chats.save(KnownChat(person.id, player_id=player.id, open=True))
    return player.id
