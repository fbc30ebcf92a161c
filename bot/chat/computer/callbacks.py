"""The button that starts a game against the computer."""

from aiogram.filters.callback_data import CallbackData


class PlayComputerCallback(CallbackData, prefix="a"):
    """Starts a game with the player's saved choice."""


class PlayInTeamsCallback(CallbackData, prefix="at"):
    """The same, with computers for partners."""
