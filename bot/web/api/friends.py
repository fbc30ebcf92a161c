"""Friends, and other players' profiles."""

from bot.core.history.games import recent_opponents
from bot.core.players.model import Player
from bot.core.puzzles.progress import puzzle_rating_of
from bot.core.ratings.model import Pool
from bot.core.social import blocks
from bot.core.social.availability import Availability
from bot.core.social.contacts import contacts_of
from bot.core.social.model import FriendAction, Relation
from bot.core.social.player_profile import player_by_key, profile_of
from bot.core.tournaments.plan import Format
from bot.core.tournaments.view import trophies_of
from bot.web.api.players import (
    GraphInfo,
    PuzzleRatingInfo,
    TallyInfo,
    VariantInfo,
    graphs_info,
    variant_info,
)
from bot.web.api.registry import Endpoints, Nothing
from bot.web.api.social import PersonInfo
from bot.web.schema import Response, Seconds, Strict, Token
from bot.web.server.context import RequestContext

calls = Endpoints()


class OfProfile(Strict):
    profile: Token


class FriendshipChange(OfProfile):
    action: FriendAction


class ContactInfo(PersonInfo):
    profile: str | None


class FriendInfo(ContactInfo):
    availability: Availability


class People(Response):
    recent: list[ContactInfo]
    """The latest opponents, whether or not they are friends."""
    blocked: list[ContactInfo]
    friends: list[FriendInfo]
    """The free ones first."""
    asking: list[ContactInfo]
    """They wait for the player's answer."""
    asked: list[ContactInfo]
    """The player waits for theirs."""
    opponents: list[ContactInfo]
    """Those of `recent` who are in no other list."""


class HeadToHeadInfo(Response):
    games: int
    """As opponents. Without teams, the better place of the two wins."""
    won: int
    lost: int
    together: int
    won_together: int


class ShownTrophy(Response):
    """Without the tournament's token, which would open a group's tournament to a stranger."""

    place: int
    format: Format
    variant: Pool
    starts_at: Seconds


class PlayerProfileInfo(Response):
    name: str
    person: int | None
    """For invitations, blocks and reports. None if the two have not met."""
    relation: Relation
    availability: Availability | None
    """Only a friend's."""
    total: TallyInfo
    ratings: list[VariantInfo]
    graphs: list[GraphInfo]
    puzzle_rating: PuzzleRatingInfo | None
    trophies: list[ShownTrophy]
    score: HeadToHeadInfo
    """The viewer's."""


@calls.add("friends/list")
async def list_friends(visit: RequestContext, body: Nothing) -> People:
    def show(player: Player) -> ContactInfo:
        return ContactInfo(person=player.id, name=visit.name_of(player), profile=player.profile_key)

    records, player_id = visit.records, visit.player.id
    recent = await recent_opponents(records, player_id)
    contacts = await contacts_of(records, visit.service.activity, player_id, recent)
    return People(
        recent=map(show, recent),
        blocked=map(show, await blocks.blocked_by(records, player_id)),
        friends=[FriendInfo.of(friend, show(friend.player)) for friend in contacts.friends],
        asking=map(show, contacts.asking),
        asked=map(show, contacts.asked),
        opponents=map(show, contacts.opponents),
    )


@calls.add("friends/change")
async def change_friendship(visit: RequestContext, body: FriendshipChange) -> None:
    async with visit.transaction() as tx:
        other = await player_by_key(tx, body.profile)
        await visit.service.friends.act(tx, visit.player.id, other.id, body.action)


@calls.add("players/show")
async def show_player(visit: RequestContext, body: OfProfile) -> PlayerProfileInfo:
    records = visit.records
    player = await player_by_key(records, body.profile)
    profile = await profile_of(records, visit.service.activity, visit.player.id, player)
    trophies = [
        ShownTrophy.of(won.tournament, won.tournament.plan, won.tournament.plan.setup.rules, won)
        for won in await trophies_of(records, player.id)
    ]
    return PlayerProfileInfo.of(
        profile,
        name=visit.name_of(player),
        person=player.id if profile.met else None,
        ratings=[variant_info(pool, one) for pool, one in profile.ratings.items()],
        graphs=graphs_info(profile.graphs),
        puzzle_rating=await puzzle_rating_of(records, player.id),
        trophies=trophies,
    )
