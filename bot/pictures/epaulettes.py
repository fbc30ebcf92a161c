"""Epaulettes, drawn on the shoulders of the durak's cards."""

import math
from collections.abc import Sequence

from bot.pictures.frame import CREAM, GOLD, INK, RED
from bot.pictures.text import line

_OLD_GOLD = "#b98a2e"
#: From the neck to the middle of the round pad, and the pad's half axes.
_REACH, _PAD_X, _PAD_Y = 112, 44, 33
_SLOPE = 12
_CORDS = 11


def draw_epaulettes(ranks: Sequence[str], x: float, y: float, neck: float) -> str:
    """One for each rank given, the first at the right, on either side of a neck this wide."""
    return "".join(
        _epaulette(rank, x + facing * neck / 2, y, facing)
        for rank, facing in zip(ranks, (1, -1), strict=False)
    )


def _epaulette(rank: str, x: float, y: float, facing: int) -> str:
    pad_x, pad_y = (_REACH * part(math.radians(_SLOPE)) for part in (math.cos, math.sin))
    braid = "".join(f"M{start} -13l9 13l-9 13" for start in range(30, 70, 10))
    pad = f'cx="{_REACH}" rx="{_PAD_X - 5}" ry="{_PAD_Y - 5}"'
    # The figure stays outside the mirrored group, or it would read backwards on the left.
    figure = line(
        rank,
        x + facing * pad_x,
        y + pad_y,
        size=38,
        room=40,
        colour=CREAM,
        bold=True,
        anchor="middle",
    )
    return f"""<g transform="translate({x:.1f} {y:.1f}) scale({facing} 1)">
      {_fringe(pad_x, pad_y)}
      <g transform="rotate({_SLOPE})" stroke="{INK}" stroke-width="2.5">
        <path d="M0-10L12-22H{_REACH}V22H12L0 10Z" fill="{RED}"/>
        <path d="M5-8L14-17H{_REACH}V17H14L5 8Z" fill="{GOLD}" stroke="none"/>
        <path d="{braid}" fill="none" stroke="{_OLD_GOLD}"/>
        <circle cx="18" r="6.5" fill="{CREAM}" stroke-width="2"/>
        <ellipse cx="{_REACH}" rx="{_PAD_X}" ry="{_PAD_Y}" fill="{GOLD}"/>
        <ellipse {pad} fill="none" stroke="{_OLD_GOLD}" stroke-width="7"
          stroke-dasharray="2.5 4.5" stroke-linecap="butt"/>
        <ellipse cx="{_REACH}" rx="{_PAD_X - 11}" ry="{_PAD_Y - 11}" fill="{RED}" stroke-width="2"/>
      </g>
    </g>{figure}"""


def _fringe(x: float, y: float) -> str:
    """Twisted cords that hang from the pad's rim, and swing out a little at their ends."""
    cords = []
    for number in range(_CORDS):
        across = 2 * number / (_CORDS - 1) - 1
        left = x + across * (_PAD_X - 5)
        top = y + across * 7
        length = 50 + 22 * math.sqrt(1 - across**2 * 0.9)
        path = f'd="M{left:.1f} {top:.1f}l{across * 5:.1f} {length:.1f}"'
        cords.append(
            f'<path {path} stroke="{INK}" stroke-width="10"/>'
            f'<path {path} stroke="{GOLD}" stroke-width="6.5"/>'
            f'<path {path} stroke="{_OLD_GOLD}" stroke-width="6.5" stroke-dasharray="1.5 4"'
            ' stroke-linecap="butt"/>'
        )
    return "".join(cords)
