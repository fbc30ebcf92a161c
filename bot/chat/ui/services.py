"""What every part of the chat works with, and writing to a player outside an update."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.delivery.service import Delivery
from bot.chat.ui.links import Links
from bot.core.chat_state import KnownChat
from bot.core.notices import Notice
from bot.core.players.model import Player
from bot.core.runtime.clock import Clock
from bot.core.runtime.workers import Tasks
from bot.core.service import Service
from bot.core.store import Records, Transaction
from bot.core.tournaments.service import Tournaments
from bot.i18n import Texts, texts

N = TypeVar("N", bound=Notice)


async def addressee(records: Records, player_id: int) -> tuple[KnownChat, Player, Texts] | None:
    """None for someone who has no chat that the bot may write to."""
    chat = await records.chats.of_player(player_id)
    if chat is None or not chat.open:
        return None
    player = await records.players.get(player_id)
    return chat, player, texts(player.language)


@dataclass(frozen=True, slots=True)
class ChatServices:
    service: Service
    tournaments: Tournaments
    delivery: Delivery
    links: Links
    timer: Clock
    #: For slow answers that change nothing, and so may be lost in a restart.
    errands: Tasks
    #: Told, inside the transaction, of a group's chat whose language has changed.
    on_group_language: list[Callable[[Transaction, KnownChat], Awaitable[None]]] = field(
        default_factory=list
    )
    #: The Telegram ids of those who may use /admin.
    operators: frozenset[int] = frozenset()

    async def send(
        self, tx: Transaction, chat_id: int, message: OutgoingMessage, once: str | None = None
    ) -> None:
        await self.delivery.letters.write(tx, chat_id, message, once)

    async def send_to_player(
        self, tx: Transaction, player_id: int, compose: Callable[[Texts], OutgoingMessage]
    ) -> bool:
        """In their language. Returns False if the bot may not write to them."""
        if found := await addressee(tx, player_id):
            chat, _, words = found
            await self.send(tx, chat.id, compose(words))
        return found is not None

    def on_notice(
        self, kind: type[N], listener: Callable[["ChatServices", Transaction, N], Awaitable[None]]
    ) -> None:
        async def watch(tx: Transaction, notice: Notice) -> None:
            if isinstance(notice, kind):
                await listener(self, tx, notice)

        self.service.notices.watch(watch)
