"""Reporting someone met at a table, and reading what an operator has done."""

from bot.core.moderation.model import ReportReason
from bot.core.moderation.reports import reasons_at, reportable_at
from bot.core.moderation.sanctions import mark_told, untold
from bot.web.api.registry import Endpoints, OfTable
from bot.web.api.social import PersonInfo
from bot.web.schema import Count, Response, Strict, Token
from bot.web.server.context import RequestContext

calls = Endpoints()


class SendReport(Strict):
    person: Count
    reason: ReportReason
    table: Token | None = None
    """None attaches the last game with this person."""


class ReportChoices(Response):
    people: list[PersonInfo]
    reasons: list[ReportReason]


class ReadSanction(Strict):
    sanction: Count
    lifted: bool


@calls.add("reports/show")
async def report_choices(visit: RequestContext, body: OfTable) -> ReportChoices:
    """Whom the player can report at this table, and for what."""
    table = await visit.table(body.table)
    people = await reportable_at(visit.records, table, visit.player.id)
    return ReportChoices(
        people=[PersonInfo(person=one.id, name=visit.name_of(one)) for one in people],
        reasons=reasons_at(table),
    )


@calls.add("reports/send")
async def send_report(visit: RequestContext, body: SendReport) -> None:
    table_id = (await visit.table(body.table)).id if body.table else None
    async with visit.transaction() as tx:
        await visit.service.reports.send(tx, visit.player.id, body.person, body.reason, table_id)


@calls.add("sanctions/read")
async def read_sanction(visit: RequestContext, body: ReadSanction) -> None:
    """Takes it out of `sanctions` in the player's state, unless it has been lifted meanwhile."""
    async with visit.transaction() as tx:
        for sanction in await untold(tx, visit.player.id):
            if (sanction.id, sanction.lifted) == (body.sanction, body.lifted):
                await mark_told(tx, sanction)
    visit.changed()
