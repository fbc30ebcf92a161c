"""A lobby, and its host's panels."""

from functools import partial

from bot.chat.social.callbacks import InviteCallback
from bot.chat.social.screens import report_button
from bot.chat.tables.callbacks import (
    ComputerSeatCallback,
    Panel,
    PanelCallback,
    TableAction,
    TableCallback,
)
from bot.chat.tables.screens.option_panels import (
    offers_other_games,
    other_games_rows,
    section_panel,
    sets_panel,
)
from bot.chat.tables.screens.options import rules_line
from bot.chat.tables.screens.score import chosen_leader_line, lobby_score, rematch_key
from bot.chat.tables.screens.seat_queue import players_rows, queue_lines, queue_rows
from bot.chat.tables.screens.sides import computer_side_rows, side_row, under_sides, what_sides_lack
from bot.chat.ui import links
from bot.chat.ui.buttons import menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.page import InlineButton, Page, Rows, Style, button, choice_button, lines, page
from bot.chat.ui.render_context import RenderContext
from bot.core.players.names import COMPUTER_MARK
from bot.core.tables.model import PEOPLES_LEVELS, Seat, Side, Table
from bot.core.tables.options import Section
from bot.core.tables.removal import removable
from bot.core.tables.sides import room_on, why_no_deal

#: Steps that give way to what a team table lacks: they would contradict it, or say it again.
_UNLESS_SIDES_LACK = ("lobby-ready", "lobby-full", "lobby-alone-here", "lobby-waiting")
_REMATCH_OFF = ("lobby-rematch-off", "lobby-rematch-off-group")


def lobby_page(scene: RenderContext) -> Page:
    texts, table = scene.texts, scene.table
    head = lines(scene.title(), f"<i>{rules_line(texts, table.setup)}</i>")
    join = [] if scene.private else [scene.key(TableAction.JOIN)]
    back = [_panel_button(scene, Panel.LOBBY), *join]
    if scene.draft == Panel.OPTIONS:
        about, rows = sets_panel(scene)
        return page([head, _seats(scene, brief=True), about], [*rows, back])
    if scene.draft in tuple(Section):
        return _section_page(scene, head, Section(scene.draft))
    if scene.draft == Panel.COMPUTERS:
        sides_help = texts("computers-sides-help") if table.has_sides else ""
        blocks = [head, _seats(scene), lines(texts("computers-help"), sides_help)]
        return page(blocks, [*computer_side_rows(scene), *_computer_rows(scene), back])
    if scene.draft == Panel.PLAYERS:
        blocks = [head, _seats(scene), queue_lines(scene), texts("players-help")]
        return page(blocks, [*players_rows(scene), back])
    blocks = [head, _seats(scene), queue_lines(scene), lobby_score(scene), _change(scene)]
    blocks.append(_next_step(scene))
    blocks, rows = [*blocks, _link_and_listing(scene)], [side_row(scene), *_lobby_rows(scene)]
    if offers_other_games(scene):
        return page([*blocks, texts("lobby-other-games")], [*other_games_rows(scene), *rows])
    return page(blocks, rows)


def _seats(context: RenderContext, *, brief: bool = False) -> str:
    """`brief` puts the players on one line, so that a panel of options fits a phone."""
    texts, table = context.texts, context.table
    count = texts("lobby-players", count=len(table.seated), seats=table.setup.rules.players)
    listed = []
    for number, seat in enumerate(table.seats, 1):
        name = context.with_rating(context.linked_name(number), number)
        kind = "host" if seat.player_id == table.host_id else "seated"
        kind = "held" if seat.held or seat.agreed else kind
        listed.append(context.with_reaction(texts(f"lobby-{kind}", name=name), number))
    if brief:
        return lines(f"{count} · {', '.join(listed)}", chosen_leader_line(context))
    players = under_sides(context, listed) if table.has_sides else lines(*listed)
    return lines(count, players, chosen_leader_line(context))


