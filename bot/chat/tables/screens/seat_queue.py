"""The queue on a table's screens, and the host's panel of players."""

from bot.chat.tables.callbacks import RemoveCallback, TableAction
from bot.chat.ui.page import InlineButton, Rows, button, lines
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.words import as_text, player_name
from bot.core.players.names import tell_apart
from bot.core.tables.model import Table
from bot.core.tables.removal import removable


def queue_lines(context: RenderContext) -> str:
    texts, table = context.texts, context.table
    if not table.waiting:
        return _own_place(context)
    names = _names(context)
    going = [context.about("queue-gives-up", seat) for seat in context.sight.seats_given_up]
    return lines(
        texts("queue-line", names=", ".join(as_text(names[one]) for one in table.waiting)),
        *going,
        texts("queue-durak-leaves") if table.durak_leaves and not going else "",
        _own_place(context),
    )


def queue_rows(context: RenderContext) -> Rows:
    """A group's message is everyone's, so it has the ways both in and out."""
    table, viewer = context.table, context.sight.viewer_id
    join, leave = context.key(TableAction.NEXT), context.key(TableAction.UNQUEUE)
    rule = [rule_button(context)] if table.queue else []
    if not context.private:
        return [[*([join] if table.takes_queue else []), *([leave] if table.queue else [])], rule]
    if _queue_of_viewer(context):
        return [[leave]]
    if table.number_of(viewer):
        return [rule] if viewer == table.host_id else []
    return [[join]] if table.takes_queue and viewer not in table.removed else []


def rule_button(context: RenderContext) -> InlineButton:
    leaves = context.table.durak_leaves
    return context.key(TableAction.DURAK_STAYS if leaves else TableAction.DURAK_LEAVES)


def players_rows(context: RenderContext) -> Rows:
    table, names = context.table, _names(context)

    def row(key: str, player_id: int, *, undo: bool) -> list[InlineButton]:
        tap = RemoveCallback(table=table.id, player=player_id, undo=undo)
        return [button(context.texts(key, name=names[player_id]), tap)]

    return [
        *(row("button-remove-player", one, undo=False) for one in removable(table)),
        *(row("button-let-back", one, undo=True) for one in table.removed),
        [rule_button(context)] if table.may_have_queue else [],
    ]


def _queue_of_viewer(context: RenderContext) -> Table | None:
    """The table that they wait at: this one, or the rematch that its queue has gone on to."""
    viewer, tables = context.sight.viewer_id, (context.table, context.sight.rematch)
    return next((table for table in tables if table and viewer in table.waiting), None)


def _own_place(context: RenderContext) -> str:
    table = _queue_of_viewer(context) if context.private else None
    if table is None:
        return ""
    place = table.place_of(context.sight.viewer_id) or 0
    return context.texts("queue-own-place", place=place, table=str(table.id))


def _names(context: RenderContext) -> dict[int, str]:
    ids, players = context.table.everyone, context.sight.players
    names = tell_apart(player_name(context.texts, players[one]) for one in ids)
    return dict(zip(ids, names, strict=True))
