"""A ranked list."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures import art
from bot.pictures.frame import CREAM, GOLD, HEADER, INK, MARGIN, MUTED, RED, more, plate, render
from bot.pictures.text import line, measure, printable

MOST_ROWS = 20
ROW_HEIGHT = 68
_WIDTH = 960
_MEDALS = {1: GOLD, 2: "#d7dde3", 3: "#dc9c66"}
#: A badge has a suit as well as a colour, for those who cannot tell the colours apart.
_SIDES = {"red": ("#e03a45", "H"), "blue": ("#2c5aa8", "S")}


class Row(NamedTuple):
    #: From 1. Places can be shared.
    place: int
    name: str
    #: A few words or figures at the right, such as "1512 (+14)".
    note: str = ""
    #: Printed in red, with no medal.
    durak: bool = False
    #: "red" or "blue", whose badge then stands for the place.
    side: str = ""


def draw_rows(rows: Sequence[Row], x: float, top: float, width: float) -> str:
    return "".join(_row(row, x, top + i * ROW_HEIGHT, width) for i, row in enumerate(rows))


def _row(row: Row, x: float, top: float, width: float) -> str:
    height = ROW_HEIGHT - 8
    y, right = top + height / 2, x + width - 20
    note_room = min(measure(printable(row.note), 26), width * 0.4)
    note = CREAM if row.durak else MUTED
    name_room = width - 110 - note_room
    return "".join(
        [
            plate(x, top, width, height, RED) if row.durak else plate(x, top, width, height),
            _side_badge(row.side, x + 36, y) if row.side else _place_badge(row, x + 36, y),
            line(row.name, x + 72, y, size=30, room=name_room, colour=CREAM, bold=True),
            line(row.note, right, y, size=26, room=note_room, colour=note, anchor="end"),
        ]
    )


def _place_badge(row: Row, x: float, y: float) -> str:
    medal = None if row.durak else _MEDALS.get(row.place)
    colour = INK if medal else CREAM
    figure = line(str(row.place), x, y, size=24, room=34, colour=colour, bold=True, anchor="middle")
    return f'<circle cx="{x}" cy="{y}" r="20" fill="{medal or "#ffffff22"}"/>{figure}'


def _side_badge(side: str, x: float, y: float) -> str:
    if side not in _SIDES:
        raise ValueError(f"{side[:20]!r} is not a side")
    colour, suit = _SIDES[side]
    return (
        f'<circle cx="{x}" cy="{y}" r="20" fill="{colour}" stroke="{CREAM}" stroke-width="3"/>'
        f'<path d="{art.suit_path(suit)}" fill="{CREAM}"'
        f' transform="translate({x} {y}) scale(.21)"/>'
    )


def standings_picture(title: str, rows: Sequence[Row]) -> bytes:
    """Shows the first `MOST_ROWS` rows, and counts the rest."""
    shown, top = rows[:MOST_ROWS], HEADER + 10
    bottom = top + len(shown) * ROW_HEIGHT
    body = draw_rows(shown, MARGIN, top, _WIDTH - 2 * MARGIN)
    if len(rows) > MOST_ROWS:
        body += more(len(rows) - MOST_ROWS, _WIDTH / 2, bottom + 20)
        bottom += 36
    return render(title, body, _WIDTH, bottom + 52)
