"""Telegram groups: their settings, their bans, and who is told of their tables."""
