"""Nobody is dealt into a timed game that they did not just agree to.

A person's own tap is a yes, also to a second game. An earlier yes stands until they fall silent,
close the table's page or start another timed game, or until the options change. A lobby then asks
again before it deals, and `social/offers.py` withdraws what was offered. Where there is no tap to
go by, as in an arena, only those who are free are dealt in.
"""

from dataclasses import replace

from bot.core.notices import Notices, SeatLost, StillThere
from bot.core.runtime.clock import MINUTE, Clock
from bot.core.runtime.errors import if_readable
from bot.core.store import Records, Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import AWAY, Seat, Status, Table
from bot.core.tables.options import Setup

#: Someone who has been silent in a lobby for longer is asked before their clock runs.
SILENT_SECONDS = 5 * MINUTE


async def is_free(records: Records, player_id: int) -> bool:
    """Whether no clock can run for the person: they hold cards in no timed game."""
    for table in await records.tables.live_of_player(player_id):
        if is_timed_game(table) and await holds_cards(records, table, player_id):
            return False
    return True


def is_timed_game(table: Table) -> bool:
    return table.status is Status.PLAYING and table.setup.turn_seconds > 0


def dealt_in(change: Change) -> list[int]:
    """The people whom this change puts into a game: by the deal, or by linking two accounts."""
    before, table = change.before, change.after
    if table.status is not Status.PLAYING:
        return []
    playing = before.seats if before and before.status is Status.PLAYING else ()
    known = {seat.player_id for seat in playing}
    return [seat.player_id for seat in table.seats if not (seat.player_id in known or seat.level)]


def must_ask(lobby: Table, seat: Seat, now: float) -> bool:
    """Whether the seat's yes has lapsed. Absence matters only where there is a clock."""
    if seat.agreed is not None:
        return True
    if seat.seen_at is None or not lobby.setup.turn_seconds:
        return False
    people = sum(not one.computer for one in lobby.seated)
    if seat.by_search and not lobby.starting and people < lobby.setup.rules.players:
        return True
    # Those who were there when the others were asked do not fall silent by waiting for them.
    return seat.seen_at == AWAY or (not lobby.starting and now - seat.seen_at > SILENT_SECONDS)


def changed_options(agreed: Setup, setup: Setup) -> list[str]:
    """The options that call for a new yes. Fewer seats do not: any table may start unfilled."""
    changed = [name for name in setup.choices() if setup.chosen(name) != agreed.chosen(name)]
    fewer = setup.rules.players < agreed.rules.players
    return [name for name in changed if not (name == "seats" and fewer)]


def with_options(lobby: Table, setup: Setup) -> Table:
    """The lobby under new options. Each person's seat remembers the ones that they agreed to."""

    def updated(seat: Seat) -> Seat:
        agreed = seat.agreed or lobby.setup
        differs = not seat.computer and changed_options(agreed, setup)
        return replace(seat, agreed=agreed if differs else None)

    return replace(lobby, setup=setup, seats=tuple(map(updated, lobby.seats)))


def with_sign_of_life(lobby: Table, player_id: int | None, now: float) -> Table:
    """A seated person's own tap, which is a yes to the lobby as it stands."""
    number = lobby.number_of(player_id) if lobby.has_seated(player_id) else None
    return lobby.with_seat(number, seen_at=now, agreed=None) if number else lobby


def with_silent_held(lobby: Table, now: float) -> tuple[Seat, ...]:
    """The seats to deal to, where those whose yes has lapsed are held."""
    return tuple(replace(seat, held=must_ask(lobby, seat, now)) for seat in lobby.seated)


class ReadyCheck:
    """Tells people that a lobby asks whether they are still there, and what came of silence."""

    def __init__(self, notices: Notices, clock: Clock) -> None:
        self._notices = notices
        self._clock = clock

    async def watch(self, tx: Transaction, change: Change) -> None:
        before, table = change.before, change.after
        if before is None or before.status is not Status.LOBBY:
            return
        timed_out = before.held_until is not None and before.held_until <= self._clock.now()
        for old in before.seats:
            new = table.seat_of(old.player_id)
            if new is not None and new.asked and not old.asked:
                await self._notices.tell(tx, StillThere(old.player_id, table))
            elif new is None and old.asked and timed_out:
                await self._notices.tell(tx, SeatLost(old.player_id, table))


async def holds_cards(records: Records, table: Table, player_id: int) -> bool:
    game = await if_readable(records.games.get(table.id))
    return game is not None and table.number_of(player_id) not in game.state.out
