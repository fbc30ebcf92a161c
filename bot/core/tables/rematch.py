"""A rematch: the same table again, with a seat held for each player of the last game."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.runtime.errors import RefusedError
from bot.core.store import Records
from bot.core.tables.admission import is_banned_from_public, require_public_play, require_welcome
from bot.core.tables.dealing import score_at
from bot.core.tables.model import HOLD_SECONDS, Seat, Side, Status, Table, TableKind
from bot.core.tables.score import Score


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


async def last_game_of(records: Records, table: Table) -> Table:
    """The last of the rematches that the same players have finished since this game.

    An earlier game's button goes on from there, or it would take their score back.
    """

    def players(one: Table) -> list[int]:
        return sorted(seat.player_id for seat in one.seats)

    later = await rematch_of(records, table)
    while later and later.status is Status.FINISHED and players(later) == players(table):
        table, later = later, await rematch_of(records, later)
    return table


async def is_mid_match(records: Records, old: Table) -> bool:
    """Whether this finished game's match has games to come."""
    result = await records.results.get(old.id)
    score = await score_at(records, old, result.losers if result else None)
    return score.match_goes_on(old.setup.match)


async def rematch_shown_to(records: Records, table: Table, player_id: int | None) -> Table | None:
    """A player of the game hears of its rematch's lobby only while they sit or queue there."""
    rematch = await live_rematch_of(records, table, player_id) or await rematch_of(records, table)
    if rematch and rematch.status is Status.LOBBY and table.number_of(player_id):
        return rematch if rematch.number_of(player_id) or player_id in rematch.queue else None
    return rematch


async def earlier_side(records: Records, lobby: Table, player_id: int) -> Side | None:
    """The player's side in the game of which this team lobby is the rematch."""
    old = await records.tables.by_rematch(lobby.id) if lobby.has_sides else None
    number = old.number_of(player_id) if old else None
    return old.side_of(number) if old and number else None


async def rematch_seats(records: Records, old: Table, player_id: int) -> tuple[Seat, ...]:
    """The seats of the rematch that this player asks for, or the refusal."""
    result = await records.results.get(old.id)
    if result is None:
        raise RefusedError("table-closed")
    if old.number_of(player_id) is None and player_id not in old.queue:
        raise RefusedError("rematch-for-players")
    await require_welcome(records, old, player_id)
    if public := old.is_public_play and old.kind is not TableKind.GROUP:
        await require_public_play(records, player_id)
    seats = [
        Seat(
            seat.player_id,
            seat.computer,
            held=not seat.computer and seat.player_id != player_id,
            side=seat.side,
        )
        for seat in rematch_circle(old.seats, result.durak)
        if not (await records.players.get(seat.player_id)).erased
        and not (public and await is_banned_from_public(records, seat.player_id))
    ]
    return tuple(seats)


def as_rematch(lobby: Table, old: Table, seats: tuple[Seat, ...], now: float) -> Table:
    circle = tuple(seat.player_id for seat in seats)
    lobby = replace(lobby, seats=seats, circle=circle, held_until=now + HOLD_SECONDS)
    # A group's table is listed only when its own host asks.
    return replace(lobby, kind=old.kind, public=old.public and old.kind is not TableKind.GROUP)


def seats_given_up(
    table: Table, score: Score, losers: Sequence[int], durak: int | None
) -> list[int]:
    """The seats that go to the queue after a game: no more than wait, and the durak's first.

    `score` is with that game. A match is played out, and it is its losers who go.
    """
    if not table.durak_leaves:
        return []
    if table.setup.match > 1:
        losers = score.match_losers(table.setup.match)
    return sorted(losers, key=lambda seat: seat != durak)[: len(table.queue)]


async def with_queue_of(records: Records, lobby: Table, old: Table, player_id: int) -> Table:
    """The rematch with the last game's queue, at whose end are those who give up their seats.

    Whoever is next may open it too, so that the queue does not depend on the winner's tap.
    """
    result, seats, queue = await records.results.get(old.id), list(lobby.seats), list(old.queue)
    assert result is not None
    going = seats_given_up(
        old, await score_at(records, old, result.losers), result.losers, result.durak
    )
    if old.number_of(player_id) in going:
        raise RefusedError("seat-given-up")
    if player_id in queue[len(going) :]:
        raise RefusedError("already-queued", place=queue.index(player_id) + 1)
    for lost in (old.seats[number - 1] for number in going):
        same = (s for s in seats if (s.player_id, s.side) == (lost.player_id, lost.side))
        if seat := next(same, None):
            seats.remove(seat)
            queue += [] if seat.computer else [seat.player_id]
    if player_id in old.queue:
        seats.append(Seat(player_id))
    lobby = replace(lobby, seats=tuple(seats), queue=tuple(queue), removed=old.removed)
    return replace(lobby, durak_leaves=old.durak_leaves)


def rematch_circle(seats: Sequence[Seat], durak: int | None) -> tuple[Seat, ...]:
    """The same circle, turned so that the durak deals; after a draw, the old seat 1 does."""
    dealer = durak or 1
    return (*seats[dealer:], *seats[:dealer])
