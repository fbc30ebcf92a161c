"""Leading each entrant from game to game, by one message in their private chat.

It goes when a hand is dealt and comes back under the result. A new message would push a hand off
a phone's screen, so a notice for someone who is playing is held until their game ends.
"""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import chain, islice

from bot.chat.delivery.outbox import OutgoingMessage, waiting_in_slot
from bot.chat.tournaments.details import DetailsPages
from bot.chat.tournaments.screens.entrant_message import EntrantView, notice_page
from bot.chat.ui.services import ChatServices
from bot.core.chat_state import KnownChat
from bot.core.runtime.clock import MINUTE
from bot.core.store import Records, Transaction
from bot.core.tables.changes import Change
from bot.core.tables.model import Status
from bot.core.tournaments.changes import NoticeKind, TournamentChange, TournamentNotice
from bot.core.tournaments.entries import takes_entries
from bot.core.tournaments.model import Stage, Tournament, TournamentState
from bot.core.tournaments.next_step import NextStep, StepKind, next_steps, next_steps_of
from bot.core.tournaments.timers import Timers
from bot.i18n import texts

#: A hand without a move for this long counts as idle, and holds nothing back.
IDLE_HAND_SECONDS = 5 * MINUTE


async def entrant_view_of(
    records: Records, contest: TournamentState, player_id: int, prospect: NextStep | None
) -> EntrantView:
    tournament, all_series = contest.tournament, records.tournaments.series
    # While it runs, nothing is said of its series.
    series_id = None if tournament.stage is Stage.RUNNING else tournament.series_id
    placed = () if tournament.is_live else contest.entrants
    winners = [(one.trophy, one.player_id) for one in placed if one.trophy]
    return EntrantView(
        contest,
        await records.players.get(player_id),
        prospect,
        await records.groups.get(tournament.group_id) if tournament.group_id else None,
        await all_series.get(series_id) if series_id else None,
        series_id is not None and series_id in await all_series.subscriptions(player_id),
        tuple([await records.players.get(one) for one in (prospect.opponents if prospect else ())]),
        tuple([(place, await records.players.get(one)) for place, one in winners]),
    )


def entrant_message_slot(contest: TournamentState, player_id: int | None) -> str:
    return next(_slots(contest, player_id))


def details_slot(tournament: Tournament) -> str:
    return f"details:{tournament.id}"


def _slots(state: TournamentState, player_id: int | None) -> Iterator[str]:
    """One after each of the player's games and one before them all, the latest first.

    Under one name, a message would take the turn of a removal that waits, and overtake the result.
    """
    number = state.number_of(player_id)
    tables = (p.table_id for p in reversed(state.pairings) if p.table_id and number in p.seats)
    return (f"guide:{state.tournament.id}:{table_id}" for table_id in chain(tables, [0]))


class EntrantMessages:
    def __init__(self, parts: ChatServices) -> None:
        self._parts = parts
        #: By player id.
        self._timers = Timers(parts.service, self._release)
        #: The players who have a notice held back, so that a game's end needs no query.
        self._held: set[int] = set()
        parts.tournaments.news.on_notice.append(self._notice)
        parts.tournaments.news.on_change.append(self._watch_entries)
        parts.service.changes.watch(self._watch_tables)
        parts.service.scheduler.add(self)

    async def resume(self) -> None:
        for player_id in await self._parts.service.store.read.tournaments.held_news.players():
            self._held.add(player_id)
            self._timers.set(player_id)

    async def run_due(self) -> float | None:
        return await self._timers.run_due()

    async def _notice(self, tx: Transaction, notice: TournamentNotice) -> None:
        player_id, next_step = notice.player_id, notice.prospect
        chat = await tx.chats.of_player(player_id)
        state = await tx.tournaments.get(notice.tournament.id)
        if chat is None or state is None:
            return
        if not chat.open:
            if notice.about is NoticeKind.DEALT:
                tournament, prompts = notice.tournament, self._parts.delivery.prompts
                url, subject = self._parts.links.to_hands(), f"tournament:{tournament.id}"
                await prompts.post(tx, tournament, chat, "come-for-hand", url, subject)
        elif notice.about is NoticeKind.DEALT:
            for slot in islice(_slots(state, player_id), 1, 2):
                await self._parts.send(tx, chat.id, OutgoingMessage(slot=slot, can_wait=True))
        elif until := await playing_until(tx, self._parts, player_id):
            await _correct(tx, self._parts, chat, state, next_step)
            await tx.tournaments.held_news.add(player_id, state.tournament.id)
            tx.after_commit(lambda: self._held.add(player_id))
            self._timers.set_on_commit(tx, player_id, until)
        elif notice.about is NoticeKind.REMINDER:
            once = f"reminder:{state.tournament.id}:{state.tournament.starts_at}"
            await write_entrant_message(
                tx, self._parts, chat, state, next_step, anew=True, once=once
            )
        else:
            # The hand comes in seconds, with a sound of its own.
            anew = next_step is None or next_step.step is not StepKind.PAIRED
            await write_entrant_message(tx, self._parts, chat, state, next_step, anew=anew)

    async def _watch_entries(self, tx: Transaction, change: TournamentChange) -> None:
        """A new stage comes with notices. What someone does on the web comes with none."""
        same_stage = change.before is not None and change.before.stage is change.after.stage
        if same_stage and (state := await tx.tournaments.get(change.after.id)):
            await correct_entrant_messages(tx, self._parts, state, change.player_ids, by_slot=True)

    async def _watch_tables(self, tx: Transaction, change: Change) -> None:
        for seat in change.after.seats:
            if not change.after.is_live or seat.left_at is not None:
                tx.after_commit(partial(self._wake_if_held, seat.player_id))

    def _wake_if_held(self, player_id: int) -> None:
        if player_id in self._held:
            self._timers.set(player_id)

    async def _release(self, tx: Transaction, player_id: int) -> None:
        if until := await playing_until(tx, self._parts, player_id):
            self._timers.set_on_commit(tx, player_id, until)
            return
        tx.after_commit(lambda: self._held.discard(player_id))
        chat = await tx.chats.of_player(player_id)
        for tournament_id in await tx.tournaments.held_news.release(player_id):
            if chat and (state := await tx.tournaments.get(tournament_id)):
                next_step = next_steps(state).get(player_id)
                if next_step.step is not StepKind.PLAYING if next_step else takes_entries(state):
                    await write_entrant_message(tx, self._parts, chat, state, next_step, anew=True)


