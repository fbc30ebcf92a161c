"""Titles, times, names and buttons that several tournament messages share."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat.tournaments.callbacks import (
    TournamentAction,
    TournamentCallback,
    TournamentList,
    TournamentListCallback,
)
from bot.chat.ui.page import InlineButton, Style, button
from bot.chat.ui.words import MEDALS, as_text, countdown, zone_name
from bot.core.groups.model import Group
from bot.core.tournaments.model import Tournament
from bot.core.tournaments.plan import Format, Plan
from bot.core.tournaments.recurrence import Recurrence, Series
from bot.i18n import Texts

#: Any number of players can share a place.
MOST_NAMES_A_PLACE = 3


def name_of(texts: Texts, tournament: Tournament) -> str:
    """Plain text."""
    kind = texts(f"tournament-format-{tournament.plan.format}")
    return texts("tournament-name", number=str(tournament.id), format=kind)


def title(texts: Texts, tournament: Tournament, group: Group | None = None) -> str:
    head = f"🏆 <b>{name_of(texts, tournament)}</b>"
    return f"{head} · {as_text(group.title)}" if group and group.title else head


def about_plan(texts: Texts, plan: Plan) -> str:
    if plan.format is not Format.KNOCKOUT:
        count = plan.minutes if plan.format is Format.ARENA else plan.rounds
        return texts(f"tournament-about-{plan.format}", count=count)
    if plan.seats > 2:
        return texts("tournament-about-tables", seats=plan.seats)
    return texts("tournament-about-knockout", games=plan.games)


def round_name(texts: Texts, plan: Plan, number: int, rounds: int) -> str:
    if plan.format is Format.KNOCKOUT and number == rounds:
        return texts("tournament-final")
    if plan.format is Format.KNOCKOUT and number == rounds - 1 and plan.seats == 2:
        return texts("tournament-semi-finals")
    return texts("tournament-round", round=number, rounds=rounds)


def usual_zone(texts: Texts) -> str:
    return texts("tournament-usual-zone")


def when(texts: Texts, time: float, series: Series | None) -> str:
    """The fallback is a date, which cannot go stale."""
    zone = series.repeat.zone if series else usual_zone(texts)
    day, clock = date(texts, time, zone), f"{datetime.fromtimestamp(time, ZoneInfo(zone)):%H:%M}"
    words = texts("tournament-moment", date=day, time=clock, zone=zone_name(texts, zone))
    return countdown(time, words)


def date(texts: Texts, time: float, zone: str) -> str:
    moment = datetime.fromtimestamp(time, ZoneInfo(zone))
    return texts("tournament-date", day=moment.day, month=moment.month)


def repeat_words(texts: Texts, repeat: Recurrence) -> str:
    """Empty for an operator's schedule that is more than one time of a day."""
    if not repeat.is_plain:
        return ""
    zone = zone_name(texts, repeat.zone)
    return texts("tournament-repeat", day=repeat.chosen("day"), time=time_of_day(repeat), zone=zone)


def time_of_day(repeat: Recurrence) -> str:
    return f"{repeat.chosen('hour'):0>2}:{repeat.chosen('minute'):0>2}"


def some_of(texts: Texts, names: Sequence[str], most: int) -> str:
    """HTML for the first of these plain names, and how many more there are."""
    listed = ", ".join(map(as_text, names[:most]))
    return f"{listed} {more(texts, len(names) - most)}".rstrip()


def more(texts: Texts, count: int) -> str:
    return texts("tournament-more", count=count) if count > 0 else ""


def podium_lines(texts: Texts, podium: Sequence[tuple[int, str]]) -> list[str]:
    """From places with plain names."""
    steps = {medal: [name for at, name in podium if at == place] for place, medal in MEDALS.items()}
    listed = [
        f"{medal} {some_of(texts, on, MOST_NAMES_A_PLACE)}" for medal, on in steps.items() if on
    ]
    return listed or [texts("tournament-no-winner")]


def action_button(
    texts: Texts,
    tournament: Tournament,
    deed: TournamentAction,
    style: Style | None = None,
    label: str = "",
) -> InlineButton:
    tap = TournamentCallback(token=tournament.token, act=deed)
    return button(texts(f"tournament-button-{label or deed}"), tap, style)


def list_button(texts: Texts, shelf: TournamentList) -> InlineButton:
    return button(texts(f"tournament-button-{shelf}"), TournamentListCallback(shelf=shelf))
