"""The notice of a new table, and a person's page of groups and quiet hours."""

from collections.abc import Sequence

from bot.chat.groups.callbacks import QuietHoursCallback, QuietPart, SubscriptionCallback
from bot.chat.tables.callbacks import OpenTableAction, OpenTableCallback
from bot.chat.ui.buttons import back_row, home_row, menu_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.links import Links
from bot.chat.ui.page import (
    InlineButton,
    Page,
    Rows,
    Style,
    button,
    choice_button,
    in_pairs,
    in_rows,
    lines,
    page,
)
from bot.chat.ui.words import as_text, html_name, zone_name, zone_with_time
from bot.core.groups.model import Group, QuietHours
from bot.core.groups.subscriptions import MOST_A_DAY
from bot.core.players.model import Player
from bot.core.tables.model import Table
from bot.core.tournaments.recurrence import ZONES
from bot.i18n import Texts

GROUPS_LISTED = 20


def table_opened_page(texts: Texts, group: Group, table: Table, host: Player) -> Page:
    join = OpenTableCallback(table=table.id, act=OpenTableAction.JOIN, token=table.token)
    stop = button(texts("button-notify-stop"), SubscriptionCallback(group=group.id, on_notice=True))
    text = texts("notify-table", group=as_text(group.title), name=html_name(texts, host))
    rows = [
        [button(texts("button-join"), join, Style.PRIMARY)],
        [stop, menu_button(texts, Menu.NOTIFY, keep=True)],
    ]
    return page([text], rows)


def subscribed_page(texts: Texts, links: Links, *, reachable: bool) -> Page:
    """In the group."""
    label = texts("button-quiet-hours" if reachable else "button-open-chat")
    blocks = [texts("notify-on"), "" if reachable else texts("notify-press-start")]
    return page(blocks, [[InlineButton(label, url=links.to_menu(Menu.NOTIFY))]])


def subscriptions_page(texts: Texts, groups: Sequence[Group], hours: QuietHours | None) -> Page:
    rows: Rows = [
        [
            button(
                texts("button-notify-stop-in", group=one.title), SubscriptionCallback(group=one.id)
            )
        ]
        for one in groups[:GROUPS_LISTED]
    ]
    about = texts("notify-groups", count=MOST_A_DAY) if groups else texts("notify-none")
    blocks = [lines(texts("notify-title"), about)]
    if hours is None:
        rows.append([_part_button(texts("button-quiet-hours"), QuietPart.ZONE)])
    else:
        first, until, zone = f"{hours.first}:00", f"{hours.until}:00", zone_name(texts, hours.zone)
        blocks.append(texts("quiet-hours", first=first, until=until, zone=zone))
        rows += [
            [
                _part_button(texts("button-quiet-first", time=first), QuietPart.FIRST),
                _part_button(texts("button-quiet-until", time=until), QuietPart.UNTIL),
            ],
            [
                _part_button(f"🌍 {zone}", QuietPart.ZONE),
                _part_button(texts("button-quiet-off"), QuietPart.OFF),
            ],
        ]
    return page(blocks, [*rows, home_row(texts)])


def zones_page(texts: Texts, hours: QuietHours | None, now: float) -> Page:
    def key(zone: str) -> InlineButton:
        label = zone_with_time(texts, zone, now)
        tap = QuietHoursCallback(part=QuietPart.ZONE, value=zone)
        return choice_button(label, tap, hours is not None and zone == hours.zone)

    return _choice_page(texts, QuietPart.ZONE, in_pairs([key(zone) for zone in ZONES]))


def hours_page(texts: Texts, part: QuietPart, chosen: int) -> Page:
    keys = [
        choice_button(str(hour), QuietHoursCallback(part=part, value=str(hour)), hour == chosen)
        for hour in range(24)
    ]
    return _choice_page(texts, part, in_rows(keys, 6))


def _choice_page(texts: Texts, part: QuietPart, rows: Rows) -> Page:
    back = back_row(texts, MenuCallback(menu=Menu.NOTIFY))
    return page([texts(f"quiet-choose-{part}")], [*rows, back])


def _part_button(label: str, part: QuietPart) -> InlineButton:
    return button(label, QuietHoursCallback(part=part))
