"""What a player's own menus show."""
