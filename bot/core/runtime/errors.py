"""What the service refuses, and what can go wrong beneath it."""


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
