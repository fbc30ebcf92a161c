"""The rules, in general or as one table plays them."""

from aiogram.filters.callback_data import CallbackData

from bot.chat.tables.screens.options import deal_line, rules_line
from bot.chat.ui.buttons import home_row, menu_button, to_table_button, variant_tabs
from bot.chat.ui.callbacks import Menu, Token
from bot.chat.ui.page import InlineButton, Page, button, lines, page
from bot.chat.ui.words import card_names, duration
from bot.core.runtime.errors import RefusedError
from bot.core.tables.dealing import rules_for
from bot.core.tables.model import Table
from bot.core.tables.options import OPTIONS, Setup
from bot.i18n import Texts
from engine import HOUSE_RULES, Rules, Variant, parse_cards

#: By topic: groups of cards that its text speaks of.
_EXAMPLES = {
    "cards": ("9S 10S", "9S 6H"),
    "combinations": ("9S", "6S 6D + 8C", "7S 7D 8S 8C + JD"),
    "throwing": ("7S JS", "7D", "JC"),
    "transfer": ("7S 7D",),
}
_CUSTOMS = ("teams", "showing", "transfers", "draws", "first", "next", "redeal", "match")


class RulesCallback(CallbackData, prefix="v"):
    variant: Variant


class CustomsCallback(CallbackData, prefix="vc"):
    #: The rules to go back to.
    variant: Variant


class FairDealCallback(CallbackData, prefix="fd"):
    """By token, since its page is also read by people who have no seat at the table."""

    token: Token


def variant_rules_page(texts: Texts, variant: Variant, *, private: bool) -> Page:
    tabs = variant_tabs(texts, variant, lambda one: RulesCallback(variant=one))
    customs = [button(texts("rules-customs"), CustomsCallback(variant=variant))]
    onward = (Menu.HOME, Menu.LEARN) if private else (Menu.NEW_GAME,)
    rows = [*tabs, customs, [menu_button(texts, menu) for menu in onward]]
    return page(_explanation(texts, Setup().with_variant(variant, classic=True).rules), rows)


def customs_page(texts: Texts, variant: Variant) -> Page:
    head = lines(f"<b>{texts('rules-customs')}</b>", texts("rules-customs-intro"))
    topics = [_topic(texts, Rules(variant), topic) for topic in _CUSTOMS]
    return page([head, *topics], [[button(texts("button-back"), RulesCallback(variant=variant))]])


def table_rules_page(texts: Texts, table: Table, *, shown_here: bool) -> Page:
    """`shown_here` is whether this chat has the table to go back to."""
    setup = table.setup
    head = lines(texts("table-title", table=str(table.id)), f"<i>{rules_line(texts, setup)}</i>")
    blocks = [
        head,
        *_explanation(texts, rules_for(table)),
        _between_games(texts, setup),
        _timing(texts, setup),
    ]
    fair_deal = [button(texts("button-fair-deal"), FairDealCallback(token=table.token))]
    return page(blocks, [fair_deal if table.deal_hash else [], _way_back(texts, table, shown_here)])


def fair_deal_page(texts: Texts, table: Table, *, shown_here: bool) -> Page:
    if not table.deal_hash:
        raise RefusedError("not-started")
    blocks = [texts("table-title", table=str(table.id)), deal_line(texts, table)]
    return page([*blocks, texts("deal-hash-help")], [_way_back(texts, table, shown_here)])


def _way_back(texts: Texts, table: Table, shown_here: bool) -> list[InlineButton]:
    return [to_table_button(texts, table.id)] if shown_here else list(home_row(texts))


def _explanation(texts: Texts, rules: Rules) -> list[str]:
    topics = {
        "goal": True,
        "cards": True,
        "combinations": rules.leads_threes_and_fives,
        "lead": not rules.leads_threes_and_fives,
        "defence": True,
        "throwing": rules.allows_throwing_in,
        "transfer": rules.allows_transfer,
        "teams": rules.has_teams,
        "ending": True,
        "epaulettes": True,
    }
    return [_topic(texts, rules, topic) for topic, applies in topics.items() if applies]


def _topic(texts: Texts, rules: Rules, topic: str) -> str:
    chosen = {name: str(getattr(rules, name)) for name in ("variant", *HOUSE_RULES)}
    title = texts(f"rules-{topic}-title", **chosen)
    text = texts(f"rules-{topic}", deck=rules.deck_size, **chosen)
    examples = (_example(texts, cards) for cards in _EXAMPLES.get(topic, ()))
    return lines(f"<b>{title}.</b> {text}", *examples)


def _example(texts: Texts, cards: str) -> str:
    return "• " + " + ".join(card_names(texts, parse_cards(part)) for part in cards.split(" + "))


def _between_games(texts: Texts, setup: Setup) -> str:
    names = ("redeal", "next", "match")
    unusual = [name for name in names if setup.chosen(name) != OPTIONS[name].default]
    return lines(*map(texts, setup.about_keys(unusual)))


def _timing(texts: Texts, setup: Setup) -> str:
    throws = setup.rules.allows_throwing_in
    passing = texts(f"about-passing-{setup.chosen('passing')}") if throws else ""
    if not setup.turn_seconds:
        return passing
    throwers = texts("clock-for-throw", time=duration(texts, setup.thrower_seconds))
    clock = texts("clock-for-move", time=duration(texts, setup.turn_seconds))
    return lines(_topic(texts, setup.rules, "clock"), clock, throwers if throws else "", passing)
