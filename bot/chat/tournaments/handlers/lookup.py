"""Which tournament a command, a button or a link means, and whether its sender may have it."""

from collections.abc import Awaitable, Callable, Mapping

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.groups.bans import is_banned
from bot.chat.tournaments.callbacks import TournamentAction, TournamentCallback
from bot.chat.tournaments.group_messages import group_message_slot
from bot.chat.tournaments.screens.lists import nothing_open_page, which_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped
from bot.chat.ui.words import normalised
from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.model import Tournament, TournamentState
from bot.core.tournaments.plan import Format
from bot.i18n import LANGUAGES, texts

TournamentHandler = Callable[[UpdateContext, TournamentState], Awaitable[None]]


def add_tournament_buttons(
    routes: Router, handlers: Mapping[TournamentAction, TournamentHandler]
) -> None:
    async def answer(_: CallbackQuery, tap: TournamentCallback, visit: UpdateContext) -> None:
        await handlers[tap.act](visit, await tournament_by_token(visit, tap.token))

    routes.callback_query.register(answer, Tapped(TournamentCallback, *handlers))


async def tournament_by_token(visit: UpdateContext, token: str) -> TournamentState:
    """In a group, only that group's own."""
    tournaments = visit.tx.tournaments
    tournament_id = await tournaments.id_by_token(token) if token.isascii() else None
    state = await tournaments.get(tournament_id) if tournament_id else None
    if state is None or (visit.group and visit.group.id != state.tournament.group_id):
        raise RefusedError("tournament-over")
    return state


async def replied_to(visit: UpdateContext, message: Message) -> TournamentState | None:
    """The group's live tournament whose message the command replies to."""
    if visit.private or (reply := message.reply_to_message) is None:
        return None
    for state in await visit.tx.tournaments.live_in_group(visit.chat.group_id):
        board = await visit.tx.outbox.in_slot(visit.chat.id, group_message_slot(state.tournament))
        if board == reply.message_id:
            return state
    return None


async def tournament_meant(
    visit: UpdateContext,
    message: Message,
    deed: TournamentAction,
    *likely: Callable[[TournamentState], bool],
) -> TournamentState | None:
    """The one that the command replies to, else the only likely one; else the sender is asked.

    Each of `likely` narrows the choice, unless it would leave nothing. A regular tournament that
    is days away is never taken for granted.
    """
    if state := await replied_to(visit, message):
        return state
    states = await visit.tx.tournaments.live_in_group(visit.chat.group_id)

    def announced(state: TournamentState) -> bool:
        return state.tournament.is_announced

    def here(state: TournamentState) -> bool:
        return state.tournament.topic == visit.topic

    first, *others = likely
    for test in (announced, first, here, *others):
        states = list(filter(test, states)) or states
    if len(states) == 1 and announced(states[0]):
        return states[0]
    if states:
        await visit.say(which_page(visit.texts, [one.tournament for one in states], deed))
    else:
        await visit.say(nothing_open_page(visit.texts))
    return None


async def require_not_banned_from(visit: UpdateContext, tournament: Tournament) -> None:
    if await is_banned(visit, tournament.group_id):
        raise RefusedError("tournament-banned")


def format_named(typed: str) -> Format:
    """Letter case, spaces and hyphens do not matter."""
    key = normalised(typed[:100])
    for language in LANGUAGES:
        for kind in Format:
            words = texts(language)(f"tournament-format-words-{kind}").split(",")
            if key in map(normalised, words):
                return kind
    raise RefusedError("no-such-format")
