"""What an organiser can do: open a tournament, choose its options, start it, cancel it."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.tournaments.callbacks import (
    ConfirmCallback,
    NewTournamentCallback,
    PlanCallback,
    TournamentAction,
)
from bot.chat.tournaments.group_messages import options_slot
from bot.chat.tournaments.handlers import lookup
from bot.chat.tournaments.handlers.replies import ask_to_confirm, dismiss_question
from bot.chat.tournaments.screens.lists import only_in_groups_page
from bot.chat.tournaments.screens.options import options_page
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.routing import Tapped, command
from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.hosting import require_cancellable, require_organiser, require_unstarted
from bot.core.tournaments.model import Stage, Tournament, TournamentState


def register(routes: Router) -> None:
    routes.message.register(_open, command("newtournament"))
    routes.message.register(_start_command, command("starttournament"))
    routes.callback_query.register(_open, Tapped(NewTournamentCallback, False, field="regular"))
    lookup.add_tournament_buttons(routes, _HANDLERS)
    routes.callback_query.register(_choose, Tapped(PlanCallback))
    routes.callback_query.register(_answer, Tapped(ConfirmCallback, TournamentAction.CANCEL))


async def _open(_: object, visit: UpdateContext, command: CommandObject | None = None) -> None:
    if (group := visit.group) is None:
        await visit.say(only_in_groups_page(visit.texts, visit.links))
        return
    kind = lookup.format_named(command.args) if command and command.args else None
    for state in await visit.tx.tournaments.live_in_group(group.id) if visit.is_tap else ():
        # A second tap on the button does not open a second one.
        if state.tournament.host_id == visit.player.id and state.tournament.stage is Stage.OPEN:
            raise RefusedError("already-organising")
    admin = group.admins_open_tables and visit.is_admin()
    hosting = visit.parts.tournaments.hosting
    await hosting.open(visit.tx, visit.player.id, group.id, visit.topic, kind, admin=admin)


async def _start_command(message: Message, visit: UpdateContext) -> None:
    def is_open(state: TournamentState) -> bool:
        return state.tournament.stage is Stage.OPEN

    def hosted(state: TournamentState) -> bool:
        return state.tournament.host_id == visit.player_id

    if visit.private:
        await visit.say(only_in_groups_page(visit.texts, visit.links))
    elif state := await lookup.tournament_meant(
        visit, message, TournamentAction.START, is_open, hosted
    ):
        await _start(visit, state)


async def _start(visit: UpdateContext, state: TournamentState) -> None:
    tournament, hosting = state.tournament, visit.parts.tournaments.hosting
    await hosting.start(visit.tx, tournament.id, visit.player_id, admin=_as_admin(visit, state))
    visit.toast(visit.own_texts("tournament-toast-started"))


async def ask_to_cancel(visit: UpdateContext, contest: TournamentState) -> None:
    require_cancellable(contest, visit.player_id, admin=_as_admin(visit, contest))
    await ask_to_confirm(visit, contest.tournament, TournamentAction.CANCEL)


async def _answer(_: CallbackQuery, tap: ConfirmCallback, visit: UpdateContext) -> None:
    if tap.player != visit.player_id:
        raise RefusedError("not-your-question")
    state = await lookup.tournament_by_token(visit, tap.token)
    hosting = visit.parts.tournaments.hosting
    if tap.confirmed and state.tournament.is_live:
        admin = _as_admin(visit, state)
        await hosting.cancel(visit.tx, state.tournament.id, tap.player, admin=admin)
        visit.toast(visit.own_texts("tournament-toast-cancelled"))
    await dismiss_question(visit)


async def _options(visit: UpdateContext, state: TournamentState) -> None:
    require_organiser(state, visit.player_id, admin=_as_admin(visit, state))
    await _show_options(visit, require_unstarted(state).tournament, anew=True)


async def _choose(_: CallbackQuery, tap: PlanCallback, visit: UpdateContext) -> None:
    state = await lookup.tournament_by_token(visit, tap.token)
    hosting = visit.parts.tournaments.hosting
    before, admin = state.tournament, _as_admin(visit, state)
    after = await hosting.choose(
        visit.tx, before.id, visit.player_id, tap.option, tap.value, admin=admin
    )
    if after != before:
        await _show_options(visit, after, anew=False)


async def _close_options(visit: UpdateContext, state: TournamentState) -> None:
    if state.tournament.stage is Stage.OPEN:
        require_organiser(state, visit.player_id, admin=_as_admin(visit, state))
    await visit.send(OutgoingMessage(slot=options_slot(state.tournament)))


async def _show_options(visit: UpdateContext, tournament: Tournament, *, anew: bool) -> None:
    """In a message of its own, so that people can go on entering meanwhile."""
    page, slot = options_page(visit.texts, tournament), options_slot(tournament)
    topic = visit.group.topic_for(tournament.topic) if visit.group else tournament.topic
    message = OutgoingMessage(page, topic=topic, slot=slot, anew=anew, silent=True)
    await visit.send(message)


def _as_admin(visit: UpdateContext, state: TournamentState) -> bool:
    """Telegram is not asked about a host whose own rights are enough."""
    tournament = state.tournament
    hosts = visit.player_id is not None and tournament.host_id == visit.player_id
    return not (hosts and tournament.stage is Stage.OPEN) and visit.is_admin()


_HANDLERS: dict[TournamentAction, lookup.TournamentHandler] = {
    TournamentAction.START: _start,
    TournamentAction.CANCEL: ask_to_cancel,
    TournamentAction.OPTIONS: _options,
    TournamentAction.CLOSE_OPTIONS: _close_options,
}
