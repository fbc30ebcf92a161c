"""Puzzles as people solve them: the day's, the endless set, and missed wins from reviews."""
