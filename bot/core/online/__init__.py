"""Play beyond a group: finding a game, friends, standing, and a person's own data."""
