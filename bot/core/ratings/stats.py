"""A player's own statistics, and the leaderboards."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.moderation.model import SanctionKind
from bot.core.players.model import Player
from bot.core.ratings.model import POOLS, TEAMS, Pool, Tally
from bot.core.ratings.skill import PROVISIONAL_GAMES, Rating
from bot.core.runtime.paging import ListPage, Window
from bot.core.store import Records
from engine import Variant

BEST_PAIRS = 3


@dataclass(frozen=True, slots=True)
class VariantStats:
    #: None until the first rated game.
    rating: Rating | None
    #: None while the rating is provisional.
    rank: int | None
    #: Games among people alone.
    people: Tally
    #: Games that began with a computer player.
    computers: Tally
    #: An operator has taken the player off the leaderboards, so there is no rank.
    unlisted: bool = False

    @property
    def games_to_rank(self) -> int:
        return games_to_rank(self.rating)


@dataclass(frozen=True, slots=True)
class Stats:
    variants: Mapping[Variant, VariantStats]
    total: Tally
    #: Games in a row without being the durak.
    streak: int
    #: Team games, which `variants` leaves out and `total` counts.
    teams: VariantStats = VariantStats(None, None, Tally(), Tally())

    @property
    def pools(self) -> dict[Pool, VariantStats]:
        return {pool: self.teams if pool is TEAMS else self.variants[pool] for pool in POOLS}


class Ranked(NamedTuple):
    #: Equal points share a rank.
    rank: int
    player: Player
    rating: Rating


class GroupLine(NamedTuple):
    #: Equal figures share a rank.
    rank: int
    player: Player
    games: int
    lost: int
    epaulettes: int = 0


class PairLine(NamedTuple):
    #: Equal figures share a rank.
    rank: int
    players: tuple[Player, Player]
    #: On one side, of two or of three.
    games: int
    won: int


class GroupBoard(NamedTuple):
    lines: ListPage[GroupLine]
    #: Who lost the last game that was not a draw; nobody before there is one.
    duraks: tuple[Player, ...]
    pairs: tuple[PairLine, ...] = ()


def games_to_rank(rating: Rating | None) -> int:
    """How many more rated games put a player on the leaderboard."""
    return max(0, PROVISIONAL_GAMES - (rating.games if rating else 0))


async def stats_of(records: Records, player_id: int) -> Stats:
    online = records.online
    tallies, pools = await online.history.tallies(player_id), {}
    unlisted = bool(await online.sanctions.in_force(player_id, SanctionKind.UNLISTING))
    for variant in POOLS:
        rating = await online.ratings.get(player_id, variant)
        rank = None
        if rating and not rating.provisional and not unlisted:
            rank = await online.ratings.rank(variant, rating.points)
        people, computers = (tallies.get((variant, mixed), Tally()) for mixed in (False, True))
        pools[variant] = VariantStats(rating, rank, people, computers, unlisted)
    total = Tally(*map(sum, zip(*tallies.values(), strict=True)))
    variants = {variant: pools[variant] for variant in Variant}
    return Stats(variants, total, await online.history.streak(player_id), pools[TEAMS])


async def leaderboard(
    records: Records, variant: Pool, page: int = 0, size: int = 10
) -> ListPage[Ranked]:
    ratings = records.online.ratings
    window = Window.of(page, size, await ratings.count(variant))
    lines: list[Ranked] = []
    for position, (player_id, rating) in enumerate(await ratings.best(variant, window), 1):
        if not lines:
            rank = await ratings.rank(variant, rating.points)
        elif rating.points != lines[-1].rating.points:
            rank = window.offset + position
        lines.append(Ranked(rank, await records.players.get(player_id), rating))
    return window.page(lines)


async def group_board(records: Records, group_id: int, page: int = 0, size: int = 10) -> GroupBoard:
    """The group's people, by how seldom they are the durak there."""
    scores = records.online.group_scores
    window = Window.of(page, size, await scores.count(group_id))
    lines = []
    for player_id, games, lost in await scores.best(group_id, window):
        rank = await scores.rank(group_id, games, lost)
        epaulettes = await scores.epaulettes(group_id, player_id)
        lines.append(GroupLine(rank, await records.players.get(player_id), games, lost, epaulettes))
    duraks = [await records.players.get(one) for one in await scores.last_duraks(group_id)]
    return GroupBoard(window.page(lines), tuple(duraks), await _best_pairs(records, group_id))


async def _best_pairs(records: Records, group_id: int) -> tuple[PairLine, ...]:
    found = await records.online.group_scores.best_pairs(group_id, BEST_PAIRS)
    figures, pairs = [row[2:] for row in found], []
    for first, second, games, won in found:
        players = await records.players.get(first), await records.players.get(second)
        pairs.append(PairLine(1 + figures.index((games, won)), players, games, won))
    return tuple(pairs)
