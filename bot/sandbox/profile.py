"""What the bot says about itself: command menus and descriptions."""

from dataclasses import dataclass, field

from bot.sandbox.model import Chat, User


@dataclass
class Profile:
    """Everything is kept by language code; the empty code is for all other languages.

    A scope is its Bot API type, followed by its ids if it has any: `chat_member:-5:7`.
    """

    menus: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)
    #: For each menu: its commands that only their sender and the bot see.
    ephemeral: dict[tuple[str, str], list[str]] = field(default_factory=dict)

    def menu_for(self, user: User, chat: Chat) -> dict[str, str]:
        """The menu that this person sees there: the narrowest scope that has one."""
        return self.menus.get(self._menu_key(user, chat), {})

    def is_ephemeral(self, command: str, user: User, chat: Chat) -> bool:
        return command in self.ephemeral.get(self._menu_key(user, chat), ())

    def _menu_key(self, user: User, chat: Chat) -> tuple[str, str]:
        if chat.is_private:
            scopes = [f"chat:{chat.id}", "all_private_chats"]
        else:
            scopes = [
                f"chat_member:{chat.id}:{user.id}",
                f"chat_administrators:{chat.id}",
                f"chat:{chat.id}",
                "all_chat_administrators",
                "all_group_chats",
            ]
        for scope in [*scopes, "default"]:
            if "administrators" in scope and not chat.is_admin(user):
                continue
            for language in (_language(user), ""):
                if self.menus.get((scope, language)):
                    return scope, language
        return "", ""

    def description_for(self, user: User) -> str:
        return self.descriptions.get(_language(user)) or self.descriptions.get("", "")


def _language(user: User) -> str:
    return (user.language_code or "").partition("-")[0].lower()
