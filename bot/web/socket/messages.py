"""What a client may send over the socket, and what its messages do at a table."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BaseModel, Field, PlainValidator, RootModel, TypeAdapter, ValidationError

from bot.core.play.selection import choice_of
from bot.core.runtime.errors import RefusedError
from bot.core.tables.model import Table
from bot.web.api.play import choice_info
from bot.web.schema import Count, Strict, Token
from bot.web.server.context import RequestContext
from bot.web.socket.frames import SelectReply
from engine import Card, Move

#: More than any move lays, so that the card too many gets its own reason.
MOST_PICKED = 8


def _written(parse: Callable[[str], object]) -> PlainValidator:
    def validate(value: object) -> object:
        if not isinstance(value, str):
            raise ValueError("expected a string")
        return parse(value)

    return PlainValidator(validate, json_schema_input_type=str)


WrittenCard = Annotated[Card, _written(Card.parse)]
WrittenMove = Annotated[Move, _written(lru_cache(maxsize=1024)(Move.parse))]


class Hello(Strict):
    type: Literal["hello"]
    token: Token
    moves: bool = False
    """Send a short `move` frame, not the whole table, when only moves have changed it."""


class ClientMessage(Strict):
    id: Count = 0
    """Comes back in the reply."""


class Ping(ClientMessage):
    type: Literal["ping"]


class Watch(ClientMessage):
    type: Literal["watch"]
    table: Token | None
    visible: bool = True
    """False while the page is hidden."""


class Select(ClientMessage):
    type: Literal["select"]
    table: Token
    cards: list[WrittenCard] = Field(max_length=MOST_PICKED)
    covers: dict[WrittenCard, WrittenCard] = Field(default_factory=dict, max_length=MOST_PICKED)


class MakeMove(ClientMessage):
    type: Literal["move"]
    table: Token
    seat: Count
    version: Count
    move: WrittenMove


class Withdraw(ClientMessage):
    type: Literal["withdraw"]
    table: Token


Message = Ping | Watch | Select | MakeMove | Withdraw
MESSAGES: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


class ClientFrame(RootModel[Hello | Message]):
    pass


class _Numbered(BaseModel):
    id: Count = Field(strict=True)


def id_of(text: str | bytes) -> int | None:
    """The `id` of a message that is wrong in some other way, if it has one."""
    try:
        return _Numbered.model_validate_json(text).id
    except ValidationError:
        return None


async def answer_at_table(
    visit: RequestContext, table: Table, message: Select | MakeMove | Withdraw
) -> SelectReply | None:
    visit.site.attendance.acted(visit.player.id, table)
    if isinstance(message, Select):
        seen = await visit.sight(table.id)
        choice = choice_of(seen, message.cards, message.covers)
        fault = visit.texts(f"illegal-{choice.fault}") if choice.fault else None
        return SelectReply(
            id=message.id, version=seen.table.version, choice=choice_info(choice), fault=fault
        )
    play = visit.service.play
    async with visit.service.store.transaction() as tx:
        await visit.require_session(tx)
        current = await tx.tables.get(table.id)
        if current is None or (seat := current.number_of(visit.player.id)) is None:
            raise RefusedError("not-your-seat")
        if isinstance(message, Withdraw):
            await play.withdraw(tx, table.id, seat)
        elif message.seat == seat:
            await play.move(tx, table.id, seat, message.move, message.version)
        else:
            raise RefusedError("not-your-seat")
    return None
