"""A player's own name, figures, settings and data."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.core.players import linking
from bot.core.players.sessions import other_browsers
from bot.core.puzzles.progress import puzzle_rating_of
from bot.core.ratings.model import TEAMS, Pool, RatingPoint
from bot.core.ratings.shown import rating_graphs
from bot.core.ratings.stats import VariantStats, stats_of
from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.view import trophies_of
from bot.i18n import LANGUAGES
from bot.pictures.graph import grid_of
from bot.web.api.me import Me
from bot.web.api.registry import Endpoints, Nothing
from bot.web.api.tournaments import TournamentInfo
from bot.web.schema import Response, Seconds, Strict, Token
from bot.web.server.context import RequestContext

MOST_SETTINGS = 40

calls = Endpoints()


class Rename(Strict):
    name: Annotated[str, Field(max_length=512)] | None
    """None goes back to the default name."""


class Preference(Strict):
    name: Token
    value: Token


class SettingsRequest(Strict):
    preferences: dict[Token, Token | bool | Annotated[float, Field(ge=0, le=1)]] = Field(
        max_length=MOST_SETTINGS
    )


class TallyInfo(Response):
    games: int
    lost: int
    drawn: int
    left: int
    won: int
    epaulettes: int


class VariantInfo(Response):
    variant: Pool
    points: int | None
    provisional: bool
    rank: int | None
    games_to_rank: int
    people: TallyInfo
    computers: TallyInfo


class GraphInfo(Response):
    variant: Pool
    points: list[int]
    """After each of the last games, the oldest first."""
    grid: list[int]
    """Round figures for the axis."""
    since: Seconds
    until: Seconds


class PuzzleRatingInfo(Response):
    points: int
    provisional: bool


class TrophyInfo(TournamentInfo):
    place: int


class ProfileInfo(Response):
    variants: list[VariantInfo]
    teams: VariantInfo
    """Team games, which `variants` leaves out and `total` counts."""
    total: TallyInfo
    streak: int
    trophies: list[TrophyInfo]
    other_browsers: int
    graphs: list[GraphInfo]
    puzzle_rating: PuzzleRatingInfo | None


class LinkOffer(Response):
    link: str
    number: int
    """To be keyed in where the link leads."""
    seconds: int


class ExportedData(Response):
    data: dict[str, object]


def variant_info(pool: Pool, stats: VariantStats) -> VariantInfo:
    rating = stats.rating
    provisional = rating is not None and rating.provisional
    return VariantInfo.of(
        stats, variant=pool, points=rating and rating.points, provisional=provisional
    )


def graphs_info(graphs: Mapping[Pool, list[RatingPoint]]) -> list[GraphInfo]:
    return [
        GraphInfo(
            variant=pool,
            points=[one.points for one in graph],
            grid=list(grid_of([one.points for one in graph])),
            since=graph[0].rated_at,
            until=graph[-1].rated_at,
        )
        for pool, graph in graphs.items()
    ]


@calls.add("profile")
async def profile(visit: RequestContext, body: Nothing) -> ProfileInfo:
    stats = await stats_of(visit.records, visit.player.id)
    trophies = await trophies_of(visit.records, visit.player.id)
    pools = {pool: variant_info(pool, one) for pool, one in stats.pools.items()}
    return ProfileInfo.of(
        stats,
        variants=[pools[variant] for variant in stats.variants],
        teams=pools[TEAMS],
        graphs=graphs_info(await rating_graphs(visit.records, visit.player.id)),
        puzzle_rating=await puzzle_rating_of(visit.records, visit.player.id),
        trophies=[TrophyInfo.of(one, one.tournament, one.tournament.plan) for one in trophies],
        other_browsers=len(await other_browsers(visit.records, visit.session, visit.now)),
    )


@calls.add("profile/rename")
async def rename(visit: RequestContext, body: Rename) -> Me:
    async with visit.transaction() as tx:
        await visit.service.profiles.rename(tx, visit.player.id, body.name)
    return await Me.load(visit)


@calls.add("profile/choose")
async def choose(visit: RequestContext, body: Preference) -> Me:
    async with visit.transaction() as tx:
        if body.name == "language" and body.value in LANGUAGES:
            player = await tx.players.get(visit.player.id)
            await visit.service.profiles.save(tx, replace(player, chosen_language=body.value))
        else:
            await visit.service.profiles.choose(tx, visit.player.id, body.name, body.value)
    return await Me.load(await visit.site.visit(visit.token))


@calls.add("settings/save")
async def save_settings(visit: RequestContext, body: SettingsRequest) -> None:
    async with visit.transaction() as tx:
        await tx.visitors.save_preferences(visit.player.id, body.preferences)
        await visit.service.profiles.changed(tx, visit.player.id)


@calls.add("settings/change")
async def change_settings(visit: RequestContext, body: SettingsRequest) -> Me:
    """Only those that are given, so that one page cannot undo what another has chosen."""
    async with visit.transaction() as tx:
        preferences = {**await tx.visitors.preferences(visit.player.id), **body.preferences}
        if len(preferences) > MOST_SETTINGS:
            raise RefusedError("no-such-option")
        await tx.visitors.save_preferences(visit.player.id, preferences)
        await visit.service.profiles.changed(tx, visit.player.id)
    return await Me.load(visit)


@calls.add("profile/link", costly=True)
async def link(visit: RequestContext, body: Nothing) -> LinkOffer:
    if not (bot := visit.site.options.bot):
        raise RefusedError("no-telegram")
    async with visit.transaction() as tx:
        code, number = await linking.begin(tx, visit.player.id, visit.now)
    address = f"https://t.me/{bot}?start=link_{code}"
    return LinkOffer(link=address, number=number, seconds=linking.LINK_SECONDS)


@calls.add("profile/allow-messages", costly=True)
async def allow_messages(visit: RequestContext, body: Nothing) -> None:
    async with visit.transaction() as tx:
        if chat := await tx.chats.of_player(visit.player.id):
            await visit.service.profiles.on_write_access.tell(tx, chat)


@calls.add("profile/sign-out")
async def sign_out(visit: RequestContext, body: Nothing) -> None:
    async with visit.transaction() as tx:
        # A guest could never come back, so for them there is only erasing.
        if await tx.chats.of_player(visit.player.id) is None:
            raise RefusedError("guest-sign-out")
        await tx.visitors.delete_session(visit.session.digest)
        await visit.service.profiles.changed(tx, visit.player.id)


@calls.add("profile/sign-out-others")
async def sign_out_others(visit: RequestContext, body: Nothing) -> None:
    async with visit.transaction() as tx:
        for session in await other_browsers(tx, visit.session, visit.now):
            await tx.visitors.delete_session(session.digest)
        await visit.service.profiles.changed(tx, visit.player.id)


@calls.add("profile/export", costly=True)
async def export(visit: RequestContext, body: Nothing) -> ExportedData:
    return ExportedData(data=await visit.service.accounts.export(visit.records, visit.player.id))


@calls.add("profile/erase")
async def erase(visit: RequestContext, body: Nothing) -> None:
    async with visit.transaction() as tx:
        await visit.service.accounts.erase(tx, visit.player.id)
