"""Tournaments as JSON."""

from bot.core.runtime.paging import Window
from bot.core.tables.listings import TableListing, players_at
from bot.core.tournaments.model import Tournament
from bot.core.tournaments.next_step import NextStep
from bot.core.tournaments.standings import Standing
from bot.core.tournaments.view import MatchView, TournamentView
from bot.web.server.context import RequestContext
from bot.web.server.errors import Json
from bot.web.server.standings_cache import CachedStandings
from bot.web.table_json import listing_json, page_json, setup_json

LINES_ON_A_PAGE = 25
MOST_TABLES = 12


def tournament_json(tournament: Tournament) -> Json:
    plan = tournament.plan
    return {
        "token": tournament.token,
        "format": plan.format,
        "stage": tournament.stage,
        "reason": tournament.reason,
        "setup": setup_json(plan.setup),
        "minutes": plan.minutes,
        "rounds": plan.rounds,
        "games": plan.games,
        "startsAt": tournament.starts_at,
    }


async def board_json(visit: RequestContext, board: CachedStandings, page: int) -> Json:
    sight, records, player_id = board.sight, visit.records, visit.player.id
    tournament, prospect = sight.tournament, board.prospects.get(player_id)
    window = Window.of(page, LINES_ON_A_PAGE, len(sight.standings))
    lines = window.page(list(sight.standings[window.offset : window.offset + window.size]))
    tables = [
        TableListing(one, await players_at(records, one)) for one in sight.tables[:MOST_TABLES]
    ]
    followed = await records.tournaments.series.subscriptions(player_id)
    return tournament_json(tournament) | {
        "group": sight.group and sight.group.title,
        "entrants": len(sight.standings),
        "round": sight.round,
        "rounds": sight.rounds,
        "mostRounds": tournament.plan.rounds,
        "startsIn": tournament.starts_at - visit.now,
        "endsIn": tournament.pairs_until and tournament.pairs_until - visit.now,
        "takesEntries": sight.takes_entries,
        "part": sight.parts.get(player_id),
        "next": prospect and await _prospect_json(visit, prospect),
        "subscribed": sight.series and sight.series.id in followed,
        "standings": page_json(lines, [_line_json(visit, sight, line) for line in lines.items]),
        "podium": [_line_json(visit, sight, line) for line in sight.podium],
        "bracket": [[_match_json(visit, sight, one) for one in row] for row in sight.bracket],
        "tables": [listing_json(visit, listing) for listing in tables],
    }


async def _prospect_json(visit: RequestContext, prospect: NextStep) -> Json:
    records = visit.records
    table = await records.tables.get(prospect.table_id) if prospect.table_id else None
    return {
        "step": prospect.step,
        "place": prospect.place,
        "points": prospect.points,
        "gamesLeft": prospect.games_left,
        "absent": prospect.absent,
        "in": prospect.at and prospect.at - visit.now,
        "opponents": [visit.name_of(await records.players.get(one)) for one in prospect.opponents],
        "table": table and table.token,
    }


def _person_json(visit: RequestContext, sight: TournamentView, player_id: int) -> Json:
    return {"name": visit.name_of(sight.players[player_id]), "you": player_id == visit.player.id}


def _line_json(visit: RequestContext, sight: TournamentView, line: Standing) -> Json:
    return _person_json(visit, sight, line.player_id) | {
        "place": line.place,
        "points": line.points,
        "wins": line.wins,
        "draws": line.draws,
        "losses": line.losses,
        "buchholz": line.buchholz,
        "part": sight.parts[line.player_id],
    }


def _match_json(visit: RequestContext, sight: TournamentView, match: MatchView) -> Json:
    players = [
        _person_json(visit, sight, player_id)
        | {"wins": wins, "through": None if match.through is None else player_id in match.through}
        for player_id, wins in zip(match.player_ids, match.wins, strict=True)
    ]
    return {"slot": match.slot, "players": players}
