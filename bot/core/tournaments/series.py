"""Regular tournaments: those that a group's admins set up, and the operator's public ones."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.runtime.errors import RefusedError
from bot.core.runtime.scheduler import ScheduledJob
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tournaments.director import Director
from bot.core.tournaments.model import REMINDER_SECONDS, CancelReason, Stage, TournamentState
from bot.core.tournaments.plan import Format, Plan
from bot.core.tournaments.progress import cancelled
from bot.core.tournaments.recurrence import Recurrence, Series
from bot.core.tournaments.schedule import ScheduleEntry
from engine import Variant

SERIES_FOR_A_GROUP = 5


class SeriesManager(ScheduledJob):
    def __init__(
        self, service: Service, director: Director, schedule: Sequence[ScheduleEntry]
    ) -> None:
        self._service = service
        self._director = director
        self._schedule = schedule

    async def add(
        self,
        tx: Transaction,
        group_id: int,
        topic: int | None = None,
        plan: Plan | None = None,
        *,
        admin: bool,
        zone: str = "UTC",
    ) -> Series:
        """Fridays at 19:00 until `choose` changes it, in the group's last zone or else `zone`."""
        _require_admin(admin)
        others = await tx.tournaments.series.of_group(group_id)
        if len(others) >= SERIES_FOR_A_GROUP:
            raise RefusedError("regular-limit", limit=SERIES_FOR_A_GROUP)
        repeat = Recurrence(zone=others[-1].repeat.zone if others else zone)
        plan = plan or await group_plan(self._service, tx, group_id, Format.SWISS)
        return await self._add(tx, Series(0, plan, repeat, group_id, topic))

    async def choose(
        self, tx: Transaction, series_id: int, option: str, value: str, *, admin: bool
    ) -> Series:
        """The open edition follows, and keeps its entrants."""
        series = await _groups_series(tx, series_id, admin)
        return await self._change(tx, series, series.choose(option, value))

    async def remove(self, tx: Transaction, series_id: int, *, admin: bool) -> None:
        """Its open edition is called off; one that runs is played out."""
        await self._remove(tx, await _groups_series(tx, series_id, admin))

    async def subscribe(
        self, tx: Transaction, series_id: int, player_id: int, wanted: bool = True
    ) -> None:
        """To a reminder before each edition."""
        if await tx.tournaments.series.get(series_id) is None:
            raise RefusedError("no-such-regular")
        await tx.tournaments.series.set_subscribed(series_id, player_id, wanted)

    async def resume(self) -> None:
        """Bring the public series into line with the schedule. Those still in it keep their ids."""
        turn_seconds = self._service.lobbies.default_setup.turn_seconds
        async with self._service.store.transaction() as tx:
            stored = {_key(one): one for one in await tx.tournaments.series.of_group(None)}
            for entry in self._schedule:
                wanted = Series(0, entry.plan(turn_seconds), entry.repeat)
                if (series := stored.pop(_key(wanted), None)) is None:
                    await self._add(tx, wanted)
                else:
                    await self._change(tx, series, replace(wanted, id=series.id))
            for series in stored.values():
                await self._remove(tx, series)

    async def _add(self, tx: Transaction, series: Series) -> Series:
        series = await tx.tournaments.series.add(series)
        await self._director.add_edition(tx, series, self._service.clock.now())
        return series

    async def _change(self, tx: Transaction, old: Series, new: Series) -> Series:
        if new == old:
            return new
        await tx.tournaments.series.save(new)
        for edition in await _open_editions(tx, new):
            changed, now = edition.with_tournament(plan=new.plan), self._service.clock.now()
            if new.repeat != old.repeat:
                starts_at = new.repeat.next_after(now)
                reminded = edition.tournament.reminded and starts_at <= now + REMINDER_SECONDS
                changed = changed.with_tournament(starts_at=starts_at, reminded=reminded)
            await self._director.advance(tx, edition, changed)
        return new

    async def _remove(self, tx: Transaction, series: Series) -> None:
        editions = await _open_editions(tx, series)
        await tx.tournaments.series.remove(series.id)
        for edition in editions:
            edition = edition.with_tournament(series_id=None)
            called_off = cancelled(edition, CancelReason.CALLED_OFF, self._service.clock.now())
            await self._director.advance(tx, edition, called_off)


async def group_plan(service: Service, records: Records, group_id: int, kind: Format) -> Plan:
    """With the variant and the clock that the group plays."""
    group = await records.groups.get(group_id)
    variant = group.last_setup.rules.variant if group.last_setup else Variant.SIMPLE
    return Plan.usual(kind, variant, service.lobbies.clock_in(group), classic=True)


def _key(series: Series) -> tuple[Format, Variant, Recurrence]:
    return series.plan.format, series.plan.setup.rules.variant, series.repeat


async def _open_editions(records: Records, series: Series) -> list[TournamentState]:
    return [
        state
        for state in await records.tournaments.live_in_group(series.group_id)
        if state.tournament.series_id == series.id and state.tournament.stage is Stage.OPEN
    ]


async def _groups_series(records: Records, series_id: int, admin: bool) -> Series:
    series = await records.tournaments.series.get(series_id)
    if series is None or series.group_id is None:
        raise RefusedError("no-such-regular")
    _require_admin(admin)
    return series


def _require_admin(admin: bool) -> None:
    if not admin:
        raise RefusedError("regular-admins-only")
