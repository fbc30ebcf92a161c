"""What can be done to a whole table, by a command or by its button."""

from collections.abc import Awaitable, Callable

from aiogram import Router
from aiogram.enums import ChatMemberStatus
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.delivery.pacing import Priority
from bot.chat.menus.rules import table_rules_page
from bot.chat.play.callbacks import ResignCallback
from bot.chat.tables.callbacks import CancelCallback, TableAction, TableCallback, WhichTableCallback
from bot.chat.tables.handlers.lookup import (
    only_table_or_ask,
    table_of_chat,
    tables_meant,
    tapped_table,
)
from bot.chat.tables.handlers.seats import call_to_private, require_not_banned, seated, take_seat
from bot.chat.tables.screens.questions import cancel_page, resign_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import Tapped, command
from bot.core.play.moves import leaving_ends_game, require_present
from bot.core.play.view import table_view_of
from bot.core.runtime.errors import RefusedError
from bot.core.tables.lobbies import may_start
from bot.core.tables.model import Status, Table, TableKind
from bot.core.tables.rematch import live_rematch_of
from engine import Illegal, IllegalMoveError

_COMMANDS = {
    "join": TableAction.JOIN,
    "leave": TableAction.LEAVE,
    "resign": TableAction.LEAVE,
    "startgame": TableAction.START,
    "cancel": TableAction.CANCEL,
    "table": TableAction.SHOW,
}


def router() -> Router:
    routes = Router(name=__name__)
    routes.message.register(_command, command(*_COMMANDS))
    routes.message.register(_hand, command("hand"))
    routes.callback_query.register(_tap, Tapped(TableCallback, *_ACTIONS))
    routes.callback_query.register(_resign_answer, Tapped(ResignCallback))
    routes.callback_query.register(_which_answer, Tapped(WhichTableCallback, *_COMMANDS.values()))
    routes.callback_query.register(_cancel_answer, Tapped(CancelCallback))
    return routes


async def bring_hands(visit: UpdateContext, tables: list[Table]) -> None:
    """Send the sender's hands again. One that awaits their move comes last, where they look."""

    def urgency(table: Table) -> tuple[bool, bool]:
        seat = table.seat_of(visit.player_id)
        return table.status is Status.PLAYING, seat is not None and seat.turn is not None

    for table in sorted(tables, key=urgency):
        # Equally urgent screens go out in the order given.
        await visit.parts.delivery.screens.repost(visit.tx, table, visit.own_chat, Priority.TURN)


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
    tables = await tables_meant(visit, message, *likely.get(command.command.lower(), []))
    if act is TableAction.LEAVE and tables and not own(tables[0]):
        raise RefusedError("not-seated" if visit.sender else "anonymous")
    if act in (TableAction.JOIN, TableAction.START) and tables and not lobby(tables[0]):
        tables = tables[:1]
    if table := await only_table_or_ask(visit, tables, act):
        await _ACTIONS[act](visit, table)


async def _tap(_: CallbackQuery, tap: TableCallback, visit: UpdateContext) -> None:
    await _ACTIONS[tap.act](visit, await tapped_table(visit, tap.table))


async def _which_answer(_: CallbackQuery, tap: WhichTableCallback, visit: UpdateContext) -> None:
    table = await table_of_chat(visit, tap.table)
    if tap.act is TableAction.CANCEL:
        await _cancel(visit, table, anonymous=not tap.player)
    else:
        await _ACTIONS[tap.act](visit, table)
    if tap.player in (0, visit.player_id):
        await visit.dismiss()


async def _hand(_: Message, visit: UpdateContext) -> None:
    tables = await visit.tx.tables.live_of_player(visit.player.id)
    if visit.group is not None:
        tables = [table for table in tables if table.group_id == visit.group.id]
    if not tables:
        raise RefusedError("no-table-of-yours")
    if visit.own_chat.open:
        await bring_hands(visit, tables)
    else:
        await call_to_private(visit, tables[-1], "come-for-hand")


async def _leave(visit: UpdateContext, table: Table) -> None:
    player = visit.player
    if table.status is not Status.PLAYING:
        await visit.service.lobbies.leave(visit.tx, table.id, player.id)
        # A group sees its lobby change; in private that may have scrolled away, or not be there.
        if visit.is_tap or visit.private:
            await visit.tell(lambda texts: texts("toast-left"))
    elif visit.is_tap and await _is_screen(visit, table):
        # The lobby's Leave button, tapped just as the cards were dealt.
        raise RefusedError("already-started")
    else:
        await _ask_to_resign(visit, table)


async def _ask_to_resign(visit: UpdateContext, table: Table) -> None:
    ends = await _leaving_ends_game(visit, table)
    await visit.say(resign_page(visit.texts, table, visit.player, ends=ends))


