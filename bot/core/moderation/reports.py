"""Telling the operators about someone met at a table. That person hears nothing of it."""

import structlog

from bot.core.moderation.model import Report, ReportReason
from bot.core.players.model import Player
from bot.core.runtime.clock import DAY, Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.paging import ListPage, Window
from bot.core.store import Records, Transaction, Watchers
from bot.core.tables.listings import players_at
from bot.core.tables.model import Status, Table

log = structlog.get_logger()

REPORTS_A_DAY = 5


async def reportable_at(records: Records, table: Table, reporter_id: int) -> list[Player]:
    """The other people at the table. Nobody, for someone who has no seat there."""
    if table.number_of(reporter_id) is None:
        return []
    players = (await players_at(records, table)).values()
    return [one for one in players if one.id != reporter_id and not (one.computer or one.erased)]


def reasons_at(table: Table) -> tuple[ReportReason, ...]:
    """Without a game there is only the name to object to."""
    dealt = table.status in (Status.PLAYING, Status.FINISHED)
    return tuple(ReportReason) if dealt else (ReportReason.NAME,)


async def meeting(
    records: Records, reporter_id: int, player_id: int, table_id: int | None
) -> tuple[Table, Player]:
    """This table, or else the last game of the two. A made-up id reaches nobody."""
    table_id = table_id or await records.online.reports.last_shared_table(reporter_id, player_id)
    if table_id and (table := await records.tables.get(table_id)):
        for player in await reportable_at(records, table, reporter_id):
            if player.id == player_id:
                return table, player
    raise RefusedError("unknown-player")


async def open_reports(records: Records, page: int, size: int) -> ListPage[Report]:
    window = Window.of(page, size, await records.online.reports.count_open())
    return window.page(await records.online.reports.open(window))


class Reports:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.on_report = Watchers[Report]()

    async def send(
        self,
        tx: Transaction,
        reporter_id: int,
        player_id: int,
        reason: ReportReason,
        table_id: int | None = None,
    ) -> None:
        """The same report again is taken without being stored twice."""
        table, player = await meeting(tx, reporter_id, player_id, table_id)
        if reason not in reasons_at(table):
            raise RefusedError("no-such-option")
        now, made = self._clock.now(), await tx.online.reports.made_by(reporter_id)
        report = Report(0, reporter_id, player_id, table.id, reason, player.shown_name, now)
        # A name that has come back after its report was closed is a new matter.
        standing = [one for one in made if one.closed_at is None or reason is not ReportReason.NAME]
        if _subject(report) in map(_subject, standing):
            return
        if sum(one.made_at > now - DAY for one in made) >= REPORTS_A_DAY:
            raise RefusedError("report-limit", limit=REPORTS_A_DAY)
        await self.on_report.tell(tx, await tx.online.reports.add(report))

    async def set_closed(self, tx: Transaction, report_id: int, closed: bool, by: int) -> None:
        await tx.online.reports.set_closed(report_id, self._clock.now() if closed else None)
        event = "report closed" if closed else "report reopened"
        tx.after_commit(lambda: log.info(event, report=report_id, operator=by))

    async def export(self, records: Records, player_id: int) -> dict[str, object]:
        """Not the reports about the player, whose tables would give away who made them."""
        fields = ("player_id", "table_id", "reason", "made_at")
        made = await records.online.reports.made_by(player_id)
        return {"reports": [{name: getattr(one, name) for name in fields} for one in made]}


def _subject(report: Report) -> tuple[object, ...]:
    what = report.name if report.reason is ReportReason.NAME else report.table_id
    return report.player_id, report.reason, what
