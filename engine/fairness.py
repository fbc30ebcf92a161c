"""A deal that can be checked: a hash shown before the first move binds the deck."""

from collections.abc import Sequence
from hashlib import sha256

from engine.cards import Card
from engine.record import Record


def deal_hash(deck: Sequence[Card], salt: str) -> str:
    """SHA-256, in hex, of the salt and the cards as a record spells them, joined by spaces."""
    return sha256(" ".join([salt, *map(str, deck)]).encode(errors="replace")).hexdigest()


def deal_matches(record: Record) -> bool | None:
    """Whether the record's `hash` is that of its `salt` and deck; None unless it has both."""
    salt, stated = record.headers.get("salt"), record.headers.get("hash")
    if salt is None or stated is None:
        return None
    return deal_hash(record.deck, salt) == stated.lower()
