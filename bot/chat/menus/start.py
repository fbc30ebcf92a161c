"""/start, and the deep links that arrive as its argument."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from bot.chat.groups.bans import require_not_banned
from bot.chat.menus.handlers import open_home
from bot.chat.menus.rules import table_rules_page
from bot.chat.menus.screens import introduction_page
from bot.chat.play.hands import bring_hands
from bot.chat.tables.handlers.lobby import open_lobby
from bot.chat.ui import links
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import command
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Table


def register(routes: Router) -> None:
    routes.message.register(_start, command("start"))


async def _start(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    payload = (command.args or "").strip()
    if not visit.private and payload == links.NEW_GAME:
        await open_lobby(visit)
    elif not visit.private:
        await visit.say(introduction_page(visit.texts))
    elif payload.startswith(links.RULES):
        table = await _linked(visit, payload.removeprefix(links.RULES))
        await require_not_banned(visit, table)
        shown_here = table.is_live and table.has_seated(visit.player_id)
        await visit.say(table_rules_page(visit.texts, table, shown_here=shown_here))
    else:
        tables = await visit.tx.tables.live_of_player(visit.player.id)
        if payload != links.HANDS or not tables:
            await visit.say(await open_home(visit))
        await bring_hands(visit, tables)


async def _linked(visit: UpdateContext, token: str) -> Table:
    table = await visit.tx.tables.by_token(token) if token.isascii() else None
    if table is None:
        raise RefusedError("table-closed")
    return table
