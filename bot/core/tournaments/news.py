"""Saving a tournament, and telling those who follow tournaments."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum

from bot.core.store import Transaction
from bot.core.time import Clock
from bot.core.tournaments.contest import Contest, Part, Stage, Tournament
from bot.core.tournaments.prospects import Prospect, Step, prospects


@dataclass(frozen=True, slots=True)
class TournamentChange:
    """Anything in its sight has changed, which `before` and `after` need not show."""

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


class About(StrEnum):
    #: It starts soon. For entrants and subscribers; a restart may repeat this one.
    REMINDER = "reminder"
    #: Their game has been dealt.
    DEALT = "dealt"
    #: What comes next for them has changed otherwise.
    NEXT = "next"
    FINISHED = "finished"
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True)
class Notice:
    """News for one player. It is given once, and not for what they have just done themselves."""

    about: About
    player_id: int
    tournament: Tournament
    #: None for a subscriber who has not entered.
    prospect: Prospect | None


class News:
    """Watchers run inside the transaction of the change, and announce through `after_commit`."""

    def __init__(self, clock: Clock) -> None:
        self.on_change: list[Callable[[Transaction, TournamentChange], Awaitable[None]]] = []
        self.on_notice: list[Callable[[Transaction, Notice], Awaitable[None]]] = []
        self._clock = clock

    async def add(self, tx: Transaction, tournament: Tournament) -> Contest:
        contest = await tx.tournaments.add(tournament)
        await self._tell(tx, TournamentChange(None, contest.tournament, 0))
        return contest

    async def save(
        self, tx: Transaction, before: Contest, after: Contest, actor: int | None = None
    ) -> None:
        if after == before:
            return
        await tx.tournaments.save(after)
        concerned = frozenset(entry[0] for entry in _entries(before) ^ _entries(after))
        change = TournamentChange(
            before.tournament, after.tournament, len(after.entrants), concerned
        )
        await self._tell(tx, change)
        for notice in _notices(before, after, self._clock.now()):
            if notice.player_id != actor or notice.about is not About.NEXT:
                await self.notify(tx, notice)

    async def notify(self, tx: Transaction, notice: Notice) -> None:
        for watcher in self.on_notice:
            await watcher(tx, notice)

    async def _tell(self, tx: Transaction, change: TournamentChange) -> None:
        for watcher in self.on_change:
            await watcher(tx, change)


def _entries(contest: Contest) -> set[tuple[int, Part, object]]:
    tournament = contest.tournament
    terms = tournament.starts_at, tournament.plan.format, tournament.stage
    return {(entrant.player_id, entrant.part, terms) for entrant in contest.entrants}


def _notices(before: Contest, after: Contest, now: float) -> list[Notice]:
    if after.tournament.stage is Stage.OPEN:
        return []
    old = prospects(before)
    return [
        Notice(about, player_id, after.tournament, prospect)
        for player_id, prospect in prospects(after).items()
        if (about := _about(old.get(player_id), prospect, now))
    ]


def _about(old: Prospect | None, new: Prospect, now: float) -> About | None:
    if old is not None and _gist(old) == _gist(new):
        return None
    if new.step in (Step.FINISHED, Step.CANCELLED):
        walked_out = old is not None and old.step is Step.WITHDRAWN and not new.trophy
        return None if walked_out else About(new.step.value)
    if new.step is Step.PLAYING:
        return About.DEALT
    # Each of these is over in a moment, and what follows is told.
    being_paired = new.step is Step.AWAIT_ROUND and not new.games_left
    being_dealt = new.step is Step.PAIRED and (new.at or 0) <= now
    return None if being_paired or being_dealt else About.NEXT


def _gist(prospect: Prospect) -> tuple[object, ...]:
    in_round = prospect.round if prospect.step is Step.BYE else None
    return prospect.step, prospect.table_id, prospect.opponents, in_round
