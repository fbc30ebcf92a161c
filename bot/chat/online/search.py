"""The quick match. One message, kept up to date, shows a search."""

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.enums import ChatMemberStatus
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message

from bot.chat.delivery.note import Note
from bot.chat.handlers.filters import Tapped, command
from bot.chat.handlers.tables import bring_hands
from bot.chat.handlers.visit import Parts, Visit
from bot.chat.online.routing import add_menu, addressee, in_private
from bot.chat.page import Page
from bot.chat.screens.menus import with_overload_note
from bot.chat.screens.search import search_over_page, search_page
from bot.chat.taps import Menu, SearchAct, SearchTap
from bot.chat.variant_words import variant_named
from bot.core.matchmaking.model import Ticket
from bot.core.notices import SearchEnd, SearchEnded, Waiting
from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.changes import require_table
from bot.i18n import Texts
from engine import Variant

#: The message's slot, and the note on a ticket that has such a message.
SEARCH = "search"


def register(routes: Router) -> None:
    routes.message.register(_command, command(Menu.PLAY), in_private)
    add_menu(routes, Menu.PLAY, _look)
    routes.message.register(_cancel, command("cancel"), in_private)
    routes.callback_query.register(_tap, Tapped(SearchTap), in_private)
    routes.my_chat_member.register(_own_status, in_private)


async def tell_waiting(parts: Parts, tx: Transaction, news: Waiting) -> None:
    if news.ticket.note != SEARCH:
        return
    if (found := await addressee(tx, news.player_id)) is None:
        await parts.service.queue.drop(tx, news.player_id)
        return
    chat, _, texts = found
    page = _waiting_page(parts, texts, news.ticket)
    await parts.delivery.letters.write(tx, chat.id, Note(page, slot=SEARCH, can_wait=True))


async def redraw(parts: Parts, tx: Transaction, player_id: int) -> None:
    if ticket := await tx.online.tickets.get(player_id):
        await tell_waiting(parts, tx, Waiting(player_id, ticket))


async def tell_ended(parts: Parts, tx: Transaction, news: SearchEnded) -> None:
    if news.ticket.note != SEARCH or (found := await addressee(tx, news.player_id)) is None:
        return
    chat, _, texts = found
    # With a table, the hand takes the message's place.
    note = Note(slot=SEARCH)
    if news.table is None:
        gave_up = news.reason is SearchEnd.AWAY
        key = "search-nobody" if gave_up else "search-stopped"
        note = Note(search_over_page(texts, key, news.ticket.variant), slot=SEARCH, anew=gave_up)
    await parts.delivery.letters.write(tx, chat.id, note)


def _waiting_page(parts: Parts, texts: Texts, ticket: Ticket) -> Page:
    page = search_page(texts, ticket, parts.service.clock.now())
    return with_overload_note(texts, parts.links, page) if parts.delivery.lanes.overloaded else page


async def _command(_: Message, command: CommandObject, visit: Visit) -> None:
    await _look(visit, variant_named(command.args) if command.args else None)


async def _cancel(_: Message, visit: Visit) -> None:
    """Without a search, the command is about a table."""
    if not await visit.service.queue.cancel(visit.tx, visit.player.id):
        raise SkipHandler
    page = search_over_page(visit.texts, "search-stopped", None)
    note = Note(page, slot=SEARCH, anew=True, silent=True)
    await visit.parts.delivery.letters.write(visit.tx, visit.chat.id, note)


async def _look(visit: Visit, variant: Variant | None = None, *, anew: bool = True) -> None:
    tx, queue, player_id = visit.tx, visit.service.queue, visit.player.id
    try:
        found = await queue.enter(tx, player_id, variant)
    except RefusedError as refusal:
        if refusal.code != "already-playing":
            raise
        visit.toast(visit.texts("refused-already-playing"))
        await bring_hands(visit, [await require_table(tx, int(refusal.details["table"]))])
        return
    if isinstance(found, Ticket):
        await queue.annotate(tx, player_id, SEARCH)
        page = _waiting_page(visit.parts, visit.texts, found)
        note = Note(page, slot=SEARCH, anew=anew, silent=True)
        await visit.parts.delivery.letters.write(tx, visit.chat.id, note)


async def _tap(_: CallbackQuery, tap: SearchTap, visit: Visit) -> None:
    tx, queue, player_id = visit.tx, visit.service.queue, visit.player.id
    ticket = await tx.online.tickets.get(player_id)
    if tap.act is SearchAct.LOOK:
        await _look(visit, tap.variant, anew=ticket is None)
    elif tap.act is SearchAct.COMPUTER:
        await queue.play_computer(tx, player_id)
    elif not await queue.cancel(tx, player_id):
        visit.toast(visit.texts("refused-not-searching"))
        await visit.show(search_over_page(visit.texts, "search-stopped", None))


async def _own_status(change: ChatMemberUpdated, visit: Visit) -> None:
    """Someone who has blocked the bot would never see their cards."""
    ticket = await visit.tx.online.tickets.get(visit.player.id)
    blocked = change.new_chat_member.status == ChatMemberStatus.KICKED
    if blocked and ticket is not None and ticket.note == SEARCH:
        await visit.parts.delivery.reach.shut(visit.tx, visit.chat.id)
        await visit.service.queue.drop(visit.tx, visit.player.id)
    raise SkipHandler
