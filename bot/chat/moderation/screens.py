"""The screens of /admin."""

from bot.chat.ui.buttons import home_row
from bot.chat.ui.page import Page, page
from bot.i18n import Texts


def admin_page(texts: Texts) -> Page:
    return page([texts("admin-title")], [home_row(texts)])
