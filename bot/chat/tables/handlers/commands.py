"""What can be done to a whole table, by a command or by its button."""

from collections.abc import Callable

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.menus.rules import fair_deal_page, table_rules_page
from bot.chat.play.commands import ask_to_resign, leave
from bot.chat.tables.callbacks import CancelCallback, TableAction, WhichTableCallback
from bot.chat.tables.handlers import lookup
from bot.chat.tables.handlers.seats import confirm_seat, take_seat
from bot.chat.tables.screens.questions import cancel_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped, command
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Status, Table, TableKind
from bot.core.tables.starting import may_start

_COMMANDS = {
    "join": TableAction.JOIN,
    "leave": TableAction.LEAVE,
    "resign": TableAction.LEAVE,
    "startgame": TableAction.START,
    "cancel": TableAction.CANCEL,
    "table": TableAction.SHOW,
}


def register(routes: Router) -> None:
    routes.message.register(_command, command(*_COMMANDS))
    for act, handler in _ACTIONS.items():
        lookup.add_table_button(routes, act, handler)
    routes.callback_query.register(_which_answer, Tapped(WhichTableCallback, *_COMMANDS.values()))
    routes.callback_query.register(_cancel_answer, Tapped(CancelCallback))


async def _command(message: Message, command: CommandObject, visit: UpdateContext) -> None:
    act, player_id = _COMMANDS[command.command.lower()], visit.player_id

    def lobby(table: Table) -> bool:
        return table.status is Status.LOBBY

    def playing(table: Table) -> bool:
        return table.status is Status.PLAYING

    def own(table: Table) -> bool:
        seat = table.seat_of(player_id)
        return seat is not None and seat.left_at is None

    def hosted(table: Table) -> bool:
        return table.host_id == player_id

    likely: dict[str, list[Callable[[Table], bool]]] = {
        "join": [lobby],
        "leave": [own],
        "resign": [own, playing],
        "startgame": [lobby, own, hosted],
        "cancel": [lambda table: lobby(table) and hosted(table)],
    }
    tables = await lookup.tables_meant(visit, message, *likely.get(command.command.lower(), []))
    if act is TableAction.LEAVE and tables and not own(tables[0]):
        raise RefusedError("not-seated" if visit.sender else "anonymous")
    if act in (TableAction.JOIN, TableAction.START) and tables and not lobby(tables[0]):
        tables = tables[:1]
    if table := await lookup.only_table_or_ask(visit, tables, act):
        await _ACTIONS[act](visit, table)


async def _which_answer(_: CallbackQuery, tap: WhichTableCallback, visit: UpdateContext) -> None:
    table = await lookup.table_of_chat(visit, tap.table)
    if tap.act is TableAction.CANCEL:
        await _cancel(visit, table, anonymous=not tap.player)
    else:
        await _ACTIONS[tap.act](visit, table)
    if tap.player in (0, visit.player_id):
        await visit.dismiss()


async def _start(visit: UpdateContext, table: Table) -> None:
    admin = not may_start(table, visit.player_id, visit.service.clock.now()) and visit.is_admin()
    table = await visit.service.lobbies.start(visit.tx, table.id, visit.player_id, admin=admin)
    if table.has_seated(visit.player_id):
        await confirm_seat(visit, table)


async def _cancel(visit: UpdateContext, table: Table, *, anonymous: bool = False) -> None:
    own_lobby = table.status is Status.LOBBY and table.host_id == visit.player_id
    admin = not own_lobby and visit.is_admin()
    running = table.status is Status.PLAYING and table.kind is not TableKind.TOURNAMENT
    if running and admin:
        await visit.say(cancel_page(visit.texts, table, 0 if anonymous else visit.player_id or 0))
    elif running and _has_no_admin_to_ask(table, visit.player_id):
        await ask_to_resign(visit, table)
    else:
        await visit.service.lobbies.cancel(visit.tx, table.id, visit.player_id, admin=admin)
        await visit.tell(lambda texts: texts("table-cancelled", table=str(table.id)))


def _has_no_admin_to_ask(table: Table, player_id: int | None) -> bool:
    """Outside a group there is none, and a game against computers is nobody else's business."""
    alone = all(seat.level for seat in table.seats if seat.player_id != player_id)
    return table.has_seated(player_id) and (table.group_id is None or alone)


async def _cancel_answer(_: CallbackQuery, tap: CancelCallback, visit: UpdateContext) -> None:
    if tap.player not in (0, visit.player_id) or not visit.is_admin():
        raise RefusedError("not-your-question")
    table = await lookup.table_of_chat(visit, tap.table)
    if tap.confirmed and table.status is not Status.PLAYING:
        visit.toast(visit.own_texts("refused-game-over"))
    elif tap.confirmed:
        await visit.service.lobbies.cancel(visit.tx, table.id, tap.player or None, admin=True)
        visit.toast(visit.own_texts("table-cancelled", table=str(table.id)))
    await visit.dismiss()


async def _rules(visit: UpdateContext, table: Table) -> None:
    if visit.private or visit.on_own_message:
        await visit.say(table_rules_page(visit.texts, table, shown_here=True))
    else:
        # In private, so that everyone can read them without pushing the table off the screen.
        visit.toast(url=visit.links.to_rules(table))


async def _fair_deal(visit: UpdateContext, table: Table) -> None:
    if visit.private or visit.on_own_message:
        await visit.say(fair_deal_page(visit.texts, table, shown_here=True))
    else:
        visit.toast(url=visit.links.to_fair_deal(table))


async def _show(visit: UpdateContext, table: Table) -> None:
    """From a page that only a player sees, the way back to the table leads to their hand."""
    if visit.on_own_message and table.has_seated(visit.player_id) and await visit.plays_here(table):
        await visit.dismiss()
        await visit.show_hand_here(table)
    else:
        await visit.repost(table)


_ACTIONS: dict[TableAction, lookup.TableHandler] = {
    TableAction.JOIN: take_seat,
    TableAction.LEAVE: leave,
    TableAction.START: _start,
    TableAction.CANCEL: _cancel,
    TableAction.SHOW: _show,
    TableAction.RULES: _rules,
    TableAction.FAIR_DEAL: _fair_deal,
}
