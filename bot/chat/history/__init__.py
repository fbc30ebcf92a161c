"""/history: a player's finished games, their steps and their records."""
