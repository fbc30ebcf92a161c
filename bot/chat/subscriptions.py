"""Every module that follows the core's changes and notices, in the order in which they hear."""

from bot.chat import matchmaking, ratings
from bot.chat.history import handlers as history
from bot.chat.play import result_picture
from bot.chat.players import privacy
from bot.chat.players import redrawing as players
from bot.chat.social import handlers as social
from bot.chat.social import reactions
from bot.chat.tables.handlers import rematch, seats
from bot.chat.tournaments import redrawing as tournaments
from bot.chat.ui.context import ChatServices

SUBSCRIBERS = (
    rematch, seats, result_picture, matchmaking, social, reactions, ratings, history,
    privacy, players, tournaments,
)  # fmt: skip


def subscribe_all(parts: ChatServices) -> None:
    for module in SUBSCRIBERS:
        module.subscribe(parts)
