"""The leaderboard."""

from bot.core.players.model import Player
from bot.core.ratings.model import Pool
from bot.core.ratings.skill import Rating
from bot.core.ratings.stats import games_to_rank, leaderboard
from bot.web.api.registry import Endpoints, Paged
from bot.web.schema import PageOf, Response
from bot.web.server.context import RequestContext

LEADERS_ON_A_PAGE = 20

calls = Endpoints()


class LeaderboardRequest(Paged):
    variant: Pool
    """Or `teams`, for team games."""


class RatingChangeInfo(Response):
    before: int
    after: int


class LeaderInfo(Response):
    rank: int
    name: str
    profile: str | None
    you: bool
    points: int
    games: int


class LeaderboardPage(PageOf[LeaderInfo]):
    games_to_rank: int
    """How many more rated games the player needs to be listed."""


@calls.add("leaders")
async def leaders(visit: RequestContext, body: LeaderboardRequest) -> LeaderboardPage:
    """Provisional ratings are left out."""

    def show(line: tuple[int, Player, Rating]) -> LeaderInfo:
        rank, player, rating = line
        you = player.id == visit.player.id
        return LeaderInfo.of(
            rating, rank=rank, name=visit.name_of(player), you=you, profile=player.profile_key
        )

    page = await leaderboard(visit.records, body.variant, body.page, LEADERS_ON_A_PAGE)
    own = await visit.records.online.ratings.get(visit.player.id, body.variant)
    return LeaderboardPage.showing(page, show, games_to_rank=games_to_rank(own))
