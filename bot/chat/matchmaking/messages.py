"""Keeping a search's message in step with the search, and sending an alert."""

from functools import partial

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.matchmaking.screens import (
    background_over_page,
    background_page,
    search_over_page,
    search_page,
    someone_looking_page,
)
from bot.chat.menus.screens import with_overload_note
from bot.chat.ui.page import Page
from bot.chat.ui.services import ChatServices, addressee
from bot.core.matchmaking.crowd import crowd_for
from bot.core.matchmaking.model import Ticket
from bot.core.notices import OpponentFound, SearchEnd, SearchEnded, SomeoneLooking, Waiting
from bot.core.store import Records, Transaction
from bot.core.tables.model import Status
from bot.i18n import Texts, texts

#: The message's slot, and the note on a ticket that has such a message.
SEARCH = "search"
ALERT = "search-alert"

_ENDINGS = {SearchEnd.AWAY: "search-nobody", SearchEnd.UNANSWERED: "search-unanswered"}


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(Waiting, tell_waiting)
    parts.on_notice(OpponentFound, _ask)
    parts.on_notice(SearchEnded, tell_ended)
    parts.on_notice(SomeoneLooking, _alert)
    parts.service.profiles.on_change.append(partial(_redraw, parts))


async def waiting_page(
    parts: ChatServices, records: Records, ticket: Ticket, *, missed: bool = False
) -> Page:
    player, now = await records.players.get(ticket.player_id), parts.service.clock.now()
    words = texts(player.language)
    if ticket.in_background:
        return background_page(words, ticket, missed=missed)
    crowd = await crowd_for(records, player.id, now)
    page = search_page(words, ticket, now, undecided=player.preferences.is_undecided, crowd=crowd)
    return with_overload_note(words, parts.links, page) if parts.delivery.lanes.overloaded else page


async def tell_waiting(parts: ChatServices, tx: Transaction, news: Waiting) -> None:
    await _show(parts, tx, news.ticket, missed=news.missed)


async def tell_ended(parts: ChatServices, tx: Transaction, news: SearchEnded) -> None:
    ticket, table = news.ticket, news.table

    def compose(words: Texts) -> OutgoingMessage:
        if table is not None:
            # The hand or the lobby takes the message's place.
            return OutgoingMessage(slot=SEARCH)
        key = _ENDINGS.get(news.reason, "search-stopped")
        if ticket.in_background:
            key = key if news.reason is SearchEnd.UNANSWERED else "search-stopped"
            return OutgoingMessage(background_over_page(words, key, ticket.wanted), slot=SEARCH)
        over = search_over_page(words, key, ticket.variant, ticket.wanted)
        return OutgoingMessage(over, slot=SEARCH, anew=news.reason is SearchEnd.AWAY)

    if ticket.note != SEARCH or not await parts.send_to_player(tx, news.player_id, compose):
        return
    if table and table.status is Status.LOBBY and (found := await addressee(tx, news.player_id)):
        await parts.delivery.screens.repost(tx, table, found[0])


async def _ask(parts: ChatServices, tx: Transaction, news: OpponentFound) -> None:
    """As a new message, since an edit makes no sound."""
    await _show(parts, tx, news.ticket, anew=True)


async def _redraw(parts: ChatServices, tx: Transaction, player_id: int) -> None:
    if ticket := await tx.online.tickets.get(player_id):
        await _show(parts, tx, ticket)


async def _show(
    parts: ChatServices,
    tx: Transaction,
    ticket: Ticket,
    *,
    missed: bool = False,
    anew: bool = False,
) -> None:
    if ticket.note != SEARCH:
        return
    page = await waiting_page(parts, tx, ticket, missed=missed)
    message = OutgoingMessage(page, slot=SEARCH, anew=anew, can_wait=ticket.question is None)
    if not await parts.send_to_player(tx, ticket.player_id, lambda _: message):
        await parts.service.queue.drop(tx, ticket.player_id)


async def _alert(parts: ChatServices, tx: Transaction, news: SomeoneLooking) -> None:
    def compose(words: Texts) -> OutgoingMessage:
        return OutgoingMessage(someone_looking_page(words, news.game), slot=ALERT, anew=True)

    await parts.send_to_player(tx, news.player_id, compose)
