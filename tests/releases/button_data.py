"""Lists the data that a checkout's buttons carry: `python PATH/button_data.py` at its root.

Each kind of button comes with every value of its enums and switches, in each way that has a
handler. Numbers and free text have one sample.
"""

import asyncio
import re
import sys
from enum import Enum
from itertools import product
from types import SimpleNamespace
from typing import get_args

#: The release's handler of a preference took any menu, but only two menus had such buttons.
NEVER_DRAWN = re.compile(r"f:ab:ab:(?!settings$|computer$).*")


def button_filters():
    from bot.chat.dispatcher import make_dispatcher

    routers = make_dispatcher().chain_tail
    handlers = [handler for router in routers for handler in router.callback_query.handlers]
    filters = [one.callback for handler in handlers for one in handler.filters]
    return [one for one in filters if type(one).__name__ == "Tapped"]


async def has_handler(filters, data):
    tap = SimpleNamespace(data=data)
    return any([await one(tap) for one in filters])


def samples(kind):
    if parts := get_args(kind):
        return [sample for part in parts for sample in samples(part)]
    if isinstance(kind, type) and issubclass(kind, Enum):
        return list(kind)
    plain = {bool: [False, True], int: [2], str: ["ab"], type(None): [None]}
    return plain.get(kind, []) if isinstance(kind, type) else []


async def main():
    sys.path.insert(0, "")
    filters = button_filters()
    for kind in sorted({one._kind for one in filters}, key=lambda kind: kind.__prefix__):
        fields = kind.model_fields
        for values in product(*(samples(field.annotation) for field in fields.values())):
            data = kind(**dict(zip(fields, values, strict=True))).pack()
            if await has_handler(filters, data) and not NEVER_DRAWN.fullmatch(data):
                print(data)


if __name__ == "__main__":
    asyncio.run(main())
