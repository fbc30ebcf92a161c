"""Drawing tournament messages again: for a name, a language, or a chat that lets us back in."""

from functools import partial

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.tournaments import group_messages
from bot.chat.tournaments.entrant_messages import (
    EntrantMessages,
    correct_entrant_messages,
    details_slot,
    redraw_entrant_messages,
)
from bot.chat.tournaments.pictures import TournamentPictures
from bot.chat.ui.services import ChatServices
from bot.core.chat_state import KnownChat
from bot.core.runtime.clock import DAY
from bot.core.runtime.scheduler import ScheduledJob
from bot.core.store import Records, Transaction
from bot.core.tournaments.changes import TournamentChange
from bot.core.tournaments.model import Stage, TournamentState
from bot.core.tournaments.next_step import next_steps
from bot.core.tournaments.timers import Timers

#: Telegram lets a bot delete its messages for this long.
FOLLOWED_AFTER_THE_END = 2 * DAY


def subscribe(parts: ChatServices) -> None:
    group_messages.GroupMessages(parts)
    EntrantMessages(parts)
    TournamentPictures(parts)
    TournamentRedraws(parts)
    parts.delivery.reach.on_opened.append(partial(redraw, parts))
    parts.on_group_language.append(partial(redraw, parts, missed=False))


class TournamentRedraws(ScheduledJob):
    """Follows names, languages and entries. A redraw lost in a restart is a tap on Refresh away."""

    def __init__(self, parts: ChatServices) -> None:
        self._parts = parts
        self._timers = Timers(parts.service, self._redraw_details)
        parts.service.profiles.on_language.append(self._watch_language)
        parts.service.profiles.on_rename.append(self._watch_name)
        parts.tournaments.news.on_change.append(self._watch_entries)
        parts.service.scheduler.add(self)

    async def run_due(self) -> float | None:
        return await self._timers.run_due()

    async def _watch_language(self, tx: Transaction, player_id: int) -> None:
        if chat := await tx.chats.of_player(player_id):
            await redraw_entrant_messages(tx, self._parts, chat, missed=False)

    async def _watch_name(self, tx: Transaction, player_id: int) -> None:
        parts, erased = self._parts, (await tx.players.get(player_id)).erased
        since = parts.service.clock.now() - FOLLOWED_AFTER_THE_END
        for state in await tx.tournaments.recent_of_player(player_id, since):
            tournament = state.tournament
            finished = tournament.stage is Stage.FINISHED
            if tournament.is_live:
                await group_messages.draw_group_message(tx, parts, tournament)
            elif erased and finished and state.number_of(player_id):
                await group_messages.replace_podium(tx, parts, tournament)
            readers = _told_of(state, player_id) | await _looking_at(tx, state)
            await correct_entrant_messages(tx, parts, state, readers)
        slot = group_messages.question_slot(player_id)
        for chat_id in await tx.outbox.chats_with_slot(slot) if erased else ():
            await parts.send(tx, chat_id, OutgoingMessage(slot=slot))

    async def _watch_entries(self, tx: Transaction, change: TournamentChange) -> None:
        if change.player_ids and change.entrants <= group_messages.SMALL_FIELD:
            await self._redraw_details(tx, change.after.id)
        elif change.player_ids:
            due = self._parts.service.clock.now() + group_messages.REDRAW_SECONDS
            self._timers.set_on_commit(tx, change.after.id, due)

    async def _redraw_details(self, tx: Transaction, tournament_id: int) -> None:
        if state := await tx.tournaments.get(tournament_id):
            await correct_entrant_messages(tx, self._parts, state, await _looking_at(tx, state))


def _told_of(state: TournamentState, player_id: int) -> set[int]:
    """The entrants whose short message names the player, as an opponent or on the podium."""
    coming = next_steps(state)
    if player_id not in coming:
        return set()
    return set(coming if coming[player_id].trophy else coming[player_id].opponents)


async def _looking_at(records: Records, state: TournamentState) -> set[int]:
    chat_ids = await records.outbox.chats_with_slot(details_slot(state.tournament))
    chats = [await records.chats.get(chat_id) for chat_id in chat_ids]
    return {chat.player_id for chat in chats if chat and chat.player_id}


async def redraw(
    parts: ChatServices, tx: Transaction, chat: KnownChat, *, missed: bool = True
) -> None:
    await group_messages.redraw_group_messages(tx, parts, chat)
    await redraw_entrant_messages(tx, parts, chat, missed=missed)
