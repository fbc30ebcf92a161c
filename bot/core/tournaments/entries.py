"""What an entrant can do: enter, pause and withdraw."""

from dataclasses import replace

from bot.core.runtime.errors import RefusedError
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tables.admission import require_public_play
from bot.core.tournaments.director import Director
from bot.core.tournaments.games import leave_game
from bot.core.tournaments.model import MOST_ENTRANTS, Entrant, EntrantStatus, Stage, TournamentState
from bot.core.tournaments.next_step import NextStep, next_steps, next_steps_of
from bot.core.tournaments.plan import Format


class Entries:
    def __init__(self, service: Service, director: Director) -> None:
        self._service = service
        self._director = director

    async def enter(self, tx: Transaction, tournament_id: int, player_id: int) -> NextStep:
        """Sign up, join a running arena, or come back from a pause. Returns what comes next."""
        before = await live_tournament(tx, tournament_id)
        group_id, now = before.tournament.group_id, self._service.clock.now()
        if group_id is not None and await tx.groups.is_banned(group_id, player_id):
            raise RefusedError("tournament-banned")
        if group_id is None:
            await require_public_play(tx, player_id)
        require_entry(before, player_id)
        if (number := before.number_of(player_id)) is not None:
            free_at = max(now, before.entrant(number).free_at)
            state = before.with_entrant(
                number, part=EntrantStatus.ACTIVE, absent=False, free_at=free_at
            )
            state = await self._director.advance(tx, before, state, player_id)
        else:
            state = await self._director.admit(tx, before, Entrant(player_id, free_at=now))
        return next_steps_of(state, [player_id])[player_id]

    async def pause(self, tx: Transaction, tournament_id: int, player_id: int) -> NextStep:
        """Sit out new pairings until the next `enter`. A game already paired is still played."""
        before = await live_tournament(tx, tournament_id)
        number = _taking_part(before, player_id)
        if before.tournament.stage is not Stage.RUNNING or before.plan.format is Format.KNOCKOUT:
            raise RefusedError("no-pause")
        if before.entrant(number).part is EntrantStatus.PAUSED:
            raise RefusedError("already-paused")
        state = before.with_entrant(number, part=EntrantStatus.PAUSED)
        return next_steps(await self._director.advance(tx, before, state, player_id))[player_id]

    async def withdraw(self, tx: Transaction, tournament_id: int, player_id: int) -> None:
        """A game in hand is lost. Points stay, and only an arena can be entered again."""
        before = await live_tournament(tx, tournament_id)
        number = _taking_part(before, player_id)
        if before.tournament.stage is Stage.OPEN:
            others = tuple(one for one in before.entrants if one.player_id != player_id)
            state = replace(before, entrants=others)
        else:
            await leave_game(self._service, tx, before, number)
            state = before.with_entrant(number, part=EntrantStatus.WITHDRAWN, absent=False)
        await self._director.advance(tx, before, state, player_id)

    async def withdraw_from_public(self, tx: Transaction, player_id: int) -> None:
        for state in await tx.tournaments.live_of_player(player_id):
            if state.tournament.group_id is None and state.takes_part(player_id):
                await self.withdraw(tx, state.tournament.id, player_id)


def takes_entries(contest: TournamentState) -> bool:
    stage = contest.tournament.stage
    if stage is Stage.RUNNING and contest.plan.format is Format.ARENA:
        return not contest.tournament.time_is_up
    return stage is Stage.OPEN


def require_entry(contest: TournamentState, player_id: int) -> None:
    """Refuses a player who can neither enter nor come back from a pause."""
    number = contest.number_of(player_id)
    part = contest.entrant(number).part if number else None
    if not contest.tournament.is_live:
        raise RefusedError("tournament-over")
    if part is EntrantStatus.ACTIVE:
        raise RefusedError("already-entered")
    if part is not EntrantStatus.PAUSED and not takes_entries(contest):
        raise RefusedError("entries-closed")
    if number is None and len(contest.entrants) >= MOST_ENTRANTS:
        raise RefusedError("tournament-full", limit=MOST_ENTRANTS)


async def live_tournament(records: Records, tournament_id: int) -> TournamentState:
    state = await records.tournaments.get(tournament_id)
    if state is None or not state.tournament.is_live:
        raise RefusedError("tournament-over")
    return state


def _taking_part(state: TournamentState, player_id: int) -> int:
    number = state.number_of(player_id)
    if number is None or state.entrant(number).part is EntrantStatus.WITHDRAWN:
        raise RefusedError("not-entered")
    return number
