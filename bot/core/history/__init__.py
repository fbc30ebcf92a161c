"""Finished games: a player's list of them, their records and their steps."""
