"""How a tournament of any format moves on: pure functions from one state to the next."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.core.tournaments import arena, knockout, swiss
from bot.core.tournaments.model import (
    REMINDER_SECONDS,
    CancelReason,
    EntrantStatus,
    Stage,
    TournamentState,
    paired,
)
from bot.core.tournaments.plan import Format
from bot.core.tournaments.standings import Standing
from bot.core.tournaments.swiss import Round


def standings(contest: TournamentState) -> list[Standing]:
    match contest.plan.format:
        case Format.ARENA:
            return arena.standings(contest)
        case Format.SWISS:
            return swiss.standings(contest)
        case Format.KNOCKOUT:
            return knockout.standings(contest)


def begun(contest: TournamentState, now: float, ratings: Mapping[int, float]) -> TournamentState:
    """Seeded by rating, which is given by player id; among equals, by who entered first."""
    seeded = sorted(contest.entrants, key=lambda entrant: -ratings[entrant.player_id])
    contest = replace(contest, entrants=tuple(replace(one, free_at=now) for one in seeded))
    return contest.with_tournament(stage=Stage.RUNNING, starts_at=now, reminded=True)


def cancelled(contest: TournamentState, reason: CancelReason, now: float) -> TournamentState:
    return contest.with_tournament(stage=Stage.CANCELLED, reason=reason, ended_at=now)


def decided(
    contest: TournamentState,
    index: int,
    losers: tuple[int, ...],
    now: float,
    absent: Collection[int] = (),
) -> TournamentState:
    """With a game's outcome. The `absent` are not paired again until they say so."""
    away = (
        EntrantStatus.WITHDRAWN if contest.plan.format is Format.KNOCKOUT else EntrantStatus.PAUSED
    )
    for number in contest.pairings[index].seats:
        contest = contest.with_entrant(number, free_at=now + contest.plan.break_seconds)
        if number in absent and contest.entrant(number).part is EntrantStatus.ACTIVE:
            contest = contest.with_entrant(number, part=away, absent=True)
    forfeit = any(n in absent or contest.entrant(n).part is EntrantStatus.WITHDRAWN for n in losers)
    return contest.with_pairing(index, losers=losers, forfeit=forfeit)


def awaits_swiss_round(contest: TournamentState) -> bool:
    return (
        contest.tournament.stage is Stage.RUNNING
        and contest.plan.format is Format.SWISS
        and not contest.open_pairings
        and swiss.has_round_left(contest)
    )


def with_swiss_round(contest: TournamentState, tables: Round, now: float) -> TournamentState:
    if not tables:
        return _finished(contest, now)
    number, deal_at = contest.round + 1, max(now, swiss.break_ends_at(contest))
    return contest.with_new(paired(number, i, seats, deal_at) for i, seats in enumerate(tables))


def advanced(
    contest: TournamentState,
    now: float,
    apart: Collection[tuple[int, int]] = (),
    busy: Collection[int] = (),
) -> TournamentState:
    """With all that follows by itself: walkovers, new pairings other than Swiss ones, the end.

    An arena leaves out the `busy`, who are playing elsewhere.
    """
    if contest.tournament.stage is not Stage.RUNNING:
        return contest
    match contest.plan.format:
        case Format.ARENA:
            over = contest.tournament.time_is_up or now >= (contest.tournament.pairs_until or 0)
            contest = arena.without_lapsed(contest.with_tournament(time_is_up=over), apart, busy)
            contest = contest.with_new(arena.pairings(contest, now, apart, busy))
        case Format.SWISS:
            contest = _with_walkovers(swiss.without_stale_round(contest, apart), now)
            # Someone who is paused has the whole break to come back in.
            in_break = now < swiss.break_ends_at(contest)
            waits = in_break and contest.round < swiss.rounds_in_all(contest)
            over = not (waits or swiss.has_round_left(contest))
        case Format.KNOCKOUT:
            contest = _with_walkovers(contest, now)
            while new := knockout.pairings(contest, _deal_at(contest, now)):
                contest = _with_walkovers(contest.with_new(new), now)
            over = True
    return _finished(contest, now) if over and not contest.open_pairings else contest


def wake_at(contest: TournamentState, now: float) -> float | None:
    """When time alone next changes something."""
    tournament = contest.tournament
    if tournament.stage is Stage.OPEN:
        return tournament.starts_at - (0 if tournament.reminded else REMINDER_SECONDS)
    if tournament.stage is not Stage.RUNNING:
        return None
    times: list[float | None] = [one.deal_at for one in contest.pairings if one.awaits_deal]
    if contest.plan.format is Format.ARENA:
        times.append(arena.wake_at(contest, now))
    elif contest.plan.format is Format.SWISS and now < swiss.break_ends_at(contest):
        times.append(swiss.break_ends_at(contest))
    return min((time for time in times if time is not None), default=None)


def _deal_at(state: TournamentState, now: float) -> float:
    return now + state.plan.break_seconds if state.pairings else now


def _with_walkovers(state: TournamentState, now: float) -> TournamentState:
    for index, pairing in state.open_pairings.items():
        gone = tuple(n for n in pairing.seats if state.entrant(n).part is EntrantStatus.WITHDRAWN)
        if gone and pairing.awaits_deal:
            state = decided(state, index, gone, now)
    return state


def _finished(state: TournamentState, now: float) -> TournamentState:
    for line in standings(state):
        if line.on_podium:
            state = state.with_entrant(line.number, trophy=line.place)
    return state.with_tournament(stage=Stage.FINISHED, ended_at=now)
