"""The service's `Store`, in SQLite."""

from bot.storage.database import Database, open_database

__all__ = ["Database", "open_database"]
