"""Hints, finished games, and the leaderboard."""

from bot.core.history.games import PastGame, history_of
from bot.core.history.records import own_record, steps_of
from bot.core.ratings.stats import games_to_rank, leaderboard
from bot.core.tables.listings import players_at
from bot.web.api.registry import Endpoints, OfTable, Paged
from bot.web.game_json import cards_json, event_json, move_json, position_json
from bot.web.server.context import RequestContext
from bot.web.server.errors import Json
from bot.web.table_json import page_json, seat_names, setup_json
from engine import Variant, write_record
from engine.ai import Reason

LEADERS_ON_A_PAGE = 20

calls = Endpoints()


class LeaderboardRequest(Paged):
    variant: Variant


@calls.add("games/hint", costly=True)
async def hint(visit: RequestContext, body: OfTable) -> Json:
    table = await visit.table(body.table)
    advice, version = await visit.service.advice.hint(table.id, visit.player.id)
    return {
        "move": move_json(advice.move),
        **_reason_json(visit, advice.reason),
        "version": version,
    }


@calls.add("games/history")
async def history(visit: RequestContext, body: Paged) -> Json:
    page = await history_of(visit.records, visit.player.id, body.page)
    return page_json(page, [_past_game_json(visit, game) for game in page.items])


@calls.add("games/steps", costly=True)
async def steps(visit: RequestContext, body: OfTable) -> Json:
    """Those who played also get every hand, as they do from the record."""
    records, table = visit.records, await visit.table(body.table)
    views = await steps_of(records, table.id, visit.player.id)
    listed = [
        position_json(view) | {"events": list(map(event_json, view.history[len(last.history) :]))}
        for last, view in zip((views[0], *views), views, strict=False)
    ]
    if seat := table.number_of(visit.player.id):
        record, _ = await own_record(records, table.id, visit.player.id)
        for step, state in zip(listed, record.states(), strict=True):
            step["hands"] = {number: cards_json(state.hand(number)) for number in state.rules.seats}
    return {
        "setup": setup_json(table.setup),
        "seat": seat,
        "names": seat_names(visit, table, await players_at(records, table)),
        "computers": [one.computer is not None for one in table.seats],
        "steps": listed,
    }


@calls.add("games/review", costly=True)
async def review(visit: RequestContext, body: OfTable) -> Json:
    table = await visit.table(body.table)
    _, _, mistakes = await visit.service.advice.review(table.id, visit.player.id)
    listed = [
        {
            "step": mistake.index,
            "played": move_json(mistake.played),
            "better": move_json(mistake.better),
            **_reason_json(visit, mistake.reason),
            "cost": mistake.cost,
            "missedWin": mistake.missed_forced_win,
        }
        for mistake in mistakes
    ]
    return {"mistakes": listed}


@calls.add("games/record", costly=True)
async def download(visit: RequestContext, body: OfTable) -> Json:
    table = await visit.table(body.table)
    record, _ = await own_record(visit.records, table.id, visit.player.id)
    return {"name": f"{table.id}.durak", "text": write_record(record)}


@calls.add("leaders")
async def leaders(visit: RequestContext, body: LeaderboardRequest) -> Json:
    page = await leaderboard(visit.records, body.variant, body.page, LEADERS_ON_A_PAGE)
    lines = [
        {
            "rank": rank,
            "name": visit.name_of(player),
            "you": player.id == visit.player.id,
            "points": rating.points,
            "games": rating.games,
        }
        for rank, player, rating in page.items
    ]
    own = await visit.records.online.ratings.get(visit.player.id, body.variant)
    return page_json(page, lines) | {"gamesToRank": games_to_rank(own)}


def _reason_json(visit: RequestContext, reason: Reason) -> Json:
    """With the code, a page can word the reason again when its language changes."""
    return {"reason": visit.texts(f"reason-{reason}"), "reasonCode": reason}


def _past_game_json(visit: RequestContext, game: PastGame) -> Json:
    names = list(seat_names(visit, game.table, game.players))
    del names[game.placing.seat - 1]
    seat, durak = game.placing.seat, game.result.durak
    return {
        "token": game.table.token,
        "setup": setup_json(game.table.setup),
        "finishedAt": game.result.finished_at,
        "opponents": names,
        "outcome": "lost" if seat == durak else "won" if durak else "drawn",
        "left": seat in game.table.leavers,
        "rating": game.change and game.change._asdict(),
    }
