"""Arena: for a fixed time, whoever is free plays someone near their own rank."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import combinations

from bot.core.tournaments.model import Pairing, TournamentState, paired
from bot.core.tournaments.standings import Standing, ranked, tally

#: After this many wins in a row, games count double.
STREAK = 2
#: Two who have just met wait this long for anyone else before they meet again.
REMATCH_SECONDS = 45

_Pair = tuple[int, int]


def standings(contest: TournamentState) -> list[Standing]:
    lines = tally(contest, lambda streak: 2 if streak >= STREAK else 1)
    return ranked(lines.values(), lambda line: (line.points, line.wins, -line.losses))


def without_lapsed(
    state: TournamentState, apart: Collection[_Pair], busy: Collection[int]
) -> TournamentState:
    """Until its deal, a pairing holds only while it could still be made. Nobody loses by it."""
    willing = set(state.active).difference(busy)

    def holds(one: Pairing) -> bool:
        return not one.awaits_deal or (willing.issuperset(one.seats) and not one.joins(apart))

    return replace(state, pairings=tuple(filter(holds, state.pairings)))


def pairings(
    contest: TournamentState, now: float, apart: Collection[_Pair] = (), busy: Collection[int] = ()
) -> list[Pairing]:
    """The games to deal now. Those who are `apart` never meet, and the `busy` wait."""
    free = [n for n in _idle(contest) if n not in busy and contest.entrant(n).free_at <= now]
    if len(free) < 2 or contest.tournament.time_is_up:
        return []
    lines = {line.number: line for line in standings(contest)}
    rank = {number: position for position, number in enumerate(lines)}
    nobody_else = len(set(contest.active).difference(busy)) == 2

    def allowed(one: int, other: int) -> bool:
        return (one, other) not in apart and (other, one) not in apart

    def fresh(one: int, other: int) -> bool:
        again = lines[one].opponents[-1:] == [other] or lines[other].opponents[-1:] == [one]
        return allowed(one, other) and not again

    def overdue(one: int, other: int) -> bool:
        since = max(contest.entrant(one).free_at, contest.entrant(other).free_at)
        return allowed(one, other) and (nobody_else or now >= since + REMATCH_SECONDS)

    # The longest wait chooses first, so that the odd one out is never the same twice.
    free.sort(key=lambda number: (contest.entrant(number).free_at, rank[number]))
    pairs, left = _nearest(free, rank, fresh)
    _make_room(pairs, left, rank, fresh)
    pairs += _nearest(left, rank, overdue)[0]
    seated = (sorted(pair, key=lambda n: (lines[n].first_seats, -rank[n])) for pair in pairs)
    first = contest.pairings[-1].match + 1 if contest.pairings else 0
    return [paired(0, match, tuple(seats), now) for match, seats in enumerate(seated, first)]


def wake_at(contest: TournamentState, now: float) -> float | None:
    """When time alone next makes a pairing possible, or ends the arena."""
    if contest.tournament.time_is_up:
        return None
    frees = [contest.entrant(number).free_at for number in _idle(contest)]
    times = [*frees, *(at + REMATCH_SECONDS for at in frees), contest.tournament.pairs_until or 0]
    return min(time for time in times if time > now)


def _idle(state: TournamentState) -> list[int]:
    busy = {number for pairing in state.open_pairings.values() for number in pairing.seats}
    return [number for number in state.active if number not in busy]


def _nearest(
    waiting: list[int], rank: dict[int, int], fits: Callable[[int, int], bool]
) -> tuple[list[_Pair], list[int]]:
    """Pairs of near ranks, and who is left over."""
    waiting, pairs, left = list(waiting), [], []
    while waiting:
        one = waiting.pop(0)
        by_distance = sorted(waiting, key=lambda other: abs(rank[other] - rank[one]))
        other = next((other for other in by_distance if fits(one, other)), None)
        if other is None:
            left.append(one)
        else:
            waiting.remove(other)
            pairs.append((one, other))
    return pairs, left


def _make_room(
    pairs: list[_Pair], left: list[int], rank: dict[int, int], fits: Callable[[int, int], bool]
) -> None:
    """Two who are left because they may not meet split a pair between them."""
    for one, other in combinations(tuple(left), 2):
        if one not in left or other not in left:
            continue
        swaps = [
            (abs(rank[one] - rank[a]) + abs(rank[other] - rank[b]), index, a, b)
            for index, pair in enumerate(pairs)
            for a, b in (pair, pair[::-1])
            if fits(one, a) and fits(other, b)
        ]
        if swaps:
            _, index, a, b = min(swaps)
            pairs[index : index + 1] = [(one, a), (other, b)]
            left.remove(one)
            left.remove(other)
