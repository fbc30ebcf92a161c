"""The lists of tables, and joining or watching one from a list or a link."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.groups.bans import require_not_banned
from bot.chat.menus.screens import web_instead_page
from bot.chat.tables.callbacks import (
    OpenTableAction,
    OpenTableCallback,
    TableAction,
    TableCallback,
    TableListCallback,
)
from bot.chat.tables.handlers.lookup import tapped_table
from bot.chat.tables.handlers.seat_queue import join_queue
from bot.chat.tables.handlers.seats import has_seat_for, take_seat
from bot.chat.tables.screens.table_browser import my_games_page, no_seat_page, public_tables_page
from bot.chat.ui import links
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.render_context import NOT_WATCHING, WATCHING
from bot.chat.ui.routing import Linked, Tapped, add_menu, add_page, command, in_private
from bot.core.runtime.errors import RefusedError
from bot.core.tables.changes import require_table
from bot.core.tables.listings import my_tables, open_tables, running_games, watchable
from bot.core.tables.model import Side, Status, Table, TableFilter
from bot.core.tables.sides import room_on

TABLES_ON_A_PAGE = 5
INVITATIONS_LISTED = 5


def register(routes: Router) -> None:
    add_menu(routes, Menu.TABLES, lambda visit: _list_page(visit, TableListCallback()))
    add_menu(routes, Menu.GAMES, _my_games)
    add_page(routes, _list_page, Tapped(TableListCallback), in_private)
    routes.message.register(_link, command("start"), Linked(links.TABLE))
    for side, prefix in links.SIDES.items():
        routes.message.register(partial(_link, side=side), command("start"), Linked(prefix))
    taps, acts = routes.callback_query, (OpenTableAction.JOIN, OpenTableAction.WATCH)
    taps.register(_join_or_watch, Tapped(OpenTableCallback, *acts), in_private)
    taps.register(_queue, Tapped(OpenTableCallback, OpenTableAction.NEXT), in_private)
    taps.register(_unwatch, Tapped(TableCallback, TableAction.UNWATCH), in_private)


async def _list_page(visit: UpdateContext, tap: TableListCallback) -> Page:
    find = running_games if tap.running else open_tables
    wanted = TableFilter(tap.variant, tap.seats, tap.clock)
    found = await find(visit.tx, visit.player.id, wanted, tap.page, TABLES_ON_A_PAGE)
    return public_tables_page(visit.texts, tap, found)


async def _my_games(visit: UpdateContext) -> Page:
    tx, player_id = visit.tx, visit.player.id
    pending = (await visit.service.invitations.pending(tx, player_id))[:INVITATIONS_LISTED]
    invitations = [(one, await tx.players.get(one.sender_id)) for one in pending]
    return my_games_page(visit.texts, player_id, await my_tables(tx, player_id), invitations)


async def _link(_: Message, payload: str, visit: UpdateContext, side: Side | None = None) -> None:
    table = await visit.tx.tables.by_token(payload) if payload.isascii() else None
    if table is None:
        await visit.say(no_seat_page(visit.texts, None))
    else:
        await _join(
            visit, await _admitted(visit, table, payload), side if table.has_sides else None
        )


async def _join_or_watch(_: CallbackQuery, tap: OpenTableCallback, visit: UpdateContext) -> None:
    table = await _admitted(visit, await require_table(visit.tx, tap.table), tap.token)
    dealt = table.status in (Status.PLAYING, Status.FINISHED)
    if tap.act is OpenTableAction.JOIN or table.number_of(visit.player_id):
        await _join(visit, table)
    elif dealt:
        await _watch(visit, table)
    else:
        raise RefusedError("not-started" if table.is_live else "table-closed")


async def _queue(_: CallbackQuery, tap: OpenTableCallback, visit: UpdateContext) -> None:
    """The table is shown too, since that is where the queue is and can be left."""
    table = await _admitted(visit, await require_table(visit.tx, tap.table), tap.token)
    await join_queue(visit, table)
    await (visit.repost(table) if table.status is Status.LOBBY else _watch(visit, table))


async def _admitted(visit: UpdateContext, table: Table, token: str) -> Table:
    if table.number_of(visit.player_id) is None:
        await require_not_banned(visit, table)
    return await watchable(visit.tx, table.id, visit.player_id, token)


async def _join(visit: UpdateContext, table: Table, side: Side | None = None) -> None:
    seat = table.seat_of(visit.player_id)
    # A link shows no options, so it is no yes to changed ones.
    if seat is not None and (not seat.held or seat.agreed):
        await visit.repost(table)
    elif (
        side and seat is None and has_seat_for(table, visit.player.id) and room_on(table, side) < 1
    ):
        # They came to play with a friend, so they are not dealt in against them unasked.
        await visit.tell(lambda texts: texts("refused-side-full", side=str(side)))
        await visit.repost(table)
    elif has_seat_for(table, visit.player.id):
        await take_seat(visit, table, None if seat else side)
        if visit.parts.delivery.lanes.overloaded and visit.links.site:
            # One more message is worth it only if it can spare those of a whole game.
            await visit.say(web_instead_page(visit.texts, visit.links, table), once="web-instead")
        await visit.repost(await require_table(visit.tx, table.id))
    else:
        # As a new message: the button may be on a list that is still of use, or on a screen.
        await visit.say(no_seat_page(visit.texts, table))


async def _watch(visit: UpdateContext, table: Table) -> None:
    """One game at a time, so that watching cannot use up the chat's share of messages."""
    tx = visit.tx
    for screen in await tx.screens.unsettled(visit.chat.id):
        other = await tx.tables.get(screen.table_id) if screen.draft == WATCHING else None
        if other is not None and other.is_live:
            await visit.set_draft(other, NOT_WATCHING)
    await visit.set_draft(table, WATCHING)
    await visit.repost(table)


async def _unwatch(_: CallbackQuery, tap: TableCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    if table.status is Status.LOBBY or table.number_of(visit.player_id):
        raise RefusedError("old-button")
    await visit.set_draft(table, NOT_WATCHING)
