"""Rows of tournaments."""

from bot.storage.tournaments.state import TournamentRows

__all__ = ["TournamentRows"]
