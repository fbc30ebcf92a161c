"""Finding, entering and following tournaments."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.groups.bans import require_let_in
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.paging import ListPage, Window
from bot.core.tables.listings import TableListing, players_at
from bot.core.tournaments.model import CancelReason, EntrantStatus, Stage, TournamentState
from bot.core.tournaments.next_step import NextStep, StepKind
from bot.core.tournaments.plan import Format
from bot.core.tournaments.service import Tournaments
from bot.core.tournaments.standings import Standing
from bot.core.tournaments.view import (
    MatchView,
    TournamentView,
    listings,
    past_winners,
    view_of_state,
)
from bot.web.api.listings import Listing, SetupInfo, listing_info
from bot.web.api.registry import Endpoints, Nothing
from bot.web.schema import Count, PageOf, Response, Seconds, Strict, Token
from bot.web.server.context import RequestContext
from bot.web.server.standings_cache import CachedStandings, require_tournament

LINES_ON_A_PAGE = 25
MOST_TABLES = 12

calls = Endpoints()


class OfTournament(Strict):
    tournament: Token


class Standings(OfTournament):
    page: Count = 0


class Subscription(OfTournament):
    wanted: bool


class TournamentInfo(Response):
    token: str
    format: Format
    stage: Stage
    reason: CancelReason | None
    setup: SetupInfo
    minutes: int
    rounds: int
    games: int
    starts_at: Seconds


class LiveTournament(TournamentInfo):
    entrants: int
    entered: bool


class PastTournament(TournamentInfo):
    winners: list[str]


class TournamentLists(Response):
    live: list[LiveTournament]
    past: list[PastTournament]


class EntrantName(Response):
    name: str
    profile: str | None
    you: bool


class StandingInfo(EntrantName):
    place: int
    points: int
    wins: int
    draws: int
    losses: int
    buchholz: int
    part: EntrantStatus


class MatchPlayer(EntrantName):
    wins: int
    through: bool | None
    """Null until the match is decided."""


class MatchInfo(Response):
    slot: int
    players: list[MatchPlayer]


class NextStepInfo(Response):
    step: StepKind
    place: int
    points: int
    games_left: int
    absent: bool
    due_in: Annotated[Seconds | None, Field(serialization_alias="in")]
    opponents: list[str]
    table: str | None


class TournamentDetails(TournamentInfo):
    group: str | None
    entrants: int
    round: int
    most_rounds: int
    starts_in: Seconds
    ends_in: Seconds | None
    takes_entries: bool
    part: EntrantStatus | None
    next: NextStepInfo | None
    subscribed: bool | None
    """Null unless it is one of a series."""
    standings: PageOf[StandingInfo]
    podium: list[StandingInfo]
    bracket: list[list[MatchInfo]]
    tables: list[Listing]


@calls.add("tournaments/list")
async def list_tournaments(visit: RequestContext, body: Nothing) -> TournamentLists:
    live = [
        LiveTournament.of(one, one.tournament, one.tournament.plan)
        for one in await listings(visit.records, visit.player.id)
    ]
    past = []
    for one in await past_winners(visit.records):
        winners = [visit.name_of(player) for place, player in one.podium if place == 1]
        past.append(PastTournament.of(one.tournament, one.tournament.plan, winners=winners))
    return TournamentLists(live=live, past=past)


@calls.add("tournaments/show")
async def show(visit: RequestContext, body: Standings) -> TournamentDetails:
    records, player_id = visit.records, visit.player.id
    state = await require_tournament(records, body.tournament)
    await require_let_in(records, state.tournament.group_id, player_id, "tournament-banned")
    if state.tournament.stage is not Stage.OPEN:
        cached = await visit.site.boards.get(records, body.tournament, visit.now)
        return await tournament_details(visit, cached, body.page)
    # Each entry would outdate a cache, and a page of entrants needs none.
    window = Window.of(body.page, LINES_ON_A_PAGE, len(state.entrants))
    view = await view_of_state(records, state, player_id, window.rows)
    return await _details(visit, state, view, window.page(list(view.standings)))


@calls.add("tournaments/enter")
async def enter(visit: RequestContext, body: OfTournament) -> None:
    async with visit.transaction() as tx:
        tournament = (await require_tournament(tx, body.tournament)).tournament
        # A group's bans are of Telegram accounts, so a guest could not be held to them.
        if tournament.group_id and await tx.chats.of_player(visit.player.id) is None:
            raise RefusedError("guest-in-group")
        await _running(visit).entries.enter(tx, tournament.id, visit.player.id)


@calls.add("tournaments/pause")
async def pause(visit: RequestContext, body: OfTournament) -> None:
    async with visit.transaction() as tx:
        tournament = (await require_tournament(tx, body.tournament)).tournament
        await _running(visit).entries.pause(tx, tournament.id, visit.player.id)


@calls.add("tournaments/withdraw")
async def withdraw(visit: RequestContext, body: OfTournament) -> None:
    async with visit.transaction() as tx:
        tournament = (await require_tournament(tx, body.tournament)).tournament
        await _running(visit).entries.withdraw(tx, tournament.id, visit.player.id)


@calls.add("tournaments/subscribe")
async def subscribe(visit: RequestContext, body: Subscription) -> None:
    async with visit.transaction() as tx:
        series_id = (await require_tournament(tx, body.tournament)).tournament.series_id
        await _running(visit).regulars.subscribe(tx, series_id or 0, visit.player.id, body.wanted)


async def tournament_details(
    visit: RequestContext, cached: CachedStandings, page: int
) -> TournamentDetails:
    view = replace(cached.sight, prospect=cached.prospects.get(visit.player.id))
    window = Window.of(page, LINES_ON_A_PAGE, view.entrants)
    lines = window.page(list(view.standings[window.rows]))
    return await _details(visit, cached.contest, view, lines)


async def _details(
    visit: RequestContext, state: TournamentState, view: TournamentView, lines: ListPage[Standing]
) -> TournamentDetails:
    records, player_id = visit.records, visit.player.id
    tournament, next_step, number = view.tournament, view.prospect, state.number_of(player_id)
    tables = [
        TableListing(one, await players_at(records, one)) for one in view.tables[:MOST_TABLES]
    ]
    followed = await records.tournaments.series.subscriptions(player_id)
    show_line = partial(_standing_info, visit, view)
    return TournamentDetails.of(
        tournament,
        tournament.plan,
        view,
        group=view.group and view.group.title,
        most_rounds=tournament.plan.rounds,
        starts_in=tournament.starts_at - visit.now,
        ends_in=tournament.pairs_until and tournament.pairs_until - visit.now,
        part=state.entrant(number).part if number else None,
        next=next_step and await _next_step_info(visit, next_step),
        subscribed=view.series and view.series.id in followed,
        standings=PageOf[StandingInfo].showing(lines, show_line),
        podium=map(show_line, view.podium),
        bracket=[[_match_info(visit, view, match) for match in row] for row in view.bracket],
        tables=[listing_info(visit, listing) for listing in tables],
    )


async def _next_step_info(visit: RequestContext, step: NextStep) -> NextStepInfo:
    records = visit.records
    table = await records.tables.get(step.table_id) if step.table_id else None
    return NextStepInfo.of(
        step,
        due_in=step.at and step.at - visit.now,
        opponents=[visit.name_of(await records.players.get(one)) for one in step.opponents],
        table=table and table.token,
    )


def _name(visit: RequestContext, view: TournamentView, player_id: int) -> EntrantName:
    player = view.players[player_id]
    return EntrantName(
        name=visit.name_of(player), profile=player.profile_key, you=player_id == visit.player.id
    )


def _standing_info(visit: RequestContext, view: TournamentView, line: Standing) -> StandingInfo:
    player_id = line.player_id
    return StandingInfo.of(line, _name(visit, view, player_id), part=view.parts[player_id])


def _match_info(visit: RequestContext, view: TournamentView, match: MatchView) -> MatchInfo:
    players = []
    for player_id, wins in zip(match.player_ids, match.wins, strict=True):
        through = None if match.through is None else player_id in match.through
        players.append(MatchPlayer.of(_name(visit, view, player_id), wins=wins, through=through))
    return MatchInfo(slot=match.slot, players=players)


def _running(visit: RequestContext) -> Tournaments:
    if visit.site.tournaments is None:
        raise RefusedError("unknown-tournament")
    return visit.site.tournaments
