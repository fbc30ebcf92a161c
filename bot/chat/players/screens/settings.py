"""A group's settings, a player's own, and the choice of a game against the computer."""

from bot.chat.computer.screens import PlayComputerCallback
from bot.chat.players.callbacks import GroupSettingCallback, LanguageCallback, PreferenceCallback
from bot.chat.tables.screens.options import clock_label, clock_words, option_label
from bot.chat.ui.buttons import back_row, home_row, menu_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.page import (
    InlineButton,
    Page,
    Rows,
    Style,
    button,
    choice_button,
    choice_rows,
    lines,
    page,
)
from bot.core.groups.model import Group
from bot.core.players.preferences import Preferences
from bot.core.tables.options import CLOCK_CHOICES
from bot.i18n import LANGUAGES, Texts
from bot.i18n import texts as texts_in

_SWITCHES = (
    ("sound_turn", "sound_reminder"),
    ("sound_result", "sound_invitations"),
    ("mute_reactions", "mute_invitations"),
)


def language_page(texts: Texts, chosen: str | None, *, private: bool) -> Page:
    keys = [
        choice_button(
            texts_in(code)("language-name"), LanguageCallback(language=code), code == chosen
        )
        for code in LANGUAGES
    ]
    follow = choice_button(texts("button-client-language"), LanguageCallback(), chosen is None)
    if not private:
        return page(
            [texts("language-group")], [*choice_rows(keys), [menu_button(texts, Menu.NEW_GAME)]]
        )
    back = back_row(texts, MenuCallback(menu=Menu.SETTINGS))
    return page([texts("language-private")], [*choice_rows(keys), [follow], back])


def group_settings_page(texts: Texts, group: Group, clock: int, *, done: bool = False) -> Page:
    """`clock` is what a new table gets now. Once the admin is `done`, only the summary stays."""

    def key(label: str, setting: str, value: object, chosen: bool) -> InlineButton:
        return choice_button(label, GroupSettingCallback(setting=setting, value=str(value)), chosen)

    openers = "admins" if group.admins_open_tables else "all"
    text = lines(
        texts("settings-title"),
        texts("settings-language", language=texts("language-name")),
        texts("settings-clock", clock=clock_words(texts, clock)),
        texts(f"settings-openers-{openers}"),
    )
    if done:
        return page([text], [[menu_button(texts, Menu.NEW_GAME)]])
    languages = [
        key(texts_in(c)("language-name"), "language", c, c == group.language) for c in LANGUAGES
    ]
    rows = [
        *choice_rows(languages),
        *choice_rows([key(clock_label(texts, s), "clock", s, s == clock) for s in CLOCK_CHOICES]),
        [key(texts(f"choice-openers-{w}"), "openers", w, w == openers) for w in ("all", "admins")],
        [key(texts("button-done"), "panel", "done", chosen=False)],
    ]
    return page([text], rows)


def own_settings_page(texts: Texts, wishes: Preferences) -> Page:
    def switch(name: str) -> InlineButton:
        state = wishes.chosen(name)
        tap = PreferenceCallback(
            name=name, value="off" if state == "on" else "on", menu=Menu.SETTINGS
        )
        return button(texts(f"switch-{name}", state=state), tap)

    choices = ("variant", "hand_order", "cards_in_row")
    rows = [
        *(row for name in choices for row in _choice(texts, wishes, name, Menu.SETTINGS)),
        *([switch(name) for name in names] for names in _SWITCHES),
        [menu_button(texts, Menu.NAME), menu_button(texts, Menu.LANGUAGE)],
        home_row(texts),
    ]
    return page([texts("own-settings")], rows)


def computer_page(texts: Texts, wishes: Preferences) -> Page:
    about = lines(
        texts(f"about-level-{wishes.computer_level}"), texts(f"about-variant-{wishes.variant}")
    )
    choices = ("computer_level", "variant", "computer_seats")
    deal = button(texts("button-deal"), PlayComputerCallback(), Style.SUCCESS)
    rows = [row for name in choices for row in _choice(texts, wishes, name, Menu.COMPUTER)]
    return page([texts("computer-title"), about], [*rows, [*home_row(texts), deal]])


def _choice(texts: Texts, wishes: Preferences, name: str, menu: Menu) -> Rows:
    keys = [
        choice_button(
            _choice_label(texts, name, value),
            PreferenceCallback(name=name, value=value, menu=menu),
            chosen=value == wishes.chosen(name),
        )
        for value in wishes.choices()[name]
    ]
    return choice_rows(keys)


def _choice_label(texts: Texts, name: str, value: str) -> str:
    match name:
        case "computer_level":
            return texts(f"level-{value}")
        case "cards_in_row":
            return texts("choice-cards-in-row", count=int(value))
    return option_label(texts, "seats" if name == "computer_seats" else name, value)
