"""/tournaments and its lists."""

from functools import partial

from aiogram import Router

from bot.chat.tournaments.callbacks import TournamentList, TournamentListCallback
from bot.chat.tournaments.screens.lists import ON_A_PAGE, coming_page, winners_page
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Tapped, add_command, add_menu_button, add_page, command
from bot.core.tournaments.listings import listings, past_winners


def register(routes: Router) -> None:
    add_command(routes, _coming, command(Menu.TOURNAMENTS))
    add_menu_button(routes, Menu.TOURNAMENTS, _coming)
    tab = partial(Tapped, TournamentListCallback, field="shelf")
    add_page(routes, lambda visit, tap: _coming(visit, tap.page), tab(TournamentList.COMING))
    add_page(routes, _winners, tab(TournamentList.WINNERS))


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
    zone = all_series[-1].repeat.zone if all_series else "UTC"
    return winners_page(visit.texts, past, tap.page, zone)
