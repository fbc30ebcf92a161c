"""The web table's card art. `art.json` is written, and checked, by web/src/art/export.test.ts."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from bot.i18n import LANGUAGES, texts

CARD_WIDTH, CARD_HEIGHT = 200, 280


@cache
def _art() -> Any:
    return json.loads(files("bot.pictures").joinpath("art.json").read_text(encoding="utf-8"))


def face(card: str, language: str) -> str:
    """A card such as "10H", with its top left corner at the origin."""
    if language not in LANGUAGES:
        raise ValueError(f"the cards have no indices in {language[:20]!r}")
    if card not in _art()["faces"]:
        raise ValueError(f"{card[:20]!r} is not a card")
    return str(_art()["faces"][card] + _art()[texts(language)("web-card-alphabet")][card])


def back() -> str:
    return str(_art()["back"])


def suit_paths() -> list[str]:
    """Each fills a square of 100 round the origin."""
    return list(_art()["suits"].values())


def suit_path(letter: str) -> str:
    return str(_art()["suits"][letter])


def cloth_colours() -> tuple[str, str]:
    """The light tone and the dark one."""
    return _art()["cloth"]["light"], _art()["cloth"]["dark"]
