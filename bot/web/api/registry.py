"""Declaring calls, and the requests that several features share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from bot.web.schema import Count, Empty, Response, Strict, Token
from bot.web.server.context import RequestContext

Handler = Callable[[RequestContext, Any], Awaitable[Response | None]]
H = TypeVar("H", bound=Handler)


class Nothing(Strict):
    pass


class OfTable(Strict):
    table: Token


class TableLink(Response):
    table: str


class Paged(Strict):
    page: Count = 0


@dataclass(frozen=True, slots=True)
class Endpoint:
    handler: Handler
    body: type[Strict]
    costly: bool

    @property
    def response(self) -> type[Response]:
        model: type[Response] = get_type_hints(self.handler)["return"]
        return model if issubclass(model, Response) else Empty


class Endpoints(dict[str, Endpoint]):
    def add(self, name: str, *, costly: bool = False) -> Callable[[H], H]:
        """Decorates `async (visit, body)`. Its annotations are the request and the response."""

        def register(handler: H) -> H:
            self[name] = Endpoint(handler, get_type_hints(handler)["body"], costly)
            return handler

        return register
