"""Leaderboards that start afresh each week and each month."""
