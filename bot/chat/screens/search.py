"""The quick match, while it looks and when it has found nobody."""

from bot.chat.page import Page, Style, button, choice_key, choice_rows, lines, page
from bot.chat.screens.keys import menu_key
from bot.chat.taps import CreateTap, Menu, PlayComputerTap, SearchAct, SearchTap
from bot.core.matchmaking.model import Ticket
from bot.i18n import Texts
from engine import Variant


def search_page(texts: Texts, ticket: Ticket, now: float) -> Page:
    minutes, seconds = divmod(ticket.waited(now), 60)
    status = lines(
        texts("search-title", variant=texts(f"variant-{ticket.variant}")),
        texts("search-waited", time=f"{minutes}:{seconds:02}"),
    )
    tabs = [
        choice_key(
            texts(f"variant-{variant}"),
            SearchTap(act=SearchAct.LOOK, variant=variant),
            chosen=variant is ticket.variant,
        )
        for variant in Variant
    ]
    cancel = [button(texts("button-stop-search"), SearchTap(act=SearchAct.CANCEL))]
    if not ticket.offers_computer(now):
        return page([status, texts("search-hint")], [*choice_rows(tabs), cancel])
    offer = button(texts("button-play-computer"), SearchTap(act=SearchAct.COMPUTER), Style.PRIMARY)
    # Cancel keeps its place as the message grows upwards.
    return page([status, texts("search-offer")], [[offer], *choice_rows(tabs), cancel])


def search_over_page(texts: Texts, key: str, variant: Variant | None) -> Page:
    again = SearchTap(act=SearchAct.LOOK, variant=variant)
    computer = button(texts("button-play-computer"), PlayComputerTap())
    rows = [
        [button(texts("button-search-again"), again, Style.PRIMARY), computer],
        [
            menu_key(texts, Menu.HOME, keep=True),
            button(texts("button-create"), CreateTap(variant=variant, public=True)),
        ],
    ]
    return page([texts(key)], rows)
