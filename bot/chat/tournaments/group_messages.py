"""Keeping each tournament's one message in its group up to date."""

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.tournaments.pictures import picture_of
from bot.chat.tournaments.screens.entrants import ENTRANTS_SHOWN
from bot.chat.tournaments.screens.group_message import group_message_page
from bot.chat.ui.services import ChatServices
from bot.core.chat_state import KnownChat
from bot.core.store import Transaction
from bot.core.tournaments.changes import TournamentChange
from bot.core.tournaments.model import Stage, Tournament
from bot.core.tournaments.timers import Timers
from bot.core.tournaments.view import tournament_view_of, view_of_state
from bot.i18n import texts

#: A larger field changes faster than its group can be told, so it is drawn only this often.
SMALL_FIELD = 16
REDRAW_SECONDS = 6


def group_message_slot(tournament: Tournament) -> str:
    return f"tournament:{tournament.id}"


def options_slot(tournament: Tournament) -> str:
    return f"tournament-options:{tournament.id}"


def question_slot(player_id: int) -> str:
    return f"tournament-question:{player_id}"


class GroupMessages:
    """Follows the core's changes, and as a scheduled job makes up for redraws lost in a restart."""

    def __init__(self, parts: ChatServices) -> None:
        self._parts = parts
        self._timers = Timers(parts.service, self._redraw_live)
        parts.tournaments.news.on_change.append(self._watch)
        parts.service.scheduler.add(self)

    async def resume(self) -> None:
        for tournament_id in await self._parts.service.store.read.tournaments.live_ids():
            self._timers.set(tournament_id)

    async def run_due(self) -> float | None:
        return await self._timers.run_due()

    async def _redraw_live(self, tx: Transaction, tournament_id: int) -> None:
        if (state := await tx.tournaments.get(tournament_id)) and state.tournament.is_live:
            await draw_group_message(tx, self._parts, state.tournament)

    async def _watch(self, tx: Transaction, change: TournamentChange) -> None:
        before, after = change.before, change.after
        if after.group_id is None or (chat := await tx.chats.of_group(after.group_id)) is None:
            return
        outbox = self._parts.delivery.letters
        if before is not None and before.stage is Stage.OPEN and after.stage is not Stage.OPEN:
            await outbox.write(tx, chat.id, OutgoingMessage(slot=options_slot(after)))
        if change.is_silent and after.host_id is None:
            await outbox.write(tx, chat.id, OutgoingMessage(slot=group_message_slot(after)))
        elif _is_worth_announcing(change):
            await draw_group_message(tx, self._parts, after, anew=True)
        elif change.entrants <= SMALL_FIELD or not after.is_live:
            await draw_group_message(tx, self._parts, after)
        else:
            due = self._parts.service.clock.now() + REDRAW_SECONDS
            self._timers.set_on_commit(tx, after.id, due)


async def draw_group_message(
    tx: Transaction, parts: ChatServices, tournament: Tournament, *, anew: bool = False
) -> None:
    """A regular one that is days away gets a message only when someone has asked for it."""
    chat = await tx.chats.of_group(tournament.group_id) if tournament.group_id else None
    if chat is None:
        return
    slot = group_message_slot(tournament)
    old = await tx.outbox.in_slot(chat.id, slot)
    if not (anew or old or tournament.is_announced):
        return
    state = await tx.tournaments.get(tournament.id)
    view = await view_of_state(tx, state, shown=ENTRANTS_SHOWN) if state else None
    if view is None or view.group is None:
        return
    language, outbox = view.group.language, parts.delivery.letters
    page = group_message_page(texts(language), view, parts.links)
    finished = tournament.stage is Stage.FINISHED
    if finished and old:
        # This stays if the group forbids pictures.
        await outbox.write(tx, chat.id, OutgoingMessage(page, old))
    # A large field's own hands would keep a message that can wait from ever going out.
    small = view.entrants <= SMALL_FIELD
    message = OutgoingMessage(
        page,
        topic=view.group.topic_for(tournament.topic),
        lasting=tournament.stage is not Stage.CANCELLED,
        slot=slot,
        anew=anew,
        silent=tournament.stage is Stage.CANCELLED and not view.standings,
        can_wait=small and tournament.stage is Stage.RUNNING and not anew,
        enclosure=picture_of(tournament.id, language) if finished else None,
    )
    await outbox.write(tx, chat.id, message)


async def replace_podium(tx: Transaction, parts: ChatServices, tournament: Tournament) -> None:
    """A name cannot be edited out of a picture, so the podium is posted again as text."""
    chat = await tx.chats.of_group(tournament.group_id) if tournament.group_id else None
    view = await tournament_view_of(tx, tournament.id)
    if chat and view and view.group:
        page = group_message_page(texts(view.group.language), view, parts.links)
        slot = group_message_slot(tournament)
        topic = view.group.topic_for(tournament.topic)
        message = OutgoingMessage(
            page, topic=topic, slot=slot, anew=True, silent=True, lasting=True
        )
        await parts.send(tx, chat.id, message)


async def redraw_group_messages(tx: Transaction, parts: ChatServices, chat: KnownChat) -> None:
    for state in await tx.tournaments.live_in_group(chat.group_id) if chat.group_id else ():
        await draw_group_message(tx, parts, state.tournament)


def _is_worth_announcing(change: TournamentChange) -> bool:
    """Whether the group should hear of it, which an edit would not bring about."""
    before, after = change.before, change.after
    if before is None or not before.is_announced:
        return after.is_announced
    return after.stage is not before.stage and not change.is_silent
