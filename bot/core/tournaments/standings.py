"""Who stands where. Each format says how points are won and ties are broken."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from bot.core.tournaments.model import TournamentState

WIN = 2
DRAW = 1
PODIUM = 3


@dataclass(slots=True)
class Standing:
    #: The entrant's number, which is the seed.
    number: int
    player_id: int
    #: From 1; entrants who cannot be told apart share a place.
    place: int = 1
    #: In a knockout, the rounds survived.
    points: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    #: Swiss: the sum of the opponents' points.
    buchholz: int = 0
    #: Wins in a row, up to the last game.
    streak: int = 0
    #: Entrants' numbers, the latest last.
    opponents: list[int] = field(default_factory=list)
    #: How many more games they had in seat 1 than in another.
    first_seats: int = 0

    @property
    def on_podium(self) -> bool:
        return self.place <= PODIUM and self.points > 0


def tally(
    contest: TournamentState, factor: Callable[[int], int] = lambda streak: 1
) -> dict[int, Standing]:
    """Count the decided games. `factor` multiplies a game's points, given the streak before it."""
    lines = {n: Standing(n, entrant.player_id) for n, entrant in enumerate(contest.entrants, 1)}
    for pairing in contest.pairings:
        if pairing.losers is None:
            continue
        for number in pairing.seats:
            line = lines[number]
            if pairing.is_bye:
                line.byes += 1
                line.points += WIN
                continue
            line.opponents += [other for other in pairing.seats if other != number]
            line.first_seats += 1 if number == pairing.seats[0] else -1
            if number in pairing.losers:
                line.losses += 1
                line.streak = 0
            elif pairing.losers:
                line.wins += 1
                line.points += WIN * factor(line.streak)
                line.streak += 1
            else:
                line.draws += 1
                line.points += DRAW * factor(line.streak)
                line.streak = 0
    return lines


def ranked(
    lines: Iterable[Standing], merit: Callable[[Standing], tuple[int, ...]], first: int = 1
) -> list[Standing]:
    """Best first, with their places counted from `first`."""
    order = sorted(lines, key=lambda line: (merit(line), -line.number), reverse=True)
    places: dict[tuple[int, ...], int] = {}
    for position, line in enumerate(order, first):
        line.place = places.setdefault(merit(line), position)
    return order
