"""Greetings and help."""

from bot.chat.computer.callbacks import PlayComputerCallback
from bot.chat.menus.crowd import crowd_lines
from bot.chat.players.callbacks import PreferenceCallback
from bot.chat.tables.callbacks import CreateCallback
from bot.chat.ui.buttons import add_to_group_row, home_row, menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, Rows, Style, button, choice_rows, lines, page
from bot.core.matchmaking.crowd import Crowd
from bot.core.tables.model import Table
from bot.i18n import Texts
from engine import Variant


def home_page(
    texts: Texts,
    links: Links,
    *,
    overloaded: bool,
    asks_game: bool = False,
    crowd: Crowd | None = None,
) -> Page:
    play = button(texts("button-play-computer"), PlayComputerCallback())
    rows = [
        [menu_button(texts, Menu.PLAY, Style.PRIMARY)],
        [menu_button(texts, Menu.ALERT)] if crowd and not crowd.waiting else [],
        [] if overloaded else _web_row(texts, links),
        [play, menu_button(texts, Menu.COMPUTER)],
        [menu_button(texts, Menu.TABLES), menu_button(texts, Menu.CREATE)],
        [menu_button(texts, Menu.GAMES), menu_button(texts, Menu.TOURNAMENTS)],
        [menu_button(texts, Menu.PROFILE), *add_to_group_row(texts, links)],
        [menu_button(texts, menu) for menu in (Menu.RULES, Menu.SETTINGS, Menu.HELP)],
    ]
    question, answers = _game_question(texts) if asks_game else ("", [])
    home = page(
        [texts("welcome"), crowd_lines(texts, crowd) if crowd else "", question], [*answers, *rows]
    )
    return with_overload_note(texts, links, home) if overloaded else home


def _game_question(texts: Texts) -> tuple[str, Rows]:
    """It stands above the menu, so that someone who cannot say is not held up."""
    variants = (Variant.THROW_IN, Variant.TRANSFER, Variant.SIMPLE)
    about = (f"• {texts(f'about-variant-{variant}')}" for variant in variants)
    answers = [
        button(
            texts(f"choice-variant-{variant}"),
            PreferenceCallback(name="variant", value=variant, menu=Menu.HOME),
            Style.SUCCESS,
        )
        for variant in variants
    ]
    return lines(texts("which-game"), *about), choice_rows(answers)


def with_overload_note(texts: Texts, links: Links, shown: Page) -> Page:
    """For a private chat. Telegram's limits do not bind the web table, so it comes first."""
    web = _web_row(texts, links, Style.SUCCESS)
    note = texts("overloaded-use-web" if web else "overloaded")
    return page([shown.text, note], [web, *shown.keyboard])


def web_instead_page(texts: Texts, links: Links, table: Table) -> Page:
    """For someone who has just taken a seat at this table."""
    return page([texts("overloaded-use-web")], [_web_row(texts, links, Style.SUCCESS, table)])


def web_table_page(texts: Texts, links: Links, table: Table) -> Page:
    """Where the web table's button in a group leads while the bot has no main Mini App."""
    rows = [_web_row(texts, links, Style.PRIMARY, table), home_row(texts)]
    return page([texts("open-on-web", table=str(table.id))], rows)


def introduction_page(texts: Texts) -> Page:
    return page([texts("introduction")], _group_rows(texts))


def new_game_in_private_page(texts: Texts, links: Links, variant: Variant | None) -> Page:
    create = button(texts("button-create"), CreateCallback(variant=variant), Style.PRIMARY)
    rows = [[create, *add_to_group_row(texts, links)], home_row(texts)]
    return page([texts("new-game-in-private" if links.groups else "new-game-no-groups")], rows)


def new_game_page(texts: Texts, key: str) -> Page:
    """A line that leads to opening a table in this group."""
    return page([texts(key)], _group_rows(texts)[:1])


def help_page(texts: Texts, links: Links, *, private: bool) -> Page:
    if not private:
        return page([texts("help-group")], _group_rows(texts))
    rows = [add_to_group_row(texts, links), [menu_button(texts, Menu.RULES), *home_row(texts)]]
    return page([texts("help-private"), texts("help-group") if links.groups else ""], rows)


def _web_row(
    texts: Texts, links: Links, style: Style | None = None, table: Table | None = None
) -> list[InlineButton]:
    app = links.mini_app(table)
    return [InlineButton(texts("button-web-home"), app=app, style=style)] if app else []


def _group_rows(texts: Texts) -> list[list[InlineButton]]:
    more = [menu_button(texts, Menu.RULES), menu_button(texts, Menu.LANGUAGE)]
    return [[menu_button(texts, Menu.NEW_GAME, Style.PRIMARY)], more]
