"""A group's messages that ask a player to press Start. They go once the player has done so."""

from bot.chat.delivery.outbox import Outbox, OutgoingMessage
from bot.core.chat_state import KnownChat
from bot.core.store import Transaction


def prompt_slot(player_id: int, subject: str) -> str:
    """Use it as the letter's `once` key too, so that one which is not yet sent can be stopped."""
    return f"press-start:{player_id}:{subject}"


class StartPrompts:
    def __init__(self, letters: Outbox) -> None:
        self._letters = letters

    async def on_opened(self, tx: Transaction, chat: KnownChat) -> None:
        if chat.player_id is not None:
            await self.remove(tx, chat.player_id)

    async def remove(self, tx: Transaction, player_id: int) -> None:
        for chat_id, slot in await tx.outbox.withdraw(prompt_slot(player_id, "")):
            await self._letters.write(tx, chat_id, OutgoingMessage(slot=slot))
