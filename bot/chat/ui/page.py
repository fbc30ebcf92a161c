"""What one message shows."""

import html
import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import groupby, pairwise
from typing import NamedTuple

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardMarkup

TICK = "✓"
_LETTERS_IN_HALF_A_ROW = 15


class Style(StrEnum):
    """A button's colour. Old clients show none, so a label has to say it all."""

    PRIMARY = "primary"
    SUCCESS = "success"
    DANGER = "danger"


class InlineButton(NamedTuple):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    #: The address of a Mini App. Such a button works in private chats only.
    app: str | None = None
    #: An inline query, which the client puts into a chat of the person's choice.
    share: str | None = None

    def fields(self) -> dict[str, object]:
        """As the Bot API takes it."""
        fields = {
            "text": self.text,
            "callback_data": self.data,
            "url": self.url,
            "style": self.style,
            "web_app": {"url": self.app} if self.app else None,
            "switch_inline_query": self.share,
        }
        return {name: value for name, value in fields.items() if value is not None}


Rows = list[Sequence[InlineButton]]


class Page(NamedTuple):
    """`text` is Telegram's HTML."""

    text: str
    keyboard: tuple[tuple[InlineButton, ...], ...] = ()

    def keyboard_fields(self) -> dict[str, object] | None:
        rows = [[key.fields() for key in row] for row in self.keyboard]
        return {"inline_keyboard": rows} if rows else None

    def markup(self) -> InlineKeyboardMarkup | None:
        fields = self.keyboard_fields()
        return InlineKeyboardMarkup.model_validate(fields) if fields else None

    def plain(self) -> "Page":
        """The same with nothing that Telegram could object to: no tags, colours or links."""
        text = html.escape(html.unescape(re.sub("<[^>]*>", "", self.text))[:3500], quote=False)
        rows = ([InlineButton(b.text, b.data) for b in row if b.data] for row in self.keyboard)
        return page([text], rows)


def button(text: str, tap: CallbackData, style: Style | None = None) -> InlineButton:
    return InlineButton(text, tap.pack(), style=style)


def choice_button(label: str, tap: CallbackData, chosen: bool) -> InlineButton:
    return button(TICK + label if chosen else label, tap, Style.PRIMARY if chosen else None)


def choice_rows(keys: Sequence[InlineButton]) -> Rows:
    """The buttons of one choice, as many in a row as a phone shows in full, with a tick."""
    longest = max(len(key.text.removeprefix(TICK)) for key in keys)
    return in_rows(keys, 5 if longest <= 2 else 4 if longest <= 3 else 3 if longest <= 8 else 2)


def page(blocks: Iterable[str], rows: Iterable[Sequence[InlineButton]] = ()) -> Page:
    """Paragraphs and rows of buttons, leaving out the empty ones."""
    return Page("\n\n".join(filter(None, blocks)), tuple(tuple(row) for row in rows if row))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def in_rows(buttons: Sequence[InlineButton], width: int) -> Rows:
    """As few rows of at most `width` as will do, of even length."""
    count = -(-len(buttons) // width)
    ends = [-(-len(buttons) * row // count) for row in range(count + 1)] if count else []
    return [buttons[start:end] for start, end in pairwise(ends)]


def in_pairs(buttons: Sequence[InlineButton]) -> Rows:
    """Two in a row, in order, but one that a phone would cut gets a row to itself."""
    runs = groupby(buttons, lambda key: len(key.text) <= _LETTERS_IN_HALF_A_ROW)
    return [row for short, run in runs for row in in_rows(list(run), 2 if short else 1)]
