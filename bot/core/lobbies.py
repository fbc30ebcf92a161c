"""A table before the deal: opening it, taking and leaving seats, options, and the start."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.core.changes import Changes, require_table
from bot.core.errors import RefusedError
from bot.core.online.blocks import require_welcome
from bot.core.people import Group
from bot.core.play import Play
from bot.core.seating import (
    order_of_play,
    rematch_circle,
    with_seats_left,
    with_sign_of_life,
    with_silent_held,
)
from bot.core.setup import Setup
from bot.core.store import Records, Transaction
from bot.core.table import PEOPLES_LEVELS, Kind, Seat, Status, Table
from bot.core.time import MINUTE, Clock
from engine import Rules, Variant, shuffled_deck
from engine.ai import Level

TABLES_FOR_A_PERSON = 10
TABLES_FOR_A_GROUP = 20
HOST_ONLY_SECONDS = 2 * MINUTE
HOLD_SECONDS = MINUTE


class Lobbies:
    def __init__(
        self, changes: Changes, play: Play, clock: Clock, random: Random, turn_seconds: int
    ) -> None:
        self._changes = changes
        self._play = play
        self._clock = clock
        self._random = random
        self.default_setup = Setup(turn_seconds=turn_seconds)

    async def open_in_group(
        self,
        tx: Transaction,
        host_id: int,
        group_id: int,
        topic: int | None = None,
        variant: Variant | None = None,
    ) -> Table:
        """Open a lobby with the group's last choice of options."""
        group = await tx.groups.get(group_id)
        setup = replace(group.last_setup or self.default_setup, turn_seconds=self.clock_in(group))
        if variant is not None:
            setup = setup.with_variant(variant)
            await tx.groups.save(replace(group, last_setup=setup))
        return await self.open(tx, host_id, setup, group_id, topic)

    def clock_in(self, group: Group) -> int:
        """The admins' default, else the last host's choice, else the operator's default."""
        if group.turn_seconds is not None:
            return group.turn_seconds
        chosen = group.last_setup if group.clock_chosen else None
        return (chosen or self.default_setup).turn_seconds

    async def open(
        self,
        tx: Transaction,
        host_id: int,
        setup: Setup,
        group_id: int | None = None,
        topic: int | None = None,
        *,
        public: bool = False,
    ) -> Table:
        await require_room_for(tx, host_id)
        if group_id and len(await tx.tables.live_in_group(group_id)) >= TABLES_FOR_A_GROUP:
            raise RefusedError("group-table-limit", limit=TABLES_FOR_A_GROUP)
        kind = Kind.GROUP if group_id else Kind.PRIVATE
        seat = Seat(host_id, seen_at=self._clock.now())
        table = self._new(host_id, [seat], setup, kind, group_id, topic, public)
        return await self._changes.add(tx, table)

    async def open_private(self, tx: Transaction, host_id: int, *, public: bool = False) -> Table:
        """A lobby for two, of the host's preferred variant."""
        variant = (await tx.players.get(host_id)).preferences.variant
        setup = self.default_setup.with_variant(variant).with_players(2)
        return await self.open(tx, host_id, setup, public=public)

    async def deal_to(
        self,
        tx: Transaction,
        seats: Sequence[Seat],
        setup: Setup,
        kind: Kind,
        *,
        group_id: int | None = None,
        topic: int | None = None,
        public: bool = False,
    ) -> Table:
        """A new table, dealt at once, with the seats in this order of play."""
        people = [seat.player_id for seat in seats if not seat.computer]
        if not people or len(set(people)) < len(people):
            raise ValueError("a table needs people, each in one seat")
        setup = setup.with_players(len(seats))
        for player_id in people if kind is not Kind.TOURNAMENT else ():
            await require_room_for(tx, player_id)
        table = self._new(people[0], seats, setup, kind, group_id, topic, public)
        deck = shuffled_deck(setup.rules.deck_size, self._random)
        return await self._play.begin(tx, await self._changes.add(tx, table), deck)

    async def against_computer(
        self, tx: Transaction, player_id: int, level: Level, variant: Variant, seats: int
    ) -> Table:
        """`seats` counts the player's own. There is no clock."""
        if level not in PEOPLES_LEVELS or not 2 <= seats <= variant.max_players:
            raise RefusedError("no-such-option")
        computer = Seat((await tx.players.computer(level)).id, computer=level)
        order = order_of_play([Seat(player_id), *[computer] * (seats - 1)], (), self._random)
        return await self.deal_to(tx, order, Setup(Rules(variant, seats), 0), Kind.COMPUTER)

    async def join(self, tx: Transaction, table_id: int, player_id: int) -> Table:
        table = await require_table(tx, table_id)
        require_seat_for(table, player_id)
        await require_welcome(tx, table, player_id)
        if number := table.number_of(player_id):
            return await self._save(tx, table.with_seat(number, held=False), player_id)
        await require_room_for(tx, player_id)
        if table.starting:
            raise RefusedError("checking-seats")
        return await self._save(
            tx, replace(table, seats=(*table.seats, Seat(player_id))), player_id
        )

    async def still_here(self, tx: Transaction, table_id: int, player_id: int) -> None:
        """The player is looking at the lobby, so it need not ask them before it starts."""
        table = await require_table(tx, table_id)
        if table.status is Status.LOBBY and table.has_seated(player_id):
            await tx.tables.save(with_sign_of_life(table, player_id, self._clock.now()))

    async def set_public(
        self, tx: Transaction, table_id: int, by: int | None, public: bool
    ) -> Table:
        table = await hosted_lobby(tx, table_id, by, admin=False)
        return await self._save(tx, replace(table, public=public), by)

    async def leave(self, tx: Transaction, table_id: int, player_id: int) -> Table:
        table = await _lobby(tx, table_id)
        if table.number_of(player_id) is None:
            raise RefusedError("not-seated")
        seats, now = (
            [seat for seat in table.seats if seat.player_id != player_id],
            self._clock.now(),
        )
        return await self._changes.save(
            tx, with_seats_left(replace(table, active_at=now), seats, now)
        )

    async def add_computer(
        self, tx: Transaction, table_id: int, by: int | None, level: Level, *, admin: bool = False
    ) -> Table:
        table = await hosted_lobby(tx, table_id, by, admin=admin)
        if level not in PEOPLES_LEVELS:
            raise RefusedError("no-such-option")
        _require_free_seat(table)
        seat = Seat((await tx.players.computer(level)).id, computer=level)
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
    ) -> Table:
        table = await hosted_lobby(tx, table_id, by, admin=admin)
        setup = table.setup.choose(option, value)
        if setup.rules.players < len(table.seats):
            raise RefusedError("too-many-seated", count=len(table.seats))
        if table.group_id is not None:
            group = await tx.groups.get(table.group_id)
            clock_chosen = group.clock_chosen or option == "clock"
            await tx.groups.save(replace(group, last_setup=setup, clock_chosen=clock_chosen))
        return await self._save(tx, replace(table, setup=setup), by)

    async def start(
        self, tx: Transaction, table_id: int, by: int | None, *, admin: bool = False
    ) -> Table:
        table = await _lobby(tx, table_id)
        if not admin and not may_start(table, by, self._clock.now()):
            if not table.has_seated(by):
                raise RefusedError("bystander-start")
            wait = table.opened_at + HOST_ONLY_SECONDS - self._clock.now()
            raise RefusedError("host-starts", seconds=int(wait) + 1)
        if any(seat.asked for seat in table.seats):
            raise RefusedError("checking-seats")
        if len(table.seated) < 2:
            raise RefusedError("too-few-players")
        return await self._deal(tx, with_sign_of_life(table, by, self._clock.now()))

    async def cancel(
        self, tx: Transaction, table_id: int, by: int | None, *, admin: bool = False
    ) -> Table:
        """A host can cancel only a lobby: a game that they are losing is not theirs to undo."""
        table = await require_table(tx, table_id)
        if not table.is_live:
            raise RefusedError("table-closed")
        if table.kind is Kind.TOURNAMENT:
            raise RefusedError("tournament-table")
        if not admin and table.status is Status.PLAYING:
            raise RefusedError("admins-cancel")
        if not admin and by != table.host_id:
            raise RefusedError("host-only")
        return await self._changes.save(tx, table.closed(Status.CANCELLED, self._clock.now()))

    async def rematch(self, tx: Transaction, table_id: int, player_id: int) -> Table:
        """Open the one rematch lobby of a finished game, or take a seat in it."""
        old = await require_table(tx, table_id)
        if old.kind is Kind.TOURNAMENT:
            raise RefusedError("tournament-table")
        if lobby := await rematch_of(tx, old):
            return await self.join(tx, lobby.id, player_id)
        game = await tx.games.get(table_id)
        if game is None or game.state.result is None:
            raise RefusedError("table-closed")
        if old.number_of(player_id) is None:
            raise RefusedError("rematch-for-players")
        await require_welcome(tx, old, player_id)
        seats = tuple(
            [
                Seat(s.player_id, s.computer, held=not s.computer and s.player_id != player_id)
                for s in rematch_circle(old.seats, game.state.result.durak)
                if not (await tx.players.get(s.player_id)).erased
            ]
        )
        lobby = await self.open(tx, player_id, old.setup, old.group_id, old.topic)
        await self._changes.save(tx, replace(old, rematch_id=lobby.id))
        circle = tuple(seat.player_id for seat in seats)
        held_until = self._clock.now() + HOLD_SECONDS
        lobby = replace(lobby, seats=seats, circle=circle, held_until=held_until)
        # A group's table is listed only when its own host asks.
        public = old.public and old.kind is not Kind.GROUP
        return await self._save(tx, replace(lobby, kind=old.kind, public=public), player_id)

    def _new(
        self,
        host_id: int,
        seats: Sequence[Seat],
        setup: Setup,
        kind: Kind,
        group_id: int | None,
        topic: int | None,
        public: bool,
    ) -> Table:
        now, token = self._clock.now(), secrets.token_urlsafe(12)
        table = Table(0, token, setup, host_id, now, now, group_id=group_id, topic=topic)
        return replace(table, seats=tuple(seats), kind=kind, public=public)

    async def _save(self, tx: Transaction, table: Table, by: int | None) -> Table:
        table = with_sign_of_life(table, by, self._clock.now())
        confirmed = table.starting and table.seated == table.seats
        if confirmed or len(table.seated) == table.setup.rules.players:
            return await self._deal(tx, table)
        return await self._changes.save(tx, replace(table, active_at=self._clock.now()))

    async def _deal(self, tx: Transaction, table: Table) -> Table:
        """Unless someone has first to say that they are still there."""
        now = self._clock.now()
        seats = with_silent_held(table, now)
        if any(seat.held for seat in seats):
            table = replace(table, seats=seats, starting=True, held_until=now + HOLD_SECONDS)
            return await self._changes.save(tx, replace(table, active_at=now))
        seats = order_of_play(seats, table.circle, self._random)
        deck = shuffled_deck(table.setup.rules.deck_size, self._random)
        return await self._play.begin(tx, replace(table, seats=seats), deck)


