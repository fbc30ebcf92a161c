"""Tournaments' standings, worked out once for everyone who is watching."""

from dataclasses import dataclass

from cachetools import LRUCache

from bot.core.errors import RefusedError
from bot.core.store import Records, Transaction
from bot.core.tournaments.contest import Contest
from bot.core.tournaments.prospects import Prospect, prospects
from bot.core.tournaments.sight import TournamentSight, tournament_sight

BOARDS_KEPT = 64
#: Its tables can change while the tournament does not.
FRESH_SECONDS = 2


@dataclass(frozen=True, slots=True)
class Board:
    contest: Contest
    made_at: float
    sight: TournamentSight
    #: By player id.
    prospects: dict[int, Prospect]


class Boards:
    def __init__(self) -> None:
        self._boards: LRUCache[int, Board] = LRUCache(BOARDS_KEPT)

    async def watch_names(self, tx: Transaction, _player_id: int) -> None:
        tx.after_commit(self._boards.clear)

    async def get(self, records: Records, token: str, now: float) -> Board:
        contest = await require_contest(records, token)
        tournament_id = contest.tournament.id
        board = self._boards.get(tournament_id)
        if board and board.contest == contest and 0 <= now - board.made_at < FRESH_SECONDS:
            return board
        if (sight := await tournament_sight(records, tournament_id)) is None:
            raise RefusedError("unknown-tournament")
        board = self._boards[tournament_id] = Board(contest, now, sight, prospects(contest))
        return board


async def require_contest(records: Records, token: str) -> Contest:
    tournament_id = await records.tournaments.id_by_token(token)
    contest = await records.tournaments.get(tournament_id) if tournament_id else None
    if contest is None:
        raise RefusedError("unknown-tournament")
    return contest
