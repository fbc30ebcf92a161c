"""What every picture shares: the cloth, the gold frame and the title."""

import resvg_py

from bot.pictures import art
from bot.pictures.text import FONT_FILES, line

GOLD, CREAM, MUTED, INK, RED = "#edc568", "#fffaf0", "#c4dccd", "#22201c", "#c22636"
MARGIN = 64
#: The title takes the picture down to here.
HEADER = 150


def plate(x: float, y: float, width: float, height: float, fill: str = "#04201580") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="12" fill="{fill}"/>'


def more(count: int, x: float, y: float) -> str:
    """Says how many were left out, in no language."""
    return line(f"+ {count}", x, y, size=28, room=200, colour=MUTED, anchor="middle")


def render(title: str, body: str, width: int, height: int) -> bytes:
    light, dark = art.cloth_colours()
    middle = width / 2
    suits = "".join(
        f'<path d="{path}" transform="translate({middle + (place - 1.5) * 30} 122) scale(.18)"/>'
        for place, path in enumerate(art.suit_paths())
    )
    heading = line(
        title, middle, 76, size=42, room=width - 2 * MARGIN, colour=GOLD, bold=True, anchor="middle"
    )
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
        stroke-linecap="round" stroke-linejoin="round">
      <radialGradient id="lamp" r=".75">
        <stop stop-color="{light}"/><stop offset=".7" stop-color="{dark}"/>
        <stop offset="1" stop-color="#0b3023"/>
      </radialGradient>
      <rect width="{width}" height="{height}" fill="url(#lamp)"/>
      <g fill="none" stroke="{GOLD}">
        <rect x="18" y="18" width="{width - 36}" height="{height - 36}" rx="22" stroke-width="3"/>
        <rect x="27" y="27" width="{width - 54}" height="{height - 54}" rx="14" opacity=".4"/>
        <path d="M{middle - 220} 122h145M{middle + 75} 122h145" opacity=".6"/>
      </g>
      <g fill="{GOLD}">{suits}</g>{heading}{body}
    </svg>"""
    return bytes(resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=FONT_FILES))
