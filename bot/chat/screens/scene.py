"""All that a screen is drawn from."""

from dataclasses import dataclass
from functools import cached_property

from bot.chat.links import Links
from bot.chat.page import Button, Style, button
from bot.chat.taps import Menu, MenuTap, TableAct, TableTap
from bot.chat.words import as_text, seat_names
from bot.core.sight import Sight
from bot.core.table import Table
from bot.i18n import Texts


@dataclass(frozen=True)
class Scene:
    texts: Texts
    sight: Sight
    links: Links
    now: float
    private: bool
    #: The screen's stored half-made move or open panel.
    draft: str = ""
    #: Seated players whom the bot cannot write to.
    unreachable: frozenset[int] = frozenset()

    @property
    def table(self) -> Table:
        return self.sight.table

    @cached_property
    def names(self) -> list[str]:
        return seat_names(self.texts, self.sight)

    def title(self) -> str:
        title = self.texts("table-title", table=str(self.table.id))
        group = self.sight.group
        return (
            f"{title} · {as_text(group.title)}" if group and group.title and self.private else title
        )

    def about(self, key: str, seat: int, **arguments: str | int) -> str:
        """A text about a seat, which says "you" to that seat's player."""
        who = "you" if seat == self.sight.seat else "other"
        return self.texts(key, who=who, name=self.names[seat - 1], **arguments)

    def key(self, act: TableAct, style: Style | None = None) -> Button:
        return button(self.texts(f"button-{act}"), TableTap(table=self.table.id, act=act), style)

    def way_on(self) -> Button:
        """Where to go from a table that is over."""
        menu = Menu.HOME if self.private else Menu.NEW_GAME
        return button(self.texts(f"button-{menu}"), MenuTap(menu=menu, keep=True))
