"""Everything about one person: handing it over, erasing it, and joining two players into one."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.core.matchmaking.queue import Queue
from bot.core.play.moves import Play, running_game
from bot.core.players.merging import Losses, losses_of, with_choices_of
from bot.core.players.model import Player
from bot.core.players.profiles import Profiles
from bot.core.ratings.service import Ratings
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.runtime.watchers import Watchers
from bot.core.store import Records, Transaction
from bot.core.tables.changes import Changes, require_table
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.model import Status, Table


class Accounts:
    """Whoever stores more about a player adds a hook to each list. Hooks run first."""

    def __init__(
        self,
        changes: Changes,
        lobbies: Lobbies,
        play: Play,
        queue: Queue,
        ratings: Ratings,
        profiles: Profiles | None = None,
    ) -> None:
        self._changes = changes
        self._lobbies = lobbies
        self._play = play
        self._queue = queue
        self._ratings = ratings
        self._profiles = profiles
        #: Each gives more keys for the export.
        self.on_export: list[Callable[[Records, int], Awaitable[dict[str, object]]]] = []
        self.on_erase = Watchers[int]()
        #: Given the guest's id and the id that stays. One may refuse the merge.
        self.on_merge: list[Callable[[Transaction, int, int], Awaitable[None]]] = []
        #: These alone run last, and are given the id that stays.
        self.after_merge: list[Callable[[Transaction, int], Awaitable[None]]] = []

    async def export(self, records: Records, player_id: int) -> dict[str, object]:
        """Fit for `json.dumps`. It names no other person and holds no card."""
        data: dict[str, object] = {}
        for hook in self.on_export:
            data |= await hook(records, player_id)
        return await records.online.accounts.export(player_id) | data

    async def erase(self, tx: Transaction, player_id: int) -> None:
        """Leave every table and forget the person. Their seats stay, under no name."""
        await self.on_erase.tell(tx, player_id)
        await self._queue.cancel(tx, player_id)
        for table in await tx.tables.live_of_player(player_id):
            await self._leave(tx, table, player_id)
        # The opponents' ratings still need this player's.
        await self._ratings.catch_up(tx)
        await tx.online.accounts.erase(player_id)
        await self._changed(tx, player_id)

    async def merge_losses(self, tx: Transaction, guest_id: int, into_id: int) -> Losses:
        """What `merge` would lose if it ran now."""
        if guest_id == into_id:
            return Losses()
        await self._ratings.catch_up(tx)
        return await losses_of(tx, await tx.players.get(guest_id), await tx.players.get(into_id))

    async def merge(self, tx: Transaction, guest_id: int, into_id: int) -> Player:
        """Give the guest's tables, games and ratings to the other player, and erase the guest."""
        guest, into = await tx.players.get(guest_id), await tx.players.get(into_id)
        if guest_id == into_id:
            return into
        if any(player.computer or player.erased for player in (guest, into)):
            raise RefusedError("unknown-player")
        stored = tx.online.accounts
        if await stored.share_live_table(guest_id, into_id):
            raise RefusedError("merge-shared-table")
        for hook in self.on_merge:
            await hook(tx, guest_id, into_id)
        await self._queue.cancel(tx, guest_id)
        await self._ratings.catch_up(tx)
        into = with_choices_of(guest, await tx.players.get(into_id))
        await (self._profiles.save(tx, into) if self._profiles else tx.players.save(into))
        for table_id in await stored.live_table_ids(guest_id):
            table = await require_table(tx, table_id)
            await self._changes.save(tx, _handed_over(table, guest_id, into_id))
        await stored.merge(guest_id, into_id)
        await stored.erase(guest_id)
        for follow in self.after_merge:
            await follow(tx, into_id)
        await self._changed(tx, guest_id, into_id)
        return into

    async def _changed(self, tx: Transaction, *player_ids: int) -> None:
        if self._profiles:
            for player_id in player_ids:
                await self._profiles.changed(tx, player_id, renamed=True)

    async def _leave(self, tx: Transaction, table: Table, player_id: int) -> None:
        if table.status is Status.LOBBY:
            await self._lobbies.leave(tx, table.id, player_id)
            return
        # A game that cannot be read must not keep anyone from being forgotten.
        with suppress(UnreadableError):
            _, game = await running_game(tx, table.id)
            seat = table.number_of(player_id)
            if seat is not None and seat not in game.state.out:
                await self._play.leave(tx, table.id, seat)


def _handed_over(table: Table, guest_id: int, into_id: int) -> Table:
    def new(player_id: int) -> int:
        return into_id if player_id == guest_id else player_id

    seats = tuple(replace(seat, player_id=new(seat.player_id)) for seat in table.seats)
    circle = tuple(map(new, table.circle))
    return replace(table, seats=seats, host_id=new(table.host_id), circle=circle)
