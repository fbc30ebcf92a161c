"""Swiss: a set number of rounds, each between entrants of like score who have not met."""

from collections.abc import Collection

from bot.core.tournaments.contest import Contest
from bot.core.tournaments.matching import Candidate
from bot.core.tournaments.standings import Standing, ranked, tally


def standings(contest: Contest) -> list[Standing]:
    lines = tally(contest)
    for line in lines.values():
        line.buchholz = sum(lines[opponent].points for opponent in line.opponents)
    return ranked(lines.values(), lambda line: (line.points, line.buchholz, line.wins))


def has_round_left(contest: Contest) -> bool:
    return contest.round < contest.plan.rounds and len(contest.active) >= 2


def candidates(contest: Contest, apart: Collection[tuple[int, int]] = ()) -> list[Candidate]:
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
