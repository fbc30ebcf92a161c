"""A player's side: /report, and hearing what an operator has done."""

from collections.abc import Sequence
from functools import partial

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import CallbackQuery, Message

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.moderation.callbacks import ReportCallback
from bot.chat.social.callbacks import PersonAction, PersonCallback
from bot.chat.ui.buttons import home_row, menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page, button, page
from bot.chat.ui.routing import Tapped, add_menu, command, in_private
from bot.chat.ui.services import ChatServices
from bot.chat.ui.words import html_name, plain_names
from bot.core.history.games import recent_opponents
from bot.core.moderation.model import Sanction, SanctionKind
from bot.core.moderation.reports import meeting, reasons_at, reportable_at
from bot.core.moderation.sanctions import mark_told, untold
from bot.core.notices import Sanctioned
from bot.core.players.model import Player
from bot.core.store import Transaction
from bot.core.tables.changes import require_table
from bot.core.tables.model import Table
from bot.i18n import Texts

MOST_OFFERED = 20


def whom_page(texts: Texts, met: Sequence[tuple[Player, int | None]]) -> Page:
    """Each person comes with the table to attach."""
    names = plain_names(texts, (person for person, _ in met))
    rows = [[button(names[p.id], ReportCallback(table=table, player=p.id))] for p, table in met]
    return page([texts("report-whom" if met else "report-nobody")], [*rows, home_row(texts)])


def why_page(texts: Texts, table: Table, person: Player) -> Page:
    tap = partial(ReportCallback, table=table.id, player=person.id)
    rows = [[button(texts(f"web-report-reason-{r}"), tap(reason=r))] for r in reasons_at(table)]
    text = texts("report-why", name=html_name(texts, person), table=str(table.id))
    return page([text], [*rows, home_row(texts)])


def sent_page(texts: Texts, person: Player) -> Page:
    block = button(texts("button-block"), PersonCallback(player=person.id, act=PersonAction.BLOCK))
    return page([texts("report-sent")], [[*home_row(texts), block]])


def sanction_page(texts: Texts, sanction: Sanction) -> Page:
    menus = [Menu.HOME, Menu.NAME] if sanction.kind is SanctionKind.NAME_RESET else [Menu.HOME]
    return page([texts(sanction.text_key)], [[menu_button(texts, m, keep=True) for m in menus]])


def register(routes: Router) -> None:
    """Register it before all that take /start."""
    routes.message.register(_catch_up, command("start"), in_private)
    add_menu(routes, Menu.REPORT, _whom)
    routes.callback_query.register(_report, Tapped(ReportCallback), in_private)


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(Sanctioned, lambda parts, tx, notice: _tell(parts, tx, notice.sanction))


async def _whom(visit: UpdateContext) -> Page:
    """Those at the player's tables now, and then their recent opponents."""
    met: dict[Player, int | None] = {}
    for table in await visit.tx.tables.live_of_player(visit.player.id):
        met |= dict.fromkeys(await reportable_at(visit.tx, table, visit.player.id), table.id)
    for person in await recent_opponents(visit.tx, visit.player.id):
        met.setdefault(person, None)
    return whom_page(visit.texts, list(met.items())[:MOST_OFFERED])


async def _report(_: CallbackQuery, tap: ReportCallback, visit: UpdateContext) -> None:
    tx, own_id, answer = visit.tx, visit.player.id, visit.say if tap.keep else visit.show
    if (player_id := tap.player) is None:
        people = await reportable_at(tx, await require_table(tx, tap.table or 0), own_id)
        if len(people) != 1:
            await answer(whom_page(visit.texts, [(person, tap.table) for person in people]))
            return
        player_id = people[0].id
    table, person = await meeting(tx, own_id, player_id, tap.table)
    if tap.reason is None:
        await answer(why_page(visit.texts, table, person))
    else:
        await visit.service.reports.send(tx, own_id, person.id, tap.reason, table.id)
        await answer(sent_page(visit.texts, person))


async def _tell(parts: ChatServices, tx: Transaction, sanction: Sanction) -> None:
    def compose(texts: Texts) -> OutgoingMessage:
        return OutgoingMessage(sanction_page(texts, sanction))

    if await parts.send_to_player(tx, sanction.player_id, compose):
        await mark_told(tx, sanction)


async def _catch_up(_: Message, visit: UpdateContext) -> None:
    """Whoever could not be written to comes back by /start, which then goes on as usual."""
    for sanction in await untold(visit.tx, visit.player.id):
        await _tell(visit.parts, visit.tx, sanction)
    raise SkipHandler
