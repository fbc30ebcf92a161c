"""What a player can do: enter, pause, withdraw, look, and ask for reminders."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.tournaments.callbacks import LINK, ConfirmCallback, TournamentAction, link_to
from bot.chat.tournaments.entrant_messages import mark_details, playing_until, write_entrant_message
from bot.chat.tournaments.group_messages import draw_group_message
from bot.chat.tournaments.handlers import lookup, replies
from bot.chat.tournaments.handlers.browsing import show_coming
from bot.chat.tournaments.pictures import picture_of
from bot.chat.tournaments.screens.words import title
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Linked, Tapped, command
from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.entries import require_entry, takes_entries
from bot.core.tournaments.model import EntrantStatus, Stage, Tournament, TournamentState
from bot.core.tournaments.next_step import NextStep, next_step_of

_BY_LINK = (TournamentAction.SHOW, TournamentAction.REMIND)


def register(routes: Router) -> None:
    routes.message.register(_command, command("enter"))
    routes.message.register(_link, command("start"), Linked(LINK))
    lookup.add_tournament_buttons(routes, _HANDLERS)
    routes.callback_query.register(_answer, Tapped(ConfirmCallback, TournamentAction.WITHDRAW))


async def _command(message: Message, visit: UpdateContext) -> None:
    def is_new(state: TournamentState) -> bool:
        return _status(visit, state) is not EntrantStatus.ACTIVE

    if visit.private:
        await show_coming(visit)
    elif state := await lookup.tournament_meant(
        visit, message, TournamentAction.ENTER, takes_entries, is_new
    ):
        await _enter(visit, state)


async def _link(_: Message, payload: str, visit: UpdateContext) -> None:
    action = next((one for one in _BY_LINK if payload.endswith(f"_{one}")), TournamentAction.ENTER)
    try:
        state = await lookup.tournament_by_token(visit, payload.removesuffix(f"_{action}"))
    except RefusedError:
        await visit.tell(lambda texts: texts("refused-tournament-over"))
        await show_coming(visit)
        return
    status = _status(visit, state)
    may_resume = status is EntrantStatus.PAUSED and state.tournament.is_live
    may_enter = takes_entries(state) or may_resume
    if action is TournamentAction.ENTER and (status is EntrantStatus.ACTIVE or not may_enter):
        action = TournamentAction.SHOW
    await _HANDLERS[action](visit, state)


async def _enter(visit: UpdateContext, state: TournamentState) -> None:
    """Someone whom the bot cannot write to is sent to it, and entered on arrival."""
    tournament, player = state.tournament, visit.player
    await lookup.require_not_banned_from(visit, tournament)
    if not visit.own_chat.open:
        if _status(visit, state) is not EntrantStatus.ACTIVE:
            require_entry(state, player.id)
        url = link_to(visit.links, tournament, TournamentAction.ENTER)
        await visit.prompt_to_start("tournament-come", url, f"entry:{tournament.id}")
        return
    await replies.adopt_tapped_message(visit, tournament)
    if visit.private:
        # The short message is about to replace the details, so the entry need not redraw them.
        await mark_details(visit.tx, visit.parts, visit.chat, tournament, shown=False)
    next_step = await visit.parts.tournaments.entries.enter(visit.tx, tournament.id, player.id)
    visit.toast(visit.own_texts("tournament-toast-entered"))
    before = next_step_of(state, player.id)
    # A hand that has just been dealt says what comes next.
    if next_step.table_id in (None, before and before.table_id):
        await _tell_next(visit, tournament, next_step)


async def _pause(visit: UpdateContext, state: TournamentState) -> None:
    tournament, entries = state.tournament, visit.parts.tournaments.entries
    next_step = await entries.pause(visit.tx, tournament.id, visit.player.id)
    await replies.adopt_tapped_message(visit, tournament)
    visit.toast(visit.own_texts("tournament-toast-paused"))
    await _tell_next(visit, tournament, next_step)


async def ask_to_withdraw(visit: UpdateContext, contest: TournamentState) -> None:
    if not contest.tournament.is_live:
        raise RefusedError("tournament-over")
    if _status(visit, contest) in (None, EntrantStatus.WITHDRAWN):
        raise RefusedError("not-entered")
    await replies.ask_to_confirm(visit, contest.tournament, TournamentAction.WITHDRAW)


async def _answer(_: CallbackQuery, tap: ConfirmCallback, visit: UpdateContext) -> None:
    if tap.player != visit.player_id:
        raise RefusedError("not-your-question")
    state = await lookup.tournament_by_token(visit, tap.token)
    tournament = state.tournament
    takes_part = _status(visit, state) not in (None, EntrantStatus.WITHDRAWN)
    if not visit.private:
        await replies.dismiss_question(visit)
    if tap.confirmed and tournament.is_live and takes_part:
        await replies.adopt_tapped_message(visit, tournament)
        await visit.parts.tournaments.entries.withdraw(visit.tx, tournament.id, tap.player)
        after = await lookup.tournament_by_token(visit, tap.token)
        visit.toast(visit.own_texts("tournament-toast-withdrawn"))
        await _tell_next(visit, tournament, next_step_of(after, tap.player))
    elif visit.private:
        await _show(visit, state)


async def _tell_next(
    visit: UpdateContext, tournament: Tournament, next_step: NextStep | None
) -> None:
    """The core gives no notice of what players have done themselves."""
    state = await lookup.tournament_by_token(visit, tournament.token)
    if visit.private or not await playing_until(visit.tx, visit.parts, visit.player.id):
        anew = not (visit.private and visit.is_tap)
        chat = visit.own_chat
        await write_entrant_message(
            visit.tx, visit.parts, chat, state, next_step, anew=anew, hushed=True
        )


async def _remind(visit: UpdateContext, state: TournamentState) -> None:
    """A button turns reminders on and off; a link only turns them on."""
    tournament, player_id = state.tournament, visit.player.id
    await lookup.require_not_banned_from(visit, tournament)
    if not visit.own_chat.open:
        visit.toast(url=link_to(visit.links, tournament, TournamentAction.REMIND))
        return
    followed = await visit.tx.tournaments.series.subscriptions(player_id)
    wanted = not visit.is_tap or tournament.series_id not in followed
    series_service = visit.parts.tournaments.regulars
    await series_service.subscribe(visit.tx, tournament.series_id or 0, player_id, wanted)
    await visit.tell(lambda texts: texts(f"tournament-toast-reminders-{'on' if wanted else 'off'}"))
    if visit.private:
        await replies.show_details(visit, tournament)


async def _show(visit: UpdateContext, state: TournamentState) -> None:
    tournament = state.tournament
    if visit.private:
        await _require_viewer(visit, state)
        await replies.show_details(visit, tournament)
    elif not tournament.is_live:
        visit.toast(url=link_to(visit.links, tournament, TournamentAction.SHOW))
    else:
        await draw_group_message(visit.tx, visit.parts, tournament, anew=True)
        if tournament.topic != visit.topic:
            visit.toast(visit.own_texts("tournament-toast-other-topic"))


async def _back(visit: UpdateContext, state: TournamentState) -> None:
    await replies.release_tapped_message(visit, state.tournament)
    await show_coming(visit)


async def _picture(visit: UpdateContext, state: TournamentState) -> None:
    tournament = state.tournament
    if not visit.private or tournament.stage is not Stage.FINISHED:
        raise RefusedError("old-button")
    await _require_viewer(visit, state)
    enclosure = picture_of(tournament.id, visit.texts.language)
    caption = Page(title(visit.texts, tournament))
    await visit.send(OutgoingMessage(caption, asker=visit.origin.user_id, enclosure=enclosure))


async def _require_viewer(visit: UpdateContext, state: TournamentState) -> None:
    if _status(visit, state) is None:
        await lookup.require_not_banned_from(visit, state.tournament)


def _status(visit: UpdateContext, state: TournamentState) -> EntrantStatus | None:
    number = state.number_of(visit.player_id)
    return state.entrant(number).part if number else None


_HANDLERS: dict[TournamentAction, lookup.TournamentHandler] = {
    TournamentAction.ENTER: _enter,
    TournamentAction.PAUSE: _pause,
    TournamentAction.WITHDRAW: ask_to_withdraw,
    TournamentAction.REMIND: _remind,
    TournamentAction.SHOW: _show,
    TournamentAction.BACK: _back,
    TournamentAction.PICTURE: _picture,
}
