"""Rows of tournaments."""

from bot.storage.tournaments.contests import TournamentRows

__all__ = ["TournamentRows"]
