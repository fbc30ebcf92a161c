"""Everything about one person: handing it over, erasing it, and joining two players into one."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple
from zlib import crc32

from bot.core.matchmaking.queue import Queue
from bot.core.play.moves import Play, running_game
from bot.core.players.model import Player, Preferences
from bot.core.players.profiles import Profiles
from bot.core.ratings.model import POOLS, Pool
from bot.core.ratings.service import Ratings
from bot.core.ratings.skill import Rating
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.store import Records, Transaction, Watchers
from bot.core.tables.changes import Changes, require_table
from bot.core.tables.lobbies import Lobbies
from bot.core.tables.model import Status, Table
from bot.core.tables.seating import with_player_replaced


class LostRating(NamedTuple):
    variant: Pool
    #: Whether the lost one is the guest's.
    guests: bool
    lost: Rating
    kept: Rating


@dataclass(frozen=True, slots=True)
class Losses:
    ratings: tuple[LostRating, ...] = ()
    #: Between the two. Only the account's side of each stays.
    games: int = 0
    #: Those of them that the guest won.
    wins: int = 0
    #: That both entered. Only the account's place stays.
    tournaments: int = 0
    #: The one that the guest chose.
    name: str | None = None
    settings: bool = False

    def __bool__(self) -> bool:
        return self != Losses()

    @property
    def checksum(self) -> int:
        """For a yes that holds only for the losses that were shown."""
        return crc32(repr(self).encode())


def with_choices_of(guest: Player, into: Player) -> Player:
    """The guest's choices count only where the other player has made none."""
    return replace(
        into,
        display_name=into.display_name or guest.display_name,
        chosen_language=into.chosen_language or guest.chosen_language,
        preferences=guest.preferences if into.preferences == Preferences() else into.preferences,
    )


async def losses_of(records: Records, guest: Player, into: Player) -> Losses:
    merged = with_choices_of(guest, into)
    games, wins = await records.online.accounts.games_left_behind(guest.id, into.id)
    on_web = [await records.visitors.preferences(player.id) for player in (guest, into)]
    return Losses(
        await _lost_ratings(records, guest.id, into.id),
        games,
        wins,
        await _shared_tournaments(records, guest.id, into.id),
        guest.display_name if guest.display_name != merged.display_name else None,
        guest.preferences not in (Preferences(), merged.preferences)
        or guest.chosen_language not in (None, merged.chosen_language)
        or (all(on_web) and on_web[0] != on_web[1]),
    )


async def _lost_ratings(records: Records, guest_id: int, into_id: int) -> tuple[LostRating, ...]:
    handed_over, lost = await records.online.accounts.ratings_handed_over(guest_id, into_id), []
    for variant in POOLS:
        guests = await records.online.ratings.get(guest_id, variant)
        own = await records.online.ratings.get(into_id, variant)
        if guests and own and variant in handed_over:
            lost.append(LostRating(variant, False, own, guests))
        elif guests and own:
            lost.append(LostRating(variant, True, guests, own))
    return tuple(lost)


async def _shared_tournaments(records: Records, guest_id: int, into_id: int) -> int:
    ids = await records.tournaments.ids_of_player(guest_id)
    states = [await records.tournaments.get(tournament_id) for tournament_id in ids]
    return sum(bool(one and one.number_of(guest_id) and one.number_of(into_id)) for one in states)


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
        await tx.online.reports.erase(player_id)
        await tx.online.sanctions.erase(player_id)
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
        for rows in (stored, tx.online.reports, tx.online.sanctions):
            await rows.merge(guest_id, into_id)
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
    table = replace(table, seats=seats, host_id=new(table.host_id), circle=circle)
    return with_player_replaced(table, guest_id, into_id)
