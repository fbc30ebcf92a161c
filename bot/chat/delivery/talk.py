"""How many messages stand below one of ours in a group, as far as we can tell.

An admin hears every message. Under privacy mode a bot hears only commands and replies, but a
supergroup numbers its messages one by one, so the gaps between the ids show the rest. A forum's
topics share their numbers, and a plain group's ids say nothing, so there only what is heard counts.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.chat.intake.origin import Origin

#: Of one topic. More than a screen holds, since some may be deleted.
MESSAGES_KEPT = 24
GROUPS_KEPT = 2000


@dataclass(slots=True)
class _Topic:
    ids: deque[int] = field(default_factory=lambda: deque(maxlen=MESSAGES_KEPT))
    latest: int = 0
    #: Whether every id that we have not seen is a message here.
    gapless: bool = False

    def advance(self, message_id: int) -> None:
        if self.gapless:
            self.ids.extend(range(max(self.latest + 1, message_id - MESSAGES_KEPT), message_id))
        self.latest = max(self.latest, message_id)


class Talk:
    """It keeps only ids, and only in memory."""

    def __init__(self) -> None:
        #: Told of each group in which there is more of it.
        self.on_more: list[Callable[[int], None]] = []
        self._chats: LRUCache[int, dict[int | None, _Topic]] = LRUCache(GROUPS_KEPT)

    def heard(self, origin: Origin) -> None:
        """Any update. Only a new message in a group counts."""
        chat_id, message_id = origin.chat_id or 0, origin.message_id
        if chat_id < 0 and message_id and origin.query_id is None:
            self._topic(chat_id, origin.topic).gapless = origin.supergroup and not origin.forum
            self.posted(chat_id, origin.topic, message_id)

    def posted(
        self, chat_id: int, topic: int | None, message_id: int, *, is_table: bool = False
    ) -> None:
        """Tables do not count, or they would push each other away for ever."""
        if chat_id > 0:
            return
        here = self._topic(chat_id, topic)
        here.advance(message_id)
        if not is_table and message_id not in here.ids:
            here.ids.append(message_id)
        for listener in self.on_more:
            listener(chat_id)

    def deleted(self, chat_id: int, message_id: int) -> None:
        for here in self._chats.get(chat_id, {}).values():
            if message_id in here.ids:
                here.ids.remove(message_id)

    def below(self, chat_id: int, topic: int | None, message_id: int) -> int:
        here = self._chats.get(chat_id, {}).get(topic)
        return sum(other > message_id for other in here.ids) if here else 0

    def _topic(self, chat_id: int, topic: int | None) -> _Topic:
        return self._chats.setdefault(chat_id, {}).setdefault(topic, _Topic())
