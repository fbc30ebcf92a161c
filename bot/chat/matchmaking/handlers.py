"""Starting, changing and stopping a search, and asking for an alert."""

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.enums import ChatMemberStatus
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.matchmaking.callbacks import SearchAction, SearchCallback, WishAction, WishCallback
from bot.chat.matchmaking.messages import SEARCH, waiting_page
from bot.chat.matchmaking.screens import alert_page, no_alert_page, search_over_page
from bot.chat.play.commands import bring_hands
from bot.chat.tables.handlers.game_names import game_named
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Tapped, add_menu, command, in_private
from bot.core.matchmaking.model import Ticket, Wish
from bot.core.runtime.errors import RefusedError
from bot.core.tables.changes import require_table
from bot.core.tables.model import Status
from engine import Variant


def register(routes: Router) -> None:
    routes.message.register(_command, command(Menu.PLAY), in_private)
    add_menu(routes, Menu.PLAY, _look)
    add_menu(routes, Menu.ALERT, _request_alert)
    routes.message.register(_cancel, command("cancel"), in_private)
    routes.callback_query.register(_tap, Tapped(SearchCallback), in_private)
    routes.callback_query.register(_tap_wish, Tapped(WishCallback), in_private)
    routes.my_chat_member.register(_own_status, in_private)


async def _command(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    variant, team_seats = game_named(command.args)
    if team_seats:
        raise RefusedError("quick-match-for-two")
    await _look(visit, _for_two(variant))


async def _cancel(_: Message, visit: UpdateContext) -> None:
    """Without a search, the command is about a table."""
    if not await visit.service.queue.cancel(visit.tx, visit.player.id):
        raise SkipHandler
    page = search_over_page(visit.texts, "search-stopped", None)
    await visit.send(OutgoingMessage(page, slot=SEARCH, anew=True, silent=True))


async def _look(visit: UpdateContext, wish: Wish | None = None, *, anew: bool = True) -> None:
    tx, queue, player = visit.tx, visit.service.queue, visit.player
    had_message = (old := await tx.online.tickets.get(player.id)) and old.note == SEARCH
    try:
        found = await queue.enter(tx, player.id, wish=wish or player.preferences.usual_wish)
    except RefusedError as refusal:
        if refusal.code != "already-playing":
            raise
        visit.toast(visit.texts("refused-already-playing"))
        await bring_hands(visit, [await require_table(tx, int(refusal.details["table"]))])
        return
    if isinstance(found, Ticket):
        await queue.annotate(tx, player.id, SEARCH)
        page = await waiting_page(visit.parts, tx, found)
        await visit.send(OutgoingMessage(page, slot=SEARCH, anew=anew, silent=True))
    elif found.status is Status.LOBBY and not had_message:
        await visit.repost(found)


async def _request_alert(visit: UpdateContext, wish: Wish | None = None) -> Page:
    alert = await visit.service.queue.alerts.request(visit.tx, visit.player.id, wish)
    return alert_page(visit.texts, alert)


async def _tap(_: CallbackQuery, tap: SearchCallback, visit: UpdateContext) -> None:
    tx, queue, player_id = visit.tx, visit.service.queue, visit.player.id
    ticket = await tx.online.tickets.get(player_id)
    if tap.act is SearchAction.LOOK:
        if ticket and tap.variant and visit.player.preferences.is_undecided:
            visit.sender = await visit.service.profiles.choose(
                tx, player_id, "variant", tap.variant
            )
        wish = Wish.of([tap.variant], ticket.wanted.seats) if ticket and tap.variant else None
        await _look(visit, wish or _for_two(tap.variant), anew=ticket is None)
    elif tap.act in (SearchAction.COMPUTER, SearchAction.MEANWHILE):
        meanwhile = tap.act is SearchAction.MEANWHILE
        await queue.play_computer(tx, player_id, classic=True, meanwhile=meanwhile)
    elif tap.act is SearchAction.ACCEPT:
        found = await queue.accept(tx, player_id)
        if isinstance(found, Ticket) and found.question is None:
            visit.toast(visit.texts("search-missed"))
    elif tap.act is SearchAction.NO_ALERT:
        await queue.alerts.withdraw(tx, player_id)
        await visit.show(no_alert_page(visit.texts))
    elif not await queue.cancel(tx, player_id):
        visit.toast(visit.texts("refused-not-searching"))
        await visit.show(search_over_page(visit.texts, "search-stopped", None))


async def _tap_wish(_: CallbackQuery, tap: WishCallback, visit: UpdateContext) -> None:
    tx, player_id = visit.tx, visit.player.id
    if tap.act is WishAction.ALERT:
        await visit.show(await _request_alert(visit, tap.wish))
        return
    if tap.act is WishAction.CHOOSE:
        visit.sender = await visit.service.profiles.choose_wish(tx, player_id, tap.wish)
    await _look(visit, tap.wish, anew=await tx.online.tickets.get(player_id) is None)


async def _own_status(change: ChatMemberUpdated, visit: UpdateContext) -> None:
    """Someone who has blocked the bot would never see their cards."""
    ticket = await visit.tx.online.tickets.get(visit.player.id)
    blocked = change.new_chat_member.status == ChatMemberStatus.KICKED
    if blocked and ticket is not None and ticket.note == SEARCH:
        await visit.parts.delivery.reach.shut(visit.tx, visit.chat.id)
        await visit.service.queue.drop(visit.tx, visit.player.id)
    raise SkipHandler


def _for_two(variant: Variant | None) -> Wish | None:
    return Wish((variant,)) if variant else None
