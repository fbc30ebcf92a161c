"""Knockout: a seeded bracket of matches, or rounds of larger tables that each drop their durak."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.tournaments.model import EntrantStatus, Pairing, Stage, TournamentState, paired
from bot.core.tournaments.standings import Standing, ranked, tally

#: How many draws of one match are played again. After one more, the score or the seeds decide.
REPLAYS = 2


@dataclass(frozen=True, slots=True)
class KnockoutMatch:
    #: From 0. In a bracket, matches 2k and 2k + 1 feed match k of the next round.
    slot: int
    #: Entrants' numbers, the best seed first.
    entrants: tuple[int, ...]
    games: tuple[Pairing, ...]
    #: Who goes on; None until it is decided.
    through: tuple[int, ...] | None

    def wins(self, number: int) -> int:
        return sum(number not in game.losers for game in self.games if game.losers)


def rounds(contest: TournamentState) -> list[list[KnockoutMatch]]:
    """The rounds that have been paired. A slot that withdrawals left empty has no match."""
    games: list[dict[int, list[Pairing]]] = [{} for _ in range(contest.round)]
    for pairing in contest.pairings:
        games[pairing.round - 1].setdefault(pairing.match, []).append(pairing)
    return [
        [_match(slot, played, contest.plan.games) for slot, played in sorted(slots.items())]
        for slots in games
    ]


def survivors(contest: TournamentState) -> list[int]:
    """Who can still win, by seed."""
    still_in: Sequence[int] = contest.numbers
    if contest.pairings:
        last = rounds(contest)[-1]
        still_in = [n for m in last for n in (m.entrants if m.through is None else m.through)]
    return sorted(n for n in still_in if contest.entrant(n).part is not EntrantStatus.WITHDRAWN)


def pairings(contest: TournamentState, deal_at: float) -> list[Pairing]:
    """The next game of each match that needs one, or else the next round."""
    number, current = contest.round, rounds(contest)[-1] if contest.pairings else []
    if undecided := [match for match in current if match.through is None]:
        return [
            paired(number, match.slot, _turned(match.games[-1].seats, 1), deal_at)
            for match in undecided
            if not match.games[-1].is_open
        ]
    still_in = survivors(contest)
    if len(still_in) < 2:
        return []
    if contest.plan.seats > 2:
        slots = _tables(still_in, contest.plan.seats)
    else:
        order = bracket_order(len(contest.entrants))
        width, alive = 2 ** (number + 1), set(still_in)
        slots = [
            sorted(alive.intersection(order[start : start + width]))
            for start in range(0, len(order), width)
        ]
    return [
        paired(number + 1, slot, _turned(seats, number), deal_at)
        for slot, seats in enumerate(slots)
        if seats
    ]


def standings(contest: TournamentState) -> list[Standing]:
    """Those who fell in the same round share a place. If all have left, nobody is first."""
    lines, alive = tally(contest), set(survivors(contest))
    for line in lines.values():
        line.points = 0
    for matches in rounds(contest):
        for match in matches:
            for number in match.through or ():
                lines[number].points += 1
    return ranked(
        lines.values(),
        lambda line: (1, 0) if line.number in alive else (0, line.points),
        first=1 if alive else 2,
    )


def rounds_in_all(contest: TournamentState) -> int:
    """How many rounds it takes if nobody else withdraws."""
    if contest.plan.seats == 2:
        return max(0, len(contest.entrants) - 1).bit_length()
    count, left = contest.round, len(contest.entrants)
    if contest.tournament.stage is not Stage.OPEN:
        current = rounds(contest)[-1] if contest.pairings else []
        left = len(survivors(contest)) - sum(match.through is None for match in current)
    while left > 1:
        count, left = count + 1, left - _table_count(left, contest.plan.seats)
    return count


def bracket_order(entrants: int) -> list[int]:
    """The seeds from the top of the bracket down. Those past the last entrant are byes.

    >>> bracket_order(6)
    [1, 8, 4, 5, 2, 7, 3, 6]
    """
    order = [1]
    while len(order) < entrants:
        order = [one for seed in order for one in (seed, 2 * len(order) + 1 - seed)]
    return order


def _match(slot: int, games: list[Pairing], best_of: int) -> KnockoutMatch:
    entrants = tuple(sorted(games[0].seats))
    out = _dropped(entrants, games, best_of)
    through = None if out is None else tuple(n for n in entrants if n not in out)
    return KnockoutMatch(slot, entrants, tuple(games), through)


def _dropped(
    entrants: tuple[int, ...], games: list[Pairing], best_of: int
) -> tuple[int, ...] | None:
    last = games[-1]
    if last.is_open or last.is_bye or last.forfeit:
        return last.losers
    losses = {n: sum(n in (game.losers or ()) for game in games) for n in entrants}
    if beaten := tuple(n for n in entrants if losses[n] > best_of // 2):
        return beaten
    if sum(not game.losers for game in games) > REPLAYS:
        return (max(entrants, key=lambda n: (losses[n], n)),)
    return None


def _table_count(entrants: int, seats: int) -> int:
    return -(-entrants // seats)


def _tables(seeds: list[int], seats: int) -> list[list[int]]:
    """As few tables as will do, filled to and fro so that they are equally strong."""
    tables: list[list[int]] = [[] for _ in range(_table_count(len(seeds), seats))]
    for position, seed in enumerate(seeds):
        lap, step = divmod(position, len(tables))
        tables[-1 - step if lap % 2 else step].append(seed)
    return tables


def _turned(seats: Sequence[int], steps: int) -> tuple[int, ...]:
    steps %= len(seats)
    return (*seats[steps:], *seats[:steps])
