"""A table's options in words."""

from collections.abc import Callable, Collection
from functools import lru_cache

from aiogram.filters.callback_data import CallbackData

from bot.chat.ui.page import Rows, choice_button, choice_rows
from bot.chat.ui.words import duration
from bot.core.tables.model import Table
from bot.core.tables.options import Setup
from bot.core.tournaments.plan import Plan
from bot.i18n import Texts

CLASSIC_DECK = 36


@lru_cache(maxsize=256)
def rules_line(texts: Texts, setup: Setup) -> str:
    """The variant, whatever differs from its classic rules, and the clock."""
    return " · ".join([*rule_words(texts, setup), clock_words(texts, setup.turn_seconds)])


def rule_words(texts: Texts, setup: Setup) -> list[str]:
    rules = setup.rules
    deck = [texts("cards", count=rules.deck_size)] if rules.deck_size != CLASSIC_DECK else []
    return [texts(f"choice-variant-{rules.variant}"), *deck, *map(texts, setup.summary_keys())]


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
        case "seats":
            return f"👤{value}"
        case "deck":
            return texts("cards", count=int(value))
        case "clock":
            return clock_label(texts, int(value))
    return texts(f"choice-{option}-{value}")


def option_rows(
    options: Setup | Plan,
    label: Callable[[str, str], str],
    tap: Callable[[str, str], CallbackData],
    only: Collection[str] | None = None,
) -> Rows:
    """Every value of all or `only` some options. `label` and `tap` get an option and a value."""
    rows: Rows = []
    for name, values in options.choices().items():
        if only is not None and name not in only:
            continue
        chosen = options.chosen(name)
        buttons = [choice_button(label(name, v), tap(name, v), v == chosen) for v in values]
        rows += choice_rows(buttons)
    return rows
