"""A finished game: who came where, and what the durak was left with."""

import math
from collections.abc import Sequence

from bot.pictures import art
from bot.pictures.art import CARD_HEIGHT, CARD_WIDTH
from bot.pictures.epaulettes import draw_epaulettes
from bot.pictures.frame import CREAM, GOLD, INK, MARGIN, RED, render
from bot.pictures.standings import ROW_HEIGHT, Row, draw_rows
from bot.pictures.text import line

MOST_SEATS, MOST_CARDS, MOST_EPAULETTES = 6, 52, 2
_WIDTH, _HEIGHT = 1200, 720
#: The centres of the list and of the fan.
_MIDDLE, _FAN_X = 455, 885
_FAN_ROOM = 450
_CARDS_IN_A_ROW = 13
_FRINGE_ROOM, _NECK = 30, 150

_FOOLS_CAP = f"""<g stroke="{INK}" stroke-width="2.5">
  <path d="M-22 0C-26-40-12-72 14-92C10-60 28-36 22 0Z" fill="{GOLD}"/>
  <path d="M-44 0C-46-26-62-38-84-26C-72-72-14-66 0 0Z" fill="{RED}"/>
  <path d="M44 0C46-26 62-38 84-26C72-72 14-66 0 0Z" fill="#2c5aa8"/>
  <path d="M-48-6Q0-20 48-6V12Q0-2-48 12Z" fill="{CREAM}"/>
  <g fill="{GOLD}">
    <circle cx="-86" cy="-20" r="9"/><circle cx="86" cy="-20" r="9"/>
    <circle cx="17" cy="-95" r="9"/>
  </g>
</g>"""


def result_picture(
    title: str,
    verdict: str,
    rows: Sequence[Row],
    cards: Sequence[str],
    language: str,
    epaulettes: Sequence[str] = (),
) -> bytes:
    """`cards`, such as "10H", are fanned in the order given; with none, backs are shown.

    `epaulettes` has the rank to print on each, such as "6".

    Raises ValueError for a card or a language that does not exist, or for more rows or cards
    than a game has.
    """
    if len(rows) > MOST_SEATS or len(cards) > MOST_CARDS:
        raise ValueError(f"a game has at most {MOST_SEATS} seats and {MOST_CARDS} cards")
    if len(epaulettes) > MOST_EPAULETTES:
        raise ValueError(f"a durak has at most {MOST_EPAULETTES} epaulettes")
    drawings = [art.face(card, language) for card in cards] or [art.back()] * 3
    room = _WIDTH - 2 * MARGIN
    body = (
        line(verdict, _WIDTH / 2, 184, size=56, room=room, colour=CREAM, bold=True, anchor="middle")
        + draw_rows(rows, MARGIN, _MIDDLE - len(rows) * ROW_HEIGHT / 2, 540)
        + _fan(drawings, epaulettes, capped=bool(cards or epaulettes))
    )
    return render(title, body, _WIDTH, _HEIGHT)


def _fan(drawings: Sequence[str], epaulettes: Sequence[str], *, capped: bool) -> str:
    rows = math.ceil(len(drawings) / _CARDS_IN_A_ROW)
    per_row = math.ceil(len(drawings) / rows)
    # A quarter of each card stays uncovered, which is where its index is.
    scale = min(1, _FAN_ROOM / CARD_WIDTH / (1 + (per_row - 1) / 4), 330 / (170 + 110 * rows))
    step = min(90 * scale, (_FAN_ROOM - CARD_WIDTH * scale) / max(per_row - 1, 1))
    turn = min(6, (20 if rows == 1 else 10) / max(per_row - 1, 1))
    first_y = _MIDDLE + (28 if capped else -8) - (rows - 1) * 55 * scale
    # Room for the fringes, which hang behind the cards so that they hide no index.
    lift = _FRINGE_ROOM if epaulettes else 0
    first_y += lift
    shadow = (
        f'<rect x="-4" width="{CARD_WIDTH + 6}" height="{CARD_HEIGHT + 6}" rx="18" opacity=".22"/>'
    )
    parts = []
    for number, drawing in enumerate(drawings):
        row, column = divmod(number, per_row)
        offset = column - (min(per_row, len(drawings) - row * per_row) - 1) / 2
        x = _FAN_X + offset * step
        y = first_y + row * 110 * scale + offset**2 * step * math.radians(turn) / 2
        place = f"translate({x:.1f} {y:.1f}) rotate({offset * turn:.1f}) scale({scale:.3f})"
        corner = f"translate({-CARD_WIDTH / 2} {-CARD_HEIGHT / 2})"
        parts.append(f'<g transform="{place} {corner}">{shadow}{drawing}</g>')
    if capped:
        brim = first_y - CARD_HEIGHT * scale / 2 - 8
        parts.insert(0, draw_epaulettes(epaulettes, _FAN_X, brim - lift - 36, _NECK))
        place = f"translate({_FAN_X} {brim:.1f}) rotate(4) scale(.85)"
        parts.append(f'<g transform="{place}">{_FOOLS_CAP}</g>')
    return "".join(parts)
