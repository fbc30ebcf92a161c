"""Games against the computer, hints and reviews. Thinking happens after the commit."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.computer.callbacks import PlayComputerCallback, PlayInTeamsCallback
from bot.chat.computer.screens import hint_words, review_page
from bot.chat.delivery.ephemeral import Receiver
from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.play.callbacks import HandAction, HandCallback
from bot.chat.play.handlers import own_game
from bot.chat.play.screens.group_hand import for_group
from bot.chat.players.settings import add_preferences, preference_rows
from bot.chat.tables.callbacks import TableAction
from bot.chat.tables.handlers.lookup import add_table_button
from bot.chat.ui.buttons import home_row
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import DOUBLE_TAP_SECONDS, UpdateContext
from bot.chat.ui.page import Page, Style, button, lines, page
from bot.chat.ui.routing import Tapped, add_command, add_menu_button, command, in_private
from bot.chat.ui.services import ChatServices
from bot.chat.ui.words import explain
from bot.core.play.moves import require_turn
from bot.core.players.model import Preferences
from bot.core.runtime.errors import RefusedError, UnreadableError
from bot.core.tables.model import Table, TableKind
from bot.core.tables.sides import fits_teams
from bot.i18n import Texts
from engine import IllegalMoveError


async def open_computer_menu(visit: UpdateContext) -> Page:
    if not visit.private:
        raise RefusedError("private-only")
    return computer_page(visit.texts, visit.player.preferences)


def computer_page(texts: Texts, wishes: Preferences) -> Page:
    about = lines(
        texts(f"about-level-{wishes.computer_level}"), texts(f"about-variant-{wishes.variant}")
    )
    choices = ("computer_level", "variant", "computer_seats")
    deal = button(texts("button-deal"), PlayComputerCallback(), Style.SUCCESS)
    rows = [row for name in choices for row in preference_rows(texts, wishes, name, Menu.COMPUTER)]
    if fits_teams(wishes.variant, wishes.computer_seats):
        rows.append([button(texts("button-deal-in-teams"), PlayInTeamsCallback())])
    return page([texts("computer-title"), about], [*rows, [*home_row(texts), deal]])


def register(routes: Router) -> None:
    routes.callback_query.register(_play_computer, Tapped(PlayComputerCallback), in_private)
    routes.callback_query.register(_play_in_teams, Tapped(PlayInTeamsCallback), in_private)
    routes.callback_query.register(_hint, Tapped(HandCallback, HandAction.HINT))
    add_command(routes, open_computer_menu, command(Menu.COMPUTER))
    add_menu_button(routes, Menu.COMPUTER, open_computer_menu)
    add_preferences(routes, Menu.COMPUTER, open_computer_menu)
    add_table_button(routes, TableAction.REVIEW, _review)


async def require_no_new_game(visit: UpdateContext) -> None:
    """Against the computer: a double tap must not deal two."""
    since = visit.service.clock.now() - DOUBLE_TAP_SECONDS
    tables = await visit.tx.tables.live_of_player(visit.player.id)
    if any(table.kind is TableKind.COMPUTER and table.opened_at > since for table in tables):
        raise RefusedError("already-seated")


async def play_computer(visit: UpdateContext, *, teams: bool = False) -> None:
    await require_no_new_game(visit)
    player, service = visit.player, visit.service
    chosen = player.preferences
    await service.lobbies.against_computer(
        visit.tx,
        player.id,
        chosen.computer_level,
        chosen.variant,
        chosen.computer_seats,
        classic=True,
        teams=teams,
    )


def start_review(visit: UpdateContext, table: Table) -> None:
    """The review goes to the sender's private chat when it is ready."""
    if table.number_of(visit.player_id) is None:
        raise RefusedError("not-seated")
    parts, texts, player_id = visit.parts, visit.own_texts, visit.player.id
    chat_id = visit.own_chat.id
    visit.toast(texts("toast-reviewing"))
    visit.tx.after_commit(
        lambda: parts.errands.spawn(_send_review(parts, texts, table.id, player_id, chat_id))
    )


async def _play_computer(_: CallbackQuery, visit: UpdateContext) -> None:
    await play_computer(visit)


async def _play_in_teams(_: CallbackQuery, visit: UpdateContext) -> None:
    await play_computer(visit, teams=True)


async def _hint(query: CallbackQuery, tap: HandCallback, visit: UpdateContext) -> None:
    table_view, view, seat = await own_game(visit, tap.table)
    require_turn(table_view.table, seat, tap.version)
    parts, texts, player_id = visit.parts, visit.texts, visit.player.id
    taken = view.bout.taken
    visit.answer_later()
    visit.tx.after_commit(
        lambda: parts.errands.spawn(_send_hint(parts, texts, tap.table, player_id, query.id, taken))
    )


async def _review(visit: UpdateContext, table: Table) -> None:
    if table.number_of(visit.player_id) and await visit.plays_here(table):
        work = partial(_review_in_group, visit.parts, visit.own_texts, table.id, visit.player.id)
        chat_id, to = visit.chat.id, visit.receiver
        visit.tx.after_commit(lambda: visit.parts.errands.spawn(work(chat_id, to)))
        return
    start_review(visit, table)
    if not visit.own_chat.open:
        visit.toast(url=visit.links.to_hands())


async def _send_hint(
    parts: ChatServices, texts: Texts, table_id: int, player_id: int, query_id: str, taken: bool
) -> None:
    try:
        hint, _ = await parts.service.advice.hint(table_id, player_id)
    except (RefusedError, IllegalMoveError, UnreadableError) as refusal:
        parts.delivery.toasts.answer(query_id, explain(texts, refusal))
    else:
        parts.delivery.toasts.answer(query_id, hint_words(texts, hint, taken), alert=True)


async def _send_review(
    parts: ChatServices, texts: Texts, table_id: int, player_id: int, chat_id: int
) -> None:
    await _send_in_private(parts, chat_id, await _review_page(parts, texts, table_id, player_id))


async def _review_in_group(
    parts: ChatServices, texts: Texts, table_id: int, player_id: int, chat_id: int, to: Receiver
) -> None:
    reserved = parts.delivery.ephemeral.reserve(chat_id, to)
    review = await _review_page(parts, texts, table_id, player_id)
    if (message_id := await reserved) is None:
        await _send_in_private(parts, to.user_id, review)
    else:
        shown = for_group(review, parts.links)
        parts.delivery.ephemeral.change(chat_id, to.user_id, message_id, shown)


async def _review_page(parts: ChatServices, texts: Texts, table_id: int, player_id: int) -> Page:
    try:
        record, seat, review = await parts.service.advice.review_game(table_id, player_id)
    except (RefusedError, UnreadableError) as refusal:
        return Page(explain(texts, refusal), (tuple(home_row(texts)),))
    return review_page(texts, table_id, record, seat, review.mistakes, review.good_moves)


async def _send_in_private(parts: ChatServices, chat_id: int, shown: Page) -> None:
    async with parts.service.store.transaction() as tx:
        await parts.send(tx, chat_id, OutgoingMessage(shown, asker=chat_id))
