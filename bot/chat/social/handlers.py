"""Friends and earlier opponents: inviting them, answering them, and blocking them."""

from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.chat.delivery.outbox import OutgoingMessage, waiting_in_slot
from bot.chat.groups.bans import require_not_banned
from bot.chat.social import screens
from bot.chat.social.callbacks import (
    BlockedCallback,
    InvitationAction,
    InvitationCallback,
    InviteCallback,
    PersonAction,
    PersonCallback,
)
from bot.chat.social.friends import open_profile, own_contacts
from bot.chat.tables.handlers.lookup import tapped_table
from bot.chat.tables.handlers.seats import has_seat_for
from bot.chat.tables.screens.table_browser import no_seat_page
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page
from bot.chat.ui.routing import Tapped, add_menu, add_page, in_private
from bot.chat.ui.services import ChatServices, addressee
from bot.core.notices import Declined, InvitationEnded, InvitationLapsed, Invited
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.paging import Window
from bot.core.social import blocks
from bot.core.social.model import Invitation, InvitationAnswer
from bot.core.store import Transaction
from bot.core.tables.changes import require_table
from bot.core.tables.listings import watchable
from bot.core.tables.model import Table
from bot.i18n import Texts

BLOCKED_ON_A_PAGE = 8
#: Free friends come first.
MOST_TO_INVITE = 12


def register(routes: Router) -> None:
    add_menu(routes, Menu.BLOCKED, _blocked)
    taps = routes.callback_query
    taps.register(_whom_to_invite, Tapped(InviteCallback), in_private)
    taps.register(_person, Tapped(PersonCallback), in_private)
    add_page(
        routes, lambda visit, tap: _blocked(visit, tap.page), Tapped(BlockedCallback), in_private
    )
    taps.register(_reply, Tapped(InvitationCallback), in_private)


def subscribe(parts: ChatServices) -> None:
    parts.on_notice(Invited, tell_invited)
    parts.on_notice(InvitationEnded, _remove_invitation)
    parts.on_notice(InvitationLapsed, _tell_lapsed)
    parts.on_notice(Declined, tell_declined)
    parts.service.profiles.on_change.append(partial(_redraw_received, parts))
    parts.service.profiles.on_rename.append(partial(_redraw_sent, parts))


def invitation_slot(invitation: Invitation) -> str:
    return f"invitation:{invitation.id}"


async def tell_invited(parts: ChatServices, tx: Transaction, news: Invited) -> None:
    if found := await addressee(tx, news.player_id):
        chat, player, texts = found
        page = screens.invitation_page(
            texts, news.invitation.id, news.sender, news.table, news.invitation.side
        )
        message = OutgoingMessage(
            page,
            silent=not player.preferences.sound_invitations,
            can_wait=True,
            about=news.sender.id,
            slot=invitation_slot(news.invitation),
        )
        await parts.send(tx, chat.id, message)


async def _redraw_received(parts: ChatServices, tx: Transaction, player_id: int) -> None:
    for invitation in await parts.service.invitations.pending(tx, player_id):
        await _redraw(parts, tx, invitation)


async def _redraw_sent(parts: ChatServices, tx: Transaction, player_id: int) -> None:
    for invitation in await tx.online.invitations.sent_by(player_id):
        if invitation in await parts.service.invitations.pending(tx, invitation.recipient_id):
            await _redraw(parts, tx, invitation)


async def _redraw(parts: ChatServices, tx: Transaction, invitation: Invitation) -> None:
    """Only where its message is showing, or waits to be sent."""
    chat, slot = await tx.chats.of_player(invitation.recipient_id), invitation_slot(invitation)
    if chat and (
        await waiting_in_slot(tx, chat.id, slot) or await tx.outbox.in_slot(chat.id, slot)
    ):
        sender = await tx.players.get(invitation.sender_id)
        table = await require_table(tx, invitation.table_id)
        await tell_invited(parts, tx, Invited(invitation.recipient_id, invitation, sender, table))


async def _remove_invitation(parts: ChatServices, tx: Transaction, notice: InvitationEnded) -> None:
    if chat := await tx.chats.of_player(notice.player_id):
        await parts.send(tx, chat.id, OutgoingMessage(slot=invitation_slot(notice.invitation)))


async def _tell_lapsed(parts: ChatServices, tx: Transaction, notice: InvitationLapsed) -> None:
    def compose(texts: Texts) -> OutgoingMessage:
        page = screens.lapsed_page(texts, notice.recipient, notice.invitation.table_id)
        return OutgoingMessage(page, silent=True, can_wait=True, about=notice.recipient.id)

    await parts.send_to_player(tx, notice.player_id, compose)


