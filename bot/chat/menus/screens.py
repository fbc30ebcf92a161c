"""The first screen, the rest of the menu, greetings and help."""

from bot.chat.computer.callbacks import PlayComputerCallback
from bot.chat.menus.crowd import crowd_lines
from bot.chat.players.callbacks import PreferenceCallback
from bot.chat.tables.callbacks import CreateCallback
from bot.chat.ui.buttons import add_to_group_row, friends_button, home_row, menu_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, Style, button, choice_rows, lines, page
from bot.core.matchmaking.crowd import Crowd
from bot.core.tables.model import Table
from bot.i18n import Texts
from engine import Variant

_USUAL_FIRST = (Variant.THROW_IN, Variant.TRANSFER, Variant.SIMPLE)


def home_page(
    texts: Texts,
    links: Links,
    *,
    overloaded: bool,
    asks_game: bool = False,
    crowd: Crowd | None = None,
    has_played: bool = False,
    open_games: int = 0,
    friend_requests: int = 0,
) -> Page:
    """Eight buttons: six for everyone, and the two that this player is likeliest to need."""
    web = _web_row(texts, links)
    games = button(texts("button-games-open", count=open_games), MenuCallback(menu=Menu.GAMES))
    question = menu_button(texts, Menu.VARIANT, Style.SUCCESS)
    learn = menu_button(texts, Menu.LEARN)
    wanted = [
        *([games] if open_games else []),
        *([question] if asks_game else []),
        *([learn] if asks_game and not has_played else []),
        menu_button(texts, Menu.CREATE),
        *([] if overloaded else web),
        menu_button(texts, Menu.TABLES),
    ]
    # The note about overload brings the web table's button, which is then one of the two.
    likeliest = wanted[: 1 if overloaded and web else 2]
    computer = button(texts("button-play-computer"), PlayComputerCallback())
    rows = [
        [menu_button(texts, Menu.PLAY, Style.PRIMARY)],
        [computer, friends_button(texts, friend_requests)],
        likeliest,
        [menu_button(texts, Menu.PUZZLE), menu_button(texts, Menu.MORE)],
        [menu_button(texts, Menu.LANGUAGE)],
    ]
    alert = f'<a href="{links.to_menu(Menu.ALERT)}">{texts("button-alert")}</a>'
    blocks = [
        texts("welcome"),
        "" if has_played or learn in likeliest else texts("welcome-learn"),
        texts("which-game") if question in likeliest else "",
        lines(crowd_lines(texts, crowd), alert) if crowd else "",
    ]
    home = page(blocks, rows)
    return with_overload_note(texts, links, home) if overloaded else home


def more_page(texts: Texts, links: Links) -> Page:
    """All that the first screen leaves out or shows only at times, always in the same places."""

    def row(*menus: Menu) -> list[InlineButton]:
        return [menu_button(texts, menu) for menu in menus]

    rows = [
        row(Menu.TABLES, Menu.CREATE),
        row(Menu.GAMES, Menu.TOURNAMENTS),
        [*row(Menu.COMPUTER), *_web_row(texts, links)],
        row(Menu.PROFILE, Menu.SETTINGS),
        row(Menu.RULES, Menu.HELP),
        row(Menu.ALERT),
        home_row(texts),
    ]
    return page([texts("more-title")], rows)


def game_question_page(texts: Texts) -> Page:
    answers = [
        button(
            texts(f"choice-variant-{variant}"),
            PreferenceCallback(name="variant", value=variant, menu=Menu.HOME),
            Style.SUCCESS,
        )
        for variant in _USUAL_FIRST
    ]
    rows = [*choice_rows(answers), [*home_row(texts), menu_button(texts, Menu.LEARN)]]
    about = (f"• {texts(f'about-variant-{variant}')}" for variant in _USUAL_FIRST)
    return page([lines(texts("which-game"), *about)], rows)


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
    rows = [
        [*add_to_group_row(texts, links), menu_button(texts, Menu.REPORT)],
        [menu_button(texts, Menu.RULES), *home_row(texts)],
    ]
    return page([texts("help-private"), texts("help-group") if links.groups else ""], rows)


def _web_row(
    texts: Texts, links: Links, style: Style | None = None, table: Table | None = None
) -> list[InlineButton]:
    app = links.mini_app(table)
    return [InlineButton(texts("button-web-home"), app=app, style=style)] if app else []


def _group_rows(texts: Texts) -> list[list[InlineButton]]:
    more = [menu_button(texts, Menu.RULES), menu_button(texts, Menu.LANGUAGE)]
    return [[menu_button(texts, Menu.NEW_GAME, Style.PRIMARY)], more]
