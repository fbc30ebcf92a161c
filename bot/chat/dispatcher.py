"""Every router, in the order in which they are asked."""

from aiogram import Dispatcher

from bot.chat import subscriptions, tournaments
from bot.chat.computer import handlers
from bot.chat.groups import membership
from bot.chat.menus import fallback, start
from bot.chat.menus import handlers as menus
from bot.chat.play import handlers as hand
from bot.chat.players.handlers import settings
from bot.chat.tables.handlers import commands, lobby
from bot.chat.tournaments.round_warning import RoundWarning

# Taps on a hand are most of all updates, so their router is asked first. Tournaments and the quick
# match come before tables, whose commands they take when no table is meant.
_IN_ORDER = (
    hand,
    handlers,
    tournaments,
    subscriptions,
    commands,
    lobby,
    start,
    menus,
    settings,
    membership,
    fallback,
)


def make_dispatcher() -> Dispatcher:
    """Filters must be coroutines: aiogram runs any other kind in a thread."""
    dispatcher = Dispatcher(disable_fsm=True)
    warning = RoundWarning()
    for module in _IN_ORDER:
        routes = dispatcher.include_router(module.router())
        # A move starts no game, and is spared the warning's query.
        if module is not hand:
            routes.message.middleware(warning)
            routes.callback_query.middleware(warning)
    return dispatcher