async def _is_screen(visit: UpdateContext, table: Table) -> bool:
    screen = await visit.tx.screens.get(table.id, visit.chat.id)
    return screen is not None and screen.message_id == visit.origin.message_id


async def _leaving_ends_game(visit: UpdateContext, table: Table) -> bool:
    sight = await table_view_of(visit.tx, table.id, visit.player_id)
    if sight is None or sight.seat is None or sight.view is None:
        raise RefusedError("not-seated")
    require_present(table, sight.seat)
    if sight.seat in sight.view.out:
        raise IllegalMoveError(Illegal.SEAT_IS_OUT)
    return leaving_ends_game(table, sight.view.out, sight.seat)


async def _resign_answer(_: CallbackQuery, tap: ResignCallback, visit: UpdateContext) -> None:
    if tap.player != visit.player_id:
        raise RefusedError("not-your-question")
    table = await visit.tx.tables.get(tap.table)
    seat = table.number_of(tap.player) if table and table.status is Status.PLAYING else None
    if tap.confirmed and seat is None:
        visit.toast(visit.own_texts("refused-game-over"))
    elif tap.confirmed and seat is not None:
        await visit.service.play.leave(visit.tx, tap.table, seat)
    await visit.dismiss()


async def _start(visit: UpdateContext, table: Table) -> None:
    admin = not may_start(table, visit.player_id, visit.service.clock.now()) and visit.is_admin()
    table = await visit.service.lobbies.start(visit.tx, table.id, visit.player_id, admin=admin)
    if table.has_seated(visit.player_id):
        await seated(visit, table)


async def _cancel(visit: UpdateContext, table: Table, *, anonymous: bool = False) -> None:
    own_lobby = table.status is Status.LOBBY and table.host_id == visit.player_id
    admin = not own_lobby and visit.is_admin()
    running = table.status is Status.PLAYING and table.kind is not TableKind.TOURNAMENT
    if running and admin:
        await visit.say(cancel_page(visit.texts, table, 0 if anonymous else visit.player_id or 0))
    elif running and _has_no_admin_to_ask(table, visit.player_id):
        await _ask_to_resign(visit, table)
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
    table = await table_of_chat(visit, tap.table)
    if tap.confirmed and table.status is not Status.PLAYING:
        visit.toast(visit.own_texts("refused-game-over"))
    elif tap.confirmed:
        await visit.service.lobbies.cancel(visit.tx, table.id, tap.player or None, admin=True)
        visit.toast(visit.own_texts("table-cancelled", table=str(table.id)))
    await visit.dismiss()


async def _show(visit: UpdateContext, table: Table) -> None:
    await visit.repost(table)


async def _rules(visit: UpdateContext, table: Table) -> None:
    if visit.private:
        await visit.say(table_rules_page(visit.texts, table, shown_here=True))
    else:
        # In private, so that everyone can read them without pushing the table off the screen.
        visit.toast(url=visit.links.to_rules(table))


async def ask_rematch(visit: UpdateContext, table: Table) -> None:
    if visit.private and table.number_of(visit.player_id) is None:
        raise RefusedError("rematch-for-players")
    if visit.private:
        await require_not_banned(visit, table)
    admin = await _opens_as_admin(visit, table)
    lobby = await visit.service.lobbies.rematch(visit.tx, table.id, visit.player.id, admin=admin)
    if not lobby.has_seated(visit.player_id):
        visit.toast(visit.own_texts("toast-options-changed"))
        await visit.repost(lobby)
    elif visit.private and lobby.status is Status.LOBBY:
        await visit.repost(lobby)
    else:
        await seated(visit, lobby)


async def _opens_as_admin(visit: UpdateContext, table: Table) -> bool:
    """Telegram is asked only where it matters: anyone may sit down at a rematch that is open."""
    tx, group_id = visit.tx, table.group_id
    if group_id is None or await live_rematch_of(tx, table, visit.player_id):
        return False
    if not (await tx.groups.get(group_id)).admins_open_tables:
        return False
    if not visit.private:
        return visit.is_admin()
    chat = await tx.chats.of_group(group_id)
    role = visit.role_in(chat.id) if chat else None
    return role in (ChatMemberStatus.CREATOR, ChatMemberStatus.ADMINISTRATOR)


_ACTIONS: dict[TableAction, Callable[[UpdateContext, Table], Awaitable[None]]] = {
    TableAction.JOIN: take_seat,
    TableAction.LEAVE: _leave,
    TableAction.START: _start,
    TableAction.CANCEL: _cancel,
    TableAction.SHOW: _show,
    TableAction.RULES: _rules,
    TableAction.REMATCH: ask_rematch,
}
