"""Telegram groups: their settings and their bans."""
