"""A lobby from its opening to the deal: taking and leaving seats, options, and the start."""

from dataclasses import replace

from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.admission import (
    hosted_lobby,
    lobby_of,
    require_admitted,
    require_free_seat,
    require_listable,
    require_room_for,
    require_seat_for,
    require_welcome,
)
from bot.core.tables.changes import require_table
from bot.core.tables.consent import (
    changed_options,
    is_free,
    with_options,
    with_sign_of_life,
    with_silent_held,
)
from bot.core.tables.dealing import carried_score, deck_for
from bot.core.tables.factory import TableFactory
from bot.core.tables.group_options import after_choice, after_deal
from bot.core.tables.model import (
    AWAY,
    HOLD_SECONDS,
    PEOPLES_LEVELS,
    Seat,
    Side,
    Status,
    Table,
    TableKind,
)
from bot.core.tables.partners import invited_side, require_place
from bot.core.tables.rematch import (
    as_rematch,
    last_game_of,
    live_rematch_of,
    rematch_seats,
    with_queue_of,
)
from bot.core.tables.rule_sets import with_choice
from bot.core.tables.seating import seats_to_deal, with_chosen_leader, without_player
from bot.core.tables.sides import moved_to, sides_changed, why_no_deal
from engine.ai import Level

HOST_ONLY_SECONDS = 2 * MINUTE


