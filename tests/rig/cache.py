"""Holding the database's cache to what is on the disk."""

from bot.storage.access import Access, Cache
from bot.storage.database import Rows


def uncached(records):
    """The same records, read from the disk."""
    return Rows(Access(records.access._connection, Cache()))


_READERS = {
    "chat": lambda records: records.chats._find,
    "game": lambda records: records.games.get,
    "group": lambda records: records.groups.get,
    "played": lambda records: records.results.has_played,
    "player": lambda records: records.players.get,
    "rated": lambda records: records.online.ratings._changes,
    "rating": lambda records: records.online.ratings.get,
    "result": lambda records: records.results.get,
    "screens": lambda records: records.screens.of_table,
    "session": lambda records: records.visitors.session,
    "sits at": lambda records: records.tables.live_of_player,
    "table": lambda records: records.tables.get,
    "ticket": lambda records: records.online.tickets.get,
    "tournament": lambda records: records.tournaments.get,
    "unlisted": lambda records: records.online.ratings._is_unlisted,
}


async def stale_keys(records):
    """Those for which the cache gives something else than the disk."""
    stored = uncached(records)
    return [
        (kind, *key)
        for kind, *key in list(records.access._cache._values)
        if await _READERS[kind](records)(*key) != await _READERS[kind](stored)(*key)
    ]
