"""Keeping the tables' messages in step with people's names, languages and accounts."""

from functools import partial

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.menus.command_menus import personal_menu, show_in_language
from bot.chat.ui.services import ChatServices
from bot.core.store import Transaction


def subscribe(parts: ChatServices) -> None:
    parts.service.profiles.on_change.append(partial(_redraw_own, parts))
    parts.service.profiles.on_language.append(partial(_follow_language, parts))
    parts.service.profiles.on_rename.append(partial(_redraw_naming, parts))
    parts.service.accounts.on_erase.append(partial(_clear_own, parts))


async def _redraw_own(parts: ChatServices, tx: Transaction, player_id: int) -> None:
    if chat := await tx.chats.of_player(player_id):
        await parts.delivery.screens.refresh_chat(tx, chat)


async def _follow_language(parts: ChatServices, tx: Transaction, player_id: int) -> None:
    if chat := await tx.chats.of_player(player_id):
        await show_in_language(parts, tx, chat, (await tx.players.get(player_id)).chosen_language)


async def _redraw_naming(parts: ChatServices, tx: Transaction, player_id: int) -> None:
    await parts.delivery.screens.refresh(tx, await tx.screens.naming(player_id))
    # A mention is never drawn again, and the table's own message says the same.
    for subject in ("hand:", "next:", "removed:"):
        await parts.delivery.prompts.remove(tx, player_id, subject)


async def _clear_own(parts: ChatServices, tx: Transaction, player_id: int) -> None:
    """Nothing will keep an erased player's hands, results and search up to date, so they go."""
    if (chat := await tx.chats.of_player(player_id)) is None:
        return
    tables = [screen.message_id for screen in await tx.screens.in_chat(chat.id)]
    for message_id in filter(None, [*tables, *await tx.outbox.slot_messages(chat.id)]):
        await parts.send(tx, chat.id, OutgoingMessage(message_id=message_id))
    tx.after_commit(lambda: parts.delivery.toasts.call(personal_menu(chat, None)))
