"""Naming the calls of a module."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from bot.web.server.context import RequestContext
from bot.web.server.errors import Json
from bot.web.socket.messages import Count, Strict, Token

Handler = Callable[[RequestContext, Any], Awaitable[Json | None]]
H = TypeVar("H", bound=Handler)


class Nothing(Strict):
    pass


class OfTable(Strict):
    table: Token


class Paged(Strict):
    page: Count = 0


@dataclass(frozen=True, slots=True)
class Endpoint:
    handler: Handler
    body: type[Strict]
    costly: bool


class Endpoints(dict[str, Endpoint]):
    def add(self, name: str, *, costly: bool = False) -> Callable[[H], H]:
        """Decorates `async (visit, body)`. The annotation of `body` checks the request."""

        def register(handler: H) -> H:
            self[name] = Endpoint(handler, get_type_hints(handler)["body"], costly)
            return handler

        return register
