"""The profile, /stats and /top."""

from contextlib import suppress

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.handlers.filters import Tapped
from bot.chat.handlers.visit import Parts, Visit
from bot.chat.online.routing import add_menu
from bot.chat.page import Page
from bot.chat.screens.standing import group_top_page, profile_page, stats_page, top_page
from bot.chat.taps import Menu, TopTap
from bot.core.notices import Rated
from bot.core.ratings.stats import group_board, leaderboard, stats_of
from bot.core.runtime.errors import UnreadableError
from bot.core.store import Transaction
from bot.core.tournaments.listings import trophies_of


def register(routes: Router) -> None:
    add_menu(routes, Menu.PROFILE, _profile)
    add_menu(routes, Menu.STATS, _stats, in_groups=True)
    add_menu(routes, Menu.TOP, lambda visit: _top(visit, TopTap()), in_groups=True)
    routes.callback_query.register(_top_tap, Tapped(TopTap))


async def tell_rated(parts: Parts, tx: Transaction, news: Rated) -> None:
    """The result may have gone out before the game was counted."""
    with suppress(UnreadableError):
        if table := await tx.tables.get(news.table_id):
            await parts.delivery.screens.redraw(tx, table)


async def _profile(visit: Visit) -> Page:
    tx, player = visit.tx, visit.player
    stats, trophies = await stats_of(tx, player.id), await trophies_of(tx, player.id)
    return profile_page(visit.texts, player, stats, trophies)


async def _stats(visit: Visit) -> Page:
    stats = await stats_of(visit.tx, visit.player.id)
    return stats_page(visit.texts, visit.player, stats, private=visit.private)


async def _top(visit: Visit, tap: TopTap) -> Page:
    if visit.group is not None:
        return group_top_page(visit.texts, await group_board(visit.tx, visit.group.id, tap.page))
    variant = tap.variant or visit.player.preferences.variant
    board = await leaderboard(visit.tx, variant, tap.page)
    own = (await stats_of(visit.tx, visit.player.id)).variants[variant]
    return top_page(visit.texts, variant, board, visit.player, own)


async def _top_tap(_: CallbackQuery, tap: TopTap, visit: Visit) -> None:
    await visit.show(await _top(visit, tap))