async def playing_until(records: Records, parts: ChatServices, player_id: int) -> float | None:
    """Until when a hand of the player's keeps their screen, unless a move is made. Else None."""
    tables = await records.tables.live_of_player(player_id)
    ends = [one.active_at + IDLE_HAND_SECONDS for one in tables if one.status is Status.PLAYING]
    return max((end for end in ends if end > parts.service.clock.now()), default=None)


async def write_entrant_message(
    tx: Transaction,
    parts: ChatServices,
    chat: KnownChat,
    contest: TournamentState,
    prospect: NextStep | None,
    *,
    anew: bool,
    hushed: bool = False,
    once: str | None = None,
) -> None:
    entrant = await entrant_view_of(tx, contest, chat.player_id or 0, prospect)
    if contest.tournament.stage is Stage.RUNNING:
        # Results and hands make the sounds; this only has to when no hand will follow.
        audible = prospect is None or prospect.absent
    else:
        audible = contest.tournament.is_live or entrant.player.preferences.sound_result
    page = notice_page(texts(entrant.player.language), entrant)
    silent = hushed or not (anew and audible)
    slot = entrant_message_slot(contest, chat.player_id)
    await parts.send(tx, chat.id, OutgoingMessage(page, slot=slot, anew=anew, silent=silent), once)
    await mark_details(tx, parts, chat, contest.tournament, shown=False)


async def mark_details(
    tx: Transaction, parts: ChatServices, chat: KnownChat, tournament: Tournament, *, shown: bool
) -> None:
    """Whether the chat's message shows the whole field. The mark is a slot with no message."""
    now = parts.service.clock.now()
    await tx.outbox.fill_slot(chat.id, details_slot(tournament), 0 if shown else None, now)


async def correct_entrant_messages(
    tx: Transaction,
    parts: ChatServices,
    state: TournamentState,
    player_ids: Collection[int],
    *,
    by_slot: bool = False,
) -> None:
    coming, details = next_steps_of(state, player_ids), DetailsPages(tx, state, parts.links)
    for player_id in player_ids:
        if chat := await tx.chats.of_player(player_id):
            await _correct(tx, parts, chat, state, coming.get(player_id), details, by_slot=by_slot)


async def redraw_entrant_messages(
    tx: Transaction, parts: ChatServices, chat: KnownChat, *, missed: bool
) -> None:
    """With `missed`, the chat was closed to us, and is told where its running tournaments stand."""
    player_id = chat.player_id
    if player_id is None:
        return
    for state in await tx.tournaments.live_of_player(player_id):
        next_step = next_steps(state)[player_id]
        for slot in islice(_slots(state, player_id), 1, None) if missed else ():
            if await tx.outbox.in_slot(chat.id, slot):
                await parts.send(tx, chat.id, OutgoingMessage(slot=slot))
        running = state.tournament.stage is Stage.RUNNING
        if missed and running and not await playing_until(tx, parts, player_id):
            await write_entrant_message(tx, parts, chat, state, next_step, anew=True)
        else:
            await _correct(tx, parts, chat, state, next_step)


async def _correct(
    tx: Transaction,
    parts: ChatServices,
    chat: KnownChat,
    state: TournamentState,
    next_step: NextStep | None,
    details: DetailsPages | None = None,
    *,
    by_slot: bool = False,
) -> None:
    """Edit the message if there is one, or one on its way.

    An edit `by_slot` is replaced by a handler's own answer, but brings a deleted message back.
    """
    slot, tournament = entrant_message_slot(state, chat.player_id), state.tournament
    last = await waiting_in_slot(tx, chat.id, slot)
    message_id = await tx.outbox.in_slot(chat.id, slot)
    if not (last.page if last else message_id):
        return
    entrant = await entrant_view_of(tx, state, chat.player_id or 0, next_step)
    words = texts(entrant.player.language)
    if await tx.outbox.in_slot(chat.id, details_slot(tournament)) is None:
        page = notice_page(words, entrant)
    else:
        page = await (details or DetailsPages(tx, state, parts.links)).page_for(words, entrant)
    if last or by_slot:
        message = OutgoingMessage(page, slot=slot, silent=last.silent if last else True)
    else:
        message = OutgoingMessage(page, message_id)
    await parts.send(tx, chat.id, message)
