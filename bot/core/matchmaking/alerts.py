"""Telling someone, once and at their request, that a person is looking for their game."""

from collections.abc import Collection
from dataclasses import replace

from bot.core.matchmaking.admission import may_search
from bot.core.matchmaking.model import Alert, GameKind, Wish
from bot.core.notices import AlertChanged, Notices, SomeoneLooking
from bot.core.runtime.clock import HOUR, MINUTE, Clock
from bot.core.store import Records, Transaction
from bot.core.tables.admission import may_sit_at, require_public_play
from bot.core.tables.consent import is_free
from bot.core.tables.model import Table
from engine import Variant

ALERT_HOURS = 3
#: How long a page goes on showing that someone was looking.
NEWS_SECONDS = 3 * MINUTE
#: One search has use for few opponents. Those left out stay in line for its next look.
TOLD_AT_ONCE = 3


class Alerts:
    def __init__(self, notices: Notices, clock: Clock) -> None:
        self._notices = notices
        self._clock = clock

    async def request(self, tx: Transaction, player_id: int, wish: Wish | None = None) -> Alert:
        """It replaces an earlier one. Someone who has never chosen a game hears of any."""
        await require_public_play(tx, player_id)
        preferences = (await tx.players.get(player_id)).preferences
        wish = wish or preferences.usual_wish
        if preferences.is_undecided and wish.variants == (preferences.variant,):
            wish = replace(wish, variants=tuple(Variant))
        alert = Alert(player_id, wish, self._clock.now() + ALERT_HOURS * HOUR)
        await tx.online.alerts.save(alert)
        await self._notices.tell(tx, AlertChanged(player_id))
        return alert

    async def withdraw(self, tx: Transaction, player_id: int, *, only_told: bool = False) -> None:
        # A page may still show one that has expired.
        alert = await tx.online.alerts.get(player_id, 0)
        if alert and (alert.found or not only_told):
            await tx.online.alerts.remove(player_id)
            await self._notices.tell(tx, AlertChanged(player_id))

    async def announce(
        self,
        tx: Transaction,
        player_id: int,
        games: Collection[GameKind],
        table: Table | None = None,
    ) -> None:
        """This player waits for one of the games: by a search, or as the table's host."""
        now, left = self._clock.now(), TOLD_AT_ONCE
        for alert in await tx.online.alerts.untold(now):
            game = next((one for one in alert.wish.games if one in games), None)
            if game and await self._could_come(tx, alert.player_id, player_id, table):
                await tx.online.alerts.save(replace(alert, found=game, until=now + NEWS_SECONDS))
                await self._notices.tell(tx, SomeoneLooking(alert.player_id, game))
                if not (left := left - 1):
                    return

    async def _could_come(
        self, records: Records, player_id: int, waiting_id: int, table: Table | None
    ) -> bool:
        """If not, the alert is kept for a better moment."""
        if table and (
            table.number_of(player_id) or not await may_sit_at(records, table, player_id)
        ):
            return False
        return (
            await records.online.tickets.get(player_id) is None
            and waiting_id not in await records.online.blocks.either_way(player_id)
            and await is_free(records, player_id)
            and await may_search(records, player_id, self._clock.now())
        )
