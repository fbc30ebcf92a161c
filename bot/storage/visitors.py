"""Rows of visitors."""

from bot.storage.access import Access


class VisitorRows:
    def __init__(self, db: Access) -> None:
        self._db = db
