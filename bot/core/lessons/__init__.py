"""Lessons for someone who has never played."""
