"""Every module that takes updates or follows the core, in the order in which they are asked."""

from aiogram import Dispatcher, Router

from bot.chat import ratings
from bot.chat.announcements import handlers as announcements
from bot.chat.announcements import sender as announcement_sender
from bot.chat.boards import handlers as boards
from bot.chat.computer import handlers as computer
from bot.chat.groups import in_sight, membership, tidying
from bot.chat.groups import settings as group_settings
from bot.chat.groups.notify import handlers as notify
from bot.chat.groups.notify import sender as notify_sender
from bot.chat.groups.one_topic import keep_to_topic
from bot.chat.history import handlers as history
from bot.chat.lessons import handlers as lessons
from bot.chat.matchmaking import handlers as matchmaking
from bot.chat.matchmaking import messages as search_messages
from bot.chat.menus import fallback
from bot.chat.menus import handlers as menus
from bot.chat.moderation import admin, reporting
from bot.chat.play import commands as play
from bot.chat.play import group_hand, result_picture
from bot.chat.play import handlers as hand_taps
from bot.chat.players import linking, names, privacy, settings
from bot.chat.players import redrawing as players
from bot.chat.puzzles import handlers as puzzles
from bot.chat.social import friends, inline_mode, reactions
from bot.chat.social import handlers as social
from bot.chat.tables.handlers import (
    commands,
    lobby,
    rematch,
    removal,
    seat_queue,
    seats,
    sides,
    table_browser,
)
from bot.chat.tournaments import handlers as tournaments
from bot.chat.tournaments import redrawing as tournament_messages
from bot.chat.tournaments.round_warning import RoundWarning
from bot.chat.ui.services import ChatServices

# Those that ask for a text see every command and tap first, to withdraw their question.
# `reporting` sees every /start, to tell what the player has missed.
# Tournaments and the quick match come before tables, whose commands they take when no table is
# meant. `menus` takes every deep link that is left, so it comes after all that have their own.
HANDLERS = (
    names, announcements, reporting, lessons, computer, puzzles, tournaments, matchmaking,
    table_browser, reactions, social, ratings, history, privacy, linking, inline_mode, commands,
    rematch, play, group_hand, lobby, sides, notify, friends, menus, settings, group_settings,
    membership, admin, boards, seat_queue, removal,
)  # fmt: skip
SUBSCRIBERS = (
    rematch, seats, result_picture, social, reactions, ratings, history, privacy, players,
    tournament_messages, reporting, admin, announcement_sender, notify_sender, tidying, in_sight,
    friends, boards, seat_queue, removal, search_messages, puzzles,
)  # fmt: skip


def subscribe_all(parts: ChatServices) -> None:
    for module in SUBSCRIBERS:
        module.subscribe(parts)


def make_dispatcher() -> Dispatcher:
    """Filters must be coroutines: aiogram runs any other kind in a thread."""
    dispatcher = Dispatcher(disable_fsm=True)
    # Taps on a hand are most of all updates, so they come first, without the warning's query.
    hand_taps.register(dispatcher.include_router(Router(name="hand")))
    routes, warning = dispatcher.include_router(Router(name="features")), RoundWarning()
    for observer in (routes.message, routes.callback_query):
        observer.middleware(keep_to_topic)
        observer.middleware(warning)
    for module in HANDLERS:
        module.register(routes)
    fallback.register(routes)
    return dispatcher
