"""Which updates a handler takes."""

from aiogram.filters import Command, Filter
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery


def command(*names: str) -> Command:
    return Command(*names, ignore_case=True)


class Tapped(Filter):
    """A button of this kind whose `act`, or other field, is one of `values`.

    The handler gets the data as `tap`.
    """

    def __init__(self, kind: type[CallbackData], *values: object, field: str = "act") -> None:
        self._kind = kind
        self._prefix = f"{kind.__prefix__}{kind.__separator__}"
        self._values = values
        self._field = field

    async def __call__(self, query: CallbackQuery) -> bool | dict[str, CallbackData]:
        data = query.data or ""
        if not data.startswith(self._prefix) and data != self._kind.__prefix__:
            return False
        try:
            tap = self._kind.unpack(data)
        except (TypeError, ValueError):
            return False
        if self._values and getattr(tap, self._field) not in self._values:
            return False
        return {"tap": tap}
