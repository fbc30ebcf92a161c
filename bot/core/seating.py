"""Who sits where when the cards are dealt."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.core.table import Seat, Status, Table
from bot.core.time import MINUTE

#: Someone who has been silent in a lobby for longer is asked before their clock runs.
SILENT_SECONDS = 5 * MINUTE


def with_seats_left(lobby: Table, seats: Sequence[Seat], now: float) -> Table:
    """The lobby after people have gone: the next one is the host, and without one it closes."""
    lobby = replace(lobby, seats=tuple(seats), starting=False)
    present = [seat for seat in seats if not seat.computer and (seat.asked or not seat.held)]
    people = [seat.player_id for seat in present]
    if not people:
        return lobby.closed(Status.DESERTED, now)
    return lobby if lobby.host_id in people else replace(lobby, host_id=people[0])


def with_sign_of_life(lobby: Table, player_id: int | None, now: float) -> Table:
    number = lobby.number_of(player_id)
    return lobby.with_seat(number, seen_at=now) if number and lobby.has_seated(player_id) else lobby


def with_silent_held(lobby: Table, now: float) -> tuple[Seat, ...]:
    """The seats to deal to, where those of the long silent are held. Only a clock calls for it."""

    def silent(seat: Seat) -> bool:
        return seat.seen_at is not None and now - seat.seen_at > SILENT_SECONDS

    if lobby.starting or not lobby.setup.turn_seconds:
        return lobby.seated
    return tuple(replace(seat, held=silent(seat)) for seat in lobby.seated)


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
