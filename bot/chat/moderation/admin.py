"""/admin. For anyone but an operator in private, no handler here exists."""

from collections.abc import Iterable
from functools import partial

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.delivery.outbox import DeferredFile, OutgoingMessage
from bot.chat.history.handlers import RECORD
from bot.chat.moderation import screens
from bot.chat.moderation.callbacks import (
    AdminCallback,
    AdminScreen,
    ModerateAction,
    ModerateCallback,
)
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page, page
from bot.chat.ui.routing import Tapped, add_page, by_operator, command
from bot.chat.ui.services import ChatServices, addressee
from bot.core.history.games import finished_game
from bot.core.moderation.lookup import find_players, require_person, suspects
from bot.core.moderation.model import Report, Sanction
from bot.core.moderation.reports import open_reports
from bot.core.moderation.sanctions import possible_sanctions, sanction_log
from bot.core.players.model import Player
from bot.core.runtime.clock import HOUR
from bot.core.runtime.errors import RefusedError, if_readable
from bot.core.store import Records, Transaction

ALERT_SLOT = "reports"
PAGE_SIZE = 6


def register(routes: Router) -> None:
    routes.message.register(_admin, command("admin"), by_operator)
    add_page(routes, _screen, Tapped(AdminCallback), by_operator)
    routes.callback_query.register(_moderate, Tapped(ModerateCallback), by_operator)


def subscribe(parts: ChatServices) -> None:
    parts.service.reports.on_report.append(partial(_alert, parts))


async def _alert(parts: ChatServices, tx: Transaction, report: Report) -> None:
    """One message keeps the count. It sounds for the first open report, then once an hour."""
    count = await tx.online.reports.count_open()
    this_hour = await tx.online.reports.count_since(report.made_at // HOUR * HOUR)
    for user_id in parts.operators:
        chat = await tx.chats.get(user_id)
        if chat and chat.player_id and (found := await addressee(tx, chat.player_id)):
            shown, anew = screens.alert_page(found[2], count), 1 in (count, this_hour)
            message = OutgoingMessage(shown, slot=ALERT_SLOT, anew=anew, silent=not anew)
            await parts.send(tx, chat.id, message)


async def _admin(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    if command.args:
        await visit.say(screens.find_page(visit.texts, await find_players(visit.tx, command.args)))
    else:
        await visit.say(await _screen(visit, AdminCallback()))


async def _screen(visit: UpdateContext, tap: AdminCallback) -> Page:
    tx, texts = visit.tx, visit.texts
    match tap.act:
        case AdminScreen.MENU:
            return screens.admin_page(texts, await tx.online.reports.count_open())
        case AdminScreen.REPORTS:
            # An alert that has become this list must not be overwritten by the next one.
            await visit.release_slot(ALERT_SLOT)
            reports = await open_reports(tx, tap.number, PAGE_SIZE)
            return screens.reports_page(texts, reports, await _players(tx, reports.items))
        case AdminScreen.FIND:
            return screens.find_page(texts)
        case AdminScreen.SUSPECTS:
            return screens.suspects_page(texts, await suspects(tx))
        case AdminScreen.LOG:
            log = await sanction_log(tx, tap.number, PAGE_SIZE)
            return screens.log_page(texts, log, await _players(tx, log.items))


async def _moderate(_: CallbackQuery, tap: ModerateCallback, visit: UpdateContext) -> None:
    tx, service, operator = visit.tx, visit.service, visit.chat.id
    if tap.act in (ModerateAction.CLOSE, ModerateAction.REOPEN):
        await service.reports.set_closed(tx, tap.report, tap.act is ModerateAction.CLOSE, operator)
    report = await tx.online.reports.get(tap.report)
    # A guest's reports and sanctions move to the account that they link.
    player_id = report.player_id if report else tap.player
    if tap.act is ModerateAction.RECORD:
        await _send_record(visit, report)
        return
    if tap.act is ModerateAction.IMPOSE and tap.kind:
        await service.sanctions.impose(tx, player_id, tap.kind, operator)
    elif tap.act is ModerateAction.LIFT:
        player_id = (await service.sanctions.lift(tx, tap.sanction, operator)).player_id
    reported = await _report_facts(tx, report) if report else None
    await visit.show(screens.player_page(visit.texts, await _facts(tx, player_id), reported))


async def _send_record(visit: UpdateContext, report: Report | None) -> None:
    """Operators play too, so they get only a reported game, and only once it is over."""
    if report is None or report.table_id is None:
        raise RefusedError("no-such-game")
    table, _ = await finished_game(visit.tx, report.table_id)
    file = DeferredFile(RECORD, table.id, f"{table.id}.durak")
    caption = page([visit.texts("history-record", table=str(table.id))])
    await visit.send(OutgoingMessage(caption, asker=visit.chat.id, enclosure=file))


async def _facts(records: Records, player_id: int) -> screens.PlayerFacts:
    player, online = await require_person(records, player_id), records.online
    chat = await records.chats.of_player(player_id)
    return screens.PlayerFacts(
        player,
        chat.id if chat else None,
        await online.history.count(player_id),
        await online.reports.reporters_of(player_id),
        await online.sanctions.of_player(player_id),
        await possible_sanctions(records, player),
    )


async def _report_facts(records: Records, report: Report) -> screens.ReportFacts:
    table = await if_readable(records.tables.get(report.table_id)) if report.table_id else None
    return screens.ReportFacts(report, await records.players.get(report.reporter_id), table)


async def _players(records: Records, rows: Iterable[Report | Sanction]) -> dict[int, Player]:
    return {row.player_id: await records.players.get(row.player_id) for row in rows}
