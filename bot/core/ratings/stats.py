"""A player's own statistics, and the leaderboards."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.moderation.model import SanctionKind
from bot.core.players.model import Player
from bot.core.ratings.model import Tally
from bot.core.ratings.skill import PROVISIONAL_GAMES, Rating
from bot.core.runtime.paging import ListPage, Window
from bot.core.store import Records
from engine import Variant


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


class GroupBoard(NamedTuple):
    lines: ListPage[GroupLine]
    #: Who lost the last game that was not a draw; nobody before there is one.
    duraks: tuple[Player, ...]


def games_to_rank(rating: Rating | None) -> int:
    """How many more rated games put a player on the leaderboard."""
    return max(0, PROVISIONAL_GAMES - (rating.games if rating else 0))


async def stats_of(records: Records, player_id: int) -> Stats:
    online = records.online
    tallies, variants = await online.history.tallies(player_id), {}
    unlisted = bool(await online.sanctions.in_force(player_id, SanctionKind.UNLISTING))
    for variant in Variant:
        rating = await online.ratings.get(player_id, variant)
        rank = None
        if rating and not rating.provisional and not unlisted:
            rank = await online.ratings.rank(variant, rating.points)
        people, computers = (tallies.get((variant, mixed), Tally()) for mixed in (False, True))
        variants[variant] = VariantStats(rating, rank, people, computers, unlisted)
    total = Tally(*map(sum, zip(*tallies.values(), strict=True)))
    return Stats(variants, total, await online.history.streak(player_id))


async def leaderboard(
    records: Records, variant: Variant, page: int = 0, size: int = 10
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
        lines.append(GroupLine(rank, await records.players.get(player_id), games, lost))
    duraks = [await records.players.get(one) for one in await scores.last_duraks(group_id)]
    return GroupBoard(window.page(lines), tuple(duraks))
