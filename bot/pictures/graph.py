"""Lines of figures, one panel for each."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.pictures.frame import CREAM, GOLD, HEADER, MARGIN, MUTED, plate, render
from bot.pictures.text import line

_WIDTH = 960
_PANEL_HEIGHT = 330
_GAP = 20
_GRID_STEPS = (10, 20, 50, 100, 200, 500, 1000)
_MOST_GRID_GAPS = 4


class Curve(NamedTuple):
    name: str
    #: Evenly spaced from left to right. There is at least one.
    values: Sequence[int]
    #: Printed under its two ends.
    start: str = ""
    end: str = ""


def grid_of(values: Sequence[int]) -> range:
    """A few round figures that take in all the values.

    >>> list(grid_of([1000, 1067, 985])), list(grid_of([1000]))
    ([950, 1000, 1050, 1100], [1000, 1010])
    """
    for step in _GRID_STEPS:
        first = min(values) // step
        last = max(first + 1, -(-max(values) // step))
        if last - first <= _MOST_GRID_GAPS:
            break
    return range(first * step, last * step + 1, step)


def graph_picture(title: str, curves: Sequence[Curve]) -> bytes:
    tops = [HEADER + 10 + at * (_PANEL_HEIGHT + _GAP) for at in range(len(curves) + 1)]
    return render(title, "".join(map(_panel, curves, tops)), _WIDTH, tops[-1] + 36)


def _panel(curve: Curve, top: int) -> str:
    left, right = MARGIN + 110, _WIDTH - MARGIN - 32
    high, low = top + 92, top + _PANEL_HEIGHT - 64
    grid, values = grid_of(curve.values), list(curve.values) * (1 + (len(curve.values) == 1))

    def y_of(value: int) -> float:
        return low - (low - high) * (value - grid[0]) / (grid[-1] - grid[0])

    def label(words: str, x: float, y: float, *, ends: bool) -> str:
        return line(words, x, y, size=26, room=300, colour=MUTED, anchor="end" if ends else "start")

    step = (right - left) / (len(values) - 1)
    path = " ".join(f"{left + at * step:.1f},{y_of(value):.1f}" for at, value in enumerate(values))
    last = str(values[-1])
    return "".join(
        [
            plate(MARGIN, top, _WIDTH - 2 * MARGIN, _PANEL_HEIGHT),
            line(curve.name, MARGIN + 28, top + 42, size=34, room=560, colour=CREAM, bold=True),
            line(last, right, top + 42, size=38, room=160, colour=GOLD, bold=True, anchor="end"),
            *(f'<path d="M{left} {y_of(one)}H{right}" stroke="#ffffff30"/>' for one in grid),
            *(label(str(one), left - 16, y_of(one), ends=True) for one in grid),
            f'<polygon points="{left},{low} {path} {right},{low}" fill="{GOLD}" opacity=".16"/>',
            f'<polyline points="{path}" fill="none" stroke="{GOLD}" stroke-width="5"/>',
            f'<circle cx="{right}" cy="{y_of(values[-1]):.1f}" r="9" fill="{CREAM}"/>',
            label(curve.start, left, low + 34, ends=False),
            label(curve.end, right, low + 34, ends=True),
        ]
    )
