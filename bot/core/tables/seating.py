"""Who sits where when the cards are dealt."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.core.tables.model import AWAY, Seat, Status, Table
from bot.core.tables.sides import alternating


def with_seats_left(lobby: Table, seats: Sequence[Seat], now: float) -> Table:
    """The lobby after people have gone: the next one is the host, and without one it closes."""
    gone = {seat.player_id for seat in lobby.seats} - {seat.player_id for seat in seats}
    lobby = replace(lobby, queue=tuple(one for one in lobby.queue if one not in gone))
    alone = len(seats) == 1 and not seats[0].held and not lobby.queue
    if lobby.is_rematch and lobby.group_id is None and alone:
        # They are told that the rematch is off, so a latecomer must not find them still willing.
        # A group's rematch just goes on as an ordinary lobby.
        seats = [replace(seats[0], seen_at=AWAY)]
    held_until = lobby.held_until if any(seat.held for seat in seats) else None
    lobby = replace(lobby, seats=tuple(seats), starting=False, held_until=held_until)
    people = [seat.player_id for seat in seats if not seat.computer and not seat.offered]
    if not people:
        return lobby.closed(Status.DESERTED, now)
    return lobby if lobby.host_id in people else replace(lobby, host_id=people[0])


def without_player(table: Table, player_id: int, now: float) -> Table:
    """With the player neither in its queue nor, if it is a lobby, in a seat."""
    if table.status is Status.LOBBY and table.number_of(player_id):
        return with_seats_left(table, [s for s in table.seats if s.player_id != player_id], now)
    return replace(table, queue=tuple(one for one in table.queue if one != player_id))


def with_player_replaced(table: Table, old_id: int, new_id: int) -> Table:
    """In its queue and among the removed. A seat outweighs a removal, and that a place to wait."""

    def renamed(ids: tuple[int, ...]) -> dict[int, None]:
        return dict.fromkeys(new_id if one == old_id else one for one in ids)

    removed = tuple(one for one in renamed(table.removed) if not table.number_of(one))
    queue = tuple(one for one in renamed(table.queue) if one not in removed)
    return replace(table, queue=queue, removed=removed)


def seats_to_deal(lobby: Table, seats: Sequence[Seat], random: Random) -> tuple[Seat, ...]:
    ordered = order_of_play(seats, lobby.circle, random)
    if lobby.has_sides:
        return alternating(ordered, random)
    return tuple(replace(seat, side=None) for seat in ordered)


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


def with_chosen_leader(lobby: Table, order: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Under `first=N`, the drawn circle is turned so that the lobby's Nth player gets seat N.

    A rematch's seats are not drawn, so its circle stays as it is.
    """
    first = lobby.setup.first_seat
    if first is None or lobby.is_rematch:
        return order
    turn = [seat.player_id for seat in order].index(lobby.seated[first - 1].player_id) - first + 1
    return (*order[turn:], *order[:turn])
