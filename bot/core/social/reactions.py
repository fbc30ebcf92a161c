"""The few things that people at a table can say to each other: reactions and set phrases."""

from collections.abc import Mapping
from functools import partial

from cachetools import TTLCache

from bot.core.notices import Notices, Reacted, Said
from bot.core.runtime.clock import MINUTE, Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.rate_limits import Rate, RateLimiter
from bot.core.social.model import Phrase, Remark
from bot.core.store import Transaction
from bot.core.tables.changes import require_table
from bot.core.tables.model import Status

BURST = 3
SECONDS_EACH = 10
SECONDS_AFTER_GAME = 5 * MINUTE
SECONDS_SHOWN = 20


class Reactions:
    def __init__(self, notices: Notices, clock: Clock) -> None:
        self._notices = notices
        self._clock = clock
        self._limiter = RateLimiter(Rate(1 / SECONDS_EACH, BURST), clock, "reaction-limit")
        self._received: TTLCache[tuple[int, int | None], dict[int, Remark]] = TTLCache(
            50_000, SECONDS_SHOWN, clock.now
        )

    def heard(self, table_id: int, player_id: int | None) -> Mapping[int, Remark]:
        """By sender: what this player has just been told. It is kept in memory only."""
        return self._received.get((table_id, player_id), {})

    async def send(self, tx: Transaction, table_id: int, player_id: int, reaction: Remark) -> None:
        """Tell the other people at the table, except those who do not want to hear."""
        table, now = await require_table(tx, table_id), self._clock.now()
        number = table.number_of(player_id)
        if number is None or (table.is_live and not table.has_seated(player_id)):
            raise RefusedError("not-seated")
        just_over = table.status is Status.FINISHED and now < table.active_at + SECONDS_AFTER_GAME
        if not table.is_live and not just_over:
            raise RefusedError("table-closed")
        self._limiter.spend(player_id)
        sender = await tx.players.get(player_id)
        barred = {player_id, *await tx.online.blocks.either_way(player_id)}
        if isinstance(reaction, Phrase) and table.status is Status.PLAYING:
            # Whatever a phrase says, partners could agree on what it means.
            barred.update(table.seats[n - 1].player_id for n in table.setup.rules.side_of(number))
        for seat in table.seated:
            recipient = await tx.players.get(seat.player_id)
            gone = recipient.erased or (table.is_live and seat.left_at is not None)
            muted = seat.computer or recipient.id in barred or recipient.preferences.mute_reactions
            if not gone and not muted:
                tx.after_commit(partial(self._receive, table_id, recipient.id, player_id, reaction))
                await self._notices.tell(
                    tx,
                    Said(recipient.id, table, number, reaction)
                    if isinstance(reaction, Phrase)
                    else Reacted(recipient.id, table, number, sender, reaction),
                )

    def _receive(self, table_id: int, recipient_id: int, sender_id: int, reaction: Remark) -> None:
        earlier = self.heard(table_id, recipient_id)
        self._received[table_id, recipient_id] = {**earlier, sender_id: reaction}
