"""Who sits where when the cards are dealt."""

from collections.abc import Sequence
from random import Random

from bot.core.table import Seat


def rematch_circle(seats: Sequence[Seat], durak: int | None) -> tuple[Seat, ...]:
    """The same circle, turned so that the durak deals; after a draw, the old seat 1 does."""
    dealer = durak or 1
    return (*seats[dealer:], *seats[:dealer])


def order_of_play(seats: Sequence[Seat], circle: Sequence[int], random: Random) -> tuple[Seat, ...]:
    """At random, or as in `circle` with newcomers in its gaps and then before the dealer."""
    newcomers = list(seats)
    places: list[Seat | None] = []
    for player_id in circle:
        seat = next((seat for seat in newcomers if seat.player_id == player_id), None)
        places.append(seat)
        if seat is not None:
            newcomers.remove(seat)
    random.shuffle(newcomers)
    places = [seat or (newcomers.pop() if newcomers else None) for seat in places]
    ordered = [seat for seat in places if seat is not None]
    return (*ordered[:-1], *newcomers, *ordered[-1:])
