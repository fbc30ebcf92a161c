"""Telegram groups: their settings, order in the chat, who comes and goes, bans, and notices."""