def _change(context: RenderContext) -> str:
    """What has changed for the viewer, or in a group for anyone, since they agreed."""
    texts, table, viewer = context.texts, context.table, context.sight.player_id
    seats = (seat for seat in table.seats if not context.private or seat.player_id == viewer)
    agreed = next((seat.agreed for seat in seats if seat.agreed), None)
    if agreed is None:
        return ""
    was, now = (f"{rules_line(texts, s)} · 👤{s.rules.players}" for s in (agreed, table.setup))
    return texts("lobby-changed", was=was, now=now)


def _next_step(context: RenderContext) -> str:
    texts, table = context.texts, context.table
    seats = zip(table.seats, context.names, strict=True)
    unreachable = [name for seat, name in seats if seat.player_id in context.unreachable]
    warning = "lobby-choose-a-way" if context.offers_group_hands else "lobby-unreachable"
    own = table.seat_of(context.sight.player_id)
    step = _own_step(table, own) if own else _step_for_others(table, private=context.private)
    if context.sight.viewer_id in table.removed:
        return texts("lobby-removed")
    if step in ("lobby-rematch", "lobby-rematch-asked") and table.queue != table.waiting:
        step = _queue_step(table, own)
    elif step in ("lobby-rematch", "lobby-rematch-asked"):
        step = rematch_key(context.sight, step)
    elif step in _REMATCH_OFF and context.sight.score.match_dropped:
        step = f"match-{step}"
    lack = what_sides_lack(context)
    return lines(
        lack,
        "" if lack and step in _UNLESS_SIDES_LACK else texts(step),
        texts(warning, names=", ".join(unreachable)) if unreachable else "",
    )


def _queue_step(table: Table, own: Seat | None) -> str:
    """While a seat is on offer to the queue."""
    if own is not None and table.offers_seat_to(own.player_id):
        return "lobby-queue-offer"
    return "lobby-queue-waits" if own is not None and not own.held else "lobby-queue-offered"


def _own_step(table: Table, own: Seat) -> str:
    if own.agreed:
        return "lobby-agree-soon" if own.held else "lobby-agree"
    if own.held:
        return "lobby-still-there" if own.asked else "lobby-rematch"
    if any(seat.agreed for seat in table.seats):
        return "lobby-agreeing"
    if any(seat.held for seat in table.seats):
        return "lobby-checking" if any(s.asked for s in table.seats) else "lobby-rematch-asked"
    if len(table.seats) == 1:
        return "lobby-rematch-off" if table.is_rematch else "lobby-alone-here"
    return "lobby-seated-here"


def _step_for_others(table: Table, *, private: bool) -> str:
    """For a group, or for someone without a seat."""
    if private:
        return "lobby-no-seat" if table.is_full or table.starting else "lobby-waiting"
    if any(seat.agreed for seat in table.seats):
        return "lobby-agree-group-soon" if table.held_until else "lobby-agree-group"
    if any(seat.asked for seat in table.seats):
        return "lobby-checking-group"
    if any(seat.held for seat in table.seats):
        return "lobby-rematch"
    if len(table.seats) == 1:
        return "lobby-rematch-off-group" if table.is_rematch else "lobby-waiting"
    return "lobby-full" if table.is_full else "lobby-ready"


def _link_and_listing(context: RenderContext) -> str:
    texts, table = context.texts, context.table
    if not context.private or not table.has_seated(context.sight.player_id):
        return texts("lobby-listed") if table.public else ""

    def link(side: Side | None = None) -> str:
        url = context.links.to_table(table, side)
        return f'<a href="{url}">{url.removeprefix("https://")}</a>'

    own = table.side_of(context.sight.seat or 0)
    for_partner = (
        [texts("lobby-partner-link"), link(own)] if own and room_on(table, own) > 0 else []
    )
    return lines(texts("lobby-listed" if table.public else "lobby-unlisted"), link(), *for_partner)


