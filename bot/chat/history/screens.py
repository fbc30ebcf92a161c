"""A player's finished games, and looking through one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.chat.history.callbacks import HistoryCallback, PastGameAction, PastGameCallback
from bot.chat.play.screens.board import board
from bot.chat.play.screens.move_log import last_moves
from bot.chat.play.screens.result import outcome
from bot.chat.social.screens import has_company, report_button
from bot.chat.tables.screens.options import deal_line, rules_line
from bot.chat.ui.buttons import back_row, menu_button, pager, play_row
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.page import Page, Style, button, in_rows, lines, page
from bot.chat.ui.render_context import RenderContext
from bot.chat.ui.words import card_names, date_words, html_name, rating_words
from bot.core.history.games import PastGame
from bot.core.runtime import paging
from bot.i18n import Texts
from engine import View
from engine.cards import by_value

LONG_STEP = 5


def history_page(texts: Texts, games: paging.ListPage[PastGame]) -> Page:
    if not games.total:
        return page([texts("history-title", count=0), texts("history-none")], [play_row(texts)])
    buttons = [
        button(
            texts("button-past-game", mark=_mark(game), table=str(game.table.id)),
            PastGameCallback(table=game.table.id, act=PastGameAction.SHOW, page=games.number),
        )
        for game in games.items
    ]
    rows = [
        *in_rows(buttons, 2),
        pager(games.number, games.pages, lambda number: HistoryCallback(page=number)),
        back_row(texts, MenuCallback(menu=Menu.PROFILE)),
    ]
    entries = [_entry(texts, game) for game in games.items]
    return page([texts("history-title", count=games.total), *entries, texts("history-help")], rows)


def past_game_page(scene: RenderContext, view: View, tap: PastGameCallback) -> Page:
    texts, table = scene.texts, scene.table
    head = lines(
        texts("history-game", table=str(table.id), date=date_words(texts, table.active_at)),
        f"<i>{rules_line(texts, table.setup)}</i>",
    )
    game = partial(PastGameCallback, table=tap.table, page=tap.page)
    review = button(texts("button-review"), game(act=PastGameAction.REVIEW))
    rows = [
        [button(texts("button-steps"), game(act=PastGameAction.STEP), Style.PRIMARY)],
        [review, button(texts("button-record"), game(act=PastGameAction.RECORD))],
        [button(texts("button-fair-deal"), game(act=PastGameAction.FAIR_DEAL))]
        if table.deal_hash
        else [],
        [report_button(texts, table)] if has_company(scene) else [],
        back_row(texts, HistoryCallback(page=tap.page)),
    ]
    return page([head, *outcome(scene, view)], rows)


def past_deal_page(scene: RenderContext, tap: PastGameCallback) -> Page:
    back = PastGameCallback(table=tap.table, act=PastGameAction.SHOW, page=tap.page)
    return page([scene.title(), deal_line(scene.texts, scene.table)], [back_row(scene.texts, back)])


def step_page(scene: RenderContext, view: View, tap: PastGameCallback) -> Page:
    """`scene` is of the game's end, and `view` is what the player saw at an earlier time."""
    texts, step, last = scene.texts, len(view.moves), scene.table.version
    then = _at_step(scene, view)
    hand = card_names(texts, by_value(view.hand, view.trump))
    if step == last:
        state = [last_moves(scene, view), *outcome(scene, view)]
    else:
        _title, *state = board(then, view, last_moves(then, view))
    head = texts("history-step", table=str(scene.table.id), step=step, last=last)
    blocks = [head, *state, texts("review-hand", cards=hand) if hand else ""]
    jumps = {"⏮": 0, "⏪": step - LONG_STEP, "◀": step - 1}
    jumps |= {"▶": step + 1, "⏩": step + LONG_STEP, "⏭": last}
    game = partial(PastGameCallback, table=tap.table, page=tap.page)
    arrows = [
        button(sign, game(act=PastGameAction.STEP, step=max(0, min(to, last))))
        for sign, to in jumps.items()
    ]
    return page(blocks, [arrows, back_row(texts, game(act=PastGameAction.SHOW))])


def record_caption(texts: Texts, tap: PastGameCallback) -> Page:
    # A file's message cannot turn into a menu.
    back = PastGameCallback(table=tap.table, act=PastGameAction.SHOW, page=tap.page, keep=True)
    buttons = [button(texts("button-back"), back), menu_button(texts, Menu.HOME, keep=True)]
    return page([texts("history-record", table=str(tap.table))], [buttons])


def _at_step(context: RenderContext, view: View) -> RenderContext:
    step = len(view.moves)
    seats = tuple(
        replace(seat, left_at=None) if (seat.left_at or 0) >= step else seat
        for seat in context.table.seats
    )
    table, causes = replace(context.table, seats=seats), context.sight.causes[:step]
    table_view = replace(context.sight, table=table, view=view, causes=causes, returned=None)
    return replace(context, sight=table_view)


def _mark(game: PastGame) -> str:
    if game.placing.seat in game.result.losers:
        return "🤡"
    if game.placing.seat in game.table.leavers:
        return "🚪"
    return "🎉" if game.result.durak else "🤝"


def _entry(texts: Texts, game: PastGame) -> str:
    def named(key: str, seats: Sequence[int]) -> str:
        ids = (game.table.seats[seat - 1].player_id for seat in seats)
        names = ", ".join(html_name(texts, game.players[player_id]) for player_id in ids)
        return texts(key, names=names, count=len(seats)) if seats else ""

    rules, own = game.table.setup.rules, game.placing.seat
    side, variant = rules.side_of(own), texts(f"variant-{rules.variant}")
    if rules.has_teams:
        variant += f" {len(side)}×{len(side)}"
    number, date = str(game.table.id), date_words(texts, game.result.finished_at)
    head = texts("history-entry", mark=_mark(game), table=number, variant=variant, date=date)
    details = [
        "🎖" * game.placing.epaulettes,
        rating_words(game.change) if game.change else "",
        named("history-partners", [seat for seat in side if seat != own]),
        named("history-against", [seat for seat in rules.seats if seat not in side]),
    ]
    return lines(head, " · ".join(filter(None, details)))
