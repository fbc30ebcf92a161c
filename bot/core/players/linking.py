"""Making a guest and a Telegram account one player.

Afterwards the guest's browser plays as the Telegram user, so a link alone must not be enough: a
stranger could forward theirs. The person in the chat also has to key in the number that only
the guest's browser shows, and has one try.
"""

import secrets

from bot.core.players.accounts import Losses
from bot.core.players.model import LinkRequest, Player
from bot.core.players.sessions import digest_of
from bot.core.runtime.clock import MINUTE
from bot.core.runtime.errors import RefusedError
from bot.core.service import Service
from bot.core.store import Records, Transaction

LINK_SECONDS = 10 * MINUTE
#: Without a zero they make a square keypad, and a blind guess is right once in 6,561.
DIGITS = "123456789"
NUMBER_LENGTH = 4


async def begin(tx: Transaction, guest_id: int, now: float) -> tuple[str, int]:
    """A new one-time code for the link, and the number to show beside it."""
    if await tx.chats.of_player(guest_id):
        raise RefusedError("already-linked")
    code = secrets.token_urlsafe(16)
    number = int("".join(secrets.choice(DIGITS) for _ in range(NUMBER_LENGTH)))
    await tx.visitors.save_link(LinkRequest(guest_id, digest_of(code), number, now + LINK_SECONDS))
    return code, number


async def guest_of(records: Records, code: str, now: float) -> Player:
    """Who asks to be linked. It changes nothing."""
    return await records.players.get((await _require_link(records, code, now)).player_id)


async def losses(
    tx: Transaction, service: Service, code: str, number: int, player_id: int
) -> Losses:
    """What `redeem` would lose. Nothing for a wrong number, so go on to `redeem` to spend it."""
    link = await _require_link(tx, code, service.clock.now())
    if number != link.number:
        return Losses()
    return await service.accounts.merge_losses(tx, link.player_id, player_id)


async def redeem(tx: Transaction, service: Service, code: str, number: int, player_id: int) -> bool:
    """Merge the guest into this player. False for a wrong number, which spends the code too."""
    link = await _require_link(tx, code, service.clock.now())
    await tx.visitors.delete_link(link.player_id)
    if number != link.number:
        return False
    await service.accounts.merge(tx, link.player_id, player_id)
    await tx.visitors.merge(link.player_id, player_id)
    return True


async def _require_link(records: Records, code: str, now: float) -> LinkRequest:
    link = await records.visitors.link(digest_of(code))
    if link is None or link.expires_at <= now:
        raise RefusedError("link-expired")
    return link
