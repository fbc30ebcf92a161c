"""Making any name fit for a table: short, visible, and unlike the others."""

import unicodedata
from collections.abc import Iterable

NAME_LENGTH = 20
COMPUTER_MARK = "🤖"

_JOINER = "\u200d"
# Letters and symbols that draw nothing, which people use to get a blank name.
_INVISIBLE = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc")
_MOST_MARKS_IN_A_ROW = 3


def clean_name(raw: str, length: int = NAME_LENGTH) -> str:
    """One line of at most `length` characters. Empty if nothing visible is left."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", raw[:512]):
        category = unicodedata.category(char)
        marks = marks + 1 if category.startswith("M") or char == _JOINER else 0
        if char.isspace() or char in _INVISIBLE:
            kept.append(" ")
        elif char == COMPUTER_MARK or marks > _MOST_MARKS_IN_A_ROW:
            continue
        elif category not in ("Cc", "Cf", "Cs") or char == _JOINER:
            kept.append(char)
    name = " ".join("".join(kept).split())
    if not any(unicodedata.category(char)[0] in "LNPS" or char > "\U0001f000" for char in name):
        return ""
    return name if len(name) <= length else name[: length - 1].rstrip() + "…"


def tell_apart(names: Iterable[str]) -> list[str]:
    """The same names, with a number after each one that has come before."""
    taken: set[str] = set()
    distinct = []
    for name in names:
        candidate, number = name, 1
        while _look(candidate) in taken:
            number += 1
            candidate = f"{name} ({number})"
        taken.add(_look(candidate))
        distinct.append(candidate)
    return distinct


def _look(name: str) -> str:
    return name.replace(_JOINER, "").casefold()
