"""What a command has to ask before it can act."""

from collections.abc import Sequence

from bot.chat.play.callbacks import ResignCallback
from bot.chat.tables.callbacks import CancelCallback, TableAction, WhichTableCallback
from bot.chat.ui.buttons import confirm_row, home_row
from bot.chat.ui.page import Page, button, lines, page
from bot.chat.ui.words import html_name, player_name
from bot.core.players.model import Player
from bot.core.tables.model import Table
from bot.i18n import Texts


def resign_question(texts: Texts, table: Table, *, ends: bool) -> str:
    if table.has_sides:
        return texts("resign-side-ends" if ends else "resign-side-stand-in")
    if table.leavers:
        return texts("resign-after-another")
    return texts("resign-ends" if ends else "resign-stand-in")


def resign_page(texts: Texts, table: Table, player: Player, *, ends: bool) -> Page:
    head = f"{texts('table-title', table=str(table.id))} · {html_name(texts, player)}"
    tap = ResignCallback(table=table.id, player=player.id, confirmed=True)
    answers = confirm_row(texts("button-resign-yes"), texts("button-resign-no"), tap)
    return page([lines(head, resign_question(texts, table, ends=ends))], [answers])


def which_table_page(
    texts: Texts,
    tables: Sequence[tuple[Table, Player]],
    act: TableAction,
    *,
    private: bool,
    asker: int = 0,
) -> Page:
    """Each table comes with its host."""
    rows = []
    for table, host in tables:
        variant, name = texts(f"variant-{table.setup.rules.variant}"), player_name(texts, host)
        label = texts("button-table", table=str(table.id), variant=variant, host=name)
        rows.append([button(label, WhichTableCallback(table=table.id, act=act, player=asker))])
    return page([texts(f"which-table-{act}")], [*rows, home_row(texts) if private else []])


def cancel_page(texts: Texts, table: Table, asker: int) -> Page:
    question = lines(texts("table-title", table=str(table.id)), texts("cancel-game-question"))
    tap = CancelCallback(table=table.id, player=asker, confirmed=True)
    answers = confirm_row(texts("button-cancel-game-yes"), texts("button-cancel-game-no"), tap)
    return page([question], [answers])
