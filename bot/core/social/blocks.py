"""Keeping away from someone. A block works both ways, and the other person is not told."""

from bot.core.players.model import Player
from bot.core.runtime.errors import RefusedError
from bot.core.store import Records, Transaction

MOST_BLOCKS = 500


async def block(tx: Transaction, player_id: int, other_id: int) -> None:
    await require_acquaintance(tx, player_id, other_id)
    made = await tx.online.blocks.made_by(player_id)
    if other_id not in made and len(made) >= MOST_BLOCKS:
        raise RefusedError("block-limit", limit=MOST_BLOCKS)
    await tx.online.blocks.put(player_id, other_id, True)


async def unblock(tx: Transaction, player_id: int, other_id: int) -> None:
    await tx.online.blocks.put(player_id, other_id, False)


async def blocked_by(records: Records, player_id: int) -> list[Player]:
    made = await records.online.blocks.made_by(player_id)
    return [await records.players.get(other_id) for other_id in made]


async def require_acquaintance(records: Records, player_id: int, other_id: int) -> None:
    """Only a person met at a table can be named, so a made-up id reaches nobody."""
    if player_id != other_id and await records.online.history.have_met(player_id, other_id):
        other = await records.players.get(other_id)
        if not other.computer and not other.erased:
            return
    raise RefusedError("unknown-player")
