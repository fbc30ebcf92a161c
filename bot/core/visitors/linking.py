"""Making a guest and a Telegram account one player.

Afterwards the guest's browser plays as the Telegram user, so a link alone must not be enough: a
stranger could forward theirs. The person in the chat also has to pick the number that only the
guest's browser shows, and has one try.
"""

import secrets
from dataclasses import dataclass
from random import Random

from bot.core.errors import RefusedError
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.time import MINUTE
from bot.core.visitors.sessions import digest_of
from bot.core.visitors.store import Link

LINK_SECONDS = 10 * MINUTE
NUMBERS = range(10, 100)
NUMBERS_OFFERED = 4


@dataclass(frozen=True, slots=True)
class Offer:
    guest_name: str
    #: Ascending. The guest's browser shows one of them.
    numbers: tuple[int, ...]


async def begin(tx: Transaction, guest_id: int, now: float) -> tuple[str, int]:
    """A new one-time code for the link, and the number to show beside it."""
    if await tx.chats.of_player(guest_id):
        raise RefusedError("already-linked")
    code, number = secrets.token_urlsafe(16), secrets.choice(NUMBERS)
    await tx.visitors.save_link(Link(guest_id, digest_of(code), number, now + LINK_SECONDS))
    return code, number


async def look(records: Records, code: str, now: float) -> Offer:
    """What to ask the person. It changes nothing, and asking again gives the same numbers."""
    link = await _require_link(records, code, now)
    # Whoever has only the code must not be able to work out which numbers are the decoys.
    random = Random(f"{link.digest} {link.expires_at!r} {link.player_id}")
    decoys = random.sample([n for n in NUMBERS if n != link.number], NUMBERS_OFFERED - 1)
    guest = await records.players.get(link.player_id)
    return Offer(guest.shown_name, tuple(sorted([link.number, *decoys])))


async def redeem(tx: Transaction, service: Service, code: str, number: int, player_id: int) -> bool:
    """Merge the guest into this player. False for a wrong number, which spends the code too."""
    link = await _require_link(tx, code, service.clock.now())
    await tx.visitors.delete_link(link.player_id)
    if number != link.number:
        return False
    await service.accounts.merge(tx, link.player_id, player_id)
    await tx.visitors.merge(link.player_id, player_id)
    return True


async def _require_link(records: Records, code: str, now: float) -> Link:
    link = await records.visitors.link(digest_of(code))
    if link is None or link.expires_at <= now:
        raise RefusedError("link-expired")
    return link
