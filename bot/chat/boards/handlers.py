"""Opening a period's board, and posting a group's weekly summary."""

from functools import partial

from aiogram import Router

from bot.chat.boards.callbacks import BoardCallback
from bot.chat.boards.screens import board_page, summary_page
from bot.chat.groups.posts import add_post
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Tapped, add_page
from bot.chat.ui.services import ChatServices
from bot.core.boards.model import EVERYONE, BoardKey, Period
from bot.core.boards.standings import last_week, own_standing, period_board
from bot.core.groups.model import Group
from bot.core.groups.posts import PostKind
from bot.core.store import Transaction
from bot.i18n import Texts


def register(routes: Router) -> None:
    add_page(routes, _board, Tapped(BoardCallback, *Period, field="period"))


def subscribe(parts: ChatServices) -> None:
    add_post(parts, PostKind.SUMMARY, partial(_summary, parts))


async def _board(visit: UpdateContext, tap: BoardCallback) -> Page:
    group_id = visit.group.id if visit.group else EVERYONE
    key = BoardKey.at(visit.service.clock.now(), tap.period or Period.WEEK, group_id)
    own = await own_standing(visit.tx, key, visit.player.id) if visit.private else None
    board = await period_board(visit.tx, key, tap.page)
    return board_page(visit.texts, key, board, own, visit.links)


async def _summary(
    parts: ChatServices, tx: Transaction, group: Group, texts: Texts, due_at: float
) -> Page | None:
    await parts.service.boards.catch_up(tx)
    week = await last_week(tx, group.id, due_at)
    return summary_page(texts, week, parts.links) if week else None
