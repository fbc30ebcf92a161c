"""Cutting a long list into pages."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
LARGEST_PAGE = 50


class Window(NamedTuple):
    """The rows that one page shows."""

    offset: int
    size: int
    total: int

    @classmethod
    def of(cls, page: int, size: int, total: int) -> "Window":
        """A page that is not there becomes the nearest one: lists shrink under old buttons."""
        size = min(max(1, size), LARGEST_PAGE)
        return cls(size * max(0, min(page, (total - 1) // size)), size, total)

    @property
    def rows(self) -> slice:
        return slice(self.offset, self.offset + self.size)

    def page(self, items: list[T]) -> "ListPage[T]":
        pages = max(1, -(-self.total // self.size))
        return ListPage(tuple(items), self.offset // self.size, pages, self.total)


@dataclass(frozen=True, slots=True)
class ListPage(Generic[T]):
    items: tuple[T, ...]
    #: From 0.
    number: int
    pages: int
    total: int
