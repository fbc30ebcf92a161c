"""A player's own name, figures, settings and data."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.core.players import linking
from bot.core.players.sessions import other_browsers
from bot.core.ratings.model import Tally
from bot.core.ratings.stats import stats_of
from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.listings import trophies_of
from bot.i18n import LANGUAGES
from bot.web.api.registry import Endpoints, Nothing
from bot.web.me_json import me_json
from bot.web.server.context import RequestContext
from bot.web.server.errors import Json
from bot.web.socket.messages import Strict, Token
from bot.web.tournament_json import tournament_json

MOST_SETTINGS = 40

calls = Endpoints()


class Rename(Strict):
    #: None goes back to the default name.
    name: Annotated[str, Field(max_length=512)] | None


class Preference(Strict):
    name: Token
    value: Token


class SettingsRequest(Strict):
    preferences: dict[Token, Token | bool | Annotated[float, Field(ge=0, le=1)]] = Field(
        max_length=MOST_SETTINGS
    )


@calls.add("profile")
async def profile(visit: RequestContext, body: Nothing) -> Json:
    stats = await stats_of(visit.records, visit.player.id)
    trophies = await trophies_of(visit.records, visit.player.id)
    variants = [
        {
            "variant": variant,
            "points": one.rating and one.rating.points,
            "provisional": one.rating is not None and one.rating.provisional,
            "rank": one.rank,
            "gamesToRank": one.games_to_rank,
            "people": _tally_json(one.people),
            "computers": _tally_json(one.computers),
        }
        for variant, one in stats.variants.items()
    ]
    return {
        "variants": variants,
        "total": _tally_json(stats.total),
        "streak": stats.streak,
        "trophies": [tournament_json(one.tournament) | {"place": one.place} for one in trophies],
        "otherBrowsers": len(await other_browsers(visit.records, visit.session, visit.now)),
    }


@calls.add("profile/rename")
async def rename(visit: RequestContext, body: Rename) -> Json:
    async with visit.transaction() as tx:
        await visit.service.profiles.rename(tx, visit.player.id, body.name)
    return await me_json(visit)


@calls.add("profile/choose")
async def choose(visit: RequestContext, body: Preference) -> Json:
    async with visit.transaction() as tx:
        if body.name == "language" and body.value in LANGUAGES:
            player = await tx.players.get(visit.player.id)
            await visit.service.profiles.save(tx, replace(player, chosen_language=body.value))
        else:
            await visit.service.profiles.choose(tx, visit.player.id, body.name, body.value)
    return await me_json(await visit.site.visit(visit.token))


@calls.add("settings/save")
async def save_settings(visit: RequestContext, body: SettingsRequest) -> None:
    async with visit.transaction() as tx:
        await tx.visitors.save_preferences(visit.player.id, body.preferences)
        await visit.service.profiles.changed(tx, visit.player.id)


@calls.add("settings/change")
async def change_settings(visit: RequestContext, body: SettingsRequest) -> Json:
    """Only those that are given, so that one page cannot undo what another has chosen."""
    async with visit.transaction() as tx:
        preferences = {**await tx.visitors.preferences(visit.player.id), **body.preferences}
        if len(preferences) > MOST_SETTINGS:
            raise RefusedError("no-such-option")
        await tx.visitors.save_preferences(visit.player.id, preferences)
        await visit.service.profiles.changed(tx, visit.player.id)
    return await me_json(visit)


@calls.add("profile/link", costly=True)
async def link(visit: RequestContext, body: Nothing) -> Json:
    if not (bot := visit.site.options.bot_username):
        raise RefusedError("no-telegram")
    async with visit.transaction() as tx:
        code, number = await linking.begin(tx, visit.player.id, visit.now)
    return {
        "link": f"https://t.me/{bot}?start=link_{code}",
        "number": number,
        "seconds": linking.LINK_SECONDS,
    }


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
async def export(visit: RequestContext, body: Nothing) -> Json:
    return {"data": await visit.service.accounts.export(visit.records, visit.player.id)}


@calls.add("profile/erase")
async def erase(visit: RequestContext, body: Nothing) -> None:
    async with visit.transaction() as tx:
        await visit.service.accounts.erase(tx, visit.player.id)


def _tally_json(tally: Tally) -> Json:
    return tally._asdict() | {"won": tally.won}
