"""Tournaments through the core, with a record of their notices and changes."""

from bot.core.tournaments.model import Stage
from bot.core.tournaments.plan import Format
from bot.core.tournaments.view import tournament_view_of
from tests.rig.driver import recorder


class CoreTournaments:
    def __init__(self, core):
        self._core = core
        self.notices, self.changes = [], []

    def attach(self, service):
        """After each start."""
        self.hosting, self.entries = service.hosting, service.entries
        self.series, self.news = service.regulars, service.news
        self.news.on_notice.append(recorder(self.notices))
        self.news.on_change.append(recorder(self.changes))

    async def opened(self, kind, people, **options):
        """A group's tournament that these people have entered. The first is its host."""
        host, group = people[0], await self._core.group()
        key = (await self._core.do(self.hosting.open, host, group, kind=Format(kind))).id
        for option, value in options.items():
            await self._core.do(self.hosting.choose, key, host, option, str(value))
        await self.enter(key, *people)
        return key

    async def started(self, kind, people, **options):
        key = await self.opened(kind, people, **options)
        await self._core.do(self.hosting.start, key, people[0])
        await self._core.wait()
        return key

    async def enter(self, key, *people):
        async with self._core.store.transaction() as tx:
            for player in people:
                await self.entries.enter(tx, key, player)

    async def state(self, key):
        return await self._core.read.tournaments.get(key)

    async def stage(self, key):
        return (await self.state(key)).tournament.stage

    async def view(self, key, player=None):
        return await tournament_view_of(self._core.read, key, player)

    async def next_step(self, key, player):
        return (await self.view(key, player)).prospect

    async def resign(self, key, *losers):
        for loser in losers:
            table = await self._core.table((await self.next_step(key, loser)).table_id)
            await self._core.do(self._core.service.play.leave, table.id, table.number_of(loser))
        await self._core.wait()

    async def play_to_the_end(self, key):
        """The later entrant of each game resigns."""
        while await self.stage(key) is Stage.RUNNING:
            tables = (await self.view(key)).tables
            await self.resign(key, *[max(s.player_id for s in table.seats) for table in tables])
            await self._core.wait(60)

    def told(self, player):
        return [
            (notice.about, notice.prospect and notice.prospect.step)
            for notice in self.notices
            if notice.player_id == player
        ]
