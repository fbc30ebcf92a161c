"""The screens of /admin."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from bot.chat.announcements.callbacks import AnnouncementCallback, AnnouncementLogCallback
from bot.chat.moderation.callbacks import (
    AdminCallback,
    AdminScreen,
    ModerateAction,
    ModerateCallback,
)
from bot.chat.ui.buttons import back_row, home_row, pager
from bot.chat.ui.page import InlineButton, Page, Rows, Style, button, in_pairs, lines, page
from bot.chat.ui.words import as_text, date_words, operator_line, player_name
from bot.core.moderation.lookup import Suspect
from bot.core.moderation.model import Report, Sanction, SanctionKind
from bot.core.players.model import Player
from bot.core.runtime.paging import ListPage
from bot.core.tables.model import Status, Table
from bot.i18n import Texts

SANCTIONS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class PlayerFacts:
    player: Player
    #: None for a guest.
    telegram_id: int | None
    games: int
    reporters: int
    sanctions: Sequence[Sanction]
    possible: Sequence[SanctionKind]


@dataclass(frozen=True, slots=True)
class ReportFacts:
    report: Report
    reporter: Player
    table: Table | None


def admin_page(texts: Texts, open_reports: int) -> Page:
    rows = in_pairs([_screen_button(texts, s) for s in AdminScreen if s is not AdminScreen.MENU])
    blocks = [texts("admin-title"), texts("admin-open-reports", count=open_reports)]
    announce = button(texts("button-announcement"), AnnouncementCallback())
    return page(blocks, [*rows, [announce], home_row(texts)])


def alert_page(texts: Texts, open_reports: int) -> Page:
    text = texts("admin-open-reports", count=open_reports)
    return page([text], [[_screen_button(texts, AdminScreen.REPORTS)]])


def reports_page(texts: Texts, reports: ListPage[Report], players: Mapping[int, Player]) -> Page:
    rows = [
        [
            button(
                f"{_label(texts, players[one.player_id])} · {texts(f'admin-reason-{one.reason}')}",
                ModerateCallback(player=one.player_id, report=one.id),
            )
        ]
        for one in reports.items
    ]
    arrows = _pager(AdminScreen.REPORTS, reports.number, reports.pages)
    blocks = [texts("admin-reports"), "" if rows else texts("admin-none")]
    return page(blocks, [*rows, arrows, back_row(texts, AdminCallback())])


def find_page(texts: Texts, found: Sequence[Player] | None = None) -> Page:
    """None before there has been a search."""
    missed = texts("admin-not-found") if found == [] else ""
    blocks = [texts("admin-found")] if found else [missed, texts("admin-find")]
    return page(blocks, [*_player_rows(texts, found or ()), back_row(texts, AdminCallback())])


def suspects_page(texts: Texts, suspects: Sequence[Suspect]) -> Page:
    entries = [
        texts(
            "admin-suspect",
            player=_html(texts, one.player),
            names=", ".join(_html(texts, other) for other in one.beaten),
            wins=one.wins,
            won=one.won,
            lost=one.lost,
        )
        for one in suspects
    ]
    rows = [*_player_rows(texts, [one.player for one in suspects])]
    blocks = [texts("admin-suspects"), *(entries or [texts("admin-none")])]
    return page(blocks, [*rows, back_row(texts, AdminCallback())])


def log_page(texts: Texts, log: ListPage[Sanction], players: Mapping[int, Player]) -> Page:
    entries = [lines(_html(texts, players[s.player_id]), _entry(texts, s)) for s in log.items]
    rows = [*_player_rows(texts, [*players.values()])]
    rows += [
        _pager(AdminScreen.LOG, log.number, log.pages),
        [button(texts("button-announcement-log"), AnnouncementLogCallback())],
        back_row(texts, AdminCallback()),
    ]
    return page([texts("admin-log"), *(entries or [texts("admin-none")])], rows)


def player_page(texts: Texts, facts: PlayerFacts, reported: ReportFacts | None = None) -> Page:
    player = facts.player
    tap = partial(ModerateCallback, player=player.id, report=reported.report.id if reported else 0)
    account = texts("admin-erased" if player.erased else "admin-guest")
    if facts.telegram_id:
        account = texts("admin-telegram-id", id=str(facts.telegram_id))
    figures = texts("admin-figures", games=facts.games, reporters=facts.reporters)
    blocks = [lines(f"<b>{_html(texts, player)}</b>", account, figures)]
    blocks += [_entry(texts, sanction) for sanction in facts.sanctions[-SANCTIONS_SHOWN:]]
    keys = [
        button(texts(f"button-impose-{kind}"), tap(act=ModerateAction.IMPOSE, kind=kind))
        for kind in facts.possible
    ]
    keys += [
        button(_lift_label(texts, one), tap(act=ModerateAction.LIFT, sanction=one.id))
        for one in facts.sanctions
        if not one.lifted
    ]
    if reported is None:
        return page(blocks, [*([key] for key in keys), back_row(texts, AdminCallback())])
    if reported.table and reported.table.status is Status.FINISHED:
        keys.insert(0, button(texts("button-admin-record"), tap(act=ModerateAction.RECORD)))
    act = ModerateAction.REOPEN if reported.report.closed_at else ModerateAction.CLOSE
    keys.append(button(texts(f"button-admin-{act}"), tap(act=act), Style.PRIMARY))
    back = back_row(texts, AdminCallback(act=AdminScreen.REPORTS))
    return page([_report_text(texts, reported), *blocks], [*([key] for key in keys), back])


def _report_text(texts: Texts, facts: ReportFacts) -> str:
    report, table = facts.report, facts.table
    game = {Status.FINISHED: "finished", Status.PLAYING: "running"}
    state = game.get(table.status, "none") if table else "none"
    head = texts(
        "admin-report",
        number=str(report.id),
        date=date_words(texts, report.made_at),
        reason=texts(f"web-report-reason-{report.reason}"),
        name=as_text(report.name or texts("nameless")),
        reporter=_html(texts, facts.reporter),
    )
    closed = texts("admin-report-closed") if report.closed_at else ""
    return lines(head, texts(f"admin-game-{state}", table=str(report.table_id)), closed)


def _entry(texts: Texts, sanction: Sanction) -> str:
    kind = texts(f"admin-kind-{sanction.kind}")
    return lines(
        f"{kind}: {as_text(sanction.name)}" if sanction.name else kind,
        operator_line(texts, "admin-made", sanction.made_at, sanction.made_by),
        operator_line(texts, "admin-lifted", sanction.lifted_at, sanction.lifted_by),
    )


def _lift_label(texts: Texts, sanction: Sanction) -> str:
    if sanction.name:
        return texts("button-lift-named", name=sanction.name)
    return texts(f"button-lift-{sanction.kind}")


def _label(texts: Texts, player: Player) -> str:
    return f"{player_name(texts, player)} #{player.id}"


def _html(texts: Texts, player: Player) -> str:
    return as_text(_label(texts, player))


def _player_rows(texts: Texts, players: Sequence[Player]) -> Rows:
    return in_pairs([button(_label(texts, p), ModerateCallback(player=p.id)) for p in players])


def _screen_button(texts: Texts, screen: AdminScreen) -> InlineButton:
    return button(texts(f"button-admin-{screen}"), AdminCallback(act=screen))


def _pager(screen: AdminScreen, number: int, pages: int) -> list[InlineButton]:
    return pager(number, pages, lambda to: AdminCallback(act=screen, number=to))
