"""Warning an entrant of a Swiss or a knockout before they take on another game with a clock.

Its rounds are dealt whatever else they are playing. The warning looks at what a request has
brought about, not at what was asked, so it covers every way to a table.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.core.runtime.errors import RefusedError
from bot.core.store import Records, Transaction
from bot.core.tables.model import TableKind
from bot.core.tournaments.model import REMINDER_SECONDS, Stage
from bot.core.tournaments.next_step import StepKind, next_step_of
from bot.core.tournaments.plan import Format

_WITH_GAMES_TO_COME = (
    StepKind.AWAIT_START,
    StepKind.PLAYING,
    StepKind.PAIRED,
    StepKind.BYE,
    StepKind.AWAIT_ROUND,
)


class RoundDueError(RefusedError):
    """The request was undone. It can be made again, past the warning."""

    def __init__(self) -> None:
        super().__init__("round-due")


@asynccontextmanager
async def warning_of_rounds(tx: Transaction, player_id: int, now: float) -> AsyncIterator[None]:
    """Raises `RoundDueError` if the block leads the player to a game that a round may overlap."""
    before = await _commitments(tx, player_id) if await _awaits_round(tx, player_id, now) else None
    yield
    if before is not None and await _commitments(tx, player_id) - before:
        raise RoundDueError


async def _awaits_round(records: Records, player_id: int, now: float) -> bool:
    return any(
        state.plan.format is not Format.ARENA
        and state.tournament.starts_at <= now + REMINDER_SECONDS
        and (coming := next_step_of(state, player_id)) is not None
        and coming.step in _WITH_GAMES_TO_COME
        for state in await records.tournaments.live_of_player(player_id)
    )


async def _commitments(records: Records, player_id: int) -> set[tuple[str, int]]:
    """The player's seats at tables with a clock, their search, and the arenas that pair them."""
    found = {
        ("table", table.id)
        for table in await records.tables.live_of_player(player_id)
        if table.setup.turn_seconds and table.kind is not TableKind.TOURNAMENT
        if table.has_seated(player_id)
    }
    if await records.online.tickets.get(player_id):
        found.add(("search", player_id))
    for state in await records.tournaments.live_of_player(player_id):
        runs = state.plan.format is Format.ARENA and state.tournament.stage is Stage.RUNNING
        if runs and state.number_of(player_id) in state.active:
            found.add(("arena", state.tournament.id))
    return found