def _lobby_rows(context: RenderContext) -> Rows:
    texts, table, viewer = context.texts, context.table, context.sight.player_id
    join, leave = context.key(TableAction.JOIN, Style.PRIMARY), context.key(TableAction.LEAVE)
    ready = len(table.seated) > 1 and not why_no_deal(table, table.seated)
    start = context.key(TableAction.START, Style.SUCCESS if ready else None)
    panels = [_panel_button(context, Panel.OPTIONS), _panel_button(context, Panel.COMPUTERS)]
    players = [_panel_button(context, Panel.PLAYERS)] if removable(table) or table.removed else []
    rules, home = context.key(TableAction.RULES), menu_button(texts, Menu.HOME, keep=True)
    share = InlineButton(texts("button-share"), share=links.TABLE + table.token)
    if not context.links.inline_mode:
        share = InlineButton(share.text, url=context.links.share(table, texts("web-share-text")))
    own = table.seat_of(viewer)
    if not context.private:
        open_chat = InlineButton(texts("button-open-chat"), url=context.links.to_hands())
        ways = [*context.play_here_row(), *([open_chat] if context.unreachable else [])]
        rows: Rows = [[join, start], ways, *queue_rows(context), panels]
        return [*rows, [*players, rules, leave], [share, *context.app_row()]]
    if own is None:
        may_join = table.has_free_seat and context.sight.viewer_id not in table.removed
        return [*queue_rows(context), [join, rules] if may_join else [rules], context.ways_on()]
    if own.agreed:
        return [[join._replace(text=texts("button-agree")), leave], [rules]]
    if own.held:
        here = join._replace(text=texts("button-still-here")) if own.asked else join
        return [[here, leave]]
    invite = button(texts("button-invite"), InviteCallback(table=table.id))
    hosts = viewer == table.host_id
    return [
        [share._replace(style=Style.PRIMARY), invite],
        _listing_row(context) if hosts else [],
        panels if hosts else [],
        players if hosts else [],
        [start] if ready else [],
        [report_button(texts, table)] if sum(not s.computer for s in table.seats) > 1 else [],
        [home, rules, leave],
    ]


def _listing_row(context: RenderContext) -> list[InlineButton]:
    texts, table = context.texts, context.table
    chosen = TableAction.LIST if table.public else TableAction.UNLIST
    return [
        choice_button(texts(f"button-{act}"), TableCallback(table=table.id, act=act), act is chosen)
        for act in (TableAction.UNLIST, TableAction.LIST)
    ]


def _section_page(context: RenderContext, head: str, section: Section) -> Page:
    texts, table = context.texts, context.table
    about, rows = section_panel(context, section)
    if section is Section.TABLE:
        about = lines(about, texts("lobby-listed" if table.public else "lobby-unlisted"))
        rows.append(_listing_row(context))
    up = _panel_button(context, Panel.OPTIONS)._replace(text=texts("button-back"))
    done = _panel_button(context, Panel.LOBBY)._replace(text=texts("button-done"))
    join = [] if context.private else [context.key(TableAction.JOIN)]
    return page([head, _seats(context, brief=True), about], [*rows, [up, done, *join]])


def _computer_rows(context: RenderContext) -> Rows:
    texts, table = context.texts, context.table
    tap = partial(ComputerSeatCallback, table=table.id)
    add = [
        button(f"{COMPUTER_MARK} {texts(f'level-{level}')}", tap(level=level))
        for level in PEOPLES_LEVELS
    ]
    remove = button(texts("button-remove-computers"), tap())
    if not any(seat.computer for seat in table.seats):
        return [add]
    style = None if why_no_deal(table, table.seated) else Style.SUCCESS
    return [add, [remove, context.key(TableAction.START, style)]]


def _panel_button(context: RenderContext, panel: Panel) -> InlineButton:
    label = context.texts("button-back" if panel is Panel.LOBBY else f"button-{panel}")
    return button(label, PanelCallback(table=context.table.id, panel=panel))
