"""What the service refuses, and what can go wrong beneath it."""

from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


class RefusedError(Exception):
    """A request that cannot work. Its text is `refused-<code>` in the locales."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class StorageError(Exception):
    """The database cannot be used right now, and the transaction was rolled back."""


class UnreadableError(Exception):
    """What is stored for one table makes no sense. Other tables are not affected."""

    def __init__(self, table_id: int) -> None:
        super().__init__(f"table {table_id} cannot be read")
        self.table_id = table_id


class FatalError(Exception):
    """The process cannot go on. The message is for the operator, and says what to do."""


async def if_readable(read: Awaitable[T]) -> T | None:
    """None in place of an `UnreadableError`, where one bad table must not stop the rest."""
    try:
        return await read
    except UnreadableError:
        return None
