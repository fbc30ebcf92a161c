"""The chat's side of tournaments."""

from aiogram import Router

from bot.chat.handlers.visit import Parts


def router() -> Router:
    return Router(name=__name__)


def attach(parts: Parts) -> None:
    """Follow the core's news."""
