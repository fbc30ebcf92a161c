"""What a client may send over the socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, TypeAdapter, ValidationError

from engine import Card, Move


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("expected a string")
    return value


Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Count = Annotated[int, Field(ge=0, lt=2**53)]
WrittenCard = Annotated[Card, PlainValidator(lambda value: Card.parse(_text(value)))]
WrittenMove = Annotated[Move, PlainValidator(lambda value: Move.parse(_text(value)))]

#: More than any move lays, so that the card too many gets its own reason.
MOST_PICKED = 8


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Hello(Strict):
    type: Literal["hello"]
    token: Token


class ClientMessage(Strict):
    #: Comes back in the reply.
    id: Count = 0


class Ping(ClientMessage):
    type: Literal["ping"]


class Watch(ClientMessage):
    type: Literal["watch"]
    table: Token | None
    #: False while the page is out of sight.
    visible: bool = True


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


class _Numbered(BaseModel):
    id: Count = Field(strict=True)


def id_of(text: str | bytes) -> int | None:
    """The `id` of a message that is wrong in some other way, if it has one."""
    try:
        return _Numbered.model_validate_json(text).id
    except ValidationError:
        return None
