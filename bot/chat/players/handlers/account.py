"""/privacy, and linking a web guest to this account."""

import json
from contextlib import suppress
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.delivery.outbox import DeferredFile, OutgoingMessage
from bot.chat.players.callbacks import (
    AccountAction,
    AccountCallback,
    LinkAnywayCallback,
    LinkGuestCallback,
)
from bot.chat.players.screens.account import (
    erase_page,
    erased_page,
    export_caption,
    guest_page,
    losses_page,
    privacy_page,
)
from bot.chat.ui import links
from bot.chat.ui.buttons import home_row
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import ChatServices, UpdateContext
from bot.chat.ui.filters import Linked, Tapped, command
from bot.chat.ui.page import Page, page
from bot.chat.ui.routing import add_menu, in_private
from bot.core.players import linking
from bot.core.runtime.errors import RefusedError

EXPORT = "export"


def register(routes: Router) -> None:
    add_menu(routes, Menu.PRIVACY, _privacy)
    acts = (AccountAction.EXPORT, AccountAction.ASK_ERASE, AccountAction.ERASE)
    routes.callback_query.register(_data, Tapped(AccountCallback, *acts), in_private)
    routes.message.register(_guest_link, command("start"), Linked(links.GUEST))
    routes.callback_query.register(_guest_answer, Tapped(LinkGuestCallback), in_private)
    routes.callback_query.register(_link_anyway, Tapped(LinkAnywayCallback), in_private)


def subscribe(parts: ChatServices) -> None:
    parts.delivery.letters.makers[EXPORT] = partial(make_export, parts)


async def make_export(parts: ChatServices, player_id: int) -> bytes | None:
    service = parts.service
    if (await service.store.read.players.get(player_id)).erased:
        return None
    data = await service.accounts.export(service.store.read, player_id)
    return json.dumps(data, ensure_ascii=False, indent=1).encode()


async def _privacy(visit: UpdateContext) -> Page:
    return privacy_page(visit.texts, visit.player)


async def _data(_: CallbackQuery, tap: AccountCallback, visit: UpdateContext) -> None:
    tx, player = visit.tx, visit.player
    if tap.player != player.id:
        raise RefusedError("old-button")
    if tap.act is AccountAction.EXPORT:
        file = DeferredFile(EXPORT, player.id, "durak-data.json")
        message = OutgoingMessage(export_caption(visit.texts), asker=visit.chat.id, enclosure=file)
        await visit.send(message)
    elif tap.act is AccountAction.ASK_ERASE:
        await visit.show(erase_page(visit.texts, player))
    else:
        await visit.service.accounts.erase(tx, player.id)
        await visit.show(erased_page(visit.texts))


async def _guest_link(_: Message, payload: str, visit: UpdateContext) -> None:
    if not payload.isascii():
        raise RefusedError("link-expired")
    await visit.say(await _keypad(visit, payload))


async def _keypad(visit: UpdateContext, code: str, number: int = 0) -> Page:
    guest = await linking.guest_of(visit.tx, code, visit.service.clock.now())
    return guest_page(visit.texts, code, guest, number)


async def _guest_answer(_: CallbackQuery, tap: LinkGuestCallback, visit: UpdateContext) -> None:
    if tap.declines:
        # Spent like a wrong number, so that the link cannot be tried on anyone else.
        with suppress(RefusedError):
            await linking.redeem(visit.tx, visit.service, tap.code, 0, visit.player.id)
        await _show_outcome(visit, "guest-not-linked")
    elif len(str(tap.number)) < linking.NUMBER_LENGTH:
        await visit.show(await _keypad(visit, tap.code, tap.number))
    else:
        await _link(visit, tap.code, tap.number)


async def _link_anyway(_: CallbackQuery, tap: LinkAnywayCallback, visit: UpdateContext) -> None:
    await _link(visit, tap.code, tap.number, agreed=tap.losses)


async def _link(visit: UpdateContext, code: str, number: int, agreed: int | None = None) -> None:
    tx, player_id = visit.tx, visit.player.id
    losses = await linking.losses(tx, visit.service, code, number, player_id)
    if losses and losses.checksum != agreed:
        await visit.show(losses_page(visit.texts, code, number, losses))
    elif await linking.redeem(tx, visit.service, code, number, player_id):
        visit.sender = await tx.players.get(player_id)
        await _show_outcome(visit, "link-done")
        # The guest's running games have no screen in this chat yet.
        for table in await tx.tables.live_of_player(player_id):
            if await tx.screens.get(table.id, visit.chat.id) is None:
                await visit.repost(table)
    else:
        await _show_outcome(visit, "link-wrong-number")


async def _show_outcome(visit: UpdateContext, key: str) -> None:
    await visit.show(page([visit.texts(key)], [home_row(visit.texts)]))
