"""The bases of every request and response model."""

from collections.abc import Callable
from typing import Annotated, Any, Generic, Self, TypeAlias, TypeVar

from pydantic import AliasGenerator, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from bot.core.runtime.paging import ListPage

Item = TypeVar("Item")

Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Count = Annotated[int, Field(ge=0, lt=2**53)]
#: A whole number is written without a point.
Seconds: TypeAlias = int | float


class Strict(BaseModel):
    """What a client sends."""

    model_config = ConfigDict(
        strict=True, extra="forbid", frozen=True, use_attribute_docstrings=True
    )


class Response(BaseModel):
    """What the server sends, with its names in camel case.

    A field that is a model also takes any object that has the model's fields as attributes.
    """

    model_config = ConfigDict(
        alias_generator=AliasGenerator(serialization_alias=to_camel),
        validate_by_name=True,
        serialize_by_alias=True,
        from_attributes=True,
        json_schema_serialization_defaults_required=True,
        use_attribute_docstrings=True,
    )

    @classmethod
    def of(cls, *sources: object, **given: object) -> Self:
        """A field that is not given is read from the last source that has it."""
        names = [name for name in cls.model_fields if name not in given]
        read = {name: getattr(one, name) for one in sources for name in names if hasattr(one, name)}
        return cls(**read, **given)


class Empty(Response):
    pass


class PageOf(Response, Generic[Item]):
    items: list[Item]
    page: int
    """From 0."""
    pages: int

    @classmethod
    def showing(cls, page: ListPage[Any], show: Callable[[Any], Item], **given: object) -> Self:
        return cls.of(page, items=map(show, page.items), page=page.number, **given)
