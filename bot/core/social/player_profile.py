"""What one player may see of another. Its cost does not grow with the games of either."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.core.players.model import Player
from bot.core.ratings.model import HeadToHead, Pool, RatingPoint, Tally
from bot.core.ratings.shown import rating_graphs
from bot.core.ratings.stats import VariantStats, stats_of
from bot.core.runtime.errors import RefusedError
from bot.core.social.availability import Activity, Availability, availability_of
from bot.core.social.friends import relation_of
from bot.core.social.model import Relation
from bot.core.store import Records


@dataclass(frozen=True, slots=True)
class PlayerProfile:
    player: Player
    relation: Relation
    total: Tally = field(default_factory=Tally)
    #: Where the player has a rating. Others see none of someone who is off the leaderboards.
    ratings: Mapping[Pool, VariantStats] = field(default_factory=dict)
    graphs: Mapping[Pool, list[RatingPoint]] = field(default_factory=dict)
    #: The viewer's.
    score: HeadToHead = field(default_factory=HeadToHead)
    #: None for all but friends.
    availability: Availability | None = None
    #: The two have played or sit together, so the viewer may block and report.
    met: bool = False

    @property
    def may_invite(self) -> bool:
        return self.met and self.relation is not Relation.BLOCKED


async def player_by_key(records: Records, key: str) -> Player:
    """A key cannot be guessed, so only those who were shown a name can open its profile."""
    player = await records.players.by_profile_key(key) if key.isascii() else None
    if player is None:
        raise RefusedError("no-such-profile")
    return player


async def profile_of(
    records: Records, activity: Activity, viewer_id: int, player: Player
) -> PlayerProfile:
    """A block hides nothing here, since that would give it away."""
    relation = await relation_of(records, viewer_id, player.id)
    stats = await stats_of(records, player.id)
    own = relation is Relation.SELF
    ratings = {
        pool: one for pool, one in stats.pools.items() if one.rating and (own or not one.unlisted)
    }
    score = await records.online.history.head_to_head(viewer_id, player.id)
    tables = await records.tables.live_of_player(viewer_id)
    return PlayerProfile(
        player,
        relation,
        stats.total,
        ratings,
        await rating_graphs(records, player.id) if ratings else {},
        score,
        await availability_of(records, activity, player) if relation is Relation.FRIEND else None,
        met=not own and (score.played or any(table.number_of(player.id) for table in tables)),
    )
