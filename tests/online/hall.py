"""The core on a real database, with the notices that it commits."""

import pytest

from bot.core.ratings.skill import PROVISIONAL_GAMES, Rating
from bot.core.social import blocks
from bot.core.tables.model import Seat, TableKind
from bot.core.tables.options import Setup
from engine import Rules, Variant
from tests.core.club import Club


class Hall(Club):
    def __init__(self, path):
        super().__init__(path)
        self.notices = []

    async def __aenter__(self):
        await super().__aenter__()
        self.service.notices.watch(self._hear)
        self.queue, self.online = self.service.queue, self.read.online
        return self

    async def _hear(self, tx, notice):
        tx.after_commit(lambda: self.notices.append(notice))

    def heard(self, kind):
        return [notice for notice in self.notices if isinstance(notice, kind)]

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


@pytest.fixture
async def hall(tmp_path):
    async with Hall(tmp_path / "durak.db") as opened:
        await opened.wait(0)
        yield opened
