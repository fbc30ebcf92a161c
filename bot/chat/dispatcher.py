"""Every router, in the order in which they are asked."""

from aiogram import Dispatcher

from bot.chat import online, tournaments
from bot.chat.handlers import (
    advice,
    group_life,
    hand,
    leftovers,
    lobby,
    menus,
    settings,
    start,
    tables,
)
from bot.chat.tournaments.warning import RoundWarning

# Taps on a hand are most of all updates, so their router is asked first. Tournaments and the quick
# match come before tables, whose commands they take when no table is meant.
_IN_ORDER = (
    hand,
    advice,
    tournaments,
    online,
    tables,
    lobby,
    start,
    menus,
    settings,
    group_life,
    leftovers,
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
