"""Lists of tables, and the answer to someone who cannot join one."""

from collections.abc import Sequence
from typing import TypeVar

from bot.chat.social.callbacks import InvitationAction, InvitationCallback
from bot.chat.tables.callbacks import (
    CreateCallback,
    OpenTableAction,
    OpenTableCallback,
    TableAction,
    TableCallback,
    TableListCallback,
)
from bot.chat.tables.screens.options import rules_line
from bot.chat.ui.buttons import home_row, menu_button, pager, play_row, watch_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.page import InlineButton, Page, Rows, Style, button, choice_button, lines, page
from bot.chat.ui.sides import names_by_side
from bot.chat.ui.words import html_name, player_name
from bot.core.players.model import Player
from bot.core.runtime.paging import ListPage
from bot.core.social.model import Invitation
from bot.core.tables.listings import TableListing
from bot.core.tables.model import Status, Table
from bot.i18n import Texts
from engine import Variant

T = TypeVar("T")


def public_tables_page(
    texts: Texts, wanted: TableListCallback, found: ListPage[TableListing]
) -> Page:
    kind = "running" if wanted.running else "open"
    act = OpenTableAction.WATCH if wanted.running else OpenTableAction.JOIN
    filtered = (wanted.variant, wanted.seats, wanted.clock) != (None, None, None)
    empty = texts("tables-none-fit" if filtered else f"tables-no-{kind}")
    blocks = [texts(f"tables-title-{kind}", count=found.total)]
    blocks += [_entry(texts, listing) for listing in found.items] or [empty]

    def changed(**changes: object) -> TableListCallback:
        return wanted.model_copy(update={"page": 0} | changes)

    tabs = [
        choice_button(texts(f"tables-tab-{name}"), changed(running=name == "running"), name == kind)
        for name in ("open", "running")
    ]
    variant = texts(f"variant-{wanted.variant}") if wanted.variant else texts("filter-any-game")
    seats = f"👤{wanted.seats}" if wanted.seats else texts("filter-any-seats")
    clock = {None: "any", True: "on", False: "off"}[wanted.clock]
    clock = texts(f"filter-clock-{clock}")
    filters = [
        button(variant, changed(variant=_after(wanted.variant, (None, *Variant)))),
        button(seats, changed(seats=_after(wanted.seats, (None, 2, 3, 4, 5, 6)))),
        button(clock, changed(clock=_after(wanted.clock, (None, True, False)))),
    ]
    create = button(texts("button-create"), CreateCallback(variant=wanted.variant, public=True))
    rows = [
        *([_table_button(texts, listing, act)] for listing in found.items),
        pager(found.number, found.pages, lambda number: changed(page=number)),
        filters,
        tabs,
        [button(texts("button-refresh"), changed(page=found.number)), create],
        play_row(texts),
    ]
    return page(blocks, rows)


def my_games_page(
    texts: Texts,
    player_id: int,
    listings: Sequence[TableListing],
    invitations: Sequence[tuple[Invitation, Player]],
) -> Page:
    """Each invitation comes with its sender."""
    entries = [_entry(texts, listing) for listing in listings]
    rows: Rows = []
    for table in (listing.table for listing in listings):
        stage = _stage(table, player_id)
        label = texts(f"games-{stage}", table=str(table.id))
        style = Style.PRIMARY if stage == "your-turn" else None
        rows.append([button(label, TableCallback(table=table.id, act=TableAction.SHOW), style)])
    for invitation, sender in invitations:
        tap = InvitationCallback(invitation=invitation.id, act=InvitationAction.SHOW)
        rows.append([button(texts("games-invitation", name=player_name(texts, sender)), tap)])
    rows += [[menu_button(texts, menu) for menu in (Menu.HISTORY, Menu.FRIENDS)], play_row(texts)]
    return page([texts("games-title"), *(entries or [texts("games-none")])], rows)


def no_seat_page(texts: Texts, table: Table | None) -> Page:
    """For someone who came to sit down; None is a table that is not there at all."""
    watch = []
    if table is None or not table.is_live:
        reason = "over" if table and table.status is Status.FINISHED else "closed"
    elif table.status is Status.PLAYING:
        reason, watch = "started", [watch_button(texts, table)]
    else:
        reason = "full"
        again = OpenTableCallback(table=table.id, act=OpenTableAction.JOIN, token=table.token)
        watch = [button(texts("button-try-again"), again)]
    if table is not None and table.is_live and table.may_have_queue:
        queue = OpenTableCallback(table=table.id, act=OpenTableAction.NEXT, token=table.token)
        watch.append(button(texts("button-next"), queue))
    others = [menu_button(texts, Menu.TABLES), menu_button(texts, Menu.CREATE)]
    return page([texts(f"cannot-join-{reason}")], [watch, others, play_row(texts)])


def seat_lost_page(texts: Texts, table: Table) -> Page:
    again = OpenTableCallback(table=table.id, act=OpenTableAction.JOIN, token=table.token)
    rows = [[button(texts("button-sit-again"), again)], play_row(texts)]
    text = texts("seat-lost", table=str(table.id))
    return page([text], rows if table.is_live else [home_row(texts)])


def _entry(texts: Texts, listing: TableListing) -> str:
    table = listing.table
    names = [html_name(texts, listing.players[s.player_id]) for s in table.seats]
    count = f"👤{len(table.seats)}/{table.setup.rules.players}"
    head = texts("tables-entry", table=str(table.id), rules=rules_line(texts, table.setup))
    return lines(head, f"{count} · {names_by_side(table, names)}")


def _table_button(texts: Texts, listing: TableListing, act: OpenTableAction) -> InlineButton:
    table = listing.table
    host = listing.players.get(table.host_id) or listing.players[table.seats[0].player_id]
    style = Style.SUCCESS if act is OpenTableAction.JOIN else None
    label = texts(f"button-{act}-table", table=str(table.id), host=player_name(texts, host))
    return button(label, OpenTableCallback(table=table.id, act=act), style)


def _stage(table: Table, player_id: int) -> str:
    if table.status is Status.LOBBY:
        return "lobby"
    seat = table.seat_of(player_id)
    return "your-turn" if seat is not None and seat.turn is not None else "playing"


def _after(value: T, values: Sequence[T]) -> T:
    """A filter's button goes round its values."""
    return values[(values.index(value) + 1) % len(values)]
