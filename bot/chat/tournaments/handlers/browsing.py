"""/tournaments: its lists, and the panels where admins set up regular tournaments."""

from functools import partial

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.tournaments.callbacks import (
    CloseSeriesListCallback,
    NewInZoneCallback,
    NewTournamentCallback,
    RemoveSeriesCallback,
    SeriesCallback,
    SeriesTab,
    TournamentList,
    TournamentListCallback,
)
from bot.chat.tournaments.screens.lists import ON_A_PAGE, coming_page, winners_page
from bot.chat.tournaments.screens.series import series_list_page, series_page, zone_offer_page
from bot.chat.tournaments.screens.words import usual_zone
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import DOUBLE_TAP_SECONDS, UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import (
    Tapped,
    add_command,
    add_menu_button,
    add_page,
    command,
    has_arguments,
)
from bot.chat.ui.words import zone_name
from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.model import Stage
from bot.core.tournaments.recurrence import ZONES, Series, zone_named, zone_of_city
from bot.core.tournaments.view import listings, past_winners
from bot.i18n import LANGUAGES, texts


def register(routes: Router) -> None:
    routes.message.register(_typed_zone, command("tournaments"), has_arguments)
    add_command(routes, _coming, command(Menu.TOURNAMENTS))
    add_menu_button(routes, Menu.TOURNAMENTS, _coming)
    shelf = partial(Tapped, TournamentListCallback, field="shelf")
    add_page(routes, lambda visit, tap: _coming(visit, tap.page), shelf(TournamentList.COMING))
    add_page(routes, _winners, shelf(TournamentList.WINNERS))
    routes.callback_query.register(_list, shelf(TournamentList.REGULARS))
    routes.callback_query.register(_add, Tapped(NewTournamentCallback, True, field="regular"))
    routes.callback_query.register(_add, Tapped(NewInZoneCallback))
    routes.callback_query.register(_choose, Tapped(SeriesCallback))
    routes.callback_query.register(_remove, Tapped(RemoveSeriesCallback))
    routes.callback_query.register(_close, Tapped(CloseSeriesListCallback))


async def _typed_zone(_: Message, command: CommandObject, visit: UpdateContext) -> None:
    if visit.private:
        raise RefusedError("zone-in-private")
    all_series = await visit.tx.tournaments.series.of_group(_own_group(visit))
    if (zone := _zone_meant(command.args or "")) is None:
        raise RefusedError("no-such-zone")
    await visit.say(zone_offer_page(visit.texts, all_series, zone))


def _zone_meant(words: str) -> str | None:
    """By a button's label in any language, by its IANA name, or by the city in that."""
    labels = {zone_name(texts(one), zone).lower(): zone for one in LANGUAGES for zone in ZONES}
    return labels.get(words.strip().lower()) or zone_named(words) or zone_of_city(words)


async def _list(_: CallbackQuery, visit: UpdateContext) -> None:
    all_series = await visit.tx.tournaments.series.of_group(_own_group(visit))
    await visit.show(series_list_page(visit.texts, all_series))


async def _close(_: CallbackQuery, visit: UpdateContext) -> None:
    _own_group(visit)
    await show_coming(visit)


async def _add(
    _: CallbackQuery, tap: NewTournamentCallback | NewInZoneCallback, visit: UpdateContext
) -> None:
    group_id, series_service = _own_group(visit), visit.parts.tournaments.regulars
    series = await _just_added(visit, group_id)
    zone = usual_zone(visit.texts)
    series = series or await series_service.add(
        visit.tx, group_id, visit.topic, admin=True, zone=zone
    )
    if isinstance(tap, NewInZoneCallback):
        series = await series_service.choose(visit.tx, series.id, "zone", tap.zone, admin=True)
    await _show(visit, series, SeriesTab.SUMMARY)


async def _just_added(visit: UpdateContext, group_id: int) -> Series | None:
    since = visit.service.clock.now() - DOUBLE_TAP_SECONDS
    for state in await visit.tx.tournaments.live_in_group(group_id):
        if (edition := state.tournament).series_id and edition.opened_at > since:
            return await visit.tx.tournaments.series.get(edition.series_id)
    return None


async def _choose(_: CallbackQuery, tap: SeriesCallback, visit: UpdateContext) -> None:
    series, series_service = await _own_series(visit, tap.series), visit.parts.tournaments.regulars
    if tap.option:
        series = await series_service.choose(visit.tx, series.id, tap.option, tap.value, admin=True)
    await _show(visit, series, tap.tab)


async def _remove(query: CallbackQuery, tap: RemoveSeriesCallback, visit: UpdateContext) -> None:
    series = await _own_series(visit, tap.series)
    await visit.parts.tournaments.regulars.remove(visit.tx, series.id, admin=True)
    await _list(query, visit)


async def _show(visit: UpdateContext, series: Series, tab: SeriesTab) -> None:
    live = [one.tournament for one in await visit.tx.tournaments.live_in_group(series.group_id)]
    edition = next(one for one in live if one.series_id == series.id and one.stage is Stage.OPEN)
    now = visit.service.clock.now()
    await visit.show(series_page(visit.texts, series, tab, edition.starts_at, now))


async def _own_series(visit: UpdateContext, series_id: int) -> Series:
    group_id, series = _own_group(visit), await visit.tx.tournaments.series.get(series_id)
    if series is None or series.group_id != group_id:
        raise RefusedError("no-such-regular")
    return series


def _own_group(visit: UpdateContext) -> int:
    return visit.require_admin("regular-admins-only").id


async def show_coming(visit: UpdateContext, number: int = 0, *, keep: bool = False) -> None:
    """With `keep`, the message whose button was tapped stays as it is."""
    await (visit.say if keep else visit.show)(await _coming(visit, number))


async def _coming(visit: UpdateContext, number: int = 0) -> Page:
    viewer = visit.player.id if visit.private else None
    listed = await listings(visit.tx, viewer, visit.chat.group_id)
    named = {one.tournament.group_id for one in listed if visit.private}
    groups = {group_id: await visit.tx.groups.get(group_id) for group_id in named if group_id}
    return coming_page(visit.texts, listed, number, groups, private=visit.private)


async def _winners(visit: UpdateContext, tap: TournamentListCallback) -> Page:
    group_id = visit.chat.group_id
    past = await past_winners(visit.tx, group_id, ON_A_PAGE + 1, tap.page * ON_A_PAGE)
    all_series = await visit.tx.tournaments.series.of_group(group_id)
    zone = all_series[-1].repeat.zone if all_series else usual_zone(visit.texts)
    return winners_page(visit.texts, past, tap.page, zone)
