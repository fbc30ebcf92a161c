"""Answering with a tournament's own message, of which a chat has one."""

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.tournaments.callbacks import TournamentAction
from bot.chat.tournaments.details import DetailsPages
from bot.chat.tournaments.entrant_messages import (
    entrant_message_slot,
    entrant_view_of,
    mark_details,
)
from bot.chat.tournaments.group_messages import question_slot
from bot.chat.tournaments.screens.options import question_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.core.tournaments.model import Tournament, TournamentState
from bot.core.tournaments.next_step import next_step_of


async def adopt_tapped_message(visit: UpdateContext, tournament: Tournament) -> None:
    """Make the private message whose button was tapped the tournament's, in place of any other."""
    tapped, slot = visit.origin.message_id, await _message_slot(visit, tournament)
    if not (visit.private and visit.is_tap and tapped):
        return
    old = await visit.tx.outbox.in_slot(visit.chat.id, slot)
    if old != tapped:
        await visit.tx.outbox.fill_slot(visit.chat.id, slot, tapped, visit.service.clock.now())
        if old:
            await visit.send(OutgoingMessage(message_id=old))


async def release_tapped_message(visit: UpdateContext, tournament: Tournament) -> None:
    """The tapped private message is about to show something other than its tournament."""
    await visit.release_slot(await _message_slot(visit, tournament))


async def show_in_private(visit: UpdateContext, tournament: Tournament, page: Page) -> None:
    await adopt_tapped_message(visit, tournament)
    slot = await _message_slot(visit, tournament)
    await visit.send(OutgoingMessage(page, slot=slot, anew=not visit.is_tap))
    await mark_details(visit.tx, visit.parts, visit.chat, tournament, shown=False)


async def show_details(visit: UpdateContext, tournament: Tournament) -> None:
    player_id = visit.player.id
    if state := await visit.tx.tournaments.get(tournament.id):
        entrant = await entrant_view_of(visit.tx, state, player_id, next_step_of(state, player_id))
        page = await DetailsPages(visit.tx, state, visit.links).page_for(visit.texts, entrant)
        await show_in_private(visit, tournament, page)
        await mark_details(visit.tx, visit.parts, visit.chat, tournament, shown=True)


async def ask_to_confirm(
    visit: UpdateContext, tournament: Tournament, deed: TournamentAction
) -> None:
    page = question_page(visit.texts, tournament, deed, visit.player)
    if visit.private:
        await show_in_private(visit, tournament, page)
    else:
        slot = question_slot(visit.player.id)
        message = OutgoingMessage(page, topic=visit.topic, slot=slot, anew=True, silent=True)
        await visit.send(message)


async def dismiss_question(visit: UpdateContext) -> None:
    """In a group, where each player has one at most."""
    now = visit.service.clock.now()
    await visit.tx.outbox.fill_slot(visit.chat.id, question_slot(visit.player.id), None, now)
    await visit.dismiss()


async def _message_slot(visit: UpdateContext, tournament: Tournament) -> str:
    state = await visit.tx.tournaments.get(tournament.id) or TournamentState(tournament)
    return entrant_message_slot(state, visit.player_id)
