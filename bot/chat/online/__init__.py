"""Online play in the chat: finding a game, friends, standing, and a player's own data."""

from functools import partial

from aiogram import Router

from bot.chat import redrawing
from bot.chat.handlers.visit import Parts
from bot.chat.online import (
    account,
    calling,
    doors,
    friends,
    history,
    names,
    pictures,
    reactions,
    search,
    sharing,
    standing,
)
from bot.core import notices
from bot.core.store import Transaction


def router() -> Router:
    routes = Router(name=__name__)
    for module in (names, search, doors, reactions, friends, standing, history, account, sharing):
        module.register(routes)
    return routes


def attach(parts: Parts) -> None:
    """Follow the core's news, and offer the files that letters enclose."""
    results = pictures.ResultPictures(parts)
    parts.service.notices.watch(partial(_tell, parts))
    parts.service.changes.watch(partial(calling.watch_rematches, parts))
    parts.service.changes.watch(results.watch)
    parts.service.accounts.on_erase.append(results.remove_naming)
    parts.service.profiles.on_change.append(partial(search.redraw, parts))
    parts.service.profiles.on_change.append(partial(friends.redraw_received, parts))
    parts.service.profiles.on_rename.append(partial(friends.redraw_sent, parts))
    redrawing.attach(parts)
    parts.delivery.letters.makers |= {
        history.RECORD: partial(history.make_record, parts),
        account.EXPORT: partial(account.make_export, parts),
        pictures.RESULT: results.hand_over,
    }


async def _tell(parts: Parts, tx: Transaction, news: notices.Notice) -> None:
    match news:
        case notices.Waiting():
            await search.tell_waiting(parts, tx, news)
        case notices.SearchEnded():
            await search.tell_ended(parts, tx, news)
        case notices.Invited():
            await friends.tell_invited(parts, tx, news)
        case notices.InvitationEnded():
            await friends.remove_invitation(parts, tx, news)
        case notices.InvitationLapsed():
            await friends.tell_lapsed(parts, tx, news)
        case notices.Declined():
            await friends.tell_declined(parts, tx, news)
        case notices.StillThere():
            await calling.tell_still_there(parts, tx, news)
        case notices.SeatLost():
            await calling.tell_seat_lost(parts, tx, news)
        case notices.Reacted():
            await reactions.tell_reacted(parts, tx, news)
        case notices.Rated():
            await standing.tell_rated(parts, tx, news)
