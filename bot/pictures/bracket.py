"""A knockout, round by round from left to right."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.pictures.frame import CREAM, GOLD, HEADER, MARGIN, MUTED, more, plate, render
from bot.pictures.text import line

MOST_ROUNDS, MOST_MATCHES, MOST_SEATS = 5, 16, 6
_BOX, _GAP, _LINE, _PADDING = 280, 52, 36, 6
_TOP = HEADER + 56


class Contender(NamedTuple):
    name: str
    score: str = ""
    #: Goes on to the next round, or has won the last.
    through: bool = False


#: One contender alone has a bye; none at all is a match still to be paired.
Match = Sequence[Contender]


class Round(NamedTuple):
    title: str
    matches: Sequence[Match]


def bracket_picture(title: str, rounds: Sequence[Round]) -> bytes:
    """A line leads from whoever is through to the next round's match that has the same name.

    Early rounds are left out until at most `MOST_ROUNDS` remain, of at most `MOST_MATCHES` each.
    If the latest round alone is larger, its first matches are shown and the rest counted.
    """
    rounds = rounds[-MOST_ROUNDS:]
    while len(rounds) > 1 and any(len(each.matches) > MOST_MATCHES for each in rounds):
        rounds = rounds[1:]
    columns = [each.matches[:MOST_MATCHES] for each in rounds]
    seats = max([2, *(len(match) for column in columns for match in column)])
    if seats > MOST_SEATS:
        raise ValueError(f"a match has at most {MOST_SEATS} contenders")
    depth = max([1, *map(len, columns)]) * (_height(seats) + 16)
    span = len(columns) * (_BOX + _GAP) - _GAP
    width = max(span + 2 * MARGIN, 800)

    parts, placed = [], []
    for number, (each, column) in enumerate(zip(rounds, columns, strict=True)):
        x = (width - span) / 2 + number * (_BOX + _GAP)
        middle = x + _BOX / 2
        parts.append(
            line(each.title, middle, _TOP - 26, size=26, room=_BOX, colour=MUTED, anchor="middle")
        )
        placed.append(
            [(match, x, _TOP + (i + 0.5) * depth / len(column)) for i, match in enumerate(column)]
        )
        parts += [_box(*spot) for spot in placed[-1]]
    for earlier, later in pairwise(placed):
        for match, x, y in earlier:
            through = {contender.name for contender in match if contender.through}
            parts += [
                f'<path d="M{x + _BOX} {y}h{_GAP / 2}V{next_y}h{_GAP / 2}" fill="none" '
                f'stroke="{GOLD}" stroke-width="2"/>'
                for next_match, _, next_y in later
                if through & {contender.name for contender in next_match}
            ]
    if rounds and (left_out := len(rounds[0].matches) - MOST_MATCHES) > 0:
        parts.append(more(left_out, width / 2, _TOP + depth + 16))
        depth += 30
    return render(title, "".join(parts), width, _TOP + depth + 48)


def _height(seats: int) -> int:
    return seats * _LINE + 2 * _PADDING


def _box(match: Match, x: float, middle: float) -> str:
    height = _height(len(match) or 2)
    parts = [plate(x, middle - height / 2, _BOX, height)]
    decided = any(contender.through for contender in match)
    for place, (name, score, through) in enumerate(match):
        y = middle + (place - (len(match) - 1) / 2) * _LINE
        colour = GOLD if through else MUTED if decided else CREAM
        parts += [
            line(name, x + 16, y, size=24, room=_BOX - 80, colour=colour, bold=through),
            line(score, x + _BOX - 16, y, size=24, room=42, colour=colour, bold=True, anchor="end"),
        ]
    return "".join(parts)
