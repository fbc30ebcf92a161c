"""A group's messages that ask a player to press Start. They go once the player has done so."""

from bot.chat.delivery.outbox import Outbox, OutgoingMessage
from bot.chat.delivery.reachability import Reachability
from bot.chat.ui.page import InlineButton, Page, page
from bot.chat.ui.words import html_name
from bot.core.chat_state import KnownChat
from bot.core.players.model import Player
from bot.core.store import Transaction
from bot.core.tables.model import Table
from bot.core.tournaments.model import Tournament
from bot.i18n import Texts, texts


def come_to_chat_page(
    texts: Texts, key: str, player: Player, chat_id: int | None, url: str
) -> Page:
    """Calls a player, to their private chat; given its id, by a mention that notifies them."""
    name = html_name(texts, player)
    mention = f'<a href="tg://user?id={chat_id}">{name}</a>' if chat_id else name
    return page([texts(key, name=mention)], [[InlineButton(texts("button-open-chat"), url=url)]])


def prompt_slot(player_id: int, subject: str) -> str:
    """Use it as the message's `once` key too, so that one which is not yet sent can be stopped."""
    return f"press-start:{player_id}:{subject}"


class StartPrompts:
    def __init__(self, outbox: Outbox, reachability: Reachability) -> None:
        self._outbox = outbox
        self._reachability = reachability

    async def post(
        self,
        tx: Transaction,
        about: Table | Tournament,
        own_chat: KnownChat,
        key: str,
        url: str,
        subject: str,
        *,
        anew: bool = False,
    ) -> None:
        """Into the group of a table or a tournament. Unless `anew`, once a day for a subject."""
        chat = await tx.chats.of_group(about.group_id) if about.group_id else None
        if chat is None or chat.group_id is None or own_chat.player_id is None:
            return
        group = await tx.groups.get(chat.group_id)
        player = await tx.players.get(own_chat.player_id)
        mention = self._reachability.mentionable(chat.group_id, own_chat)
        slot = prompt_slot(player.id, subject)
        message = OutgoingMessage(
            come_to_chat_page(texts(group.language), key, player, mention, url),
            topic=group.topic_for(about.topic),
            slot=slot,
            anew=anew,
            can_wait=isinstance(about, Tournament),
            about=player.id,
        )
        await self._outbox.write(tx, chat.id, message, None if anew else slot)

    async def on_opened(self, tx: Transaction, chat: KnownChat) -> None:
        if chat.player_id is not None:
            await self.remove(tx, chat.player_id)

    async def remove(self, tx: Transaction, player_id: int, subject: str = "") -> None:
        """Those whose subject begins so."""
        for chat_id, slot in await tx.outbox.withdraw(prompt_slot(player_id, subject)):
            await self._outbox.write(tx, chat_id, OutgoingMessage(slot=slot))
