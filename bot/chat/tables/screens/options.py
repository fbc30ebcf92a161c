"""A table's options in words."""

from collections.abc import Callable

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.page import Rows, choice_button, choice_rows
from bot.chat.ui.words import duration
from bot.core.tables.model import Table
from bot.core.tables.options import Setup
from bot.core.tournaments.plan import Plan
from bot.i18n import Texts


def rules_line(texts: Texts, setup: Setup) -> str:
    """The variant, the clock, and whatever differs from the usual game."""
    parts = [texts(f"variant-{setup.rules.variant}")]
    if len(setup.rules.variant.deck_sizes) > 1:
        parts.append(texts("cards", count=setup.rules.deck_size))
    parts += map(texts, setup.summary_keys())
    return " · ".join([*parts, clock_words(texts, setup.turn_seconds)])


def deal_line(texts: Texts, table: Table) -> str:
    return texts("deal-hash", hash=table.deal_hash) if table.deal_hash else ""


def clock_words(texts: Texts, seconds: int) -> str:
    if not seconds:
        return texts("summary-no-clock")
    return texts("summary-clock", time=duration(texts, seconds))


def clock_label(texts: Texts, seconds: int) -> str:
    return duration(texts, seconds) if seconds else "∞"


def option_label(texts: Texts, option: str, value: str) -> str:
    match option:
        case "variant":
            return texts(f"variant-{value}")
        case "seats":
            return f"👤{value}"
        case "deck":
            return texts("cards", count=int(value))
        case "clock":
            return clock_label(texts, int(value))
    return texts(f"choice-{option}-{value}")


def option_rows(
    options: Setup | Plan, label: Callable[[str, str], str], tap: Callable[[str, str], CallbackData]
) -> Rows:
    """Every value of every option, with ticks. `label` and `tap` get the option and the value."""
    rows: Rows = []
    for name, values in options.choices().items():
        chosen = options.chosen(name)
        buttons = [choice_button(label(name, v), tap(name, v), v == chosen) for v in values]
        rows += choice_rows(buttons)
    return rows
