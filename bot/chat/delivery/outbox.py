"""One-off messages. Each is an outbox row, written in the same transaction as its cause."""

import json
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import NamedTuple

import structlog
from aiogram.methods import DeleteMessage, EditMessageReplyMarkup
from pydantic import TypeAdapter

from bot.chat.delivery.chat_queues import ChatQueues
from bot.chat.delivery.clutter import ClutterLog
from bot.chat.delivery.faults import CALL_ERRORS, DeliveryFault, fault_of, is_worth_retrying
from bot.chat.delivery.jobs import ChatQueue, Job
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.reachability import Reachability
from bot.chat.delivery.sending import commit_with_retry, edit, send, send_file
from bot.chat.ui.page import Page
from bot.core.chat_state import OutboxEntry
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import StorageError
from bot.core.store import Records, Store, Transaction

log = structlog.get_logger()

#: Past this many waiting jobs a chat gets no further answers, so a flood builds no queue.
MOST_WAITING = 40

#: Makes a file from its subject; with None, the message is dropped.
FileFactory = Callable[[int], Awaitable[bytes | None]]


class DeferredFile(NamedTuple):
    """A file that is made only when it is sent, by the factory of this name from `subject`."""

    maker: str
    subject: int
    file_name: str


@dataclass(frozen=True, slots=True)
class OutgoingMessage:
    """A new message; with `message_id`, an edit; with that alone, a deletion."""

    page: Page | None = None
    message_id: int | None = None
    topic: int | None = None
    reply_to: int | None = None
    #: Who asked. The same answer to the same player waits only once.
    asker: int | None = None
    silent: bool = False
    #: Names a message instead of `message_id`: the first write sends it, later ones edit it, and
    #: of those that wait only the last goes out.
    slot: str | None = None
    #: With a slot: send it anew, and remove the old message.
    anew: bool = False
    #: Goes after hands and answers.
    can_wait: bool = False
    #: The page is then its caption.
    enclosure: DeferredFile | None = None
    #: The player whom it names. It is not sent once they are erased.
    about: int | None = None
    #: In a group, tidying leaves it to whoever has written it.
    lasting: bool = False
    #: A deletion of someone else's message, which Telegram may well refuse.
    foreign: bool = False

    @property
    def key(self) -> Hashable:
        said = self.page, self.topic, self.asker, self.enclosure
        return "outbox", self.slot or self.message_id or said

    def dump(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def load(body: str) -> "OutgoingMessage":
        return _MESSAGE.validate_python(json.loads(body))


_MESSAGE = TypeAdapter(OutgoingMessage)


@dataclass(slots=True)
class _Waiting:
    """The last message under one key, and the outbox rows that it settles."""

    message: OutgoingMessage
    rows: set[int] = field(default_factory=set)
    #: Telegram has refused it, so the next try is a plainer one.
    refused: bool = False

    def follow(self, earlier: "_Waiting") -> None:
        self.rows |= earlier.rows
        self.message = replace(self.message, anew=self.message.anew or earlier.message.anew)


async def waiting_in_slot(records: Records, chat_id: int, slot: str) -> OutgoingMessage | None:
    """The last message for this slot that has not gone out yet."""
    waiting = [OutgoingMessage.load(entry.body) for entry in await records.outbox.pending(chat_id)]
    return next((message for message in reversed(waiting) if message.slot == slot), None)


class Outbox:
    def __init__(self, store: Store, lanes: ChatQueues, reach: Reachability, clock: Clock) -> None:
        self.makers: dict[str, FileFactory] = {}
        self.clutter = ClutterLog(clock)
        self._store = store
        self._queues = lanes
        self._reachability = reach
        self._clock = clock
        self._waiting: dict[tuple[int, Hashable], _Waiting] = {}

    async def write(
        self, tx: Transaction, chat_id: int, note: OutgoingMessage, once: str | None = None
    ) -> None:
        """With `once`, the chat gets only one message under that key in a day."""
        if note.asker is not None and note.message_id is None and note.slot is None:
            waits = (chat_id, note.key) in self._waiting
            if waits or self._queues.paced_backlog(chat_id) >= MOST_WAITING:
                return
        if entry := await tx.outbox.add(chat_id, note.dump(), self._clock.now(), once):
            tx.after_commit(partial(self._queue, entry))

    async def resume(self, complete_links: Callable[[str], str] = str) -> None:
        for entry in await self._store.read.outbox.pending():
            try:
                self._queue(replace(entry, body=complete_links(entry.body)))
            except (ValueError, TypeError, KeyError):
                log.error("outbox entry cannot be read", entry=entry.id)

    def _queue(self, entry: OutboxEntry) -> None:
        waiting = _Waiting(OutgoingMessage.load(entry.body), {entry.id})
        if earlier := self._waiting.pop((entry.chat_id, waiting.message.key), None):
            waiting.follow(earlier)
        self._put(entry.chat_id, waiting)

    def _put(self, chat_id: int, waiting: _Waiting) -> None:
        """A message under the same key that has come meanwhile takes this one's place."""
        message = waiting.message
        if newer := self._waiting.get((chat_id, message.key)):
            newer.follow(waiting)
            return
        self._waiting[chat_id, message.key] = waiting
        priority = Priority.WATCHING if message.can_wait else Priority.ANSWER
        paced = message.page is not None or waiting.refused
        job = Job(partial(self._deliver, message.key), priority, paced)
        self._queues.put(chat_id, message.key, job)

    async def _deliver(self, key: Hashable, queue: ChatQueue) -> None:
        waiting = self._waiting.pop((queue.chat_id, key))
        try:
            settled = await self._try(waiting, queue)
        except (*CALL_ERRORS, StorageError):
            self._put(queue.chat_id, waiting)
            raise
        if not settled:
            self._put(queue.chat_id, waiting)

    async def _try(self, waiting: _Waiting, queue: ChatQueue) -> bool:
        """Whether the message is done with."""
        message, read, sent = waiting.message, self._store.read, None
        chat = await read.chats.get(queue.chat_id)
        moved_to = chat.id if chat is not None and chat.id != queue.chat_id else None
        old = message.message_id
        if message.slot:
            old = await read.outbox.in_slot(queue.chat_id, message.slot)
        # An erased player's chat still gets its last message, but has no slots any longer.
        reachable = not message.slot
        if chat is not None:
            reachable = moved_to is None and self._reachability.is_open(chat, message.topic)
        if reachable and not (message.about and (await read.players.get(message.about)).erased):
            group = await read.groups.get(chat.group_id) if chat and chat.group_id else None
            silent = message.silent or (group is not None and group.silent)
            try:
                sent = await self._call(waiting, old, queue, silent=silent)
            except CALL_ERRORS as error:
                if await self._recover(waiting, error, queue):
                    return False

        async def settle(tx: Transaction) -> None:
            for row in waiting.rows:
                await tx.outbox.mark_sent(row)
            if moved_to is not None and message.page and message.message_id is None:
                await self.write(tx, moved_to, replace(message, reply_to=None))
            if message.slot and (sent or message.page is None):
                await tx.outbox.fill_slot(queue.chat_id, message.slot, sent, self._clock.now())
            if sent and old and sent != old:
                await self.write(tx, queue.chat_id, OutgoingMessage(message_id=old))
            if chat and chat.group_id and sent:
                await self.clutter.wrote(tx, chat, sent, is_new=sent != old and not message.lasting)
            elif chat and chat.group_id and old and message.page is None:
                await tx.online.clutter.remove(queue.chat_id, old)

        await commit_with_retry(self._store, self._clock, settle)
        return True

    async def _recover(self, waiting: _Waiting, error: Exception, queue: ChatQueue) -> bool:
        """Whether to try again."""
        fault, message = fault_of(error), waiting.message
        edits_slot = message.slot and message.page and not message.anew
        if message.foreign and not is_worth_retrying(error):
            return False
        if fault in (DeliveryFault.REJECTED, DeliveryFault.UNDELETABLE) and not waiting.refused:
            log.warning("message refused", chat=queue.chat_id, reason=str(error))
            waiting.refused = True
        elif fault is DeliveryFault.MESSAGE_GONE and edits_slot:
            waiting.message = replace(message, anew=True)
        elif fault is DeliveryFault.TOPIC_GONE and message.topic is not None:
            waiting.message = replace(message, topic=None)
        elif message.enclosure and fault is DeliveryFault.SHUT_OUT and queue.chat_id < 0:
            # A group may forbid pictures and still take text.
            return False
        else:
            return await self._reachability.learn(queue, error, message.topic)
        return True

    async def _call(
        self, waiting: _Waiting, old: int | None, queue: ChatQueue, *, silent: bool
    ) -> int | None:
        """Returns the id of the message that shows the page now."""
        message, chat_id = waiting.message, queue.chat_id
        if message.page is None:
            if old and waiting.refused:
                # Too old to delete, so it only loses its buttons.
                await queue.call(EditMessageReplyMarkup(chat_id=chat_id, message_id=old))
            elif old:
                await queue.call(DeleteMessage(chat_id=chat_id, message_id=old))
                self._reachability.talk.deleted(chat_id, old)
            return None
        page = message.page.plain() if waiting.refused else message.page
        if old and not message.anew:
            await edit(queue, old, page)
            return old
        if message.enclosure is None:
            sent = await send(queue, page, message.topic, message.reply_to, silent=silent)
        elif content := await self.makers[message.enclosure.maker](message.enclosure.subject):
            name = message.enclosure.file_name
            sent = await send_file(queue, name, content, page, message.topic, silent=silent)
        else:
            return None
        self._reachability.attention.scrolled(chat_id)
        self._reachability.talk.posted(chat_id, message.topic, sent)
        return sent
