"""The rules, in general or as one table plays them."""

from aiogram.filters.callback_data import CallbackData

from bot.chat.tables.callbacks import TableAction, TableCallback
from bot.chat.tables.screens.options import deal_line, rules_line
from bot.chat.ui.buttons import home_row, menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.page import Page, button, choice_button, choice_rows, lines, page
from bot.chat.ui.words import duration, rank_name
from bot.core.tables.model import Table
from bot.core.tables.options import Setup
from bot.i18n import Texts
from engine import Rules, Variant, full_deck


class RulesCallback(CallbackData, prefix="v"):
    variant: Variant


def variant_rules_page(texts: Texts, variant: Variant, *, private: bool) -> Page:
    tabs = [
        choice_button(texts(f"variant-{one}"), RulesCallback(variant=one), chosen=one is variant)
        for one in Variant
    ]
    rows = [*choice_rows(tabs), home_row(texts) if private else [menu_button(texts, Menu.NEW_GAME)]]
    return page(_explanation(texts, Rules(variant)), rows)


def table_rules_page(texts: Texts, table: Table, *, shown_here: bool) -> Page:
    """`shown_here` is whether this chat has the table to go back to."""
    setup = table.setup
    head = lines(texts("table-title", table=str(table.id)), f"<i>{rules_line(texts, setup)}</i>")
    back = button(texts("button-to-table"), TableCallback(table=table.id, act=TableAction.SHOW))
    blocks = [head, *_explanation(texts, setup.rules), _timing(texts, setup)]
    if table.deal_hash:
        blocks.append(lines(deal_line(texts, table), texts("deal-hash-help")))
    return page(blocks, [[back] if shown_here else home_row(texts)])


def _explanation(texts: Texts, rules: Rules) -> list[str]:
    lowest = rank_name(texts, full_deck(rules.deck_size)[0].rank)
    blocks = [
        texts(f"rules-intro-{rules.variant}"),
        texts("rules-cards", count=rules.deck_size, lowest=lowest, hand=rules.hand_size),
    ]
    if rules.variant is Variant.SIMPLE:
        blocks += [texts("rules-lead-simple"), texts(f"rules-defence-{rules.taking}")]
    else:
        blocks += [
            texts("rules-lead-rank"),
            texts("rules-throwing", throwers=rules.throwers, opening=rules.opening),
            texts("rules-transfer") if rules.variant is Variant.TRANSFER else "",
        ]
    return [*blocks, texts("rules-ending", hand=rules.hand_size)]


def _timing(texts: Texts, setup: Setup) -> str:
    throws = setup.rules.variant is not Variant.SIMPLE
    passing = texts(f"about-passing-{setup.chosen('passing')}") if throws else ""
    if not setup.turn_seconds:
        return passing
    throwers = texts("rules-thrower-clock", time=duration(texts, setup.thrower_seconds))
    clock = texts("rules-clock", time=duration(texts, setup.turn_seconds))
    return lines(clock, throwers if throws else "", passing)
