"""The parts of tournaments, put together for the interfaces."""

from collections.abc import Sequence

from bot.core.runtime.errors import RefusedError
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tournaments.absence import AbsenceTracker
from bot.core.tournaments.changes import TournamentChanges
from bot.core.tournaments.director import Director
from bot.core.tournaments.entries import Entries
from bot.core.tournaments.hosting import Hosting
from bot.core.tournaments.model import TournamentState
from bot.core.tournaments.schedule import ScheduleEntry
from bot.core.tournaments.series import SeriesManager


class AccountHooks:
    """Tournaments' part in exporting, erasing and merging a player."""

    def __init__(self, entries: Entries, news: TournamentChanges) -> None:
        self._entries = entries
        self._changes = news

    async def export(self, records: Records, player_id: int) -> dict[str, object]:
        rows = []
        for state in await _tournaments_of(records, player_id):
            tournament, number = state.tournament, state.number_of(player_id)
            rows.append(
                {
                    "id": tournament.id,
                    "format": tournament.plan.format,
                    "starts_at": tournament.starts_at,
                    "stage": tournament.stage,
                    "hosted": tournament.host_id == player_id,
                    "part": state.entrant(number).part if number else None,
                    "trophy": state.entrant(number).trophy if number else None,
                }
            )
        subscriptions = await records.tournaments.series.subscriptions(player_id)
        return {"tournaments": rows, "tournament_subscriptions": subscriptions}

    async def erase(self, tx: Transaction, player_id: int) -> None:
        """Their results stay, under no name, so that others' standings stay whole."""
        for state in await tx.tournaments.live_of_player(player_id):
            if state.takes_part(player_id):
                await self._entries.withdraw(tx, state.tournament.id, player_id)
        for series_id in await tx.tournaments.series.subscriptions(player_id):
            await tx.tournaments.series.set_subscribed(series_id, player_id, False)
        await tx.tournaments.held_news.release(player_id)

    async def merge(self, tx: Transaction, guest_id: int, into_id: int) -> None:
        """A past tournament that both were in keeps the guest: nobody has two places in one."""
        if any(one.number_of(into_id) for one in await tx.tournaments.live_of_player(guest_id)):
            raise RefusedError("merge-in-tournament")
        for before in await _tournaments_of(tx, guest_id):
            state, number = before, before.number_of(guest_id)
            if number and not before.number_of(into_id):
                state = state.with_entrant(number, player_id=into_id)
            if before.tournament.host_id == guest_id:
                state = state.with_tournament(host_id=into_id)
            if before.tournament.is_live:
                await self._changes.save(tx, before, state)
            else:
                await tx.tournaments.save(state)
        for series_id in await tx.tournaments.series.subscriptions(guest_id):
            await tx.tournaments.series.set_subscribed(series_id, guest_id, False)
            await tx.tournaments.series.set_subscribed(series_id, into_id, True)


async def _tournaments_of(records: Records, player_id: int) -> list[TournamentState]:
    ids = await records.tournaments.ids_of_player(player_id)
    return [state for key in ids if (state := await records.tournaments.get(key))]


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
        service.changes.watch(self._director.watch, moves=False)
        hooks = AccountHooks(self.entries, self.news)
        service.accounts.on_export.append(hooks.export)
        service.accounts.on_erase.append(hooks.erase)
        service.accounts.on_merge.append(hooks.merge)
        service.sanctions.on_ban.append(self.entries.withdraw_from_public)

    async def stop(self) -> None:
        """Give up any Swiss round that is being worked out; the next start asks for it again."""
        await self._director.stop()
