"""Tournaments on the real service and a real database, with all their news written down."""

import asyncio

import pytest

from bot.core.chat_state import KnownChat
from bot.core.tournaments.model import Stage
from bot.core.tournaments.plan import Format
from bot.core.tournaments.progress import awaits_swiss_round
from bot.core.tournaments.schedule import parse_schedule
from bot.core.tournaments.service import Tournaments
from bot.core.tournaments.view import tournament_view_of
from tests.core.club import Club


class Hall(Club):
    def __init__(self, path):
        super().__init__(path)
        self.schedule = "off"
        self.notices, self.changes = [], []

    async def __aenter__(self):
        await super().__aenter__()
        tournaments = Tournaments(self.service, parse_schedule(self.schedule))
        self._stack.push_async_callback(tournaments.stop)
        self.hosting, self.entries = tournaments.hosting, tournaments.entries
        self.regulars, self.news = tournaments.regulars, tournaments.news
        self.news.on_notice.append(_writer(self.notices))
        self.news.on_change.append(_writer(self.changes))
        return self

    async def wait(self, seconds=0):
        """Also until each Swiss round that is due has been paired."""
        await super().wait(seconds)
        async with asyncio.timeout(120):
            for key in await self.read.tournaments.live_ids():
                while awaits_swiss_round(await self.contest(key)):
                    await asyncio.sleep(0.005)
                    await super().wait(0)

    async def chatters(self, count):
        """People with an open chat."""
        people = await self.people(count)
        async with self.store.transaction() as tx:
            for player in people:
                await tx.chats.save(KnownChat(player, player_id=player, open=True))
        return people

    async def opened(self, kind, people, **options):
        """A group's tournament that these people have entered. The first is its host."""
        host, group = people[0], await self.group()
        key = (await self.do(self.hosting.open, host, group, kind=Format(kind))).id
        for option, value in options.items():
            await self.do(self.hosting.choose, key, host, option, str(value))
        await self.enter(key, *people)
        return key

    async def started(self, kind, people, **options):
        key = await self.opened(kind, people, **options)
        await self.do(self.hosting.start, key, people[0])
        await self.wait()
        return key

    async def enter(self, key, *people):
        async with self.store.transaction() as tx:
            for player in people:
                await self.entries.enter(tx, key, player)

    async def contest(self, key):
        return await self.read.tournaments.get(key)

    async def stage(self, key):
        return (await self.contest(key)).tournament.stage

    async def seen(self, key, player=None):
        return await tournament_view_of(self.read, key, player)

    async def next(self, key, player):
        return (await self.seen(key, player)).prospect

    async def resign(self, key, *losers):
        for loser in losers:
            table = await self.table((await self.next(key, loser)).table_id)
            await self.do(self.service.play.leave, table.id, table.number_of(loser))
        await self.wait()

    async def play_to_the_end(self, key):
        """The later entrant of each game resigns."""
        while await self.stage(key) is Stage.RUNNING:
            tables = (await self.seen(key)).tables
            await self.resign(key, *[max(s.player_id for s in table.seats) for table in tables])
            await self.wait(60)

    def told(self, player):
        return [
            (notice.about, notice.prospect and notice.prospect.step)
            for notice in self.notices
            if notice.player_id == player
        ]


def _writer(log):
    async def write(tx, news):
        tx.after_commit(lambda: log.append(news))

    return write


@pytest.fixture
async def hall(tmp_path):
    async with Hall(tmp_path / "durak.db") as opened:
        await opened.wait()
        yield opened
