"""The core on a real database, with one call for each thing that a person or time can do."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing, contextmanager
from random import Random

import pytest

from bot.core.play.view import table_view_of
from bot.core.runtime.errors import RefusedError
from bot.core.service import Service
from bot.core.tables.model import Seat, Table
from bot.core.tables.options import Setup
from bot.storage import open_database
from engine import IllegalMoveError, Move, Rules, full_deck, parse_cards, view_of
from engine.ai import Level, choose_move
from tests.clock import TestClock


class Club:
    def __init__(self, path):
        self.path = path
        self.clock = TestClock()
        self._random = Random(1)
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        self.store = await self._stack.enter_async_context(open_database(self.path))
        self.service = Service(self.store, self.clock, random=self._random)
        self._stack.push_async_callback(self.service.stop)
        self.read, self.lobbies = self.store.read, self.service.lobbies
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def restart(self, downtime=0):
        await self.__aexit__()
        self.clock.advance(downtime)
        await self.__aenter__()

    async def do(self, action, *arguments, **options):
        async with self.store.transaction() as tx:
            return await action(tx, *arguments, **options)

    async def people(self, count):
        async with self.store.transaction() as tx:
            return [(await tx.players.add(f"Player {n}", "en")).id for n in range(1, count + 1)]

    async def group(self):
        async with self.store.transaction() as tx:
            return (await tx.groups.add("Friends", "en")).id

    async def lobby(self, count, group=None):
        """A lobby's id, then its people, the host first."""
        host, *guests = await self.people(count)
        table = await self.do(self.lobbies.open_in_group, host, group or await self.group())
        for guest in guests:
            await self.do(self.lobbies.join, table.id, guest)
        return table.id, host, *guests

    async def deal(self, *hands, variant="simple", **options):
        """A game in which the seats hold these hands. The ace of hearts is turned up."""
        top = [card for cards in zip(*map(parse_cards, hands), strict=True) for card in cards]
        top += parse_cards("AH")
        deck = (*top, *(card for card in full_deck() if card not in top))
        return await self.begin(Rules(variant, len(hands)), deck, **options)

    async def begin(self, rules, deck, *, computers=(), group=None, players=None, **options):
        """`computers` are seats, which play as Easy."""
        players = players or await self.people(rules.players)
        now = self.clock.now()
        async with self.store.transaction() as tx:
            seats = [Seat(player) for player in players]
            for number in computers:
                seats[number - 1] = Seat((await tx.players.computer(Level.EASY)).id, Level.EASY)
            token, setup = self._random.randbytes(8).hex(), Setup(rules, **options)
            table = Table(0, token, setup, players[0], now, now, group_id=group, seats=tuple(seats))
            table = await self.service.changes.add(tx, table)
            return (await self.service.play.begin(tx, table, deck)).id

    async def play(self, table_id, *lines, version=None):
        """Moves as in a record, each decided on at `version` or else at the latest one."""
        for line in lines:
            seat, move = line.split(maxsplit=1)
            at = (await self.table(table_id)).version if version is None else version
            table = await self.do(self.service.play.move, table_id, int(seat), Move.parse(move), at)
        return table

    async def play_out(self, table_id):
        while (state := (await self.game(table_id)).state).result is None:
            seat = state.to_move[0]
            await self.play(table_id, f"{seat} {choose_move(view_of(state, seat), Level.GREEDY)}")

    async def deliver(self, table_id):
        """Every seat that is to move has been shown its turn."""
        for number, seat in enumerate((await self.table(table_id)).seats, 1):
            if seat.turn is not None:
                await self.service.clocks.start(table_id, number, seat.turn)

    async def wait(self, seconds):
        self.clock.advance(seconds)
        while await self.service.scheduler.tick() <= self.clock.now():
            pass

    async def table(self, table_id):
        return await self.read.tables.get(table_id)

    async def game(self, table_id):
        return await self.read.games.get(table_id)

    async def moves(self, table_id):
        return [f"{played.seat} {played.move}" for played in (await self.game(table_id)).moves]

    async def players(self, table_id):
        return [seat.player_id for seat in (await self.table(table_id)).seats]

    async def sight(self, table_id, seat=None):
        player = (await self.players(table_id))[seat - 1] if seat else None
        return await table_view_of(self.read, table_id, player)

    def sql(self, statement, *parameters):
        """Through a connection of its own, as another program would."""
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            return connection.execute(statement, parameters).fetchall()


@pytest.fixture
async def club(tmp_path):
    async with Club(tmp_path / "durak.db") as opened:
        await opened.wait(0)
        yield opened


@contextmanager
def refused(code):
    with pytest.raises((RefusedError, IllegalMoveError)) as caught:
        yield
    assert caught.value.code == code


async def until(look):
    """Wait for something that another task or process does."""
    async with asyncio.timeout(120):
        while not await look():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


#: Hands for Simple.
TWO = ("6S 6C 8D 9S KD", "7S 7C 10D JS QC")
THREE = (*TWO, "8S 9C JD QS KC")
FOUR = (*THREE, "10S 10C QD KS AC")
#: Hands for Throw-in and Transfer. Seat 1 has the only trump, so it leads; seat 4 has no 6 or 7.
THROWERS = (
    "6S 7D 9C JC KC 6H",
    "7S 8C 8D 10S QS AS",
    "6C 6D 7C 9S JS KS",
    "9D 10D JD QD KD AD",
)
