"""Who sits where: at the deal, after people have left, and in a rematch, where seats are held."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.core.runtime.errors import RefusedError
from bot.core.store import Records
from bot.core.tables.admission import require_welcome
from bot.core.tables.model import AWAY, HOLD_SECONDS, Seat, Status, Table, TableKind


def with_seats_left(lobby: Table, seats: Sequence[Seat], now: float) -> Table:
    """The lobby after people have gone: the next one is the host, and without one it closes."""
    if lobby.is_rematch and lobby.group_id is None and len(seats) == 1 and not seats[0].held:
        # They are told that the rematch is off, so a latecomer must not find them still willing.
        # A group's rematch just goes on as an ordinary lobby.
        seats = [replace(seats[0], seen_at=AWAY)]
    held_until = lobby.held_until if any(seat.held for seat in seats) else None
    lobby = replace(lobby, seats=tuple(seats), starting=False, held_until=held_until)
    people = [seat.player_id for seat in seats if not seat.computer and not seat.offered]
    if not people:
        return lobby.closed(Status.DESERTED, now)
    return lobby if lobby.host_id in people else replace(lobby, host_id=people[0])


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


async def rematch_of(records: Records, table: Table) -> Table | None:
    """The table's rematch, unless that has been given up."""
    rematch = await records.tables.get(table.rematch_id) if table.rematch_id else None
    return rematch if rematch and (rematch.is_live or rematch.status is Status.FINISHED) else None


async def live_rematch_of(records: Records, table: Table, player_id: int | None) -> Table | None:
    """The rematch that is not over yet. A rematch of a rematch counts only for its own players."""
    direct = rematch = await rematch_of(records, table)
    while rematch is not None and not rematch.is_live:
        rematch = await rematch_of(records, rematch)
    return rematch if rematch is direct or (rematch and player_id in rematch.circle) else None


async def rematch_shown_to(records: Records, table: Table, player_id: int | None) -> Table | None:
    """A player of the game hears of its rematch's lobby only while they have a seat there."""
    rematch = await live_rematch_of(records, table, player_id) or await rematch_of(records, table)
    if rematch and rematch.status is Status.LOBBY and table.number_of(player_id):
        return rematch if rematch.number_of(player_id) else None
    return rematch


async def rematch_seats(records: Records, old: Table, player_id: int) -> tuple[Seat, ...]:
    """The seats of the rematch that this player asks for, or the refusal."""
    result = await records.results.get(old.id)
    if result is None:
        raise RefusedError("table-closed")
    if old.number_of(player_id) is None:
        raise RefusedError("rematch-for-players")
    await require_welcome(records, old, player_id)
    seats = [
        Seat(seat.player_id, seat.computer, held=not seat.computer and seat.player_id != player_id)
        for seat in rematch_circle(old.seats, result.durak)
        if not (await records.players.get(seat.player_id)).erased
    ]
    return tuple(seats)


def as_rematch(lobby: Table, old: Table, seats: tuple[Seat, ...], now: float) -> Table:
    circle = tuple(seat.player_id for seat in seats)
    lobby = replace(lobby, seats=seats, circle=circle, held_until=now + HOLD_SECONDS)
    # A group's table is listed only when its own host asks.
    return replace(lobby, kind=old.kind, public=old.public and old.kind is not TableKind.GROUP)


def rematch_circle(seats: Sequence[Seat], durak: int | None) -> tuple[Seat, ...]:
    """The same circle, turned so that the durak deals; after a draw, the old seat 1 does."""
    dealer = durak or 1
    return (*seats[dealer:], *seats[:dealer])
