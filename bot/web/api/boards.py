"""The boards of this week and this month, and a group's board of all time."""

from bot.core.boards.model import EVERYONE, MOST_FROM_ONE_OPPONENT, BoardKey, Period
from bot.core.boards.standings import BoardLine, groups_with_boards, own_standing, period_board
from bot.core.ratings.stats import GroupLine, group_board
from bot.core.runtime.errors import RefusedError
from bot.web.api.ratings import LEADERS_ON_A_PAGE
from bot.web.api.registry import Endpoints, Nothing, Paged
from bot.web.schema import Count, PageOf, Response
from bot.web.server.context import RequestContext

calls = Endpoints()


class GroupBoardRequest(Paged):
    group: Count
    """One of `leaders/groups`."""


class PeriodBoardRequest(Paged):
    period: Period
    group: Count | None = None
    """One of `leaders/groups`. Without it, the board is everyone's."""


class BoardGroup(Response):
    id: int
    title: str


class BoardGroups(Response):
    groups: list[BoardGroup]


class GroupLeader(Response):
    rank: int
    name: str
    profile: str | None
    you: bool
    games: int
    lost: int
    epaulettes: int


class PeriodLeader(GroupLeader):
    points: int


class GroupBoardPage(PageOf[GroupLeader]):
    pass


class PeriodBoardPage(PageOf[PeriodLeader]):
    ends_at: int
    """In seconds since the Unix epoch."""
    most_from_one: int | None
    """The most points that one opponent can yield or cost. A group's board has no limit."""
    own_rank: int | None
    own_points: int
    games_to_rank: int
    """How many more games the player needs to be listed."""
    unlisted: bool


@calls.add("leaders/groups")
async def groups(visit: RequestContext, body: Nothing) -> BoardGroups:
    """The Telegram groups whose boards the player may see: those in which they play most."""
    found = await groups_with_boards(visit.records, visit.player.id)
    return BoardGroups(groups=[BoardGroup.of(group) for group in found])


@calls.add("leaders/group")
async def of_group(visit: RequestContext, body: GroupBoardRequest) -> GroupBoardPage:
    """Of all time, by how seldom each is the durak."""

    def show(line: GroupLine) -> GroupLeader:
        name, you = visit.name_of(line.player), line.player.id == visit.player.id
        return GroupLeader.of(line, name=name, you=you, profile=line.player.profile_key)

    await _require_own(visit, body.group)
    board = await group_board(visit.records, body.group, body.page, LEADERS_ON_A_PAGE)
    return GroupBoardPage.showing(board.lines, show)


@calls.add("leaders/period")
async def of_period(visit: RequestContext, body: PeriodBoardRequest) -> PeriodBoardPage:
    """By points: the durak of a game gives one to each person among the opponents."""

    def show(line: BoardLine) -> PeriodLeader:
        name, you = visit.name_of(line.player), line.player.id == visit.player.id
        return PeriodLeader.of(
            line.score, rank=line.rank, name=name, you=you, profile=line.player.profile_key
        )

    if body.group is not None:
        await _require_own(visit, body.group)
    key = BoardKey.at(visit.service.clock.now(), body.period, body.group or EVERYONE)
    own = await own_standing(visit.records, key, visit.player.id)
    return PeriodBoardPage.showing(
        await period_board(visit.records, key, body.page, LEADERS_ON_A_PAGE),
        show,
        ends_at=key.ends_at,
        most_from_one=None if body.group else MOST_FROM_ONE_OPPONENT[body.period],
        own_rank=own.rank,
        own_points=own.score.points,
        games_to_rank=own.score.games_to_go,
        unlisted=own.unlisted,
    )


async def _require_own(visit: RequestContext, group_id: int) -> None:
    found = await groups_with_boards(visit.records, visit.player.id)
    if group_id not in (group.id for group in found):
        raise RefusedError("not-your-group")
