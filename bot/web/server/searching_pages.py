"""Which of a player's pages are searching. After a restart their next renewals tell it again."""

from cachetools import LRUCache

PLAYERS_KEPT = 10_000
PAGES_KEPT = 16


class SearchingPages:
    def __init__(self) -> None:
        #: By player and page: when the page counts as gone.
        self._pages: LRUCache[int, LRUCache[str, float]] = LRUCache(PLAYERS_KEPT)

    def renew(self, player_id: int, page: str, until: float) -> None:
        self._pages.setdefault(player_id, LRUCache(PAGES_KEPT))[page] = until

    def leave(self, player_id: int, page: str, now: float) -> bool:
        """Whether another page is still searching."""
        pages = self._pages.get(player_id) or LRUCache(PAGES_KEPT)
        pages.pop(page, None)
        return any(until > now for until in pages.values())

    def clear(self, player_id: int) -> None:
        self._pages.pop(player_id, None)
