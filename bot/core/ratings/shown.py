"""A player's ratings as a profile and a table show them."""

from bot.core.ratings.model import POOLS, TEAMS, Pool, RatingPoint
from bot.core.ratings.skill import FIRST_POINTS, Rating
from bot.core.store import Records
from bot.core.tables.model import Table, TableKind


async def ratings_at(records: Records, table: Table) -> dict[int, Rating]:
    """By player id, in the table's game. A result shows the changes instead."""
    if not table.is_live or table.kind is TableKind.COMPUTER:
        return {}
    pool = TEAMS if table.has_sides else table.setup.rules.variant
    people = [seat.player_id for seat in table.seats if not seat.computer]
    ratings = {one: await records.online.ratings.shown(one, pool) for one in people}
    return {one: rating for one, rating in ratings.items() if rating}


async def rating_graphs(records: Records, player_id: int) -> dict[Pool, list[RatingPoint]]:
    """One that goes back to the first game begins at the points that everyone starts with."""
    history, graphs = await records.online.ratings.history(player_id), {}
    for pool in POOLS:
        if points := history.get(pool):
            start = [RatingPoint(0, FIRST_POINTS, points[0].rated_at)] * (points[0].game == 1)
            graphs[pool] = start + points
    return graphs
