"""Ratings, a player's figures, and the leaderboards."""
