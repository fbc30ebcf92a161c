"""Reminding entrants and subscribers of a start, a few at a time.

Subscribers have no limit, so one transaction for all would hold up every move. A tournament is
stored as reminded only after the last: a restart begins again, and the chat drops what it has sent.
"""

from typing import NamedTuple

from bot.core.store import Transaction
from bot.core.tournaments.changes import NoticeKind, TournamentChanges, TournamentNotice
from bot.core.tournaments.model import TournamentState
from bot.core.tournaments.next_step import next_steps

#: Two thirds of what Telegram lets a bot send, so that no queue builds up.
REMINDERS_AT_ONCE = 20
PAUSE_SECONDS = 1


class _Progress(NamedTuple):
    starts_at: float
    last_player_id: int


class Reminders:
    def __init__(self, news: TournamentChanges) -> None:
        self._changes = news
        #: By tournament id: how far those have come that need more than one go.
        self._progress: dict[int, _Progress] = {}

    async def send_next(self, tx: Transaction, contest: TournamentState) -> bool:
        """Whether everyone has now been reminded. If not, ask again after the pause."""
        tournament = contest.tournament
        progress = self._progress.get(tournament.id)
        if progress is None or progress.starts_at != tournament.starts_at:
            progress = _Progress(tournament.starts_at, 0)
        entered = next_steps(contest)
        group_id, series_id = tournament.group_id, tournament.series_id
        subscribers = await tx.tournaments.series.subscribers(series_id) if series_id else []
        left = sorted(one for one in {*entered, *subscribers} if one > progress.last_player_id)
        for player_id in left[:REMINDERS_AT_ONCE]:
            if group_id is None or not await tx.groups.is_banned(group_id, player_id):
                notice = TournamentNotice(
                    NoticeKind.REMINDER, player_id, tournament, entered.get(player_id)
                )
                await self._changes.notify(tx, notice)
        if len(left) <= REMINDERS_AT_ONCE:
            return True
        progress = _Progress(tournament.starts_at, left[REMINDERS_AT_ONCE - 1])
        tx.after_commit(lambda: self._progress.update({tournament.id: progress}))
        return False

    def forget(self, tx: Transaction, tournament_id: int) -> None:
        tx.after_commit(lambda: self._progress.pop(tournament_id, None))
