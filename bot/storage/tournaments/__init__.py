"""Rows of tournaments."""

from bot.storage.access import Access


class TournamentRows:
    def __init__(self, db: Access) -> None:
        self._db = db
