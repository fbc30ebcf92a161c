"""Tournaments' standings, worked out once for everyone who is watching."""

from dataclasses import dataclass

from cachetools import LRUCache

from bot.core.runtime.errors import RefusedError
from bot.core.store import Records, Transaction
from bot.core.tournaments.model import TournamentState
from bot.core.tournaments.next_step import NextStep, next_steps
from bot.core.tournaments.view import TournamentView, tournament_view_of

BOARDS_KEPT = 64
#: Its tables can change while the tournament does not.
FRESH_SECONDS = 2


@dataclass(frozen=True, slots=True)
class CachedStandings:
    contest: TournamentState
    made_at: float
    sight: TournamentView
    #: By player id.
    prospects: dict[int, NextStep]


class StandingsCache:
    def __init__(self) -> None:
        self._cached: LRUCache[int, CachedStandings] = LRUCache(BOARDS_KEPT)

    async def watch_names(self, tx: Transaction, _player_id: int) -> None:
        tx.after_commit(self._cached.clear)

    async def get(self, records: Records, token: str, now: float) -> CachedStandings:
        state = await require_tournament(records, token)
        tournament_id = state.tournament.id
        cached = self._cached.get(tournament_id)
        if cached and cached.contest == state and 0 <= now - cached.made_at < FRESH_SECONDS:
            return cached
        if (view := await tournament_view_of(records, tournament_id)) is None:
            raise RefusedError("unknown-tournament")
        cached = self._cached[tournament_id] = CachedStandings(state, now, view, next_steps(state))
        return cached


async def require_tournament(records: Records, token: str) -> TournamentState:
    tournament_id = await records.tournaments.id_by_token(token)
    state = await records.tournaments.get(tournament_id) if tournament_id else None
    if state is None:
        raise RefusedError("unknown-tournament")
    return state
