"""A local Bot API server that refuses what Telegram refuses, and a chat page for it."""

from bot.sandbox.api.server import serve_bot_api
from bot.sandbox.model import Answer, Button, Call, Chat, Message, User
from bot.sandbox.page.demo import demo_telegram
from bot.sandbox.page.routes import add_chat_page
from bot.sandbox.queries import InlineQuery, Tap
from bot.sandbox.telegram import Telegram

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Chat",
    "InlineQuery",
    "Message",
    "Tap",
    "Telegram",
    "User",
    "add_chat_page",
    "demo_telegram",
    "serve_bot_api",
]
