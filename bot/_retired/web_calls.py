"""The API's handlers as they were when they answered dicts."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import wraps
from typing import Any

from bot.web.api import computer as advice
from bot.web.api import history as past_games
from bot.web.api import matchmaking, players, ratings, routes, sessions, social, tables, tournaments
from bot.web.api.registry import Endpoint, Endpoints


def _giving_dicts(handler: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    @wraps(handler)
    async def call(*args: Any, **kwargs: Any) -> Any:
        response = await handler(*args, **kwargs)
        return None if response is None else response.model_dump()

    return call


def _old(calls: Mapping[str, Endpoint]) -> Endpoints:
    return Endpoints({name: CALLS[name] for name in calls})


CALLS = {
    name: replace(call, handler=_giving_dicts(call.handler)) for name, call in routes.CALLS.items()
}
friends_calls = _old(social.calls)
games_calls = _old(advice.calls | past_games.calls | ratings.calls)
profile_calls = _old(players.calls)
queue_calls = _old(matchmaking.calls)
tables_calls = _old(tables.calls)
tournaments_calls = _old(tournaments.calls)

sign_in = _giving_dicts(sessions.sign_in)
list_friends = CALLS["friends/list"].handler
invite = CALLS["friends/invite"].handler
accept = CALLS["friends/accept"].handler
hint = CALLS["games/hint"].handler
history = CALLS["games/history"].handler
steps = CALLS["games/steps"].handler
review = CALLS["games/review"].handler
download = CALLS["games/record"].handler
leaders = CALLS["leaders"].handler
profile = CALLS["profile"].handler
rename = CALLS["profile/rename"].handler
choose = CALLS["profile/choose"].handler
link = CALLS["profile/link"].handler
export = CALLS["profile/export"].handler
enter = CALLS["queue/enter"].handler
renew = CALLS["queue/renew"].handler
computer = CALLS["queue/computer"].handler
list_tables = CALLS["tables/list"].handler
draft = CALLS["tables/draft"].handler
open_table = CALLS["tables/open"].handler
rematch = CALLS["tables/rematch"].handler
list_tournaments = CALLS["tournaments/list"].handler
show = CALLS["tournaments/show"].handler


async def against_computer(visit: Any, body: Any) -> Any:
    return await CALLS["tables/against-computer"].handler(visit, tables.ComputerGame())
