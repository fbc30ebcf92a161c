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

    def menu_for(self, user: User, chat: Chat) -> dict[str, str]:
        """The menu that this person sees there: the narrowest scope that has one."""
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
                if menu := self.menus.get((scope, language)):
                    return menu
        return {}

    def description_for(self, user: User) -> str:
        return self.descriptions.get(_language(user)) or self.descriptions.get("", "")


def _language(user: User) -> str:
    return (user.language_code or "").partition("-")[0].lower()
