"""Players: their names, preferences, web sessions and accounts."""
