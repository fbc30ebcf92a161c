"""What the rest of the service knows about the entrants: ratings, blocks and other games."""

from bot.core.ratings.skill import Rating
from bot.core.store import Records
from bot.core.tables.consent import is_free
from bot.core.tournaments.model import TournamentState
from bot.core.tournaments.plan import Format


async def ratings_of(records: Records, contest: TournamentState) -> dict[int, float]:
    """In the tournament's variant, by player id."""
    variant, ratings = contest.plan.setup.rules.variant, records.online.ratings
    return {
        player_id: (await ratings.get(player_id, variant) or Rating()).points
        for player_id in contest.player_ids(contest.numbers)
    }


async def kept_apart(records: Records, contest: TournamentState) -> set[tuple[int, int]]:
    """Numbers of strangers of whom one has blocked the other. A bracket cannot avoid a meeting."""
    if contest.tournament.group_id is not None or contest.plan.format is Format.KNOCKOUT:
        return set()
    numbers = dict(zip(contest.player_ids(contest.numbers), contest.numbers, strict=True))
    blocks = await records.tournaments.blocks_among(numbers)
    return {(numbers[one], numbers[other]) for one, other in blocks}


async def busy_elsewhere(records: Records, state: TournamentState) -> set[int]:
    """Numbers of those whom an arena must not deal in. Other formats have consent to each round."""
    if state.plan.format is not Format.ARENA:
        return set()
    playing = {n for one in state.open_pairings.values() if one.table_id for n in one.seats}
    waiting = (number for number in state.active if number not in playing)
    return {n for n in waiting if not await is_free(records, state.entrant(n).player_id)}
