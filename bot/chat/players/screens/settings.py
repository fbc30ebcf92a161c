"""A group's settings, a player's own, and the choice of a game against the computer."""

from bot.chat.players.callbacks import LanguageCallback, PreferenceCallback
from bot.chat.tables.screens.options import option_label
from bot.chat.ui.buttons import back_row, home_row, menu_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.page import InlineButton, Page, Rows, button, choice_button, choice_rows, page
from bot.core.players.preferences import Preferences
from bot.i18n import LANGUAGES, Texts
from bot.i18n import texts as texts_in

_SWITCHES = (
    ("sound_turn", "sound_reminder"),
    ("sound_result", "sound_invitations"),
    ("mute_reactions", "mute_invitations"),
)


def language_page(texts: Texts, chosen: str | None, *, private: bool) -> Page:
    buttons = [
        choice_button(
            texts_in(code)("language-name"), LanguageCallback(language=code), code == chosen
        )
        for code in LANGUAGES
    ]
    follow = choice_button(texts("button-client-language"), LanguageCallback(), chosen is None)
    if not private:
        return page(
            [texts("language-group")], [*choice_rows(buttons), [menu_button(texts, Menu.NEW_GAME)]]
        )
    back = back_row(texts, MenuCallback(menu=Menu.SETTINGS))
    return page([texts("language-private")], [*choice_rows(buttons), [follow], back])


def own_settings_page(texts: Texts, wishes: Preferences) -> Page:
    def switch(name: str) -> InlineButton:
        state = wishes.chosen(name)
        tap = PreferenceCallback(
            name=name, value="off" if state == "on" else "on", menu=Menu.SETTINGS
        )
        return button(texts(f"switch-{name}", state=state), tap)

    choices = ("variant", "hand_order", "cards_in_row")
    rows = [
        *(row for name in choices for row in preference_rows(texts, wishes, name, Menu.SETTINGS)),
        *([switch(name) for name in names] for names in _SWITCHES),
        [menu_button(texts, Menu.NAME), menu_button(texts, Menu.LANGUAGE)],
        home_row(texts),
    ]
    return page([texts("own-settings")], rows)


def preference_rows(texts: Texts, preferences: Preferences, name: str, menu: Menu) -> Rows:
    buttons = [
        choice_button(
            _choice_label(texts, name, value),
            PreferenceCallback(name=name, value=value, menu=menu),
            chosen=value == preferences.chosen(name),
        )
        for value in preferences.choices()[name]
    ]
    return choice_rows(buttons)


def _choice_label(texts: Texts, name: str, value: str) -> str:
    match name:
        case "computer_level":
            return texts(f"level-{value}")
        case "cards_in_row":
            return texts("choice-cards-in-row", count=int(value))
    return option_label(texts, "seats" if name == "computer_seats" else name, value)
