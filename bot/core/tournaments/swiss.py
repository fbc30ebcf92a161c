"""Swiss: a set number of rounds, each between entrants of like score who have not met."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations
from math import ceil

from bot.core.tournaments.model import EntrantStatus, Pairing, TournamentState
from bot.core.tournaments.standings import Standing, ranked, tally
from bot.core.tournaments.swiss_pairing import Candidate


def standings(contest: TournamentState) -> list[Standing]:
    lines = tally(contest)
    for line in lines.values():
        line.buchholz = sum(lines[opponent].points for opponent in line.opponents)
    return ranked(lines.values(), lambda line: (line.points, line.buchholz, line.wins))


def rounds_in_all(contest: TournamentState) -> int:
    """As planned, unless the entrants will all have met sooner."""
    staying = [n for n in contest.numbers if contest.entrant(n).part is not EntrantStatus.WITHDRAWN]
    if len(staying) > contest.plan.rounds:
        return contest.plan.rounds
    size = len(contest.entrants)
    all_play_all = size if size % 2 else size - 1
    needed = contest.round + _rounds_to_meet(contest, staying)
    return max(contest.round, min(contest.plan.rounds, all_play_all, needed))


def has_round_left(contest: TournamentState) -> bool:
    """Whether two who are not paused could play in another round."""
    return contest.round < rounds_in_all(contest) and any(_unmet(contest, contest.active))


def break_ends_at(state: TournamentState) -> float:
    return max(entrant.free_at for entrant in state.entrants)


def undealt_round(state: TournamentState) -> list[Pairing]:
    """The latest round's pairings, until its first game is dealt."""
    latest = [one for one in state.pairings if one.round == state.round]
    waits = any(one.awaits_deal for one in latest) and not any(one.table_id for one in latest)
    return latest if waits else []


def without_stale_round(
    state: TournamentState, apart: Collection[tuple[int, int]] = ()
) -> TournamentState:
    """A round is paired again if, before its deal, someone comes back or blocks their opponent."""
    latest = undealt_round(state)
    left_out = set(state.active).difference(*(one.seats for one in latest))
    if latest and (left_out or any(one.joins(apart) for one in latest)):
        return replace(state, pairings=state.pairings[: -len(latest)])
    return state


def candidates(
    contest: TournamentState, apart: Collection[tuple[int, int]] = ()
) -> list[Candidate]:
    """Who plays the next round, by seed. Those who are `apart` never meet."""
    lines = tally(contest)
    barred = {number: set(line.opponents) for number, line in lines.items()}
    for one, other in apart:
        barred[one].add(other)
        barred[other].add(one)
    return [
        Candidate(n, lines[n].points, frozenset(barred[n]), lines[n].first_seats, lines[n].byes > 0)
        for n in contest.active
    ]


def _rounds_to_meet(state: TournamentState, numbers: list[int]) -> int:
    """The fewest rounds in which each of these could play all of them that they have not."""
    if not (unmet := list(_unmet(state, numbers))):
        return 0
    busiest = max(sum(number in pair for pair in unmet) for number in numbers)
    return max(busiest, ceil(len(unmet) / (len(numbers) // 2)))


def _unmet(state: TournamentState, numbers: list[int]) -> Iterator[tuple[int, int]]:
    met = {frozenset(one.seats) for one in state.pairings}
    return (pair for pair in combinations(numbers, 2) if frozenset(pair) not in met)
