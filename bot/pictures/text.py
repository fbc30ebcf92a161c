"""Any text as one SVG line that fits its room, in fonts that come with the package."""

import unicodedata
from functools import cache
from html import escape
from importlib.resources import files
from typing import Literal

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

_REGULAR = str(files("fontpkg_pt_serif") / "files" / "PT_Serif-Web-Regular.ttf")
_BOLD = str(files("fontpkg_pt_serif") / "files" / "PT_Serif-Web-Bold.ttf")
_FALLBACK = str(files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf")
FONT_FILES = [_REGULAR, _BOLD, _FALLBACK]

#: More than the widest line has room for.
_MOST_CHARACTERS = 200
#: Long text is set this much smaller, at most, before it is cut.
_SHRINK = 0.75
#: Stands for a letter of a script that the fonts lack.
_MISSING = "·"


@cache
def _advances(path: str) -> dict[str, float]:
    """The width of each character of a font, as a share of the font size."""
    with TTFont(path, lazy=True) as font:
        widths, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): widths[name][0] / em for code, name in font.getBestCmap().items()}


def printable(text: str) -> str:
    """One line, without controls, emoji or anything else that would print as a box.

    >>> printable("Аня 🎉\\n<b>"), printable("李明 Li"), printable("🎉")
    ('Аня <b>', '·· Li', '·')
    """
    kept = []
    for char in unicodedata.normalize("NFC", text[:_MOST_CHARACTERS]):
        kind = unicodedata.category(char)[0]
        if char.isspace():
            kept.append(" ")
        elif kind != "C" and (char in _advances(_REGULAR) or char in _advances(_FALLBACK)):
            kept.append(char)
        elif kind in "LN":
            kept.append(_MISSING)
    return " ".join("".join(kept).split()) or (_MISSING if text.strip() else "")


def _needs_fallback(text: str) -> bool:
    return any(char not in _advances(_REGULAR) for char in text)


def measure(text: str, size: float, *, bold: bool = False) -> float:
    if _needs_fallback(text):
        # This font varies in weight, and lists the widths of its regular one.
        widths, size = _advances(_FALLBACK), size * (1.12 if bold else 1)
    else:
        widths = _advances(_BOLD if bold else _REGULAR)
    return size * sum(widths.get(char, 1) for char in text)


def line(
    text: str,
    x: float,
    y: float,
    *,
    size: float,
    room: float,
    colour: str,
    bold: bool = False,
    anchor: Literal["start", "middle", "end"] = "start",
) -> str:
    """`y` is the middle of the capitals."""
    text = printable(text)
    size *= max(min(room / (measure(text, size, bold=bold) or 1), 1), _SHRINK)
    while len(text) > 1 and measure(text, size, bold=bold) > room + 0.01:
        text = text[:-2].rstrip() + "…"
    family = "Noto Sans" if _needs_fallback(text) else "PT Serif"
    return (
        f'<text x="{x:.1f}" y="{y + size * 0.35:.1f}" font-size="{size:.1f}" fill="{colour}" '
        f'font-family="{family}" font-weight="{700 if bold else 400}" text-anchor="{anchor}">'
        f"{escape(text)}</text>"
    )
