"""/tournaments and its lists."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.tournaments.callbacks import TournamentList, TournamentListCallback
from bot.chat.tournaments.screens.lists import ON_A_PAGE, coming_page, winners_page
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.filters import Tapped, command
from bot.core.tournaments.listings import listings, past_winners


def router() -> Router:
    routes = Router(name=__name__)
    routes.message.register(_command, command("tournaments"))
    routes.callback_query.register(_menu, Tapped(MenuCallback, Menu.TOURNAMENTS, field="menu"))
    routes.callback_query.register(
        _coming, Tapped(TournamentListCallback, TournamentList.COMING, field="shelf")
    )
    routes.callback_query.register(
        _winners, Tapped(TournamentListCallback, TournamentList.WINNERS, field="shelf")
    )
    return routes


async def show_coming(visit: UpdateContext, number: int = 0, *, keep: bool = False) -> None:
    """With `keep`, the message whose button was tapped stays as it is."""
    viewer = visit.player.id if visit.private else None
    listed = await listings(visit.tx, viewer, visit.chat.group_id)
    named = {one.tournament.group_id for one in listed if visit.private}
    groups = {group_id: await visit.tx.groups.get(group_id) for group_id in named if group_id}
    page = coming_page(visit.texts, listed, number, groups, private=visit.private)
    await (visit.say if keep else visit.show)(page)


async def _command(_: Message, visit: UpdateContext) -> None:
    await show_coming(visit)


async def _menu(_: CallbackQuery, tap: MenuCallback, visit: UpdateContext) -> None:
    await show_coming(visit, keep=tap.keep or not visit.private)


async def _coming(_: CallbackQuery, tap: TournamentListCallback, visit: UpdateContext) -> None:
    await show_coming(visit, tap.page)


async def _winners(_: CallbackQuery, tap: TournamentListCallback, visit: UpdateContext) -> None:
    group_id = visit.chat.group_id
    past = await past_winners(visit.tx, group_id, ON_A_PAGE + 1, tap.page * ON_A_PAGE)
    all_series = await visit.tx.tournaments.series.of_group(group_id)
    zone = all_series[-1].repeat.zone if all_series else "UTC"
    await visit.show(winners_page(visit.texts, past, tap.page, zone))
