"""What a client may send over the socket."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import (
    BaseModel,
    Field,
    PlainValidator,
    RootModel,
    TypeAdapter,
    ValidationError,
)

from bot.web.schema import Count, Strict, Token
from engine import Card, Move


def _written(parse: Callable[[str], object]) -> PlainValidator:
    def validate(value: object) -> object:
        if not isinstance(value, str):
            raise ValueError("expected a string")
        return parse(value)

    return PlainValidator(validate, json_schema_input_type=str)


WrittenCard = Annotated[Card, _written(Card.parse)]
WrittenMove = Annotated[Move, _written(Move.parse)]

#: More than any move lays, so that the card too many gets its own reason.
MOST_PICKED = 8


class Hello(Strict):
    type: Literal["hello"]
    token: Token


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
