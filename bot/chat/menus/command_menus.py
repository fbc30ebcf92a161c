"""The command menus and descriptions that Telegram shows for the bot."""

from collections.abc import Iterable, Iterator

from aiogram import methods, types

from bot.chat.ui.context import ChatServices
from bot.core.chat_state import KnownChat
from bot.core.store import Transaction
from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES, texts

IN_PRIVATE = (
    "start", "play", "computer", "tables", "newgame", "tournaments", "hand", "resign", "stats",
    "top", "history", "name", "rules", "settings", "language", "privacy", "report", "help",
)  # fmt: skip
IN_GROUPS = (
    "newgame", "join", "startgame", "table", "hand", "leave", "resign", "cancel", "top", "stats",
    "newtournament", "enter", "starttournament", "tournaments", "rules", "settings", "language",
    "help",
)  # fmt: skip


async def show_in_language(
    parts: ChatServices, tx: Transaction, chat: KnownChat, chosen: str | None
) -> None:
    """Redraw a chat's tables and its command menu. None is the language of the person's client."""
    delivery = parts.delivery
    await delivery.screens.refresh(tx, await tx.screens.in_chat(chat.id))
    await delivery.screens.refresh_chat(tx, chat)
    tx.after_commit(lambda: delivery.toasts.call(personal_menu(chat, chosen)))


def profile_calls(*, groups: bool = True) -> Iterator[methods.TelegramMethod[bool]]:
    """For everyone, by the language of their client."""
    for language in LANGUAGES:
        code = None if language == DEFAULT_LANGUAGE else language
        for names, scope in (
            (IN_PRIVATE, types.BotCommandScopeAllPrivateChats()),
            (IN_GROUPS, types.BotCommandScopeAllGroupChats()),
        ):
            commands = _commands(language, names)
            yield methods.SetMyCommands(commands=commands, scope=scope, language_code=code)
        words = texts(language)
        description = words("bot-description" if groups else "bot-description-no-groups")
        yield methods.SetMyDescription(description=description, language_code=code)
        yield methods.SetMyShortDescription(
            short_description=words("bot-about"), language_code=code
        )


def personal_menu(chat: KnownChat, language: str | None) -> methods.TelegramMethod[bool]:
    """For a chat that has chosen a language, or with None has stopped doing so."""
    scope = types.BotCommandScopeChat(chat_id=chat.id)
    if language is None:
        return methods.DeleteMyCommands(scope=scope)
    names = IN_GROUPS if chat.group_id else IN_PRIVATE
    return methods.SetMyCommands(commands=_commands(language, names), scope=scope)


def _commands(language: str, names: Iterable[str]) -> list[types.BotCommand]:
    words = texts(language)
    return [types.BotCommand(command=name, description=words(f"command-{name}")) for name in names]
