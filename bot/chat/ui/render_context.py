"""All that a screen is drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from bot.chat.tables.callbacks import TableAction, TableCallback
from bot.chat.ui.buttons import menu_button, play_here_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Style
from bot.chat.ui.rating_lines import points_of
from bot.chat.ui.words import seat_names, with_link
from bot.core.play.view import TableView
from bot.core.players.model import Player
from bot.core.ratings.model import RatingChange
from bot.core.ratings.skill import Rating
from bot.core.social.model import Phrase, Remark
from bot.core.tables.model import Table, TableKind
from bot.i18n import Texts

# Stored as a screen's draft: the first two by someone without a seat, the others before a hand's.
WATCHING = "watching"
NOT_WATCHING = "not-watching"
REACTING = "~"
TALKING = "^"
#: A phrase has been sent. The others stay until the table changes, which spares an edit.
SAID = "*"


def split_draft(draft: str) -> tuple[str, str]:
    """The mark of the reactions or the phrases, if either is open, and the half-made move."""
    return (draft[0], draft[1:]) if draft.startswith((REACTING, TALKING, SAID)) else ("", draft)


@lru_cache(maxsize=4096)
def _table_data(table_id: int, act: TableAction) -> str:
    """A hand is drawn with the same few after every move, and packing them is slow."""
    return TableCallback(table=table_id, act=act).pack()


@dataclass(frozen=True)
class RenderContext:
    texts: Texts
    sight: TableView
    links: Links
    now: float
    private: bool
    #: The screen's stored half-made move or open panel.
    draft: str = ""
    #: Seated players whom the bot cannot write to.
    unreachable: frozenset[int] = frozenset()
    #: By player id: what the viewer has just been told.
    reactions: Mapping[int, Remark] = field(default_factory=dict)
    #: By player id, once a rated game has been counted.
    ratings: Mapping[int, RatingChange] = field(default_factory=dict)
    #: Whether a group's message offers to show hands inside the group.
    offers_group_hands: bool = False
    #: By player id, while the table is live.
    seat_ratings: Mapping[int, Rating] = field(default_factory=dict)
    #: On a private result: those who have asked the viewer to be friends.
    asking: Sequence[Player] = ()

    @property
    def table(self) -> Table:
        return self.sight.table

    @property
    def shows_phrases(self) -> bool:
        return self.draft.startswith((TALKING, SAID))

    @cached_property
    def names(self) -> list[str]:
        return seat_names(self.texts, self.sight)

    def linked_name(self, seat: int) -> str:
        player = self.sight.players[self.table.seats[seat - 1].player_id]
        return with_link(self.names[seat - 1], self.links.to_profile(player))

    def with_rating(self, words: str, seat: int) -> str:
        rating = self.seat_ratings.get(self.table.seats[seat - 1].player_id)
        return f"{words}\u00a0⭐\u2060{points_of(rating)}" if rating else words

    def seat_name(self, seat: int) -> str:
        """For a list of the seats, where it opens the player's profile."""
        return self.texts("seat-name", who=self.who(seat), name=self.linked_name(seat))

    def title(self) -> str:
        """It never names the group: a list, a link or a rematch can seat a stranger anywhere."""
        title = self.texts("table-title", table=str(self.table.id))
        if self.table.kind is TableKind.TOURNAMENT:
            return self.texts("table-in-tournament", title=title)
        return title

    def with_reaction(self, line: str, seat: int) -> str:
        """A reaction takes no line of its own, so nothing moves. A phrase would wrap anyway."""
        reaction = self.reactions.get(self.table.seats[seat - 1].player_id)
        if isinstance(reaction, Phrase):
            said = self.texts("phrase-said", phrase=self.texts(f"web-phrase-{reaction}"))
            return f"{line}\n{said}"
        return f"{line} 💬\u2060{reaction.emoji}" if reaction else line

    def who(self, seat: int) -> str:
        return "you" if seat == self.sight.seat else "other"

    def about(self, key: str, seat: int, **arguments: str | int) -> str:
        """A text about a seat, which says "you" to that seat's player."""
        return self.texts(key, who=self.who(seat), name=self.names[seat - 1], **arguments)

    def key(self, act: TableAction, style: Style | None = None) -> InlineButton:
        data = _table_data(self.table.id, act)
        return InlineButton(self.texts(f"button-{act}"), data, style=style)

    def ways_on(self) -> list[InlineButton]:
        """Where to go from a table that is over."""
        if not self.private:
            return [menu_button(self.texts, Menu.NEW_GAME, keep=True)]
        next_menu = Menu.TOURNAMENTS if self.table.kind is TableKind.TOURNAMENT else Menu.PLAY
        return [menu_button(self.texts, menu, keep=True) for menu in (Menu.HOME, next_menu)]

    def play_here_row(self) -> list[InlineButton]:
        return [play_here_button(self.texts, self.table.id)] if self.offers_group_hands else []

    def app_row(self) -> list[InlineButton]:
        """The way from a group's message to the web table, if there is one."""
        url = self.links.mini_app_from_group(self.table)
        return [InlineButton(self.texts("button-web-home"), url=url)] if url else []
