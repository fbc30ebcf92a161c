"""/privacy: exporting and erasing a player's data."""

import json
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.delivery.outbox import DeferredFile, OutgoingMessage
from bot.chat.players.callbacks import AccountAction, AccountCallback
from bot.chat.ui.buttons import back_row, menu_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page, Style, button, page
from bot.chat.ui.routing import Tapped, add_menu, in_private
from bot.chat.ui.services import ChatServices
from bot.core.players.model import Player
from bot.core.runtime.errors import RefusedError
from bot.i18n import Texts

EXPORT = "export"


def privacy_page(texts: Texts, player: Player) -> Page:
    tap = partial(AccountCallback, player=player.id)
    export = button(texts("button-export"), tap(act=AccountAction.EXPORT))
    buttons = [export, button(texts("button-erase"), tap(act=AccountAction.ASK_ERASE))]
    return page([texts("privacy")], [buttons, back_row(texts, MenuCallback(menu=Menu.PROFILE))])


def export_caption(texts: Texts) -> Page:
    buttons = [menu_button(texts, menu, keep=True) for menu in (Menu.HOME, Menu.PRIVACY)]
    return page([texts("privacy-export")], [buttons])


def erase_page(texts: Texts, player: Player) -> Page:
    erase = AccountCallback(act=AccountAction.ERASE, player=player.id)
    # Under the finger of a double tap on Erase is the harmless answer.
    buttons = [
        button(texts("button-erase-yes"), erase, Style.DANGER),
        button(texts("button-erase-no"), MenuCallback(menu=Menu.PRIVACY)),
    ]
    return page([texts("privacy-erase")], [buttons])


def erased_page(texts: Texts) -> Page:
    return page([texts("privacy-erased")])


def register(routes: Router) -> None:
    add_menu(routes, Menu.PRIVACY, _privacy)
    acts = (AccountAction.EXPORT, AccountAction.ASK_ERASE, AccountAction.ERASE)
    routes.callback_query.register(_data, Tapped(AccountCallback, *acts), in_private)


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
