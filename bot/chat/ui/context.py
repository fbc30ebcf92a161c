"""What a handler gets: the update's source, and the ways to answer it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.chat.delivery.outbox import OutgoingMessage
from bot.chat.delivery.start_prompts import come_to_chat_page, prompt_slot
from bot.chat.ui.buttons import home_row
from bot.chat.ui.page import Page, page
from bot.chat.ui.update_source import UpdateSource
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Table
from bot.i18n import Texts

#: A second tap within this time is a slip of the finger, not a wish for two of a thing.
DOUBLE_TAP_SECONDS = 3


@dataclass(slots=True)
class UpdateContext(UpdateSource):
    _toast: tuple[str | None, str | None] | None = (None, None)

    async def send(self, message: OutgoingMessage, once: str | None = None) -> None:
        await self.parts.send(self.tx, self.chat.id, message, once)

    async def say(self, page: Page, once: str | None = None, slot: str | None = None) -> None:
        """What answers an ephemeral message is ephemeral; after a tap it is never public."""
        if self.on_own_message:
            send = self.parts.delivery.ephemeral.send_secret
            self.tx.after_commit(partial(send, self.chat.id, self.receiver, page))
        elif self.origin.is_ephemeral:
            await self.say_to_sender(page)
        else:
            await self.send(self._reply(page, slot), once)

    async def say_to_sender(self, page: Page, once: str | None = None) -> None:
        """In a group: for the sender's eyes only where that works, and else for everyone.

        `once` holds only where it is known not to work.
        """
        ephemeral, group = self.parts.delivery.ephemeral, self.group
        allowed = group and (group.bot_is_admin or self.is_tap or self.origin.is_ephemeral)
        if ephemeral.available and allowed and self.sender:
            answer = partial(ephemeral.answer, self.chat.id, self.receiver, page, self._reply(page))
            self.tx.after_commit(answer)
        else:
            await self.send(self._reply(page), once)

    async def note_command(self) -> None:
        """It was meant for us, so a group that asks for tidying has it deleted."""
        if self._is_command and self.group and (message_id := self.origin.message_id):
            clutter = self.parts.delivery.letters.clutter
            await clutter.add(self.tx, self.chat, message_id, is_command=True)

    def _reply(self, page: Page, slot: str | None = None) -> OutgoingMessage:
        reply_to = None if self.private or not self._is_command else self.origin.message_id or None
        return OutgoingMessage(
            page, topic=self.topic, reply_to=reply_to, asker=self.origin.user_id, slot=slot
        )

    def _change_ephemeral(self, page: Page | None) -> None:
        if self.is_tap and (message_id := self.origin.ephemeral_id) is not None:
            where = self.chat.id, self.receiver.user_id, message_id
            self.tx.after_commit(partial(self.parts.delivery.ephemeral.change, *where, page))

    async def show(self, page: Page) -> None:
        """In place of the menu whose button was tapped; else as a new message."""
        if self.is_tap and self.origin.ephemeral_id is not None:
            self._change_ephemeral(page)
        elif message_id := self._tapped_id():
            await self.send(OutgoingMessage(page, message_id))
        elif self.origin.buttons is None or self.origin.chat_id != self.chat.id:
            # No menu is in reach: a command, a message too old, or one from before a supergroup.
            await self.say(page)
        else:
            raise RefusedError("old-button")

    async def dismiss(self) -> None:
        """Remove the menu whose button was tapped."""
        self._change_ephemeral(None)
        if message_id := self._tapped_id():
            await self.send(OutgoingMessage(None, message_id))

    async def release_slot(self, slot: str) -> None:
        """If the tapped message is in this slot, later writes to the slot will leave it alone."""
        if await self.tx.outbox.in_slot(self.chat.id, slot) == self.origin.message_id:
            await self.tx.outbox.fill_slot(self.chat.id, slot, None, self.service.clock.now())

    async def prompt_to_start(self, key: str, url: str, subject: str) -> None:
        """Send someone whom the bot cannot write to from the group to the private chat."""
        if self.is_tap:
            self.toast(url=url)
        else:
            slot = prompt_slot(self.player.id, subject)
            prompt = come_to_chat_page(self.texts, key, self.player, self.own_chat.id, url)
            await self.say(prompt, once=slot, slot=slot)

    async def tell(self, words: Callable[[Texts], str]) -> None:
        """A toast for a tap, a message for a command. The words must hold no markup or name."""
        if self.is_tap:
            self.toast(words(self.own_texts))
        elif self._is_command:
            rows = [home_row(self.texts)] if self.private else []
            await self.say_to_sender(page([words(self.texts)], rows))

    def toast(self, text: str | None = None, url: str | None = None) -> None:
        """With `url`, the client opens that link to the bot. A command gets no toast."""
        self._toast = text, url

    def answer_later(self) -> None:
        """The handler has arranged for the tap's answer itself."""
        self._toast = None

    def finish(self) -> None:
        """After the commit: every tap is answered, or its button would spin."""
        if self.origin.query_id is not None and self._toast is not None:
            self.parts.delivery.toasts.answer(self.origin.query_id, *self._toast)

    async def repost(self, table: Table) -> None:
        await self.parts.delivery.screens.repost(self.tx, table, self.chat)

    async def plays_here(self, table: Table) -> bool:
        """Whether the sender is in the table's group, and is to have their hand there."""
        in_its_group = self.group is not None and self.group.id == table.group_id
        if not in_its_group or self.sender is None:
            return False
        return await self.parts.delivery.group_hands.is_wanted(self.tx, table, self.own_chat)

    async def show_hand_here(self, table: Table) -> None:
        """As a new message, if a bot that is no admin may send one just now."""
        delivery = self.parts.delivery
        to = self.receiver if self.is_tap or self.origin.is_ephemeral else None
        await delivery.group_hands.show(self.tx, table, self.own_chat, to)
        self.mention_slowness()

    def mention_slowness(self) -> None:
        queues = self.parts.delivery.lanes
        if queues.counts_ephemeral(self.chat.id) and queues.backlog(self.chat.id):
            self.toast(self.own_texts("toast-group-slow"))

    async def set_draft(self, table: Table, draft: str) -> None:
        await self.parts.delivery.screens.set_draft(self.tx, table, self.screen_chat, draft)

    async def touch(self, table_id: int) -> None:
        """Say that the tapped message stands for this table. If it is not its screen, it goes."""
        if message_id := self._tapped_id():
            await self.parts.delivery.screens.tapped(self.tx, table_id, self.chat, message_id)
