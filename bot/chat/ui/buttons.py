"""Buttons that many menus share."""

from collections.abc import Callable
from functools import lru_cache

from aiogram.filters.callback_data import CallbackData

from bot.chat.boards.callbacks import BoardCallback
from bot.chat.play.callbacks import PlayHereCallback
from bot.chat.tables.callbacks import OpenTableAction, OpenTableCallback, TableAction, TableCallback
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Rows, Style, button, choice_button, choice_rows
from bot.core.boards.model import Period
from bot.core.tables.model import Table
from bot.i18n import LANGUAGES, Texts
from bot.i18n import texts as texts_in
from engine import Variant


def add_to_group_button(texts: Texts, links: Links) -> InlineButton:
    return InlineButton(texts("button-add-to-group"), url=links.add_to_group())


def add_to_group_row(texts: Texts, links: Links) -> list[InlineButton]:
    return [add_to_group_button(texts, links)] if links.groups else []


@lru_cache(maxsize=512)
def menu_button(
    texts: Texts, menu: Menu, style: Style | None = None, *, keep: bool = False
) -> InlineButton:
    return button(texts(f"button-{menu}"), MenuCallback(menu=menu, keep=keep), style)


def friends_button(texts: Texts, requests: int = 0, *, keep: bool = False) -> InlineButton:
    """It counts the requests that wait, since they send no message."""
    key = menu_button(texts, Menu.FRIENDS, keep=keep)
    return key._replace(text=texts("button-friends-asking", count=requests)) if requests else key


def home_row(texts: Texts) -> list[InlineButton]:
    return [menu_button(texts, Menu.HOME)]


def back_row(texts: Texts, tap: CallbackData) -> list[InlineButton]:
    return [button(texts("button-back"), tap), *home_row(texts)]


def play_row(texts: Texts) -> list[InlineButton]:
    return [*home_row(texts), menu_button(texts, Menu.PLAY, Style.PRIMARY)]


def watch_button(texts: Texts, table: Table) -> InlineButton:
    """Only for someone who may have the table's link."""
    tap = OpenTableCallback(table=table.id, act=OpenTableAction.WATCH, token=table.token)
    return button(texts("button-watch"), tap)


def play_here_button(texts: Texts, table_id: int) -> InlineButton:
    return button(texts("button-play-here"), PlayHereCallback(table=table_id))


def to_table_button(texts: Texts, table_id: int) -> InlineButton:
    return button(texts("button-to-table"), TableCallback(table=table_id, act=TableAction.SHOW))


def confirm_row(yes: str, no: str, tap: CallbackData) -> list[InlineButton]:
    """`tap` is the yes. The no is the same with `confirmed` off."""
    return [button(yes, tap, Style.DANGER), button(no, tap.model_copy(update={"confirmed": False}))]


def variant_tabs(texts: Texts, chosen: Variant, tap_for: Callable[[Variant], CallbackData]) -> Rows:
    return choice_rows(
        [choice_button(texts(f"choice-variant-{v}"), tap_for(v), v is chosen) for v in Variant]
    )


def period_tabs(texts: Texts, chosen: Period | None) -> list[InlineButton]:
    """None is all time."""
    return [
        choice_button(texts(f"button-period-{p or 'all'}"), BoardCallback(period=p), p is chosen)
        for p in (*Period, None)
    ]


def language_rows(chosen: str | None, tap_for: Callable[[str], CallbackData]) -> Rows:
    names = {code: texts_in(code)("language-name") for code in LANGUAGES}
    return choice_rows([choice_button(names[c], tap_for(c), c == chosen) for c in LANGUAGES])


def pager(number: int, pages: int, tap_for: Callable[[int], CallbackData]) -> list[InlineButton]:
    """Round and round, so that both arrows keep their places. Empty for a single page."""
    if pages < 2:
        return []
    before, after = (number - 1) % pages, (number + 1) % pages
    middle = button(f"{number + 1} / {pages}", tap_for(number))
    return [button("◀", tap_for(before)), middle, button("▶", tap_for(after))]
