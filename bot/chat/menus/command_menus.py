"""The command menus and descriptions that Telegram shows for the bot."""

from collections.abc import Iterable, Iterator

from aiogram import methods, types

from bot.chat.ui.services import ChatServices
from bot.core.chat_state import KnownChat
from bot.core.store import Transaction
from bot.i18n import DEFAULT_LANGUAGE, client_languages, texts

IN_PRIVATE = (
    "start", "play", "computer", "friends", "puzzle", "learn", "tables", "newgame", "tournaments",
    "hand", "resign", "stats", "top", "history", "notify", "name", "rules", "settings", "language",
    "privacy", "report", "help",
)  # fmt: skip
IN_GROUPS = (
    "newgame", "join", "startgame", "table", "hand", "leave", "resign", "cancel", "top", "stats",
    "notify", "newtournament", "enter", "starttournament", "tournaments", "puzzle", "rules",
    "settings", "language", "help",
)  # fmt: skip
#: In a group only their sender sees these, and even a bot that is no admin may answer in kind.
EPHEMERAL = ("hand", "help", "stats", "notify")


async def show_in_language(
    parts: ChatServices, tx: Transaction, chat: KnownChat, chosen: str | None
) -> None:
    """Redraw a chat's tables and its command menu. None is the language of the person's client."""
    delivery = parts.delivery
    await delivery.screens.refresh(tx, await tx.screens.in_chat(chat.id))
    await delivery.screens.refresh_chat(tx, chat)
    menu = personal_menu(chat, chosen, ephemeral=delivery.ephemeral.available)
    tx.after_commit(lambda: delivery.toasts.call(menu))


def profile_calls(
    *, groups: bool = True, ephemeral: bool = False
) -> Iterator[methods.TelegramMethod[bool]]:
    """For everyone, by the language of their client."""
    for client, language in client_languages().items():
        code = None if client == DEFAULT_LANGUAGE else client
        for names, scope in (
            (IN_PRIVATE, types.BotCommandScopeAllPrivateChats()),
            (IN_GROUPS, types.BotCommandScopeAllGroupChats()),
        ):
            commands = _commands(language, names, ephemeral)
            yield methods.SetMyCommands(commands=commands, scope=scope, language_code=code)
        words = texts(language)
        description = words("bot-description" if groups else "bot-description-no-groups")
        yield methods.SetMyDescription(description=description, language_code=code)
        yield methods.SetMyShortDescription(
            short_description=words("bot-about"), language_code=code
        )


def personal_menu(
    chat: KnownChat, language: str | None, *, ephemeral: bool = False
) -> methods.TelegramMethod[bool]:
    """For a chat that has chosen a language, or with None has stopped doing so."""
    scope = types.BotCommandScopeChat(chat_id=chat.id)
    if language is None:
        return methods.DeleteMyCommands(scope=scope)
    names = IN_GROUPS if chat.group_id else IN_PRIVATE
    return methods.SetMyCommands(commands=_commands(language, names, ephemeral), scope=scope)


def _commands(language: str, names: Iterable[str], ephemeral: bool) -> list[types.BotCommand]:
    words = texts(language)
    hidden = EPHEMERAL if ephemeral and names is IN_GROUPS else ()
    return [
        types.BotCommand(
            command=name, description=words(f"command-{name}"), is_ephemeral=name in hidden or None
        )
        for name in names
    ]
