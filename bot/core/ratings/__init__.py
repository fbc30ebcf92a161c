"""Ratings, a player's statistics, and the leaderboards."""
