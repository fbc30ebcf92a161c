"""One-off messages. Each is an outbox row, written in the same transaction as its cause."""

import json
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import NamedTuple

import structlog
from aiogram.methods import DeleteMessage, EditMessageReplyMarkup
from pydantic import TypeAdapter

from bot.chat.delivery.chat_queues import ChatQueue, ChatQueues, Job
from bot.chat.delivery.faults import CALL_ERRORS, DeliveryFault, fault_of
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

#: Makes an enclosure from its subject; with None, the letter is dropped.
FileFactory = Callable[[int], Awaitable[bytes | None]]


class DeferredFile(NamedTuple):
    """A file that is made only when it is sent, by the maker of this name from `subject`."""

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
    #: Names a message instead of `message_id`: the first note sends it, later ones edit it, and
    #: of those that wait only the last goes out.
    slot: str | None = None
    #: With a slot: send it anew, and remove the old message.
    anew: bool = False
    #: Gives way to hands and answers.
    can_wait: bool = False
    #: The page is then its caption.
    enclosure: DeferredFile | None = None
    #: The player whom it names. It is not sent once they are erased.
    about: int | None = None

    @property
    def key(self) -> Hashable:
        said = self.page, self.topic, self.asker, self.enclosure
        return "letter", self.slot or self.message_id or said

    def dump(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def load(body: str) -> "OutgoingMessage":
        return _MESSAGE.validate_python(json.loads(body))


_MESSAGE = TypeAdapter(OutgoingMessage)


@dataclass(slots=True)
class _Waiting:
    """The last note under one key, and the outbox rows that it settles."""

    note: OutgoingMessage
    rows: set[int] = field(default_factory=set)
    #: Telegram has refused it, so the next try is a plainer one.
    refused: bool = False

    def follow(self, earlier: "_Waiting") -> None:
        self.rows |= earlier.rows
        self.note = replace(self.note, anew=self.note.anew or earlier.note.anew)


async def waiting_in_slot(records: Records, chat_id: int, slot: str) -> OutgoingMessage | None:
    """The last message for this slot that has not gone out yet."""
    waiting = [OutgoingMessage.load(entry.body) for entry in await records.outbox.pending(chat_id)]
    return next((message for message in reversed(waiting) if message.slot == slot), None)


class Outbox:
    def __init__(self, store: Store, lanes: ChatQueues, reach: Reachability, clock: Clock) -> None:
        self.makers: dict[str, FileFactory] = {}
        self._store = store
        self._lanes = lanes
        self._reach = reach
        self._clock = clock
        self._waiting: dict[tuple[int, Hashable], _Waiting] = {}

    async def write(
        self, tx: Transaction, chat_id: int, note: OutgoingMessage, once: str | None = None
    ) -> None:
        """With `once`, the chat gets only one letter under that key in a day."""
        if note.asker is not None and note.message_id is None and note.slot is None:
            waits = (chat_id, note.key) in self._waiting
            if waits or self._lanes.backlog(chat_id) >= MOST_WAITING:
                return
        if letter := await tx.outbox.add(chat_id, note.dump(), self._clock.now(), once):
            tx.after_commit(partial(self._queue, letter))

    async def resume(self) -> None:
        for letter in await self._store.read.outbox.pending():
            try:
                self._queue(letter)
            except (ValueError, TypeError, KeyError):
                log.error("letter cannot be read", letter=letter.id)

    def _queue(self, letter: OutboxEntry) -> None:
        waiting = _Waiting(OutgoingMessage.load(letter.body), {letter.id})
        if earlier := self._waiting.pop((letter.chat_id, waiting.note.key), None):
            waiting.follow(earlier)
        self._put(letter.chat_id, waiting)

    def _put(self, chat_id: int, waiting: _Waiting) -> None:
        """A note under the same key that has come meanwhile takes this one's place."""
        note = waiting.note
        if newer := self._waiting.get((chat_id, note.key)):
            newer.follow(waiting)
            return
        self._waiting[chat_id, note.key] = waiting
        priority = Priority.WATCHING if note.can_wait else Priority.ANSWER
        paced = note.page is not None or waiting.refused
        self._lanes.put(chat_id, note.key, Job(partial(self._deliver, note.key), priority, paced))

    async def _deliver(self, key: Hashable, lane: ChatQueue) -> None:
        waiting = self._waiting.pop((lane.chat_id, key))
        try:
            settled = await self._try(waiting, lane)
        except (*CALL_ERRORS, StorageError):
            self._put(lane.chat_id, waiting)
            raise
        if not settled:
            self._put(lane.chat_id, waiting)

    async def _try(self, waiting: _Waiting, lane: ChatQueue) -> bool:
        """Whether the letter is done with."""
        note, read, sent = waiting.note, self._store.read, None
        chat = await read.chats.get(lane.chat_id)
        moved_to = chat.id if chat is not None and chat.id != lane.chat_id else None
        old = await read.outbox.in_slot(lane.chat_id, note.slot) if note.slot else note.message_id
        # An erased player's chat still gets its farewell, but has no slots any longer.
        reachable = (
            moved_to is None and self._reach.is_open(chat, note.topic) if chat else not note.slot
        )
        if reachable and not (note.about and (await read.players.get(note.about)).erased):
            try:
                sent = await self._call(waiting, old, lane)
            except CALL_ERRORS as error:
                if await self._mend(waiting, error, lane):
                    return False

        async def settle(tx: Transaction) -> None:
            for row in waiting.rows:
                await tx.outbox.mark_sent(row)
            if moved_to is not None and note.page and note.message_id is None:
                await self.write(tx, moved_to, replace(note, reply_to=None))
            if note.slot and (sent or note.page is None):
                await tx.outbox.fill_slot(lane.chat_id, note.slot, sent, self._clock.now())
            if sent and old and sent != old:
                await self.write(tx, lane.chat_id, OutgoingMessage(message_id=old))

        await commit_with_retry(self._store, self._clock, settle)
        return True

    async def _mend(self, waiting: _Waiting, error: Exception, lane: ChatQueue) -> bool:
        """Whether to try again."""
        fault, note = fault_of(error), waiting.note
        if fault in (DeliveryFault.REJECTED, DeliveryFault.UNDELETABLE) and not waiting.refused:
            log.warning("letter refused", chat=lane.chat_id, reason=str(error))
            waiting.refused = True
        elif fault is DeliveryFault.MESSAGE_GONE and note.slot and note.page and not note.anew:
            waiting.note = replace(note, anew=True)
        elif fault is DeliveryFault.TOPIC_GONE and note.topic is not None:
            waiting.note = replace(note, topic=None)
        elif note.enclosure and fault is DeliveryFault.SHUT_OUT and lane.chat_id < 0:
            # A group may forbid pictures and still take text.
            return False
        else:
            return await self._reach.learn(lane, error, note.topic)
        return True

    async def _call(self, waiting: _Waiting, old: int | None, lane: ChatQueue) -> int | None:
        """Returns the message that shows the note now."""
        note, chat_id = waiting.note, lane.chat_id
        if note.page is None:
            if old and waiting.refused:
                # Too old to delete, so it only loses its buttons.
                await lane.call(EditMessageReplyMarkup(chat_id=chat_id, message_id=old))
            elif old:
                await lane.call(DeleteMessage(chat_id=chat_id, message_id=old))
            return None
        page = note.page.plain() if waiting.refused else note.page
        if old and not note.anew:
            await edit(lane, old, page)
            return old
        if note.enclosure is None:
            sent = await send(lane, page, note.topic, note.reply_to, silent=note.silent)
        elif content := await self.makers[note.enclosure.maker](note.enclosure.subject):
            name = note.enclosure.file_name
            sent = await send_file(lane, name, content, page, note.topic, silent=note.silent)
        else:
            return None
        self._reach.attention.scrolled(chat_id)
        return sent
