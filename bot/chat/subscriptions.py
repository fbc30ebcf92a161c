"""Which chat feature hears which of the core's changes and notices."""

from functools import partial

from aiogram import Router

from bot.chat import matchmaking, ratings
from bot.chat.history import handlers as history
from bot.chat.play import result_picture
from bot.chat.players import redrawing
from bot.chat.players.handlers import account, names
from bot.chat.social import handlers, inline_mode, reactions
from bot.chat.tables.handlers import recall_players, table_browser
from bot.chat.ui.context import ChatServices
from bot.core import notices
from bot.core.store import Transaction


def router() -> Router:
    routes = Router(name=__name__)
    for module in (
        names,
        matchmaking,
        table_browser,
        reactions,
        handlers,
        ratings,
        history,
        account,
        inline_mode,
    ):
        module.register(routes)
    return routes


def attach(parts: ChatServices) -> None:
    """Follow the core's news, and offer the files that letters enclose."""
    results = result_picture.ResultPictures(parts)
    parts.service.notices.watch(partial(_tell, parts))
    parts.service.changes.watch(partial(recall_players.watch_rematches, parts))
    parts.service.changes.watch(results.watch)
    parts.service.accounts.on_erase.append(results.remove_naming)
    parts.service.profiles.on_change.append(partial(matchmaking.redraw, parts))
    parts.service.profiles.on_change.append(partial(handlers.redraw_received, parts))
    parts.service.profiles.on_rename.append(partial(handlers.redraw_sent, parts))
    redrawing.attach(parts)
    parts.delivery.letters.makers |= {
        history.RECORD: partial(history.make_record, parts),
        account.EXPORT: partial(account.make_export, parts),
        result_picture.RESULT: results.hand_over,
    }


async def _tell(parts: ChatServices, tx: Transaction, news: notices.Notice) -> None:
    match news:
        case notices.Waiting():
            await matchmaking.tell_waiting(parts, tx, news)
        case notices.SearchEnded():
            await matchmaking.tell_ended(parts, tx, news)
        case notices.Invited():
            await handlers.tell_invited(parts, tx, news)
        case notices.InvitationEnded():
            await handlers.remove_invitation(parts, tx, news)
        case notices.InvitationLapsed():
            await handlers.tell_lapsed(parts, tx, news)
        case notices.Declined():
            await handlers.tell_declined(parts, tx, news)
        case notices.StillThere():
            await recall_players.tell_still_there(parts, tx, news)
        case notices.SeatLost():
            await recall_players.tell_seat_lost(parts, tx, news)
        case notices.Reacted():
            await reactions.tell_reacted(parts, tx, news)
        case notices.Rated():
            await ratings.tell_rated(parts, tx, news)
