"""The parts of tournaments, put together for the interfaces."""

from collections.abc import Sequence

from bot.core.service import Service
from bot.core.tournaments.absence import AbsenceTracker
from bot.core.tournaments.accounts import AccountHooks
from bot.core.tournaments.changes import TournamentChanges
from bot.core.tournaments.director import Director
from bot.core.tournaments.entries import Entries
from bot.core.tournaments.hosting import Hosting
from bot.core.tournaments.schedule import ScheduleEntry
from bot.core.tournaments.series import SeriesManager


class Tournaments:
    """Attaches itself to the service, so make it before `service.start()`."""

    def __init__(self, service: Service, public_schedule: Sequence[ScheduleEntry] = ()) -> None:
        self.news = TournamentChanges(service.clock)
        self._director = Director(service, self.news)
        self.hosting = Hosting(service, self._director)
        self.entries = Entries(service, self._director)
        self.regulars = SeriesManager(service, self._director, public_schedule)
        absence = AbsenceTracker(service)
        for job in (self.regulars, absence, self._director):
            service.scheduler.add(job)
        service.changes.watch(absence.watch)
        service.changes.watch(self._director.watch)
        hooks = AccountHooks(self.entries, self.news)
        service.accounts.on_export.append(hooks.export)
        service.accounts.on_erase.append(hooks.erase)
        service.accounts.on_merge.append(hooks.merge)

    async def stop(self) -> None:
        """Give up any Swiss round that is being worked out; the next start asks for it again."""
        await self._director.stop()
