"""What a team table adds to its lobby."""

from collections.abc import Sequence

from bot.chat.tables.callbacks import ComputerSideCallback, SideCallback
from bot.chat.ui.page import InlineButton, Rows, button, choice_button, lines
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.sides import SIDE_MARKS
from bot.core.tables.model import PEOPLES_LEVELS, Side
from bot.core.tables.sides import asks_for_swap, room_on, why_no_deal


def under_sides(context: RenderContext, seat_lines: Sequence[str]) -> str:
    """The seats' lines, each under the heading of its side."""
    texts, table = context.texts, context.table
    listed = []
    for side, mark in SIDE_MARKS.items():
        own = [
            line for seat, line in zip(table.seats, seat_lines, strict=True) if seat.side is side
        ]
        if side:
            name, seats = texts(f"side-{side}"), table.setup.rules.players // 2
            awaited = [texts("lobby-partner-awaited")] * context.sight.awaited_sides.count(side)
            heading = texts("lobby-side", mark=mark, side=name, count=len(own), seats=seats)
            listed.append(lines(heading, *own, *awaited))
        elif own:
            listed.append(lines(texts("lobby-side-drawn"), *own))
    return "".join(f"\n{block}\n" for block in listed).removesuffix("\n")


def what_sides_lack(context: RenderContext) -> str:
    texts, table = context.texts, context.table
    if not table.has_sides:
        return ""
    if crowded := next((side for side in Side if room_on(table, side) < 0), None):
        return texts("lobby-sides-uneven", side=str(crowded))
    if asking := [n for n, seat in enumerate(table.seats) if asks_for_swap(table, seat)]:
        names, side = ", ".join(context.names[n] for n in asking), table.seats[asking[0]].side
        return texts("lobby-swap-offer", names=names, count=len(asking), side=str(side))
    missing = table.setup.rules.players - len(table.seats)
    is_short = missing and why_no_deal(table, table.seats)
    return texts("lobby-teams-short", count=missing) if is_short else ""


def side_row(context: RenderContext) -> list[InlineButton]:
    """Each button also seats someone who has no seat yet."""
    table = context.table
    own = table.seat_of(context.sight.player_id)
    if not table.has_sides or (context.private and own is None and table.is_full):
        return []
    return [
        choice_button(
            f"{mark} {context.texts(f'side-{side}' if side else 'side-drawn')}",
            SideCallback(table=table.id, side=side),
            chosen=own is not None and own.side is side,
        )
        for side, mark in SIDE_MARKS.items()
    ]


def computer_side_rows(context: RenderContext) -> Rows:
    """A full side keeps its row, so that a second tap lands on what the first one did."""
    return [
        [
            button(
                f"{SIDE_MARKS[side]} {context.texts(f'level-{level}')}",
                ComputerSideCallback(table=context.table.id, side=side, level=level),
            )
            for level in PEOPLES_LEVELS
        ]
        for side in (Side if context.table.has_sides else ())
    ]
