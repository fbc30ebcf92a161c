"""When a lobby is dealt: as soon as it is full and agreed, or when someone starts it."""

from dataclasses import replace

from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.admission import (
    lobby_of,
)
from bot.core.tables.consent import (
    with_sign_of_life,
    with_silent_held,
)
from bot.core.tables.dealing import carried_score, deck_for
from bot.core.tables.factory import TableFactory
from bot.core.tables.group_options import after_deal
from bot.core.tables.model import (
    HOLD_SECONDS,
    Table,
)
from bot.core.tables.seating import seats_to_deal, with_chosen_leader
from bot.core.tables.sides import why_no_deal

HOST_ONLY_SECONDS = 2 * MINUTE


class LobbyStarting(TableFactory):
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

    async def finish_choosing(self, tx: Transaction, table_id: int, by: int | None) -> Table:
        """The options have been closed. A table that they have made full starts now."""
        table = await lobby_of(tx, table_id)
        # Anyone may close them, which is no yes to them.
        host_id = by if by == table.host_id else None
        return await self._save(tx, table, host_id) if table.is_full else table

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