async def tell_declined(parts: ChatServices, tx: Transaction, news: Declined) -> None:
    def compose(texts: Texts) -> OutgoingMessage:
        page = screens.declined_page(texts, news.recipient)
        return OutgoingMessage(page, silent=True, can_wait=True, about=news.recipient.id)

    await parts.send_to_player(tx, news.player_id, compose)


async def _blocked(visit: UpdateContext, number: int = 0) -> Page:
    people = await blocks.blocked_by(visit.tx, visit.player.id)
    window = Window.of(number, BLOCKED_ON_A_PAGE, len(people))
    return screens.blocked_page(visit.texts, window.page(people[window.offset :][: window.size]))


async def _whom_to_invite(_: CallbackQuery, tap: InviteCallback, visit: UpdateContext) -> None:
    table = await tapped_table(visit, tap.table)
    known = (await own_contacts(visit)).to_invite
    people = [person for person in known if not table.has_seated(person.id)][:MOST_TO_INVITE]
    if not people:
        raise RefusedError("nobody-to-invite")
    await visit.say(screens.invite_page(visit.texts, people, table))


async def _person(_: CallbackQuery, tap: PersonCallback, visit: UpdateContext) -> None:
    tx, texts, player_id = visit.tx, visit.texts, visit.player.id
    match tap.act:
        case PersonAction.SHOW:
            await blocks.require_acquaintance(tx, player_id, tap.player)
            await visit.show(await open_profile(visit, await tx.players.get(tap.player)))
        case PersonAction.INVITE | PersonAction.PARTNER:
            partner = tap.act is PersonAction.PARTNER
            invitation = await visit.service.invitations.send(
                tx, player_id, tap.player, tap.table, partner=partner, classic=True
            )
            visit.toast(texts("toast-invited-partner" if partner else "toast-invited"))
            if tap.table is None:
                await visit.repost(await require_table(tx, invitation.table_id))
        case PersonAction.BLOCK:
            await visit.service.offers.block(tx, player_id, tap.player)
            await visit.service.profiles.changed(tx, player_id)
            await visit.show(await _blocked(visit))
        case PersonAction.UNBLOCK:
            await blocks.unblock(tx, player_id, tap.player)
            await visit.service.profiles.changed(tx, player_id)
            visit.toast(texts("toast-unblocked"))
            await visit.show(await _blocked(visit))


async def _reply(_: CallbackQuery, tap: InvitationCallback, visit: UpdateContext) -> None:
    tx, service, player_id = visit.tx, visit.service, visit.player.id
    invitation = await tx.online.invitations.get(tap.invitation)
    if invitation is None or invitation.recipient_id != player_id:
        await visit.show(no_seat_page(visit.texts, None))
        return
    table = await require_table(tx, invitation.table_id)
    sender = await tx.players.get(invitation.sender_id)
    slot = invitation_slot(invitation)
    # The answer takes the message's place, so the invitation's end must not remove it.
    await visit.release_slot(slot)
    is_lasting = tap.act in (InvitationAction.BLOCK, InvitationAction.MUTE)
    if invitation.answer is InvitationAnswer.LAPSED and not is_lasting:
        await visit.show(screens.lapsed_invitation_page(visit.texts))
    elif tap.act is InvitationAction.SHOW:
        page = screens.invitation_page(visit.texts, invitation.id, sender, table, invitation.side)
        await visit.send(OutgoingMessage(page, slot=slot, anew=True, about=sender.id))
    elif tap.act is InvitationAction.ACCEPT:
        await _accept(visit, invitation, table)
    else:
        await service.invitations.decline(
            tx, invitation.id, player_id, block=tap.act is InvitationAction.BLOCK
        )
        await service.profiles.changed(tx, player_id)
        if tap.act is InvitationAction.MUTE:
            await service.profiles.choose(tx, player_id, "mute_invitations", "on")
        await visit.show(screens.answered_page(visit.texts, tap.act, sender))


async def _accept(visit: UpdateContext, invitation: Invitation, table: Table) -> None:
    player_id = visit.player.id
    if not table.has_seated(player_id):
        await require_not_banned(visit, table)
        await watchable(visit.tx, table.id, player_id, table.token)
        if not has_seat_for(table, player_id):
            await visit.show(no_seat_page(visit.texts, table))
            return
        table = await visit.service.invitations.accept(visit.tx, invitation.id, player_id)
    await visit.dismiss()
    await visit.repost(table)
