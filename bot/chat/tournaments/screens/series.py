"""The admins' panels for a group's regular tournaments."""

from collections.abc import Sequence
from functools import partial

from bot.chat.tables.screens.options import rules_line
from bot.chat.tournaments.callbacks import (
    CloseSeriesListCallback,
    NewInZoneCallback,
    NewTournamentCallback,
    RemoveSeriesCallback,
    SeriesCallback,
    SeriesTab,
)
from bot.chat.tournaments.screens.options import plan_rows, plan_words
from bot.chat.tournaments.screens.words import repeat_words, time_of_day, usual_zone, when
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
from bot.chat.ui.words import zone_name, zone_with_time
from bot.core.tournaments.recurrence import Series
from bot.i18n import Texts


def series_list_page(texts: Texts, all_series: Sequence[Series]) -> Page:
    rows = [
        [button(_short(texts, one), SeriesCallback(series=one.id, tab=SeriesTab.SUMMARY))]
        for one in all_series
    ]
    add = button(texts("tournament-button-add"), NewTournamentCallback(regular=True), Style.PRIMARY)
    return page([texts("tournament-regulars")], [*rows, [_close_button(texts), add]])


def zone_offer_page(texts: Texts, all_series: Sequence[Series], zone: str) -> Page:
    """For a typed zone, which need not be one that has a button."""
    if not all_series:
        add = button(texts("tournament-button-add"), NewInZoneCallback(zone=zone), Style.PRIMARY)
        question = texts("tournament-zone-first", zone=zone_name(texts, zone))
        return page([question], [[_close_button(texts), add]])
    tap = partial(SeriesCallback, tab=SeriesTab.SUMMARY, option="zone", value=zone)
    rows = [[button(_short(texts, one), tap(series=one.id))] for one in all_series]
    question = texts("tournament-zone-offer", zone=zone_name(texts, zone))
    return page([question], [*rows, [_close_button(texts)]])


def series_page(texts: Texts, series: Series, tab: SeriesTab, starts_at: float, now: float) -> Page:
    """`starts_at` is the next edition's."""
    plan = series.plan
    head = lines(
        texts("tournament-regular", format=texts(f"tournament-format-{plan.format}")),
        f"<i>{rules_line(texts, plan.setup)}</i>",
    )
    times = lines(
        f"🔁 {repeat_words(texts, series.repeat)}",
        texts("tournament-next-edition", when=when(texts, starts_at, series)),
    )
    help_text = plan_words(texts, plan) if tab is SeriesTab.GAME else texts(f"tournament-tab-{tab}")
    back = button(texts("button-back"), SeriesCallback(series=series.id, tab=SeriesTab.SUMMARY))
    if tab is SeriesTab.SUMMARY:
        rows = _summary_rows(texts, series)
    elif tab is SeriesTab.REMOVAL:
        remove = RemoveSeriesCallback(series=series.id)
        rows = [[back, button(texts("tournament-button-remove-yes"), remove, Style.DANGER)]]
    else:
        rows = [*_choice_rows(texts, series, tab, now), [back]]
    return page([head, times, help_text], rows)


def _close_button(texts: Texts) -> InlineButton:
    return button(texts("tournament-button-coming"), CloseSeriesListCallback())


def _summary_rows(texts: Texts, series: Series) -> Rows:
    def key(tab: SeriesTab) -> InlineButton:
        return button(texts(f"tournament-button-{tab}"), SeriesCallback(series=series.id, tab=tab))

    done = button(texts("button-done"), CloseSeriesListCallback(), Style.SUCCESS)
    return [
        [key(SeriesTab.DAY), key(SeriesTab.TIME)],
        [key(SeriesTab.ZONE), key(SeriesTab.GAME)],
        [key(SeriesTab.REMOVAL), done],
    ]


def _choice_rows(texts: Texts, series: Series, tab: SeriesTab, now: float) -> Rows:
    def tap(option: str, value: str) -> SeriesCallback:
        # A day or a zone is one choice, so it leads straight back.
        then = SeriesTab.SUMMARY if tab in (SeriesTab.DAY, SeriesTab.ZONE) else tab
        return SeriesCallback(series=series.id, tab=then, option=option, value=value)

    def keys(option: str) -> list[InlineButton]:
        values = series.choices()[option]
        if option == "zone" and (usual := usual_zone(texts)) != "UTC":
            values = (usual, *values)
        labels = {v: _label(texts, series, option, v, now) for v in values}
        chosen = series.chosen(option)
        return [choice_button(label, tap(option, v), v == chosen) for v, label in labels.items()]

    match tab:
        case SeriesTab.DAY:
            daily, *weekdays = keys("day")
            return [[daily], *in_rows(weekdays, 4)]
        case SeriesTab.TIME:
            return [*in_rows(keys("hour"), 6), keys("minute")]
        case SeriesTab.ZONE:
            return in_pairs(keys("zone"))
    return plan_rows(texts, series.plan, tap)


def _label(texts: Texts, series: Series, option: str, value: str, now: float) -> str:
    match option:
        case "day":
            return texts("tournament-day", day=value)
        case "hour":
            return value
        case "minute":
            return f":{value:0>2}"
        case "zone" if value == series.repeat.zone:
            # The tick takes the room of the time.
            return zone_name(texts, value)
    # The time there says more to most people than a distance from UTC.
    return zone_with_time(texts, value, now)


def _short(texts: Texts, series: Series) -> str:
    day = texts("tournament-day", day=series.chosen("day"))
    kind = texts(f"tournament-format-{series.plan.format}")
    return f"{day} {time_of_day(series.repeat)} · {kind}"
