"""The question that comes before resigning."""

from bot.chat.play.callbacks import ResignCallback
from bot.chat.ui.buttons import confirm_row
from bot.chat.ui.page import Page, lines, page
from bot.chat.ui.words import html_name
from bot.core.players.model import Player
from bot.core.tables.model import Table
from bot.i18n import Texts


def resign_question(texts: Texts, table: Table, *, ends: bool) -> str:
    if table.leavers:
        return texts("resign-after-another")
    return texts("resign-ends" if ends else "resign-stand-in")


def resign_page(texts: Texts, table: Table, player: Player, *, ends: bool) -> Page:
    head = f"{texts('table-title', table=str(table.id))} · {html_name(texts, player)}"
    tap = ResignCallback(table=table.id, player=player.id, confirmed=True)
    answers = confirm_row(texts("button-resign-yes"), texts("button-resign-no"), tap)
    return page([lines(head, resign_question(texts, table, ends=ends))], [answers])