async def rematch_of(records: Records, table: Table) -> Table | None:
    """The table's rematch, unless that has been given up."""
    rematch = await records.tables.get(table.rematch_id) if table.rematch_id else None
    return rematch if rematch and (rematch.is_live or rematch.status is Status.FINISHED) else None


async def hosted_lobby(records: Records, table_id: int, by: int | None, *, admin: bool) -> Table:
    table = await _lobby(records, table_id)
    if not admin and by != table.host_id:
        raise RefusedError("host-only")
    return table


def may_start(table: Table, player_id: int | None, now: float) -> bool:
    """Without being an admin."""
    waited = now >= table.opened_at + HOST_ONLY_SECONDS
    return player_id == table.host_id or (waited and table.has_seated(player_id))


def require_seat_for(table: Table, player_id: int) -> None:
    if table.is_live and table.has_seated(player_id):
        raise RefusedError("already-seated")
    _require_lobby(table)
    if table.number_of(player_id) is None:
        _require_free_seat(table)


async def _lobby(records: Records, table_id: int) -> Table:
    table = await require_table(records, table_id)
    _require_lobby(table)
    return table


def _require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise RefusedError("already-started" if table.is_live else "table-closed")


def _require_free_seat(table: Table) -> None:
    # A lobby whose seats are all confirmed has started, so the missing ones are held.
    if len(table.seats) >= table.setup.rules.players:
        raise RefusedError("checking-seats" if table.starting else "seats-held")


async def has_room(records: Records, player_id: int) -> bool:
    return len(await records.tables.live_of_player(player_id)) < TABLES_FOR_A_PERSON


async def require_room_for(records: Records, player_id: int) -> None:
    if not await has_room(records, player_id):
        raise RefusedError("table-limit", limit=TABLES_FOR_A_PERSON)
