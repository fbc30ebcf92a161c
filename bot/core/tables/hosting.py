"""What a host, or a group's admin, does to a table: options, computers, listing and closing."""

from dataclasses import replace

from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.admission import (
    hosted_lobby,
    require_free_seat,
    require_listable,
)
from bot.core.tables.changes import require_table
from bot.core.tables.consent import (
    with_options,
)
from bot.core.tables.group_options import after_choice
from bot.core.tables.model import (
    HOLD_SECONDS,
    PEOPLES_LEVELS,
    Seat,
    Side,
    Status,
    Table,
    TableKind,
)
from bot.core.tables.partners import require_place
from bot.core.tables.rule_sets import with_choice
from bot.core.tables.starting import LobbyStarting
from engine.ai import Level


class LobbyHosting(LobbyStarting):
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

    async def set_public(
        self, tx: Transaction, table_id: int, by: int | None, public: bool
    ) -> Table:
        table = await hosted_lobby(tx, table_id, by, admin=False)
        if public:
            await require_listable(tx, table)
        return await self._save(tx, replace(table, public=public), by, may_deal=False)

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
