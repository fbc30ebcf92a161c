"""Saving a tournament, telling those who follow it, and reminding them of its start."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.core.runtime.clock import Clock
from bot.core.store import Transaction, Watchers
from bot.core.tournaments.model import EntrantStatus, Stage, Tournament, TournamentState
from bot.core.tournaments.next_step import NextStep, StepKind, next_steps

#: Two thirds of what Telegram lets a bot send, so that no queue builds up.
REMINDERS_AT_ONCE = 20
PAUSE_SECONDS = 1


@dataclass(frozen=True, slots=True)
class TournamentChange:
    """Anything in its view has changed, which `before` and `after` need not show."""

    #: None for a new tournament.
    before: Tournament | None
    after: Tournament
    entrants: int
    #: The players whose entry has changed: their own part in it, or its start, format or stage.
    player_ids: frozenset[int] = frozenset()

    @property
    def is_silent(self) -> bool:
        """Cancelled with nobody entered, which is worth no new message."""
        return self.after.stage is Stage.CANCELLED and not self.entrants


class NoticeKind(StrEnum):
    #: It starts soon. For entrants and subscribers; a restart may repeat this one.
    REMINDER = "reminder"
    #: Their game has been dealt.
    DEALT = "dealt"
    #: What comes next for them has changed otherwise.
    NEXT = "next"
    FINISHED = "finished"
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True)
class TournamentNotice:
    """A notice for one player. It is given once, and not for what they have just done."""

    about: NoticeKind
    player_id: int
    tournament: Tournament
    #: None for a subscriber who has not entered.
    prospect: NextStep | None


class TournamentChanges:
    def __init__(self, clock: Clock) -> None:
        self.on_change = Watchers[TournamentChange]()
        self.on_notice = Watchers[TournamentNotice]()
        self._clock = clock

    async def add(self, tx: Transaction, tournament: Tournament) -> TournamentState:
        state = await tx.tournaments.add(tournament)
        await self.on_change.tell(tx, TournamentChange(None, state.tournament, 0))
        return state

    async def save(
        self,
        tx: Transaction,
        before: TournamentState,
        after: TournamentState,
        actor: int | None = None,
    ) -> None:
        if after == before:
            return
        await tx.tournaments.save(after)
        concerned = frozenset(entry[0] for entry in _entries(before) ^ _entries(after))
        change = TournamentChange(
            before.tournament, after.tournament, len(after.entrants), concerned
        )
        await self.on_change.tell(tx, change)
        for notice in _notices(before, after, self._clock.now()):
            if notice.player_id != actor or notice.about is not NoticeKind.NEXT:
                await self.notify(tx, notice)

    async def save_newcomer(self, tx: Transaction, state: TournamentState) -> None:
        """Only the last entrant is new, so there is nothing to compare and no notice to give."""
        await tx.tournaments.save_newcomer(state)
        tournament, concerned = state.tournament, frozenset([state.entrants[-1].player_id])
        change = TournamentChange(tournament, tournament, len(state.entrants), concerned)
        await self.on_change.tell(tx, change)

    async def notify(self, tx: Transaction, notice: TournamentNotice) -> None:
        await self.on_notice.tell(tx, notice)


def _entries(state: TournamentState) -> set[tuple[int, EntrantStatus, object]]:
    tournament = state.tournament
    terms = tournament.starts_at, tournament.plan.format, tournament.stage
    return {(entrant.player_id, entrant.part, terms) for entrant in state.entrants}


def _notices(before: TournamentState, after: TournamentState, now: float) -> list[TournamentNotice]:
    if after.tournament.stage is Stage.OPEN:
        return []
    old = next_steps(before)
    return [
        TournamentNotice(about, player_id, after.tournament, step)
        for player_id, step in next_steps(after).items()
        if (about := _notice_kind(old.get(player_id), step, now))
    ]


def _notice_kind(old: NextStep | None, new: NextStep, now: float) -> NoticeKind | None:
    if old is not None and _summary(old) == _summary(new):
        return None
    if new.step in (StepKind.FINISHED, StepKind.CANCELLED):
        withdrew = old is not None and old.step is StepKind.WITHDRAWN and not new.trophy
        return None if withdrew else NoticeKind(new.step.value)
    if new.step is StepKind.PLAYING:
        return NoticeKind.DEALT
    # Each of these is over in a moment, and what follows is told.
    being_paired = new.step is StepKind.AWAIT_ROUND and not new.games_left
    being_dealt = new.step is StepKind.PAIRED and (new.at or 0) <= now
    return None if being_paired or being_dealt else NoticeKind.NEXT


def _summary(one: NextStep) -> tuple[object, ...]:
    """What has to change for a new notice."""
    return one.step, one.table_id, one.opponents, one.round if one.step is StepKind.BYE else None


class _Progress(NamedTuple):
    starts_at: float
    last_player_id: int


class Reminders:
    """A few at a time: subscribers have no limit, so one transaction would hold up every move.

    A tournament is stored as reminded only after the last. A restart begins again, and the chat
    drops what it has sent.
    """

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
