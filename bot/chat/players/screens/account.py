"""A player's name, their data, and linking a web guest."""

from bot.chat.players.callbacks import (
    AccountAction,
    AccountCallback,
    LinkAnywayCallback,
    LinkGuestCallback,
)
from bot.chat.ui.buttons import back_row, home_row, menu_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.page import Page, Style, button, in_rows, lines, page
from bot.chat.ui.words import as_text, html_name
from bot.core.players.linking import DIGITS, NUMBER_LENGTH
from bot.core.players.merging import Losses, LostRating
from bot.core.players.model import Player
from bot.core.players.names import NAME_LENGTH
from bot.i18n import Texts


def name_page(texts: Texts, player: Player) -> Page:
    reset = button(
        texts("button-old-name"), AccountCallback(act=AccountAction.OLD_NAME, player=player.id)
    )
    text = texts("name-question", name=html_name(texts, player), limit=NAME_LENGTH)
    rows = [
        [reset] if player.display_name else [],
        back_row(texts, MenuCallback(menu=Menu.PROFILE)),
    ]
    return page([text], rows)


def renamed_page(texts: Texts, player: Player) -> Page:
    text = texts("name-changed", name=html_name(texts, player))
    return page([text], [[*home_row(texts), menu_button(texts, Menu.PROFILE)]])


def privacy_page(texts: Texts, player: Player) -> Page:
    buttons = [
        button(texts("button-export"), AccountCallback(act=AccountAction.EXPORT, player=player.id)),
        button(
            texts("button-erase"), AccountCallback(act=AccountAction.ASK_ERASE, player=player.id)
        ),
    ]
    return page([texts("privacy")], [buttons, back_row(texts, MenuCallback(menu=Menu.PROFILE))])


def export_caption(texts: Texts) -> Page:
    buttons = [menu_button(texts, menu, keep=True) for menu in (Menu.HOME, Menu.PRIVACY)]
    return page([texts("privacy-export")], [buttons])


def erase_page(texts: Texts, player: Player) -> Page:
    erase = AccountCallback(act=AccountAction.ERASE, player=player.id)
    # Under the finger of a double tap on Erase is the harmless answer.
    buttons = [
        button(texts("button-erase-yes"), erase, Style.DANGER),
        button(texts("button-erase-no"), MenuCallback(menu=Menu.PRIVACY)),
    ]
    return page([texts("privacy-erase")], [buttons])


def erased_page(texts: Texts) -> Page:
    return page([texts("privacy-erased")])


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
