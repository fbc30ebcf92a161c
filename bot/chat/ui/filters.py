"""Which updates a handler takes."""

from aiogram.enums import ChatType
from aiogram.filters import Command, CommandObject, Filter
from aiogram.filters.callback_data import CallbackData
from aiogram.types import CallbackQuery, Message


def command(*names: str) -> Command:
    return Command(*names, ignore_case=True)


async def has_arguments(_: Message, command: CommandObject) -> bool:
    return bool(command.args)


class Linked(Filter):
    """After `command("start")`: a deep link, in private, that begins with `prefix`.

    The handler gets the rest as `payload`.
    """

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    async def __call__(self, message: Message, command: CommandObject) -> bool | dict[str, str]:
        link = (command.args or "").strip()
        if message.chat.type != ChatType.PRIVATE or not link.startswith(self._prefix):
            return False
        return {"payload": link.removeprefix(self._prefix)}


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
