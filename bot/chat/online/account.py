"""/privacy, and linking a web guest to this account."""

import json
from contextlib import suppress

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat import links
from bot.chat.delivery.note import Enclosure, Note
from bot.chat.handlers.filters import Linked, Tapped, command
from bot.chat.handlers.visit import Parts, Visit
from bot.chat.online.routing import add_menu, in_private
from bot.chat.page import Page, page
from bot.chat.screens.account import (
    erase_page,
    export_caption,
    farewell_page,
    guest_page,
    losses_page,
    privacy_page,
)
from bot.chat.screens.keys import home_row
from bot.chat.taps import DataAct, DataTap, GuestTap, LinkAnywayTap, Menu
from bot.core.players import linking
from bot.core.runtime.errors import RefusedError

EXPORT = "export"


def register(routes: Router) -> None:
    add_menu(routes, Menu.PRIVACY, _privacy)
    acts = (DataAct.EXPORT, DataAct.ASK_ERASE, DataAct.ERASE)
    routes.callback_query.register(_data, Tapped(DataTap, *acts), in_private)
    routes.message.register(_guest_link, command("start"), Linked(links.GUEST))
    routes.callback_query.register(_guest_answer, Tapped(GuestTap), in_private)
    routes.callback_query.register(_link_anyway, Tapped(LinkAnywayTap), in_private)


async def make_export(parts: Parts, player_id: int) -> bytes | None:
    service = parts.service
    if (await service.store.read.players.get(player_id)).erased:
        return None
    data = await service.accounts.export(service.store.read, player_id)
    return json.dumps(data, ensure_ascii=False, indent=1).encode()


async def _privacy(visit: Visit) -> Page:
    return privacy_page(visit.texts, visit.player)


async def _data(_: CallbackQuery, tap: DataTap, visit: Visit) -> None:
    tx, player, delivery = visit.tx, visit.player, visit.parts.delivery
    if tap.player != player.id:
        raise RefusedError("old-button")
    if tap.act is DataAct.EXPORT:
        file = Enclosure(EXPORT, player.id, "durak-data.json")
        note = Note(export_caption(visit.texts), asker=visit.chat.id, enclosure=file)
        await delivery.letters.write(tx, visit.chat.id, note)
    elif tap.act is DataAct.ASK_ERASE:
        await visit.show(erase_page(visit.texts, player))
    else:
        await visit.service.accounts.erase(tx, player.id)
        await visit.show(farewell_page(visit.texts))


async def _guest_link(_: Message, payload: str, visit: Visit) -> None:
    if not payload.isascii():
        raise RefusedError("link-expired")
    await visit.say(await _keypad(visit, payload))


async def _keypad(visit: Visit, code: str, number: int = 0) -> Page:
    guest = await linking.guest_of(visit.tx, code, visit.service.clock.now())
    return guest_page(visit.texts, code, guest, number)


async def _guest_answer(_: CallbackQuery, tap: GuestTap, visit: Visit) -> None:
    if tap.declines:
        # Spent like a wrong number, so that the link cannot be tried on anyone else.
        with suppress(RefusedError):
            await linking.redeem(visit.tx, visit.service, tap.code, 0, visit.player.id)
        await _conclude(visit, "guest-not-linked")
    elif len(str(tap.number)) < linking.NUMBER_LENGTH:
        await visit.show(await _keypad(visit, tap.code, tap.number))
    else:
        await _link(visit, tap.code, tap.number)


async def _link_anyway(_: CallbackQuery, tap: LinkAnywayTap, visit: Visit) -> None:
    await _link(visit, tap.code, tap.number, agreed=tap.losses)


async def _link(visit: Visit, code: str, number: int, agreed: int | None = None) -> None:
    tx, player_id = visit.tx, visit.player.id
    losses = await linking.losses(tx, visit.service, code, number, player_id)
    if losses and losses.checksum != agreed:
        await visit.show(losses_page(visit.texts, code, number, losses))
    elif await linking.redeem(tx, visit.service, code, number, player_id):
        visit.sender = await tx.players.get(player_id)
        await _conclude(visit, "link-done")
        # The guest's running games have no screen in this chat yet.
        for table in await tx.tables.live_of_player(player_id):
            if await tx.screens.get(table.id, visit.chat.id) is None:
                await visit.repost(table)
    else:
        await _conclude(visit, "link-wrong-number")


async def _conclude(visit: Visit, key: str) -> None:
    await visit.show(page([visit.texts(key)], [home_row(visit.texts)]))
