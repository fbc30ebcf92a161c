"""Signing in: the one call that needs no session."""

import secrets
from dataclasses import replace

from aiohttp import web
from pydantic import Field

from bot.core.players.names import clean_name
from bot.core.players.sessions import admit_guest, admit_telegram_user, find_session
from bot.core.runtime.errors import RefusedError
from bot.core.social.model import Reaction
from bot.core.tables.options import OPTIONS
from bot.i18n import Texts, language_for
from bot.web.api.me import Me, WebPreferences
from bot.web.schema import Response, Strict
from bot.web.server.context import WebServices
from bot.web.server.init_data import verified_user


class Credentials(Strict):
    token: str | None = None
    init_data: str | None = Field(default=None, alias="initData")


class SiteInfo(Response):
    bot: str | None
    url: str | None
    sandbox: bool
    reactions: dict[str, str] = Field({reaction: reaction.emoji for reaction in Reaction})
    """Each reaction's emoji."""
    classic: dict[str, str]
    """The classic value of each option that has one. A summary names only the others."""


class SessionInfo(Response):
    token: str
    me: Me
    preferences: WebPreferences
    site: SiteInfo


async def sign_in(
    site: WebServices, request: web.Request, body: Credentials, texts: Texts
) -> SessionInfo:
    """A live token is taken up; else `initData` is verified; else a guest is made."""
    token = body.token
    if token and await find_session(site.service.store.read, token, site.service.clock.now()):
        await (await site.visit(token)).renew()
    elif body.init_data is not None:
        token = await _telegram_user(site, body.init_data)
    else:
        token = await _guest(site, request, texts)
    me, options = await Me.load(await site.visit(token)), site.options
    classic = {name: option.default for name, option in OPTIONS.items() if option.default}
    about = SiteInfo.of(options, url=options.public_url, classic=classic)
    return SessionInfo(token=token, me=me, preferences=me.preferences, site=about)


async def _telegram_user(site: WebServices, init_data: str) -> str:
    options, now = site.options, site.service.clock.now()
    if not options.bot_token:
        raise RefusedError("no-telegram")
    user = verified_user(init_data, options.bot_token, now, options.limits.init_data_seconds)
    site.gate.costly_requests.spend(("telegram", user.id))
    language = language_for(user.language_code)
    async with site.service.store.transaction(urgent=True) as tx:
        chat, name = await tx.chats.get(user.id), clean_name(user.first_name)
        if chat and chat.player_id:
            # Someone who never writes to the bot has no other way to bring a new name or language.
            player = await tx.players.get(chat.player_id)
            client = language if user.language_code else player.client_language
            known = replace(player, name=name or player.name, client_language=client)
            await site.service.profiles.save(tx, known)
        token = await admit_telegram_user(tx, user.id, user.first_name, language, now)
        if user.allows_write_to_pm and (chat := await tx.chats.get(user.id)):
            await site.service.profiles.on_write_access.tell(tx, chat)
        return token


async def _guest(site: WebServices, request: web.Request, texts: Texts) -> str:
    site.gate.admit_guest(request)
    name = texts("web-guest-name", number=str(1000 + secrets.randbelow(9000)))
    async with site.service.store.transaction(urgent=True) as tx:
        return await admit_guest(tx, name, texts.language, site.service.clock.now())
