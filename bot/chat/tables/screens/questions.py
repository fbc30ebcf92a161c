"""What a command has to ask before it can act."""

from collections.abc import Sequence

from bot.chat.play.callbacks import ResignCallback
from bot.chat.tables.callbacks import CancelCallback, TableAction, WhichTableCallback
from bot.chat.ui.buttons import home_row
from bot.chat.ui.page import InlineButton, Page, Style, button, lines, page
from bot.chat.ui.words import as_text, player_name
from bot.core.players.model import Player
from bot.core.tables.model import Table
from bot.i18n import Texts


def which_table_page(
    texts: Texts,
    tables: Sequence[tuple[Table, Player]],
    act: TableAction,
    *,
    private: bool,
    asker: int = 0,
) -> Page:
    """Each table comes with its host."""
    rows = [
        [
            button(
                texts(
                    "button-table",
                    table=str(table.id),
                    variant=texts(f"variant-{table.setup.rules.variant}"),
                    host=player_name(texts, host),
                ),
                WhichTableCallback(table=table.id, act=act, player=asker),
            )
        ]
        for table, host in tables
    ]
    return page([texts(f"which-table-{act}")], [*rows, home_row(texts) if private else []])


def resign_question(texts: Texts, table: Table, *, ends: bool) -> str:
    if table.leavers:
        return texts("resign-after-another")
    return texts("resign-ends" if ends else "resign-stand-in")


def resign_page(texts: Texts, table: Table, player: Player, *, ends: bool) -> Page:
    def key(label: str, confirmed: bool, style: Style | None = None) -> InlineButton:
        tap = ResignCallback(table=table.id, player=player.id, confirmed=confirmed)
        return button(texts(label), tap, style)

    head = f"{texts('table-title', table=str(table.id))} · {as_text(player_name(texts, player))}"
    return page(
        [lines(head, resign_question(texts, table, ends=ends))],
        [[key("button-resign-yes", True, Style.DANGER), key("button-resign-no", False)]],
    )


def cancel_page(texts: Texts, table: Table, asker: int) -> Page:
    def key(label: str, confirmed: bool, style: Style | None = None) -> InlineButton:
        tap = CancelCallback(table=table.id, player=asker, confirmed=confirmed)
        return button(texts(label), tap, style)

    return page(
        [lines(texts("table-title", table=str(table.id)), texts("cancel-game-question"))],
        [[key("button-cancel-game-yes", True, Style.DANGER), key("button-cancel-game-no", False)]],
    )


def come_to_chat_page(
    texts: Texts, key: str, player: Player, chat_id: int | None, url: str
) -> Page:
    """Calls a player, to their private chat; given its id, by a mention that notifies them."""
    name = as_text(player_name(texts, player))
    mention = f'<a href="tg://user?id={chat_id}">{name}</a>' if chat_id else name
    return page([texts(key, name=mention)], [[InlineButton(texts("button-open-chat"), url=url)]])
