"""A player's hand: all that is needed to play without looking at the group."""

from bot.chat.play.callbacks import HandAction
from bot.chat.play.move_input import move_input_for
from bot.chat.play.move_input.base import Draft, MoveInput
from bot.chat.play.move_input.keyboard import hand_rows
from bot.chat.play.screens.board import board, waiting_for
from bot.chat.play.screens.move_log import since_own_move
from bot.chat.social.phrases import phrase_rows
from bot.chat.social.screens import has_company, reactions_footer, talk_rows
from bot.chat.tables.callbacks import TableAction
from bot.chat.tables.screens.questions import resign_question
from bot.chat.ui.buttons import menu_button
from bot.chat.ui.callbacks import Menu
from bot.chat.ui.page import InlineButton, Page, Rows, Style, lines, page
from bot.chat.ui.render_context import REACTING, RenderContext, split_draft
from bot.chat.ui.words import countdown, duration
from bot.core.computer.advice import hints_allowed
from bot.core.play.moves import leaving_ends_game
from bot.core.tables.model import TIMEOUTS_TO_LEAVE, Seat
from engine import View


def hand_page(scene: RenderContext, view: View) -> Page:
    texts, number = scene.texts, view.seat or 0
    blocks = board(scene, view, since_own_move(scene, view))
    if number in view.out:
        rows: Rows = [*talk_rows(scene), scene.ways_on()[:1]]
        return page([*blocks, lines(texts("prompt-out"), waiting_for(scene, view))], rows)
    draft = Draft.load(split_draft(scene.draft)[1])
    move_input = move_input_for(texts, scene.sight, view, draft)
    clock = _clock(scene, scene.table.seats[number - 1])
    if draft.resigning:
        ends = leaving_ends_game(scene.table, view.out, number)
        question = resign_question(texts, scene.table, ends=ends)
        resign = move_input.key(texts("button-resign-yes"), HandAction.RESIGN, style=Style.DANGER)
        # Under the finger of a double tap on Resign is the harmless answer.
        answers = [resign, move_input.key(texts("button-resign-no"), HandAction.STAY)]
        return page([*blocks, lines(question, clock)], [answers])
    prompt = lines("" if view.is_to_move else waiting_for(scene, view), move_input.prompt(), clock)
    preferences = scene.sight.players[scene.table.seats[number - 1].player_id].preferences
    rows = hand_rows(move_input, preferences)
    if scene.shows_phrases:
        rows += phrase_rows(scene)
    else:
        rows += [_extra_buttons(scene, move_input), _footer(scene, move_input)]
    basics = texts("simple-basics") if scene.sight.new_to_simple else ""
    return page([*blocks, basics, prompt], rows)


def _extra_buttons(context: RenderContext, move_input: MoveInput) -> list[InlineButton]:
    """In a row of their own, since a phone cuts the labels of a fuller one."""
    buttons = []
    if hints_allowed(context.table, context.sight.player_id):
        buttons.append(move_input.key(context.texts("button-hint"), HandAction.HINT))
    if has_company(context):
        buttons.append(context.key(TableAction.PHRASES)._replace(text=context.texts("button-say")))
    if app := context.links.mini_app(context.table):
        buttons.append(InlineButton(context.texts("button-web-table"), app=app))
    return buttons


def _footer(context: RenderContext, move_input: MoveInput) -> list[InlineButton]:
    if context.draft.startswith(REACTING):
        return reactions_footer(context)
    texts = context.texts
    buttons = [menu_button(texts, Menu.HOME, keep=True), context.key(TableAction.RULES)]
    if has_company(context):
        buttons.append(context.key(TableAction.REACTIONS))
    return [*buttons, move_input.key(texts("button-resign"), HandAction.ASK_RESIGN)]


def _clock(context: RenderContext, seat: Seat) -> str:
    if seat.turn is None or not seat.seconds:
        return ""
    texts = context.texts
    # The clock starts when this very message has been delivered.
    deadline = seat.deadline or context.now + seat.seconds
    left = texts("clock-in", time=duration(texts, max(1, round(deadline - context.now))))
    when = countdown(deadline, left)
    return lines(
        texts("clock-reminder" if seat.reminded else "clock", when=when),
        texts("clock-last-chance") if seat.timeouts == TIMEOUTS_TO_LEAVE - 1 else "",
    )
