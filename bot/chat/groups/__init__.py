"""Telegram groups: who comes and goes, and bans."""
