"""Finding, entering and following tournaments."""

from bot.core.groups.bans import require_let_in
from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.listings import listings, past_winners
from bot.core.tournaments.service import Tournaments
from bot.web.api.registry import Endpoints, Nothing
from bot.web.server.context import RequestContext
from bot.web.server.errors import Json
from bot.web.server.standings_cache import require_tournament
from bot.web.socket.messages import Count, Strict, Token
from bot.web.tournament_json import board_json, tournament_json

calls = Endpoints()


class OfTournament(Strict):
    tournament: Token


class Standings(OfTournament):
    page: Count = 0


class Subscription(OfTournament):
    wanted: bool


@calls.add("tournaments/list")
async def list_tournaments(visit: RequestContext, body: Nothing) -> Json:
    live = [
        tournament_json(one.tournament) | {"entrants": one.entrants, "entered": one.entered}
        for one in await listings(visit.records, visit.player.id)
    ]
    past = [
        tournament_json(one.tournament)
        | {"winners": [visit.name_of(player) for place, player in one.podium if place == 1]}
        for one in await past_winners(visit.records)
    ]
    return {"live": live, "past": past}


@calls.add("tournaments/show")
async def show(visit: RequestContext, body: Standings) -> Json:
    board = await visit.site.boards.get(visit.records, body.tournament, visit.now)
    group_id = board.contest.tournament.group_id
    await require_let_in(visit.records, group_id, visit.player.id, "tournament-banned")
    return await board_json(visit, board, body.page)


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


def _running(visit: RequestContext) -> Tournaments:
    if visit.site.tournaments is None:
        raise RefusedError("unknown-tournament")
    return visit.site.tournaments
