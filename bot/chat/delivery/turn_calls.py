"""Calling a player whose hand is inside a group: it makes no sound, and may not be there at all."""

from dataclasses import replace

from bot.chat.delivery.outbox import Outbox, OutgoingMessage
from bot.chat.delivery.start_prompts import prompt_slot
from bot.chat.play.screens.group_hand import call_page, mention_page
from bot.chat.ui.links import Links
from bot.core.chat_state import KnownChat
from bot.core.store import Transaction
from bot.core.tables.model import Table
from bot.i18n import texts


class TurnCalls:
    """A call goes to the private chat if that is open, and else to the group as a mention."""

    def __init__(self, outbox: Outbox, links: Links) -> None:
        self._outbox = outbox
        self._links = links

    async def for_cards(self, tx: Transaction, table: Table, own: KnownChat) -> None:
        """It is their turn, and they are known to have no hand. Only once, until `withdraw`."""
        await self._call(tx, table, own, "cards", anew=False)

    async def for_clock(self, tx: Transaction, table: Table, own: KnownChat) -> None:
        await self._call(tx, table, own, "clock", anew=True)

    async def for_seat(self, tx: Transaction, table: Table, own: KnownChat) -> None:
        """The lobby asks whether they are still there, and takes the answer in the group."""
        await self._call(tx, table, replace(own, open=False), "seat", anew=True)

    async def withdraw(self, tx: Transaction, table: Table, own: KnownChat) -> None:
        slot = _slot(table, own)
        await tx.outbox.withdraw(slot)
        group = await tx.chats.of_group(table.group_id) if table.group_id else None
        for chat in (own, group):
            if chat is not None and chat.open:
                await self._outbox.write(tx, chat.id, OutgoingMessage(slot=slot))

    async def _call(
        self, tx: Transaction, table: Table, own: KnownChat, reason: str, *, anew: bool
    ) -> None:
        group_chat = await tx.chats.of_group(table.group_id) if table.group_id else None
        if group_chat is None or table.group_id is None or own.player_id is None:
            return
        player, slot = await tx.players.get(own.player_id), _slot(table, own)
        if own.open:
            page = call_page(texts(player.language), table, reason)
            wishes = player.preferences
            silent = not (wishes.sound_reminder if anew else wishes.sound_turn)
            message = OutgoingMessage(page, slot=slot, anew=anew, silent=silent)
        else:
            words = texts((await tx.groups.get(table.group_id)).language)
            page = mention_page(words, self._links, table, player, own.id, reason)
            message = OutgoingMessage(
                page, topic=table.topic, slot=slot, anew=anew, about=player.id
            )
        chat = own if own.open else group_chat
        await self._outbox.write(tx, chat.id, message, None if anew else slot)


def _slot(table: Table, own: KnownChat) -> str:
    """That of the request to press Start for this hand, so that each replaces the other."""
    return prompt_slot(own.player_id or 0, f"hand:{table.id}")
