"""Which table a command or a button means, and in what role its sender acts there."""

from collections.abc import Awaitable, Callable, Sequence

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.menus.screens import new_game_page
from bot.chat.tables.callbacks import TableAction, TableCallback
from bot.chat.tables.screens.questions import which_table_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped
from bot.core.runtime.errors import RefusedError
from bot.core.tables.changes import require_table
from bot.core.tables.model import Table

TableHandler = Callable[[UpdateContext, Table], Awaitable[None]]


def add_table_button(routes: Router, act: TableAction, handler: TableHandler) -> None:
    async def answer(_: CallbackQuery, tap: TableCallback, visit: UpdateContext) -> None:
        await handler(visit, await tapped_table(visit, tap.table))

    routes.callback_query.register(answer, Tapped(TableCallback, act))


async def tapped_table(visit: UpdateContext, table_id: int) -> Table:
    """For a button of the table's own message."""
    table = await table_of_chat(visit, table_id)
    await visit.touch(table.id)
    return table


async def table_of_chat(visit: UpdateContext, table_id: int) -> Table:
    """A button's data can be made up, so the table has to belong in this chat."""
    table = await require_table(visit.tx, table_id)
    if visit.group is not None:
        belongs = table.group_id == visit.group.id
    else:
        seated = table.number_of(visit.player_id) is not None
        belongs = seated or await visit.tx.screens.get(table.id, visit.chat.id) is not None
    if not belongs:
        raise RefusedError("old-button")
    return table


def acts_as_admin(visit: UpdateContext, table: Table) -> bool:
    """The host needs no admin's rights, which saves asking Telegram."""
    return table.host_id != visit.player_id and visit.is_admin()


async def tables_meant(
    visit: UpdateContext, message: Message, *likely: Callable[[Table], bool]
) -> list[Table]:
    """The table that the command replies to. Else the chat's live tables, narrowed down to
    those of this topic and then by each of `likely`, as long as any are left."""
    if replied := await table_replied_to(visit, message):
        return [replied]
    tables = [one for one in await _live(visit) if visit.private or one.topic == visit.topic]
    for fits in likely:
        tables = list(filter(fits, tables)) or tables
    return tables


async def table_replied_to(visit: UpdateContext, message: Message) -> Table | None:
    if reply := message.reply_to_message:
        for table in await _live(visit):
            if await is_screen(visit, table, reply.message_id):
                return table
    return None


async def is_screen(visit: UpdateContext, table: Table, message_id: int | None) -> bool:
    screen = await visit.tx.screens.get(table.id, visit.chat.id)
    return screen is not None and screen.message_id == message_id


async def _live(visit: UpdateContext) -> list[Table]:
    if visit.group is None:
        return await visit.tx.tables.live_of_player(visit.player.id)
    return await visit.tx.tables.live_in_group(visit.group.id)


async def only_table_or_ask(
    visit: UpdateContext, tables: Sequence[Table], act: TableAction
) -> Table | None:
    """The only table. With none or several, the person is told or asked instead."""
    if len(tables) == 1:
        return tables[0]
    if tables:
        hosted = [(table, await visit.tx.players.get(table.host_id)) for table in tables]
        texts, asker = visit.texts, visit.player_id or 0
        await visit.say(which_table_page(texts, hosted, act, private=visit.private, asker=asker))
    elif visit.private:
        raise RefusedError("no-table-of-yours")
    else:
        await visit.say_to_sender(new_game_page(visit.texts, "no-table-here"))
    return None
