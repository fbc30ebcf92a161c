"""What a letter says. The outbox stores this, so its fields can only be added to."""

import json
from collections.abc import Hashable
from dataclasses import asdict, dataclass
from typing import NamedTuple

from bot.chat.page import Button, Page


class Enclosure(NamedTuple):
    """A file that is made only when it is sent, by the maker of this name from `subject`."""

    maker: str
    subject: int
    file_name: str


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
    #: Names a message instead of `message_id`: the first note sends it, later ones edit it, and
    #: of those that wait only the last goes out.
    slot: str | None = None
    #: With a slot: send it anew, and remove the old message.
    anew: bool = False
    #: Gives way to hands and answers.
    can_wait: bool = False
    #: The page is then its caption.
    enclosure: Enclosure | None = None
    #: The player whom it names. It is not sent once they are erased.
    about: int | None = None

    @property
    def key(self) -> Hashable:
        said = self.page, self.topic, self.asker, self.enclosure
        return "letter", self.slot or self.message_id or said

    def dump(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def load(body: str) -> "Note":
        fields = json.loads(body)
        if fields["page"]:
            text, rows = fields["page"]
            fields["page"] = Page(text, tuple(tuple(Button(*b) for b in row) for row in rows))
        if fields["enclosure"]:
            fields["enclosure"] = Enclosure(*fields["enclosure"])
        return Note(**fields)
