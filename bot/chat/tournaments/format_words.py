"""The format that a typed word names, in any of our languages."""

import re

from bot.core.runtime.errors import RefusedError
from bot.core.tournaments.plan import Format
from bot.i18n import LANGUAGES, texts


def format_named(typed: str) -> Format:
    """Letter case, spaces and hyphens do not matter."""
    key = _key(typed[:100])
    for language in LANGUAGES:
        for kind in Format:
            if key in map(_key, texts(language)(f"tournament-format-words-{kind}").split(",")):
                return kind
    raise RefusedError("no-such-format")


def _key(words: str) -> str:
    return re.sub(r"[\W_]", "", words.casefold())
