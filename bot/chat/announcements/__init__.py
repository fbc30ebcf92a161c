"""Announcements from an operator to every player."""
