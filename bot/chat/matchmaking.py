"""The quick match. One message, kept up to date, shows a search."""

from enum import StrEnum
from functools import partial

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.enums import ChatMemberStatus
from aiogram.filters import CommandObject
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message

from bot.chat.computer.callbacks import PlayComputerCallback
from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.menus.screens import with_overload_note
from bot.chat.play.commands import bring_hands
from bot.chat.tables.callbacks import CreateCallback
from bot.chat.tables.handlers.game_names import game_named
from bot.chat.ui.buttons import menu_button, variant_tabs
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import ChatServices, UpdateContext
from bot.chat.ui.page import Page, Style, button, lines, page
from bot.chat.ui.routing import Tapped, add_menu, command, in_private
from bot.core.matchmaking.model import Ticket
from bot.core.notices import SearchEnd, SearchEnded, Waiting
from bot.core.players.model import Player
from bot.core.runtime.errors import RefusedError
from bot.core.store import Transaction
from bot.core.tables.changes import require_table
from bot.i18n import Texts
from engine import Variant

#: The message's slot, and the note on a ticket that has such a message.
SEARCH = "search"


class SearchAction(StrEnum):
    LOOK = "look"
    CANCEL = "cancel"
    COMPUTER = "computer"


class SearchCallback(CallbackData, prefix="q"):
    act: SearchAction
    variant: Variant | None = None


def search_page(texts: Texts, ticket: Ticket, now: float, *, undecided: bool = False) -> Page:
    """Someone who is `undecided` has never chosen a game, and is told of the others."""
    minutes, seconds = divmod(ticket.waited(now), 60)
    status = lines(
        texts("search-title", variant=texts(f"variant-{ticket.variant}")),
        texts("search-waited", time=f"{minutes}:{seconds:02}"),
    )
    others = texts("search-other-games") if undecided and ticket.variant is Variant.SIMPLE else ""
    tabs = variant_tabs(
        texts, ticket.variant, lambda one: SearchCallback(act=SearchAction.LOOK, variant=one)
    )
    cancel = [button(texts("button-stop-search"), SearchCallback(act=SearchAction.CANCEL))]
    if not ticket.offers_computer(now):
        return page([status, texts("search-hint"), others], [*tabs, cancel])
    offer = button(
        texts("button-play-computer"), SearchCallback(act=SearchAction.COMPUTER), Style.PRIMARY
    )
    # Cancel keeps its place as the message grows upwards.
    return page([status, texts("search-offer"), others], [[offer], *tabs, cancel])


def search_over_page(texts: Texts, key: str, variant: Variant | None) -> Page:
    again = SearchCallback(act=SearchAction.LOOK, variant=variant)
    computer = button(texts("button-play-computer"), PlayComputerCallback())
    rows = [
        [button(texts("button-search-again"), again, Style.PRIMARY), computer],
        [
            menu_button(texts, Menu.HOME, keep=True),
            button(texts("button-create"), CreateCallback(variant=variant, public=True)),
        ],
    ]
    return page([texts(key)], rows)


def register(routes: Router) -> None:
    routes.message.register(_command, command(Menu.PLAY), in_private)
    add_menu(routes, Menu.PLAY, _look)
    routes.message.register(_cancel, command("cancel"), in_private)
    routes.callback_query.register(_tap, Tapped(SearchCallback), in_private)
    routes.my_chat_member.register(_own_status, in_private)


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(Waiting, tell_waiting)
    parts.on_notice(SearchEnded, tell_ended)
    parts.service.profiles.on_change.append(partial(_redraw, parts))


async def tell_waiting(parts: ChatServices, tx: Transaction, news: Waiting) -> None:
    player = await tx.players.get(news.player_id)

    def compose(texts: Texts) -> OutgoingMessage:
        waiting = _waiting_page(parts, texts, news.ticket, player)
        return OutgoingMessage(waiting, slot=SEARCH, can_wait=True)

    if news.ticket.note == SEARCH and not await parts.send_to_player(tx, news.player_id, compose):
        await parts.service.queue.drop(tx, news.player_id)


async def _redraw(parts: ChatServices, tx: Transaction, player_id: int) -> None:
    if ticket := await tx.online.tickets.get(player_id):
        await tell_waiting(parts, tx, Waiting(player_id, ticket))


async def tell_ended(parts: ChatServices, tx: Transaction, news: SearchEnded) -> None:
    def compose(texts: Texts) -> OutgoingMessage:
        if news.table is not None:
            # The hand takes the message's place.
            return OutgoingMessage(slot=SEARCH)
        gave_up = news.reason is SearchEnd.AWAY
        key = "search-nobody" if gave_up else "search-stopped"
        over = search_over_page(texts, key, news.ticket.variant)
        return OutgoingMessage(over, slot=SEARCH, anew=gave_up)

    if news.ticket.note == SEARCH:
        await parts.send_to_player(tx, news.player_id, compose)


def _waiting_page(parts: ChatServices, texts: Texts, ticket: Ticket, player: Player) -> Page:
    undecided = player.preferences.is_undecided
    page = search_page(texts, ticket, parts.service.clock.now(), undecided=undecided)
    return with_overload_note(texts, parts.links, page) if parts.delivery.lanes.overloaded else page


async def _command(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    variant, team_seats = game_named(command.args)
    if team_seats:
        raise RefusedError("quick-match-for-two")
    await _look(visit, variant)


async def _cancel(_: Message, visit: UpdateContext) -> None:
    """Without a search, the command is about a table."""
    if not await visit.service.queue.cancel(visit.tx, visit.player.id):
        raise SkipHandler
    page = search_over_page(visit.texts, "search-stopped", None)
    await visit.send(OutgoingMessage(page, slot=SEARCH, anew=True, silent=True))


async def _look(visit: UpdateContext, variant: Variant | None = None, *, anew: bool = True) -> None:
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
        page = _waiting_page(visit.parts, visit.texts, found, visit.player)
        await visit.send(OutgoingMessage(page, slot=SEARCH, anew=anew, silent=True))


async def _tap(_: CallbackQuery, tap: SearchCallback, visit: UpdateContext) -> None:
    tx, queue, player_id = visit.tx, visit.service.queue, visit.player.id
    ticket = await tx.online.tickets.get(player_id)
    if tap.act is SearchAction.LOOK:
        if ticket and tap.variant and visit.player.preferences.is_undecided:
            visit.sender = await visit.service.profiles.choose(
                tx, player_id, "variant", tap.variant
            )
        await _look(visit, tap.variant, anew=ticket is None)
    elif tap.act is SearchAction.COMPUTER:
        await queue.play_computer(tx, player_id, classic=True)
    elif not await queue.cancel(tx, player_id):
        visit.toast(visit.texts("refused-not-searching"))
        await visit.show(search_over_page(visit.texts, "search-stopped", None))


async def _own_status(change: ChatMemberUpdated, visit: UpdateContext) -> None:
    """Someone who has blocked the bot would never see their cards."""
    ticket = await visit.tx.online.tickets.get(visit.player.id)
    blocked = change.new_chat_member.status == ChatMemberStatus.KICKED
    if blocked and ticket is not None and ticket.note == SEARCH:
        await visit.parts.delivery.reach.shut(visit.tx, visit.chat.id)
        await visit.service.queue.drop(visit.tx, visit.player.id)
    raise SkipHandler
