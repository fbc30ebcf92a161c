"""The variant that a typed word names, in any of our languages."""

import re
from functools import cache

from bot.core.runtime.errors import RefusedError
from bot.i18n import LANGUAGES, texts
from engine import Variant


def variant_named(typed: str) -> Variant:
    """Letter case, spaces, hyphens and the game's own name do not matter."""
    key = _key(typed[:100])
    for language in LANGUAGES:
        key = key.replace(_key(texts(language)("game-name")), "")
    if key not in _variants():
        raise RefusedError("no-such-variant")
    return _variants()[key]


@cache
def _variants() -> dict[str, Variant]:
    return {
        _key(word): variant
        for language in LANGUAGES
        for variant in Variant
        for word in texts(language)(f"variant-words-{variant}").split(",")
    }


def _key(words: str) -> str:
    return re.sub(r"[\W_]", "", words.casefold())
