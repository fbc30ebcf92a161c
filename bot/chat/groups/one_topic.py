"""Keeping the bot to the one topic of a forum that its admins have chosen."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.filters import CommandObject
from aiogram.types import TelegramObject

from bot.chat.tournaments.callbacks import NewInZoneCallback, NewTournamentCallback
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.links import topic_link
from bot.chat.ui.page import InlineButton, page

#: The other buttons act on a table or a panel that is there already.
_STARTS_SOMETHING = (MenuCallback, NewTournamentCallback, NewInZoneCallback)


async def keep_to_topic(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    event: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """A middleware, so it sees only the commands that are ours."""
    visit: UpdateContext = data["visit"]
    group, command = visit.group, data.get("command")
    if group is None or group.topic_for(visit.topic) == visit.topic:
        return await handler(event, data)
    if isinstance(data.get("tap"), _STARTS_SOMETHING):
        visit.toast(visit.own_texts("other-topic"))
    elif command is None or await _is_needed_here(visit, group.id, command):
        return await handler(event, data)
    else:
        url = topic_link(visit.chat.id, group.only_topic)
        shown = page(
            [visit.texts("other-topic")], [[InlineButton(visit.texts("button-to-topic"), url=url)]]
        )
        # In public it is itself what the admins want no more of, so each person gets it once a day.
        await visit.say_to_sender(shown, once=f"other-topic:{visit.origin.user_id}")
    return None


async def _is_needed_here(visit: UpdateContext, group_id: int, command: CommandObject) -> bool:
    """Admins can always move the games, and a table from before they did is played out."""
    name = command.command.lower()
    if name.startswith("new"):
        return False
    tables = await visit.tx.tables.live_in_group(group_id)
    return name == Menu.SETTINGS or any(table.topic == visit.topic for table in tables)
