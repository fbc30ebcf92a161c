"""The two sides of a team table: who may sit on which, and how they go round the table.

Only a person's own tap puts them on a side. Those who have picked none are drawn at the deal.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import AWAY, Seat, Side, Table
from bot.core.tables.options import Setup
from engine import HOUSE_RULES, Variant

TEAM_SEATS = HOUSE_RULES["teams"].seat_counts


def fits_teams(variant: Variant, players: int) -> bool:
    return HOUSE_RULES["teams"].fits(variant, players)


def team_setup(setup: Setup, variant: Variant | None, players: int) -> Setup:
    """`setup` for two sides, Throw-in unless a variant is given."""
    if variant is Variant.SIMPLE:
        raise RefusedError("teams-not-simple")
    setup = setup.with_variant(variant or Variant.THROW_IN, classic=True)
    if (setup.first_seat or 0) > players:
        setup = setup.choose("first", "usual")
    if setup.rules.deck_size < players * setup.rules.hand_size:
        setup = setup.choose("deck", "36")
    return setup.with_players(players).choose("teams", "on")


def named_game(setup: Setup, variant: Variant | None, team_seats: int | None) -> Setup:
    """`setup` with the game that was asked for by name, which has teams only if that is said."""
    if team_seats:
        return team_setup(setup, variant, team_seats)
    if variant and setup.rules.has_teams:
        most = min(setup.rules.variant.max_players, setup.rules.deck_size // setup.rules.hand_size)
        setup = setup.choose("teams", "off").with_players(most)
    return setup.with_variant(variant, classic=True) if variant else setup


def room_on(table: Table, side: Side) -> int:
    """Below zero if the host has taken seats away since people picked."""
    return table.setup.rules.players // 2 - sum(seat.side is side for seat in table.seats)


def why_no_deal(table: Table, seats: Sequence[Seat]) -> RefusedError | None:
    """What keeps these seats from making two even sides."""
    if not table.has_sides:
        return None
    if len(seats) not in TEAM_SEATS:
        needed = min(count for count in TEAM_SEATS if count > len(seats))
        return RefusedError("teams-short", count=needed - len(seats))
    for side in Side:
        if sum(seat.side is side for seat in seats) > len(seats) // 2:
            return RefusedError("sides-uneven", side=str(side))
    return None


def moved_to(lobby: Table, number: int, side: Side | None) -> Table:
    """A yes to a rematch was to the old sides, so a move lapses those that have been given."""
    mover = lobby.seats[number - 1]
    if mover.player_id in lobby.circle and mover.side not in (None, side):
        for other, seat in enumerate(lobby.seats, 1):
            if other != number and seat.seen_at is not None:
                lobby = lobby.with_seat(other, seen_at=AWAY)
    return lobby.with_seat(number, side=side, wants_swap=False)


def is_swap(lobby: Table, number: int, side: Side | None) -> bool:
    """Whether the seat can get to this side only by changing places with someone."""
    return side not in (None, lobby.side_of(number)) and _both_full(lobby)


def asks_for_swap(lobby: Table, seat: Seat) -> bool:
    return seat.wants_swap and _both_full(lobby)


def swapped(lobby: Table, number: int) -> Table | None:
    """With the seat changed for one opposite that has asked, or a host's for a computer's."""
    own = lobby.seats[number - 1]
    opposite = [(n, seat) for n, seat in enumerate(lobby.seats, 1) if seat.side is not own.side]
    willing = [(n, seat) for n, seat in opposite if seat.wants_swap]
    if own.player_id == lobby.host_id:
        willing += [(n, seat) for n, seat in opposite if seat.computer]
    if not willing:
        return None
    other, seat = willing[0]
    moved = moved_to(moved_to(lobby, other, own.side), number, seat.side)
    # Whoever asked for it has agreed to it.
    return moved.with_seat(other, seen_at=seat.seen_at)


def _both_full(lobby: Table) -> bool:
    return lobby.has_sides and all(room_on(lobby, side) == 0 for side in Side)


def sides_changed(old: Table, lobby: Table) -> bool:
    """Whether anyone of the game that was played is not on the same side in its rematch."""
    was = {(seat.player_id, old.side_of(number)) for number, seat in enumerate(old.seats, 1)}
    return old.has_sides and any(
        old.number_of(seat.player_id) and (seat.player_id, seat.side) not in was
        for seat in lobby.seats
    )


def alternating(seats: Sequence[Seat], random: Random) -> tuple[Seat, ...]:
    """Draw the open sides, and seat the two in turn. The dealer and each side's order stay."""
    open_places = [
        side for side in Side for _ in range(len(seats) // 2 - sum(s.side is side for s in seats))
    ]
    random.shuffle(open_places)
    seats = [replace(seat, side=seat.side or open_places.pop()) for seat in seats]
    dealers = [seat for seat in seats if seat.side is seats[-1].side]
    others = [seat for seat in seats if seat.side is not seats[-1].side]
    return tuple(seat for pair in zip(others, dealers, strict=True) for seat in pair)


def with_sides_by_seat(table: Table) -> Table:
    """For a game that was dealt with no lobby to pick in: Red has the odd seats."""
    if table.has_sides and table.seats[0].side is None:
        for number in table.setup.rules.seats:
            table = table.with_seat(number, side=Side.RED if number % 2 else Side.BLUE)
    return table
