"""An organiser's options, and the questions that come before what cannot be undone."""

from collections.abc import Callable
from functools import partial

from aiogram.filters.callback_data import CallbackData

from bot.chat.tables.screens.options import option_label, option_rows
from bot.chat.tournaments.callbacks import ConfirmCallback, PlanCallback, TournamentAction
from bot.chat.tournaments.screens.words import about_plan, action_button, title, when
from bot.chat.ui.buttons import confirm_row
from bot.chat.ui.page import Page, Rows, Style, button, in_rows, lines, page
from bot.chat.ui.words import duration, html_name
from bot.core.players.model import Player
from bot.core.tournaments.hosting import WAIT_CHOICES
from bot.core.tournaments.model import Stage, Tournament
from bot.core.tournaments.plan import Format, Plan
from bot.i18n import Texts


def options_page(texts: Texts, tournament: Tournament) -> Page:
    def tap(option: str, value: str) -> PlanCallback:
        return PlanCallback(token=tournament.token, option=option, value=value)

    plan = tournament.plan
    starts = texts("tournament-starts", when=when(texts, tournament.starts_at, None))
    waits = [
        button(texts("tournament-wait", time=duration(texts, int(m) * 60)), tap("wait", m))
        for m in WAIT_CHOICES
    ]
    done = action_button(texts, tournament, TournamentAction.CLOSE_OPTIONS, Style.SUCCESS)
    head = lines(title(texts, tournament), texts("tournament-options"))
    blocks = [head, plan_words(texts, plan), lines(starts, texts("tournament-options-wait"))]
    return page(blocks, [*plan_rows(texts, plan, tap), *in_rows([*waits, done], 3)])


def plan_words(texts: Texts, plan: Plan) -> str:
    about = [about_plan(texts, plan), *map(texts, plan.setup.about_keys(plan.choices()))]
    return lines(*(f"• {line}" for line in about))


def plan_rows(texts: Texts, plan: Plan, tap: Callable[[str, str], CallbackData]) -> Rows:
    return option_rows(plan, partial(_label, texts), tap)


def question_page(
    texts: Texts, tournament: Tournament, deed: TournamentAction, player: Player
) -> Page:
    if tournament.stage is Stage.OPEN:
        case = "open"
    else:
        case = "arena" if tournament.plan.format is Format.ARENA else "running"
    question = texts(f"tournament-ask-{deed}", name=html_name(texts, player), case=case)
    tap = ConfirmCallback(token=tournament.token, act=deed, player=player.id, confirmed=True)
    yes, no = texts(f"tournament-button-{deed}-yes"), texts("tournament-button-no")
    return page([title(texts, tournament), question], [confirm_row(yes, no, tap)])


def _label(texts: Texts, option: str, value: str) -> str:
    match option:
        case "format":
            return texts(f"tournament-format-{value}")
        case "minutes":
            return texts("minutes", count=int(value))
        case "rounds" | "games":
            return texts(f"tournament-choice-{option}", count=int(value))
        case "clock":
            return f"⏱ {option_label(texts, option, value)}"
    return option_label(texts, option, value)
