"""Swiss: a set number of rounds, each between entrants of like score who have not met."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, groupby, islice
from math import ceil
from typing import NamedTuple

import networkx as nx

from bot.core.tournaments.model import EntrantStatus, Pairing, TournamentState
from bot.core.tournaments.standings import Standing, ranked, tally

#: How many neighbours in the standings are tried first. The work grows with the edges, and a
#: wider look is needed only when these leave someone without an opponent.
NEIGHBOURS = 12
_BYE = -1

#: Entrants' numbers in the order of play, one tuple a table. One number alone has the bye.
Round = list[tuple[int, ...]]


class Candidate(NamedTuple):
    number: int
    points: int
    barred: frozenset[int]
    #: How many more games they had in seat 1 than in seat 2.
    first_seats: int
    had_bye: bool


def standings(contest: TournamentState) -> list[Standing]:
    lines = tally(contest)
    for line in lines.values():
        line.buchholz = sum(lines[opponent].points for opponent in line.opponents)
    return ranked(lines.values(), lambda line: (line.points, line.buchholz, line.wins))


def rounds_in_all(contest: TournamentState) -> int:
    """As planned, unless the entrants will all have met sooner."""
    found = (n for n in contest.numbers if contest.entrant(n).part is not EntrantStatus.WITHDRAWN)
    staying = list(islice(found, contest.plan.rounds + 1))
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


def pair_round(candidates: Sequence[Candidate]) -> Round:
    """The cheapest perfect matching, the top table first. Empty if no two of them may meet."""
    order = _folded(candidates)
    neighbours = NEIGHBOURS
    while True:
        matching = nx.min_weight_matching(_graph(order, neighbours))
        if 2 * len(matching) >= len(order) + len(order) % 2:
            break
        if neighbours >= len(order):
            matching = _with_more_byes(order)
            break
        neighbours *= 3
    tables = sorted((sorted(set(pair) - {_BYE}) for pair in matching), key=_table_order)
    return [_seated([order[position] for position in table]) for table in tables]


def _with_more_byes(order: list[Candidate]) -> set[tuple[int, int]]:
    """As many games as can be made, first of all for those who have had a bye."""
    graph = _graph(order, len(order))
    graph.remove_nodes_from([_BYE])
    above_any_cost = graph.size("weight")
    for one, other, edge in graph.edges(data=True):
        edge["weight"] += above_any_cost * (2 - order[one].had_bye - order[other].had_bye)
    games = nx.min_weight_matching(graph)
    left_over = set(range(len(order))).difference(*games) if games else ()
    return {*games, *((position, _BYE) for position in left_over)}


def _folded(candidates: Sequence[Candidate]) -> list[Candidate]:
    """By points; among equals, each of the upper half of the seeds beside one of the lower."""
    order: list[Candidate] = []
    by_score = sorted(candidates, key=lambda one: (-one.points, one.number))
    for _, equals in groupby(by_score, key=lambda one: one.points):
        group = list(equals)
        half = len(group) // 2
        order += [group[i // 2 + i % 2 * half] for i in range(2 * half)] + group[2 * half :]
    return order


def _graph(order: list[Candidate], neighbours: int) -> "nx.Graph[int]":
    graph: nx.Graph[int] = nx.Graph()
    unit = len(order)
    for position, one in enumerate(order):
        for distance, other in enumerate(order[position + 1 : position + 1 + neighbours], 1):
            if other.number not in one.barred:
                cost = _mismatch(one, other) * unit + distance
                graph.add_edge(position, position + distance, weight=cost)
    if len(order) % 2:
        from_last = [p for p in reversed(range(len(order))) if not order[p].had_bye]
        for distance, position in enumerate(from_last[:neighbours]):
            above_last = order[position].points - order[-1].points
            graph.add_edge(position, _BYE, weight=8 * above_last**2 * unit + distance)
    return graph


def _mismatch(one: Candidate, other: Candidate) -> int:
    # Of two who are due the same seat, one gets the other again. A third time in excess is
    # worse than any gap in points; a second is better than a gap of a win.
    alike = one.first_seats * other.first_seats > 0
    excess = min(abs(one.first_seats), abs(other.first_seats)) if alike else 0
    return 4 * (one.points - other.points) ** 2 + (excess if excess < 2 else 10_000 * excess)


def _table_order(positions: list[int]) -> tuple[bool, int]:
    return len(positions) == 1, positions[0]


def _seated(table: list[Candidate]) -> tuple[int, ...]:
    return tuple(one.number for one in sorted(table, key=lambda one: one.first_seats))
