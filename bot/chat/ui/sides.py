"""The sides of a team table, as every screen marks them."""

from collections.abc import Sequence

from bot.core.tables.model import Side, Table

#: None is a side that is yet to be drawn.
SIDE_MARKS: dict[Side | None, str] = {Side.RED: "🔴", Side.BLUE: "🔵", None: "🎲"}


def with_side(table: Table, number: int, words: str) -> str:
    """Words about a seat, after its side's mark if the table has sides."""
    return f"{SIDE_MARKS[table.side_of(number)]}\u00a0{words}" if table.has_sides else words


def names_by_side(table: Table, names: Sequence[str]) -> str:
    """One line. `names` has one for each seat."""
    if not table.has_sides:
        return ", ".join(names)
    seated = list(zip(table.seats, names, strict=True))
    sides = {
        mark: [name for seat, name in seated if seat.side is side]
        for side, mark in SIDE_MARKS.items()
    }
    return " ".join(f"{mark}\u00a0{', '.join(own)}" for mark, own in sides.items() if own)
