"""The core alone, with one call for each thing that a person or time can do."""

import asyncio
from contextlib import contextmanager
from random import Random

import pytest

from bot.core.chat_state import KnownChat
from bot.core.play.view import table_view_of
from bot.core.ratings.skill import PROVISIONAL_GAMES, Rating
from bot.core.runtime.errors import RefusedError
from bot.core.social import blocks
from bot.core.tables.model import Seat, Table, TableKind
from bot.core.tables.options import Setup
from bot.core.tournaments.progress import awaits_swiss_round
from engine import IllegalMoveError, Move, Rules, Variant, view_of
from engine.ai import Level, choose_move
from tests.rig.core_tournaments import CoreTournaments
from tests.rig.decks import deck_of
from tests.rig.driver import PATIENCE, Driver, recorder


class CoreDriver(Driver):
    """The scheduler does not run by itself: deadlines pass only in `wait`."""

    def __init__(self, folder, file="durak.db"):
        super().__init__(folder / file, Random(1))
        self.tournaments = CoreTournaments(self)
        self._notices = []

    async def _open(self, stack):
        await super()._open(stack)
        self.lobbies, self.queue = self.service.lobbies, self.service.queue
        self.online = self.service.store.read.online
        self.service.notices.watch(recorder(self._notices))
        self.tournaments.attach(self.tournament_service)

    async def wait(self, seconds=0):
        """Also until each Swiss round that is due has been paired."""
        await super().wait(seconds)
        async with asyncio.timeout(PATIENCE):
            for key in await self.read.tournaments.live_ids():
                while awaits_swiss_round(await self.read.tournaments.get(key)):
                    await asyncio.sleep(0.005)
                    await super().wait()

    def notices(self, kind):
        """Those of this class that have been committed."""
        return [notice for notice in self._notices if isinstance(notice, kind)]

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
        deck = deck_of(*hands, trump="AH")
        return await self.begin(Rules(variant, len(hands)), deck, **options)

    async def begin(self, rules, deck, *, computers=(), group=None, players=None, **options):
        """`computers` are seats, which play as Easy."""
        players = players or await self.people(rules.players)
        now = self.clock.now()
        async with self.store.transaction() as tx:
            seats = [Seat(player) for player in players]
            for number in computers:
                seats[number - 1] = Seat((await tx.players.computer(Level.EASY)).id, Level.EASY)
            token, setup = self.random.randbytes(8).hex(), Setup(rules, **options)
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

    async def table(self, table_id):
        return await self.read.tables.get(table_id)

    async def game(self, table_id):
        return await self.read.games.get(table_id)

    async def moves(self, table_id):
        return [f"{played.seat} {played.move}" for played in (await self.game(table_id)).moves]

    async def players(self, table_id):
        return [seat.player_id for seat in (await self.table(table_id)).seats]

    async def view(self, table_id, seat=None):
        player = (await self.players(table_id))[seat - 1] if seat else None
        return await table_view_of(self.read, table_id, player)

    async def chat_users(self, count):
        """People with an open chat."""
        people = await self.people(count)
        async with self.store.transaction() as tx:
            for player in people:
                await tx.chats.save(KnownChat(player, player_id=player, open=True))
        return people

    async def running(self, *players, variant=Variant.SIMPLE, kind=TableKind.PRIVATE, **options):
        seats, setup = [Seat(player) for player in players], Setup(Rules(variant))
        return (await self.do(self.lobbies.deal_to, seats, setup, kind, **options)).id

    async def finished(self, winner, loser, **options):
        """A game that the loser has resigned; it is counted at the next `wait`."""
        table_id = await self.running(winner, loser, **options)
        await self.play(table_id, "2 resign")
        return table_id

    async def run_down(self, table_id):
        """Nobody moves, until the clocks have ended the game."""
        while (await self.table(table_id)).is_live:
            await self.deliver(table_id)
            await self.wait(60)
        return table_id

    async def table_for(self, seats, host, *guests, variant=Variant.SIMPLE, clock=60, **options):
        setup = Setup(Rules(variant, seats), clock)
        table = await self.do(self.lobbies.open, host, setup, **options)
        for guest in guests:
            await self.do(self.lobbies.join, table.id, guest)
        return table.id

    async def block(self, player, other):
        await self.finished(player, other, variant=Variant.TRANSFER)
        await self.do(blocks.block, player, other)

    async def set_rating(self, player, mu, games=PROVISIONAL_GAMES):
        async with self.store.transaction() as tx:
            await tx.online.ratings.save(player, Variant.SIMPLE, Rating(mu, games=games))

    async def rating(self, player, variant=Variant.SIMPLE):
        return await self.online.ratings.get(player, variant)


@contextmanager
def refused(code):
    with pytest.raises((RefusedError, IllegalMoveError)) as caught:
        yield
    assert caught.value.code == code
