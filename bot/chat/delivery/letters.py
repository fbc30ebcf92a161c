"""One-off messages. Each is an outbox row, written in the same transaction as its cause."""

import json
from collections.abc import Hashable
from dataclasses import asdict, dataclass, replace
from functools import partial

import structlog
from aiogram.methods import DeleteMessage, EditMessageReplyMarkup

from bot.chat.delivery.faults import CALL_ERRORS, Fault, fault_of
from bot.chat.delivery.lanes import Job, Lane, Lanes
from bot.chat.delivery.pacing import Priority
from bot.chat.delivery.reach import Reach
from bot.chat.delivery.wire import edit, keep_trying, send
from bot.chat.page import Button, Page
from bot.core.mail import Letter
from bot.core.store import Store, Transaction
from bot.core.time import Clock

log = structlog.get_logger()

#: Past this many waiting jobs a chat gets no further answers, so a flood builds no queue.
MOST_WAITING = 40


@dataclass(frozen=True, slots=True)
class Note:
    """A new message; with `message_id`, an edit; with that alone, a deletion."""

    page: Page | None = None
    message_id: int | None = None
    topic: int | None = None
    reply_to: int | None = None
    #: Who asked. The same answer to the same player waits only once.
    asker: int | None = None
    silent: bool = False

    @property
    def key(self) -> Hashable:
        return "letter", self.message_id or (self.page, self.topic, self.asker)

    def dump(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def load(body: str) -> "Note":
        fields = json.loads(body)
        if fields["page"]:
            text, rows = fields["page"]
            fields["page"] = Page(text, tuple(tuple(Button(*b) for b in row) for row in rows))
        return Note(**fields)


class Letters:
    def __init__(self, store: Store, lanes: Lanes, reach: Reach, clock: Clock) -> None:
        self._store = store
        self._lanes = lanes
        self._reach = reach
        self._clock = clock
        #: The outbox rows that each waiting job settles.
        self._rows: dict[tuple[int, Hashable], set[int]] = {}

    async def write(
        self, tx: Transaction, chat_id: int, note: Note, once: str | None = None
    ) -> None:
        """With `once`, the chat gets only one letter under that key in a day."""
        if note.asker is not None and note.message_id is None:
            waits = (chat_id, note.key) in self._rows
            if waits or self._lanes.backlog(chat_id) >= MOST_WAITING:
                return
        if letter := await tx.outbox.add(chat_id, note.dump(), self._clock.now(), once):
            tx.after_commit(partial(self._queue, letter))

    async def resume(self) -> None:
        for letter in await self._store.read.outbox.pending():
            self._queue(letter)

    def _queue(self, letter: Letter) -> None:
        note = Note.load(letter.body)
        self._rows.setdefault((letter.chat_id, note.key), set()).add(letter.id)
        self._put(letter.chat_id, note)

    def _put(self, chat_id: int, note: Note, *, again: bool = False) -> None:
        """`again` is the second try, in a plainer way, of what Telegram has refused."""
        job = Job(partial(self._deliver, note, again), Priority.ANSWER, bool(note.page) or again)
        self._lanes.put(chat_id, note.key, job)

    async def _deliver(self, note: Note, again: bool, lane: Lane) -> None:
        place = lane.chat_id, note.key
        rows = self._rows.pop(place, set())
        settled = False
        try:
            settled = await self._try(note, again, lane)
        finally:
            if not settled:
                self._rows.setdefault(place, set()).update(rows)

        async def mark_sent(tx: Transaction) -> None:
            for row in rows:
                await tx.outbox.mark_sent(row)

        if settled:
            await keep_trying(self._store, self._clock, mark_sent)

    async def _try(self, note: Note, again: bool, lane: Lane) -> bool:
        """Whether the letter is done with; if not, it has been queued in another form."""
        chat = await self._store.read.chats.get(lane.chat_id)
        if chat is not None and chat.id != lane.chat_id:
            if note.message_id is None:
                await keep_trying(
                    self._store,
                    self._clock,
                    lambda tx: self.write(tx, chat.id, replace(note, reply_to=None)),
                )
            return True
        if chat is not None and not self._reach.is_open(chat, note.topic):
            return True
        try:
            await self._call(note, again, lane)
        except CALL_ERRORS as error:
            fault = fault_of(error)
            if fault in (Fault.REJECTED, Fault.UNDELETABLE) and not again:
                log.warning("letter refused", chat=lane.chat_id, reason=str(error))
                self._put(lane.chat_id, note, again=True)
                return False
            if await self._reach.learn(lane, error, note.topic):
                self._put(lane.chat_id, note, again=again)
                return False
        return True

    async def _call(self, note: Note, again: bool, lane: Lane) -> None:
        page = note.page.plain() if note.page and again else note.page
        if page and note.message_id:
            await edit(lane, note.message_id, page)
        elif page:
            await send(lane, page, note.topic, note.reply_to, silent=note.silent)
            self._reach.attention.scrolled(lane.chat_id)
        elif note.message_id and again:
            # Too old to delete, so it only loses its buttons.
            await lane.call(
                EditMessageReplyMarkup(chat_id=lane.chat_id, message_id=note.message_id)
            )
        elif note.message_id:
            await lane.call(DeleteMessage(chat_id=lane.chat_id, message_id=note.message_id))