class Lobbies(TableFactory):
    async def join(
        self,
        tx: Transaction,
        table_id: int,
        player_id: int,
        side: Side | None = None,
        *,
        by_search: bool = False,
    ) -> Table:
        """`side` is for a new seat. Without one, an invited partner gets the side of the friend."""
        table = await require_table(tx, table_id)
        require_seat_for(table, player_id)
        await require_admitted(tx, table, player_id)
        if table.has_seated(player_id):
            # A yes to changed options. The host may not have finished with them.
            return await self._save(tx, table, player_id, may_deal=False)
        if number := table.number_of(player_id):
            return await self._save(tx, table.with_seat(number, held=False), player_id)
        await require_room_for(tx, player_id)
        if table.starting:
            raise RefusedError("checking-seats")
        side = side or await invited_side(tx, table, player_id)
        seat = Seat(player_id, side=side, by_search=by_search)
        await require_place(tx, table, player_id, seat.side, self._clock.now())
        return await self._save(tx, replace(table, seats=(*table.seats, seat)), player_id)

    async def pick_side(
        self, tx: Transaction, table_id: int, player_id: int, side: Side | None
    ) -> Table:
        """Sit down on this side, or move to it. None leaves the side to be drawn."""
        table = await lobby_of(tx, table_id)
        if not table.has_sides:
            raise RefusedError("no-teams")
        if (number := table.number_of(player_id)) is None:
            return await self.join(tx, table_id, player_id, side)
        await require_place(tx, table, player_id, side, self._clock.now())
        moved = moved_to(table, number, side)
        if not table.has_seated(player_id):
            await self._changes.save(tx, moved)
            return await self.join(tx, table_id, player_id)
        # A full table with even sides waits only for its host to finish with the options.
        was_uneven = why_no_deal(table, table.seated) is not None
        return await self._save(tx, moved, player_id, may_deal=was_uneven)

    async def still_here(self, tx: Transaction, table_id: int, player_id: int) -> None:
        """The player is looking at the lobby. Unlike a tap, that is no yes to a second game."""
        if await is_free(tx, player_id):
            await _save_seen_at(tx, table_id, player_id, self._clock.now())

    async def step_away(self, tx: Transaction, table_id: int, player_id: int) -> None:
        """The player keeps the seat, but is asked before a clock runs for them."""
        await _save_seen_at(tx, table_id, player_id, AWAY)

    async def set_public(
        self, tx: Transaction, table_id: int, by: int | None, public: bool
    ) -> Table:
        table = await hosted_lobby(tx, table_id, by, admin=False)
        if public:
            await require_listable(tx, table)
        return await self._save(tx, replace(table, public=public), by, may_deal=False)

    async def leave(self, tx: Transaction, table_id: int, player_id: int) -> Table:
        table = await lobby_of(tx, table_id)
        if table.number_of(player_id) is None:
            raise RefusedError("not-seated")
        now = self._clock.now()
        table = without_player(replace(table, active_at=now), player_id, now)
        return await self._changes.save(tx, table)

    async def add_computer(
        self,
        tx: Transaction,
        table_id: int,
        by: int | None,
        level: Level,
        *,
        admin: bool = False,
        side: Side | None = None,
    ) -> Table:
        table = await hosted_lobby(tx, table_id, by, admin=admin)
        if level not in PEOPLES_LEVELS:
            raise RefusedError("no-such-option")
        require_free_seat(table)
        await require_place(tx, table, None, side, self._clock.now())
        seat = Seat((await tx.players.computer(level)).id, computer=level, side=side)
        return await self._save(tx, replace(table, seats=(*table.seats, seat)), by)

    async def remove_computers(
        self, tx: Transaction, table_id: int, by: int | None, *, admin: bool = False
    ) -> Table:
        table = await hosted_lobby(tx, table_id, by, admin=admin)
        seats = tuple(seat for seat in table.seats if not seat.computer)
        return await self._save(tx, replace(table, seats=seats, starting=False), by)

    async def choose(
        self,
        tx: Transaction,
        table_id: int,
        by: int | None,
        option: str,
        value: str,
        *,
        admin: bool = False,
        classic: bool = False,
    ) -> Table:
        """It never deals, since more choices may follow: see `finish_choosing`.

        The option may also be `SET`. `Setup.with_variant` says what `classic` does.
        """
        table = await hosted_lobby(tx, table_id, by, admin=admin)
        group = await tx.groups.get(table.group_id) if table.group_id else None
        setup = with_choice(table.setup, option, value, group, classic=classic)
        if setup.rules.players < len(table.seats):
            raise RefusedError("too-many-seated", count=len(table.seats))
        table = with_options(table, setup)
        if group is not None:
            await tx.groups.save(after_choice(group, table, option, self.default_setup))
        if table.held_until is not None:
            table = replace(table, held_until=self._clock.now() + HOLD_SECONDS)
        return await self._save(tx, table, by, may_deal=False)

    async def finish_choosing(self, tx: Transaction, table_id: int, by: int | None) -> Table:
        """The options have been closed. A table that they have made full starts now."""
        table = await lobby_of(tx, table_id)
        # Anyone may close them, which is no yes to them.
        host_id = by if by == table.host_id else None
        return await self._save(tx, table, host_id) if table.is_full else table

    async def start(
        self, tx: Transaction, table_id: int, by: int | None, *, admin: bool = False
    ) -> Table:
        table = await lobby_of(tx, table_id)
        if not admin and not may_start(table, by, self._clock.now()):
            if not table.has_seated(by):
                raise RefusedError("bystander-start")
            wait = table.opened_at + HOST_ONLY_SECONDS - self._clock.now()
            raise RefusedError("host-starts", seconds=int(wait) + 1)
        if any(seat.asked for seat in table.seats):
            raise RefusedError("checking-seats")
        if refusal := why_no_deal(table, table.seated):
            raise refusal
        if len(table.seated) < 2:
            raise RefusedError("too-few-players")
        if table.seated != table.seats and (await carried_score(tx, table)).match.games:
            raise RefusedError("match-waits")
        if (first := table.setup.first_seat) and first > len(table.seated):
            raise RefusedError("first-seat-empty", seat=first, count=len(table.seated))
        return await self._deal(tx, with_sign_of_life(table, by, self._clock.now()))

    async def cancel(
        self, tx: Transaction, table_id: int, by: int | None, *, admin: bool = False
    ) -> Table:
        """A host can cancel only a lobby: a game that they are losing is not theirs to undo."""
        table = await require_table(tx, table_id)
        if not table.is_live:
            raise RefusedError("table-closed")
        if table.kind is TableKind.TOURNAMENT:
            raise RefusedError("tournament-table")
        if not admin and table.status is Status.PLAYING:
            raise RefusedError("admins-cancel")
        if not admin and by != table.host_id:
            raise RefusedError("host-only")
        if table.status is Status.PLAYING:
            table = replace(table, cancelled_by=by)
        return await self._changes.save(tx, table.closed(Status.CANCELLED, self._clock.now()))

    async def rematch(
        self, tx: Transaction, table_id: int, player_id: int, *, admin: bool = False
    ) -> Table:
        """Open the one rematch lobby of a finished game, or take a seat in it.

        One whose options or sides have changed is returned to be shown, and seats nobody.
        """
        old = await require_table(tx, table_id)
        if old.kind is TableKind.TOURNAMENT:
            raise RefusedError("tournament-table")
        if lobby := await live_rematch_of(tx, old, player_id):
            changed = changed_options(old.setup, lobby.setup) or sides_changed(old, lobby)
            if changed and lobby.status is Status.LOBBY:
                await require_welcome(tx, lobby, player_id)
                return lobby
            return await self.join(tx, lobby.id, player_id)
        old = await last_game_of(tx, old)
        seats = await rematch_seats(tx, old, player_id)
        lobby = await self.open(tx, player_id, old.setup, old.group_id, old.topic, admin=admin)
        lobby = as_rematch(lobby, old, seats, self._clock.now())
        lobby = await with_queue_of(tx, lobby, old, player_id)
        await self._changes.save(tx, replace(old, rematch_id=lobby.id, queue=(), removed=()))
        return await self._save(tx, lobby, player_id)

    async def _save(
        self, tx: Transaction, table: Table, by: int | None, *, may_deal: bool = True
    ) -> Table:
        table = with_sign_of_life(table, by, self._clock.now())
        if why_no_deal(table, table.seats):
            table, may_deal = replace(table, starting=False), False
        confirmed = table.starting and table.seated == table.seats
        if may_deal and (confirmed or len(table.seated) == table.setup.rules.players):
            return await self._deal(tx, table)
        return await self._changes.save(tx, replace(table, active_at=self._clock.now()))

    async def _deal(self, tx: Transaction, table: Table) -> Table:
        """Unless someone has first to say yes again."""
        now = self._clock.now()
        seats = with_silent_held(table, now)
        if any(seat.held for seat in seats):
            table = replace(table, seats=seats, starting=True, held_until=now + HOLD_SECONDS)
            return await self._changes.save(tx, replace(table, active_at=now))
        seats = seats_to_deal(table, seats, self._random)
        table = replace(table, seats=with_chosen_leader(table, seats))
        table = replace(table, score=await carried_score(tx, table))
        if table.group_id is not None:
            group = await tx.groups.get(table.group_id)
            await tx.groups.save(after_deal(group, table.setup, self.default_setup))
        deck = deck_for(table.setup.with_players(len(seats)), self._random)
        return await self._play.begin(tx, table, deck)


def may_start(table: Table, player_id: int | None, now: float) -> bool:
    """Without being an admin."""
    waited = now >= table.opened_at + HOST_ONLY_SECONDS
    return player_id == table.host_id or (waited and table.has_seated(player_id))


async def _save_seen_at(tx: Transaction, table_id: int, player_id: int, seen_at: float) -> None:
    """No screen shows it, so no watcher is told."""
    table = await require_table(tx, table_id)
    number = table.number_of(player_id)
    if number and table.status is Status.LOBBY and table.has_seated(player_id):
        await tx.tables.save(table.with_seat(number, seen_at=seen_at))
