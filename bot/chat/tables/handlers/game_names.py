"""The game that a command names, as in `/newgame transfer 2x2`."""

import re

from bot.chat.ui.words import variant_named
from bot.core.runtime.errors import RefusedError
from bot.core.tables.sides import TEAM_SEATS
from engine import Variant

# The second letter is the Cyrillic one, and the word is Russian for "by".
_SIDES = re.compile(r"(\d+)\s*(?:[x\u0445×*]|vs?|\u043d\u0430)\s*(\d+)", re.IGNORECASE)
_MOST_CHARACTERS = 100


def game_named(typed: str | None) -> tuple[Variant | None, int | None]:
    """The variant, and the seats of a team table. Either may be left out, or come first."""
    typed = (typed or "")[:_MOST_CHARACTERS]
    if (sides := _SIDES.search(typed)) is None:
        return variant_named(typed) if typed else None, None
    own, other = map(int, sides.groups())
    if own != other or own + other not in TEAM_SEATS:
        raise RefusedError("team-size")
    rest = typed.replace(sides[0], "", 1)
    return variant_named(rest) if rest.strip() else None, own + other
