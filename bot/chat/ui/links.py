"""Deep links into the bot."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

from bot.core.players.model import Player
from bot.core.tables.model import Side, Table

# What follows `start=`. Links are passed round, so these can only be added to.
NEW_GAME = "new"
HANDS = "hand"
TABLE = "t_"
RULES = "r_"
MENU = "m_"
GUEST = "link_"
APP = "a_"
FAIR_DEAL = "f_"
MISSED_WIN = "w_"
PROFILE = "p_"
SIDES = {Side.RED: "red_", Side.BLUE: "blue_"}


@dataclass(slots=True, unsafe_hash=True)
class Links:
    """All but `site` comes from Telegram, and is filled in once it has answered."""

    username: str
    #: The web table's HTTPS address, if it has one.
    site: str | None = None
    #: What BotFather has switched on.
    groups: bool = True
    inline_mode: bool = True
    main_app: bool = True

    def complete(self, text: str) -> str:
        """Put the bot's name into links that were made before it was known."""
        return text.replace("t.me/?start", f"t.me/{self.username}?start")

    def share(self, table: Table, text: str) -> str:
        """Lets the person pick a chat for the table's link. It needs no inline mode."""
        query = urlencode({"url": self.to_table(table), "text": text}, quote_via=quote)
        return f"https://t.me/share/url?{query}"

    def start(self, payload: str) -> str:
        return f"https://t.me/{self.username}?start={payload}"

    def to_table(self, table: Table, side: Side | None = None) -> str:
        """Seats whoever follows it, on this side if one is given, or brings their hand."""
        return self.start((SIDES[side] if side else TABLE) + table.token)

    def to_rules(self, table: Table) -> str:
        return self.start(RULES + table.token)

    def to_fair_deal(self, table: Table) -> str:
        return self.start(FAIR_DEAL + table.token)

    def to_profile(self, player: Player) -> str | None:
        """None for a computer and for an erased person."""
        return player.profile_key and self.start(PROFILE + player.profile_key)

    def to_hands(self) -> str:
        return self.start(HANDS)

    def to_menu(self, menu: str) -> str:
        return self.start(MENU + menu)

    def add_to_group(self) -> str:
        return f"https://t.me/{self.username}?startgroup={NEW_GAME}"

    def mini_app(self, table: Table | None = None) -> str | None:
        return self.site and (f"{self.site}/#/t/{table.token}" if table else f"{self.site}/")

    def mini_app_from_group(self, table: Table) -> str | None:
        """A group can have no Mini App button, only a link that opens the bot's main one.

        Without a main one, the link leads to such a button in the private chat.
        """
        if not self.main_app:
            return self.site and self.start(APP + table.token)
        return self.site and f"https://t.me/{self.username}?startapp={TABLE}{table.token}"


def topic_link(chat_id: int, topic: int | None) -> str:
    """For a forum's members. The link has the chat's id without its -100, and 1 is General."""
    return f"https://t.me/c/{-chat_id - 10**12}/{topic or 1}"
