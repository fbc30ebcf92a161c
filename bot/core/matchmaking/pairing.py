"""Finding the best game for a search, among other searches and public tables. It only reads."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from bot.core.matchmaking.model import COMPUTER_OFFER_SECONDS, GameKind, Ticket
from bot.core.ratings.skill import Rating
from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import if_readable
from bot.core.store import Records
from bot.core.tables.admission import has_room, may_sit_at
from bot.core.tables.consent import must_ask
from bot.core.tables.model import AWAY, Status, Table, TableFilter
from bot.core.tables.options import CLASSIC, Setup
from engine import Variant

FIRST_REACH = 200
REACH_PER_SECOND = 40
#: A search leaves a table alone for this long after someone there has invited a friend.
INVITED_SECONDS = 2 * MINUTE
#: Of the tables that fit, only so many of the oldest are compared.
TABLES_COMPARED = 8


@dataclass(frozen=True, slots=True)
class PossibleGame:
    """A game that a search could have."""

    game: GameKind
    tickets: tuple[Ticket, ...]
    #: The widest difference between the searcher's rating and another's.
    gap: int
    #: When the one who has waited longest began to.
    since: float
    #: None if the searchers get a table of their own.
    table: Table | None = None
    fills_table: bool = True
    #: Nobody who sits at the table has first to say that they are still there.
    table_is_ready: bool = True

    @property
    def is_ready(self) -> bool:
        return all(ticket.is_ready for ticket in self.tickets)

    @property
    def rank(self) -> tuple[float, ...]:
        """The surest game comes first, then the one for more people, then the closest."""
        doubts = not self.fills_table, not self.table_is_ready, not self.is_ready
        return *doubts, -self.game.seats, self.gap, self.since


def game_offered(table: Table, usual: Setup) -> GameKind | None:
    """What a search may take the table for. None unless it is as good as a quick match.

    That is a single game among people, by the usual rules, with a clock that is no faster than the
    usual one and at most twice as slow.
    """
    if not table.public or not table.has_free_seat or table.is_rematch:
        return None
    if any(seat.computer or seat.held or seat.seen_at == AWAY for seat in table.seats):
        return None
    setup = table.setup
    plain = usual.with_variant(setup.rules.variant)
    free = {"seats", "clock", *CLASSIC}
    same = all(setup.chosen(name) == plain.chosen(name) for name in setup.choices().keys() - free)
    if same and usual.turn_seconds <= setup.turn_seconds <= 2 * usual.turn_seconds:
        return GameKind(setup.rules.variant, setup.rules.players)
    return None


async def points_of(records: Records, player_id: int, variant: Variant) -> int:
    return (await records.online.ratings.get(player_id, variant) or Rating()).points


class GameFinder:
    """One look round, for one search."""

    def __init__(self, records: Records, ticket: Ticket, usual: Setup, now: float) -> None:
        self._records = records
        self._ticket = ticket
        self._usual = usual
        self._now = now
        #: By player id, since the same few searchers come up for every game.
        self._has_room: dict[int, bool] = {}

    async def best_match(self) -> PossibleGame | None:
        own = self._ticket
        others = [
            other
            for other in await self._records.online.tickets.all()
            if other.player_id != own.player_id and other.away_at > self._now
        ]
        variants = {game.variant for game in own.games}
        ranked = {variant: self._within_reach(variant, others) for variant in variants}
        near = {g: [one for one in ranked[g.variant] if g in one.games] for g in own.games}
        matches = [await self._among_searchers(game, near[game]) for game in own.games]
        matches += [await self._at(table, game, near[game]) async for table, game in self._tables()]
        return min(filter(None, matches), key=lambda match: match.rank, default=None)

    def _within_reach(self, variant: Variant, others: Sequence[Ticket]) -> list[Ticket]:
        """The best company first."""

        def gap(other: Ticket) -> int:
            return self._gap(variant, other.points_in(variant))

        fitting = (one for one in others if variant in one.wanted.variants)
        near = [one for one in fitting if gap(one) <= self._reach(one.joined_at)]
        return sorted(near, key=lambda one: (not one.is_ready, gap(one), one.joined_at))

    async def _among_searchers(
        self, game: GameKind, others: Sequence[Ticket]
    ) -> PossibleGame | None:
        if not (company := await self._company(others, game.seats - 1)):
            return None
        gap = max(self._gap(game.variant, other.points_in(game.variant)) for other in company)
        since = min(other.joined_at for other in company)
        return PossibleGame(game, (*company, self._ticket), gap, since)

    async def _at(
        self, table: Table, game: GameKind, others: Sequence[Ticket]
    ) -> PossibleGame | None:
        own = self._ticket
        gap = self._gap(game.variant, await points_of(self._records, table.host_id, game.variant))
        ready = not any(must_ask(table, seat, self._now) for seat in table.seats)
        if gap > self._reach(table.opened_at) or not (ready or own.wish):
            return None
        others = [other for other in others if ready or other.wish]
        company = await self._company(others, game.seats - len(table.seats) - 1, table)
        if company is not None:
            return PossibleGame(game, (*company, own), gap, table.opened_at, table, True, ready)
        # Sitting down ends the search, so a smaller game gets its chance first.
        settles = (
            game.seats == own.wanted.seats[0] or own.waited(self._now) >= COMPUTER_OFFER_SECONDS
        )
        if own.wish and not own.in_background and settles:
            return PossibleGame(game, (own,), gap, table.opened_at, table, False, ready)
        return None

    async def _company(
        self, others: Sequence[Ticket], count: int, table: Table | None = None
    ) -> list[Ticket] | None:
        """So many searchers who may play with this one and with each other, if there are."""
        if not count:
            return []
        if len(others) < count:
            return None
        blocks, company = self._records.online.blocks, list[Ticket]()
        barred = set(await blocks.either_way(self._ticket.player_id))
        for other in others:
            if len(company) == count:
                break
            if (
                other.player_id not in barred
                and await self._may_sit_down(other.player_id)
                and (table is None or await self._is_open_to(table, other.player_id))
            ):
                company.append(other)
                barred |= await blocks.either_way(other.player_id)
        return company if len(company) == count else None

    async def _tables(self) -> AsyncIterator[tuple[Table, GameKind]]:
        own, left = self._ticket, TABLES_COMPARED
        games, listed, ids = own.games, self._records.online.public_tables, list[int]()
        for variant, seats in games:
            ids += await listed.ids(Status.LOBBY, TableFilter(variant, seats), own.player_id)
        for table_id in sorted(ids):
            table = await if_readable(self._records.tables.get(table_id))
            game = game_offered(table, self._usual) if table else None
            if not table or not game or game not in games:
                continue
            if await self._is_open_to(table, own.player_id) and not await self._awaits_friend(
                table
            ):
                yield table, game
                if not (left := left - 1):
                    return

    async def _may_sit_down(self, player_id: int) -> bool:
        if player_id not in self._has_room:
            self._has_room[player_id] = await has_room(self._records, player_id)
        return self._has_room[player_id]

    async def _is_open_to(self, table: Table, player_id: int) -> bool:
        return not table.number_of(player_id) and await may_sit_at(self._records, table, player_id)

    async def _awaits_friend(self, table: Table) -> bool:
        for seat in table.seats:
            for sent in await self._records.online.invitations.sent_by(seat.player_id):
                is_open = sent.table_id == table.id and sent.answer is None
                if is_open and self._now - sent.sent_at < INVITED_SECONDS:
                    return True
        return False

    def _gap(self, variant: Variant, points: int) -> int:
        return abs(points - self._ticket.points_in(variant))

    def _reach(self, since: float) -> int:
        """That of whichever of the two has waited longer."""
        waited = max(self._ticket.waited(self._now), int(self._now - since))
        return FIRST_REACH + REACH_PER_SECOND * waited
