"""What each command and button about a player does."""
