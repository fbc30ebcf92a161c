"""Telegram groups: their settings, who comes and goes, and bans."""
