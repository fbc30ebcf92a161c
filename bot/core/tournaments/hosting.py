"""What a host or an admin can do with a group's tournament."""

from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import RefusedError
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tournaments.director import Director, new_token
from bot.core.tournaments.entries import live_tournament
from bot.core.tournaments.games import close_games
from bot.core.tournaments.model import (
    FEWEST_ENTRANTS,
    REMINDER_SECONDS,
    CancelReason,
    Stage,
    Tournament,
    TournamentState,
)
from bot.core.tournaments.plan import Format
from bot.core.tournaments.progress import cancelled
from bot.core.tournaments.series import group_plan

TOURNAMENTS_FOR_A_GROUP = 3
USUAL_WAIT = 15 * MINUTE
#: Minutes from the choice to the start.
WAIT_CHOICES = ("5", "15", "30", "60", "180")


class Hosting:
    """`by` is None for an admin who acts anonymously."""

    def __init__(self, service: Service, director: Director) -> None:
        self._service = service
        self._director = director

    async def open(
        self,
        tx: Transaction,
        host_id: int,
        group_id: int,
        topic: int | None = None,
        kind: Format | None = None,
        *,
        admin: bool = False,
    ) -> Tournament:
        """It starts by itself after `USUAL_WAIT`. The host has not entered it."""
        if not admin and (await tx.groups.get(group_id)).admins_open_tables:
            raise RefusedError("admins-open-tournaments")
        live = await tx.tournaments.live_in_group(group_id)
        if sum(one.tournament.host_id is not None for one in live) >= TOURNAMENTS_FOR_A_GROUP:
            raise RefusedError("tournament-limit", limit=TOURNAMENTS_FOR_A_GROUP)
        now = self._service.clock.now()
        tournament = Tournament(
            0,
            new_token(),
            await group_plan(self._service, tx, group_id, kind or Format.KNOCKOUT),
            opened_at=now,
            starts_at=now + USUAL_WAIT,
            group_id=group_id,
            topic=topic,
            host_id=host_id,
            reminded=True,
        )
        return await self._director.add(tx, tournament)

    async def choose(
        self,
        tx: Transaction,
        tournament_id: int,
        by: int | None,
        option: str,
        value: str,
        *,
        admin: bool = False,
    ) -> Tournament:
        """An option of the plan, or `wait` with one of `WAIT_CHOICES`."""
        before = await _hosted_unstarted(tx, tournament_id, by, admin)
        if option == "wait" and value in WAIT_CHOICES:
            wait = int(value) * MINUTE
            starts_at = self._service.clock.now() + wait
            state = before.with_tournament(starts_at=starts_at, reminded=wait <= REMINDER_SECONDS)
        else:
            state = before.with_tournament(plan=before.plan.choose(option, value))
        return (await self._director.advance(tx, before, state, by)).tournament

    async def start(
        self, tx: Transaction, tournament_id: int, by: int | None, *, admin: bool = False
    ) -> Tournament:
        before = await _hosted_unstarted(tx, tournament_id, by, admin)
        if len(before.entrants) < FEWEST_ENTRANTS:
            raise RefusedError("too-few-entrants", count=FEWEST_ENTRANTS)
        state = await self._director.begin(tx, before)
        return (await self._director.advance(tx, before, state)).tournament

    async def cancel(
        self, tx: Transaction, tournament_id: int, by: int | None, *, admin: bool = False
    ) -> Tournament:
        """Once it runs only an admin can, and its games end with it."""
        before = await live_tournament(tx, tournament_id)
        require_cancellable(before, by, admin=admin)
        now = self._service.clock.now()
        await close_games(self._service, tx, before, now)
        state = cancelled(before, CancelReason.CALLED_OFF, now)
        return (await self._director.advance(tx, before, state)).tournament


async def _hosted_unstarted(
    records: Records, tournament_id: int, by: int | None, admin: bool
) -> TournamentState:
    state = await live_tournament(records, tournament_id)
    require_organiser(state, by, admin=admin)
    return require_unstarted(state)


def require_organiser(contest: TournamentState, by: int | None, *, admin: bool) -> None:
    if not contest.tournament.is_live:
        raise RefusedError("tournament-over")
    if contest.tournament.group_id is None:
        raise RefusedError("tournament-runs-itself")
    if not admin and (by is None or by != contest.tournament.host_id):
        raise RefusedError("organisers-only")


def require_cancellable(contest: TournamentState, by: int | None, *, admin: bool) -> None:
    require_organiser(contest, by, admin=admin)
    if not admin and contest.tournament.stage is Stage.RUNNING:
        raise RefusedError("admins-cancel-tournament")


def require_unstarted(contest: TournamentState) -> TournamentState:
    if contest.tournament.stage is not Stage.OPEN:
        raise RefusedError("tournament-started")
    return contest
