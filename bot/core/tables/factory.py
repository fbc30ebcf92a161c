"""New tables: a lobby with its host seated, or a game that is dealt at once."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.core.groups.model import Group
from bot.core.play.moves import Play
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.admission import (
    require_group_takes_table,
    require_public_play,
    require_room_for,
)
from bot.core.tables.changes import Changes
from bot.core.tables.dealing import deck_for
from bot.core.tables.model import PEOPLES_LEVELS, Seat, Table, TableKind
from bot.core.tables.options import Setup
from bot.core.tables.overload import OverloadGuard
from bot.core.tables.seating import order_of_play
from bot.core.tables.sides import named_game
from engine import Variant
from engine.ai import Level


class TableFactory:
    def __init__(
        self,
        changes: Changes,
        play: Play,
        clock: Clock,
        random: Random,
        turn_seconds: int,
        overload: OverloadGuard | None = None,
    ) -> None:
        self._changes = changes
        self._play = play
        self._clock = clock
        self._random = random
        self._overload = overload
        self.default_setup = Setup(turn_seconds=turn_seconds)

    def admit_new_game(self) -> None:
        if self._overload:
            self._overload.admit_new_game()

    async def open_in_group(
        self,
        tx: Transaction,
        host_id: int,
        group_id: int,
        topic: int | None = None,
        variant: Variant | None = None,
        *,
        admin: bool = False,
        team_seats: int | None = None,
    ) -> Table:
        """Open a lobby with the group's last choice of options."""
        group = await tx.groups.get(group_id)
        setup = replace(group.last_setup or self.default_setup, turn_seconds=self.clock_in(group))
        if variant or team_seats:
            setup = named_game(setup, variant, team_seats)
            await tx.groups.save(replace(group, last_setup=setup))
        return await self.open(tx, host_id, setup, group_id, topic, admin=admin)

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
        admin: bool = False,
        mid_match: bool = False,
    ) -> Table:
        if not mid_match:
            self.admit_new_game()
        await require_room_for(tx, host_id)
        if public:
            await require_public_play(tx, host_id)
        if group_id:
            await require_group_takes_table(tx, group_id, admin=admin)
            topic = (await tx.groups.get(group_id)).topic_for(topic)
        kind = TableKind.GROUP if group_id else TableKind.PRIVATE
        seats = (Seat(host_id, seen_at=self._clock.now()),)
        table = self._new(host_id, setup, group_id, topic)
        table = replace(table, seats=seats, kind=kind, public=public)
        return await self._changes.add(tx, table)

    async def open_private(
        self, tx: Transaction, host_id: int, *, public: bool = False, classic: bool = False
    ) -> Table:
        """A lobby for two, of the host's preferred variant."""
        variant = (await tx.players.get(host_id)).preferences.variant
        setup = self.default_setup.with_variant(variant, classic=classic).with_players(2)
        return await self.open(tx, host_id, setup, public=public)

    async def deal_to(
        self,
        tx: Transaction,
        seats: Sequence[Seat],
        setup: Setup,
        kind: TableKind,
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
        for player_id in people if kind is not TableKind.TOURNAMENT else ():
            await require_room_for(tx, player_id)
        if group_id:
            topic = (await tx.groups.get(group_id)).topic_for(topic)
        table = self._new(people[0], setup, group_id, topic)
        table = replace(table, seats=tuple(seats), kind=kind, public=public)
        deck = deck_for(setup, self._random)
        return await self._play.begin(tx, await self._changes.add(tx, table), deck)

    async def against_computer(
        self,
        tx: Transaction,
        player_id: int,
        level: Level,
        variant: Variant,
        seats: int,
        *,
        classic: bool = False,
        teams: bool = False,
    ) -> Table:
        """`seats` counts the player's own. There is no clock."""
        if level not in PEOPLES_LEVELS or not 2 <= seats <= variant.max_players:
            raise RefusedError("no-such-option")
        self.admit_new_game()
        computer = Seat((await tx.players.computer(level)).id, computer=level)
        order = order_of_play([Seat(player_id), *[computer] * (seats - 1)], (), self._random)
        setup = Setup(turn_seconds=0).with_variant(variant, classic=classic)
        if teams:
            setup = setup.with_players(seats).choose("teams", "on")
        return await self.deal_to(tx, order, setup, TableKind.COMPUTER)

    def _new(self, host_id: int, setup: Setup, group_id: int | None, topic: int | None) -> Table:
        now, token = self._clock.now(), secrets.token_urlsafe(12)
        return Table(0, token, setup, host_id, now, now, group_id=group_id, topic=topic)
