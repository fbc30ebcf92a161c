"""Puzzles, played on the hand of a game."""
