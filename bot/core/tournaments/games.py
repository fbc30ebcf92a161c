"""Where pairings meet tables: dealing them, and reading how they ended."""

from bot.core.play.results import ran_out_of_time
from bot.core.runtime.errors import if_readable
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tables.consent import holds_cards
from bot.core.tables.model import Seat, Status, Table, TableKind
from bot.core.tournaments.model import TournamentState
from bot.core.tournaments.progress import decided

#: A large round is dealt in several transactions, so that moves get through in between.
DEALS_AT_ONCE = 16


async def with_deals(
    service: Service, tx: Transaction, contest: TournamentState, now: float
) -> TournamentState:
    due = [i for i, one in contest.open_pairings.items() if one.awaits_deal and one.deal_at <= now]
    for index in due[:DEALS_AT_ONCE]:
        seats = [Seat(player) for player in contest.player_ids(contest.pairings[index].seats)]
        # The tables belong to no group: a message for each would bury the standings.
        public = contest.tournament.group_id is None
        table = await service.lobbies.deal_to(
            tx, seats, contest.plan.setup, TableKind.TOURNAMENT, public=public
        )
        contest = contest.with_pairing(index, table_id=table.id)
    return contest


async def with_results(records: Records, contest: TournamentState, now: float) -> TournamentState:
    """A pairing takes its result once, since only an open one looks for it.

    A table that closed without a result, cancelled or unreadable, counts as a draw.
    """
    for index, pairing in contest.open_pairings.items():
        if pairing.table_id is None:
            continue
        table = await readable_table(records, pairing.table_id)
        if table is not None and table.is_live:
            continue
        result = await records.results.get(pairing.table_id)
        lost = [placing.seat for placing in result.placings if placing.lost] if result else []
        if result and table:
            # A later leaver is not the durak, but has given up the game too.
            lost = sorted({*lost, *table.leavers})
        game = await if_readable(records.games.get(pairing.table_id)) if lost else None
        absent = [
            pairing.seats[n - 1] for n in lost if table and game and ran_out_of_time(table, game, n)
        ]
        contest = decided(contest, index, tuple(pairing.seats[n - 1] for n in lost), now, absent)
    return contest


async def leave_game(
    service: Service, tx: Transaction, contest: TournamentState, number: int
) -> None:
    """Give up the entrant's game, if they still hold cards in one."""
    player_id = contest.entrant(number).player_id
    for pairing in contest.open_pairings.values():
        if pairing.table_id is None or number not in pairing.seats:
            continue
        table = await readable_table(tx, pairing.table_id)
        if table is None or not table.is_live or not table.has_seated(player_id):
            continue
        if await holds_cards(tx, table, player_id):
            await service.play.leave(tx, table.id, pairing.seats.index(number) + 1)


async def close_games(
    service: Service, tx: Transaction, contest: TournamentState, now: float
) -> None:
    for pairing in contest.open_pairings.values():
        table = await readable_table(tx, pairing.table_id) if pairing.table_id else None
        if table is not None and table.is_live:
            await service.changes.save(tx, table.closed(Status.CANCELLED, now))


async def readable_table(records: Records, table_id: int) -> Table | None:
    return await if_readable(records.tables.get(table_id))
