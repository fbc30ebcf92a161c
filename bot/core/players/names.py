"""Making any name fit for a table: short, visible, and unlike the others."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

NAME_LENGTH = 20
COMPUTER_MARK = "🤖"

_JOINER = "\u200d"
# Letters and symbols that draw nothing, which people use to get a blank name.
_INVISIBLE = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc")
_MOST_MARKS_IN_A_ROW = 3
_UNSEEN_MARKS = re.compile("[\u034f\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# A username, a web address, a command, or a number as long as an id or a phone's.
_CONTACT = re.compile(r"@\w|://|\w\.(?:[a-z]{2,}|рф)\b|^/\w|\d{7}")


def clean_name(raw: str, length: int = NAME_LENGTH) -> str:
    """One line of at most `length` characters. Empty if nothing visible is left."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", raw[:512]):
        category = unicodedata.category(char)
        blank = char.isspace() or char in _INVISIBLE
        control = category in ("Cc", "Cf", "Cs") and char != _JOINER and not blank
        if control or char == COMPUTER_MARK:
            continue
        marks = marks + 1 if category.startswith("M") or char == _JOINER else 0
        if marks <= _MOST_MARKS_IN_A_ROW:
            kept.append(" " if blank else char)
    name = " ".join("".join(kept).split())
    if not any(map(_is_visible, name)):
        return ""
    return name if len(name) <= length else name[: length - 1].rstrip() + "…"


def has_contact(name: str) -> bool:
    """Whether the name holds a way to reach someone outside the game."""
    return any(_CONTACT.search(word) for word in unicodedata.normalize("NFKC", name).split())


@lru_cache(maxsize=4096)
def public_name(raw: str) -> str:
    """A clean name without the words that `has_contact` finds."""
    words = clean_name(raw, length=512).split()
    return clean_name(" ".join(word for word in words if not has_contact(word)))


def tell_apart(names: Iterable[str]) -> list[str]:
    """The same names, with a number after each one that has come before."""
    taken: set[str] = set()
    last_numbers: dict[str, int] = {}
    distinct = []
    for name in names:
        candidate, number = name, last_numbers.get(name, 1)
        while _as_seen(candidate) in taken:
            number += 1
            candidate = f"{name} ({number})"
        taken.add(_as_seen(candidate))
        last_numbers[name] = number
        distinct.append(candidate)
    return distinct


def _is_visible(char: str) -> bool:
    # The range takes in emoji that are newer than Python's tables.
    return unicodedata.category(char)[0] in "LNPS" or "\U0001f000" < char < "\U0001fb00"


def _as_seen(name: str) -> str:
    return _UNSEEN_MARKS.sub("", name).casefold()
