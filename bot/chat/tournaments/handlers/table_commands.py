"""/leave, /cancel, /resign and /hand, where they mean a tournament or its game.

A tournament's tables belong to no group, so the tables' handlers would not find them. They come
after these, and get every command that has a table to act on.
"""

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from bot.chat.play.commands import ask_to_resign, bring_hands
from bot.chat.tables.handlers.lookup import table_replied_to, tables_meant
from bot.chat.tables.handlers.seats import call_to_private
from bot.chat.tournaments.callbacks import TournamentAction
from bot.chat.tournaments.handlers.entering import ask_to_withdraw
from bot.chat.tournaments.handlers.hosting import ask_to_cancel
from bot.chat.tournaments.handlers.lookup import TournamentHandler, replied_to
from bot.chat.tournaments.screens.lists import which_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import command, in_group
from bot.core.play.view import table_view_of
from bot.core.tables.model import Status, Table
from bot.core.tournaments.model import TournamentState
from bot.core.tournaments.next_step import StepKind, next_steps


def register(routes: Router) -> None:
    routes.message.register(_leave, command("leave"))
    routes.message.register(_cancel, command("cancel"), in_group)
    routes.message.register(_resign, command("resign"), in_group)
    routes.message.register(_hand, command("hand"), in_group)


async def _leave(message: Message, visit: UpdateContext) -> None:
    if board := await replied_to(visit, message):
        await ask_to_withdraw(visit, board)
        return
    tables = await _tables_here(visit, message)
    seats = (table.seat_of(visit.player_id) for table in tables)
    if any(seat and seat.left_at is None for seat in seats):
        raise SkipHandler
    gone = (StepKind.WITHDRAWN, StepKind.ELIMINATED)
    entered = await _entered(visit)
    states = [one for one in entered if next_steps(one)[visit.player.id].step not in gone]
    await _ask(visit, states, TournamentAction.WITHDRAW, ask_to_withdraw)


async def _cancel(message: Message, visit: UpdateContext) -> None:
    if board := await replied_to(visit, message):
        await _ask(visit, [board], TournamentAction.CANCEL, ask_to_cancel)
        return
    tables, player_id = await _tables_here(visit, message), visit.player_id
    states = [
        one
        for one in await visit.tx.tournaments.live_in_group(visit.chat.group_id)
        if one.tournament.is_announced and one.tournament.topic == visit.topic
    ]
    hosted = [one for one in states if player_id and one.tournament.host_id == player_id]
    own_lobby = any(one.status is Status.LOBBY and one.host_id == player_id for one in tables)
    if own_lobby or (tables and not hosted):
        raise SkipHandler
    await _ask(visit, hosted or states, TournamentAction.CANCEL, ask_to_cancel)


async def _resign(message: Message, visit: UpdateContext) -> None:
    tables = await _tables_here(visit, message)
    if any(one.status is Status.PLAYING and one.has_seated(visit.player_id) for one in tables):
        raise SkipHandler
    for table in await _games(visit):
        game = await table_view_of(visit.tx, table.id, visit.player_id)
        if game and game.seat and game.view and game.seat not in game.view.out:
            await ask_to_resign(visit, table)
            return
    raise SkipHandler


async def _hand(_: Message, visit: UpdateContext) -> None:
    if not (games := await _games(visit)):
        raise SkipHandler
    if not visit.own_chat.open:
        await call_to_private(visit, games[-1], "come-for-hand")
        return
    tables = await visit.tx.tables.live_of_player(visit.player.id)
    await bring_hands(visit, [t for t in tables if t.group_id == visit.chat.group_id] + games)


async def _ask(
    visit: UpdateContext,
    states: list[TournamentState],
    action: TournamentAction,
    ask: TournamentHandler,
) -> None:
    """An anonymous admin gets a button even for one, since a tap says who they are."""
    if not states:
        raise SkipHandler
    if len(states) == 1 and visit.sender:
        await ask(visit, states[0])
    else:
        await visit.say(which_page(visit.texts, [one.tournament for one in states], action))


async def _tables_here(visit: UpdateContext, message: Message) -> list[Table]:
    """Those of this chat and topic. A reply to a group's table is for the tables' handlers."""
    if visit.group is None:
        return await visit.tx.tables.live_of_player(visit.player.id)
    if await table_replied_to(visit, message):
        raise SkipHandler
    return await tables_meant(visit, message)


async def _entered(visit: UpdateContext) -> list[TournamentState]:
    """In a group, only that group's."""
    live = await visit.tx.tournaments.live_of_player(visit.sender.id) if visit.sender else []
    return [one for one in live if visit.private or one.tournament.group_id == visit.chat.group_id]


async def _games(visit: UpdateContext) -> list[Table]:
    """The sender's games in this group's tournaments."""
    states = await _entered(visit)
    dealt = {pairing.table_id for one in states for pairing in one.open_pairings.values()}
    tables = await visit.tx.tables.live_of_player(visit.player.id) if dealt else []
    return [table for table in tables if table.id in dealt]
