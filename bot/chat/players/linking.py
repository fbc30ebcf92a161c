"""Linking a web guest to this account: the keypad, and the warning of what will be lost."""

from contextlib import suppress

from aiogram import Router
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message

from bot.chat.ui import links
from bot.chat.ui.buttons import home_row
from bot.chat.ui.callbacks import Number, Token
from bot.chat.ui.context import UpdateContext
from bot.chat.ui.page import Page, Style, button, in_rows, lines, page
from bot.chat.ui.routing import Linked, Tapped, command, in_private
from bot.chat.ui.words import as_text, html_name
from bot.core.players import linking
from bot.core.players.accounts import Losses, LostRating
from bot.core.players.linking import DIGITS, NUMBER_LENGTH
from bot.core.players.model import Player
from bot.core.runtime.errors import RefusedError
from bot.i18n import Texts


class LinkGuestCallback(CallbackData, prefix="z"):
    """The answer to a web guest's wish to be linked."""

    code: Token
    #: The digits keyed in so far, or 0 for none.
    number: Number = 0
    declines: bool = False


class LinkAnywayCallback(CallbackData, prefix="zl"):
    """The yes to what linking will lose."""

    code: Token
    number: Number
    #: The checksum of the losses that were shown.
    losses: Number


def guest_page(texts: Texts, code: str, guest: Player, number: int = 0) -> Page:
    """A keypad whose every key carries the digits before it, so that nothing has to be stored."""
    buttons = [
        button(one, LinkGuestCallback(code=code, number=number * 10 + int(one))) for one in DIGITS
    ]
    last = [button(texts("link-cancel"), LinkGuestCallback(code=code, declines=True))]
    if number:
        last.append(button(texts("link-erase"), LinkGuestCallback(code=code, number=number // 10)))
    offer = texts("link-offer", name=html_name(texts, guest))
    keyed = " ".join(str(number or "").ljust(NUMBER_LENGTH, "_"))
    return page([offer, f"<b>{keyed}</b>"], [*in_rows(buttons, 3), last])


def losses_page(texts: Texts, code: str, number: int, losses: Losses) -> Page:
    lost = [
        *(_lost_rating(texts, rating) for rating in losses.ratings),
        texts("link-loses-games", count=losses.games, wins=losses.wins) if losses.games else "",
        texts("link-loses-places", count=losses.tournaments) if losses.tournaments else "",
        texts("link-loses-name", name=as_text(losses.name)) if losses.name else "",
        texts("link-loses-settings") if losses.settings else "",
    ]
    agree = LinkAnywayCallback(code=code, number=number, losses=losses.checksum)
    # One row, where the keypad had no digit, so a double tap on the last digit does not agree.
    buttons = [
        button(texts("link-cancel"), LinkGuestCallback(code=code, declines=True)),
        button(texts("link-anyway"), agree, Style.DANGER),
    ]
    listed = lines(*(f"• {line}" for line in lost if line))
    return page([texts("link-loses"), listed, texts("link-loses-question")], [buttons])


def _lost_rating(texts: Texts, rating: LostRating) -> str:
    return texts(
        "link-loses-rating",
        whose="guest" if rating.guests else "account",
        variant=texts(f"variant-{rating.variant}"),
        points=str(rating.lost.points),
        games=rating.lost.games,
        kept=str(rating.kept.points),
    )


def register(routes: Router) -> None:
    routes.message.register(_guest_link, command("start"), Linked(links.GUEST))
    routes.callback_query.register(_guest_answer, Tapped(LinkGuestCallback), in_private)
    routes.callback_query.register(_link_anyway, Tapped(LinkAnywayCallback), in_private)


async def _guest_link(_: Message, payload: str, visit: UpdateContext) -> None:
    if not payload.isascii():
        raise RefusedError("link-expired")
    await visit.say(await _keypad(visit, payload))


async def _keypad(visit: UpdateContext, code: str, number: int = 0) -> Page:
    guest = await linking.guest_of(visit.tx, code, visit.service.clock.now())
    return guest_page(visit.texts, code, guest, number)


async def _guest_answer(_: CallbackQuery, tap: LinkGuestCallback, visit: UpdateContext) -> None:
    if tap.declines:
        # Spent like a wrong number, so that the link cannot be tried on anyone else.
        with suppress(RefusedError):
            await linking.redeem(visit.tx, visit.service, tap.code, 0, visit.player.id)
        await _show_outcome(visit, "guest-not-linked")
    elif len(str(tap.number)) < linking.NUMBER_LENGTH:
        await visit.show(await _keypad(visit, tap.code, tap.number))
    else:
        await _link(visit, tap.code, tap.number)


async def _link_anyway(_: CallbackQuery, tap: LinkAnywayCallback, visit: UpdateContext) -> None:
    await _link(visit, tap.code, tap.number, agreed=tap.losses)


async def _link(visit: UpdateContext, code: str, number: int, agreed: int | None = None) -> None:
    tx, player_id = visit.tx, visit.player.id
    losses = await linking.losses(tx, visit.service, code, number, player_id)
    if losses and losses.checksum != agreed:
        await visit.show(losses_page(visit.texts, code, number, losses))
    elif await linking.redeem(tx, visit.service, code, number, player_id):
        visit.sender = await tx.players.get(player_id)
        await _show_outcome(visit, "link-done")
        # The guest's running games have no screen in this chat yet.
        for table in await tx.tables.live_of_player(player_id):
            if await tx.screens.get(table.id, visit.chat.id) is None:
                await visit.repost(table)
    else:
        await _show_outcome(visit, "link-wrong-number")


async def _show_outcome(visit: UpdateContext, key: str) -> None:
    await visit.show(page([visit.texts(key)], [home_row(visit.texts)]))
