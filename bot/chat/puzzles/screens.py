"""A puzzle at each of its stages, its result to share, and the day's puzzle for a group."""

from collections.abc import Iterable
from datetime import date
from urllib.parse import quote, urlencode

from bot.chat.play.callbacks import HandAction
from bot.chat.play.move_input import move_input_for
from bot.chat.play.move_input.base import Draft, MoveInput, SetPosition
from bot.chat.play.move_input.keyboard import hand_rows
from bot.chat.play.screens.set_position import line_rows, position_text
from bot.chat.puzzles.callbacks import PuzzleAction, PuzzleCallback
from bot.chat.ui.buttons import menu_button
from bot.chat.ui.callbacks import Menu, MenuCallback
from bot.chat.ui.links import Links
from bot.chat.ui.page import InlineButton, Page, Style, button, lines, page
from bot.chat.ui.rating_lines import points_of
from bot.chat.ui.words import countdown, duration, signed
from bot.core.players.model import Preferences
from bot.core.puzzles.model import AttemptStage, PuzzleAttempt, PuzzleKind
from bot.core.puzzles.progress import PuzzleProgress, PuzzleRating, day_at
from bot.core.puzzles.sharing import day_words, shared_result, try_marks
from bot.core.puzzles.view import PuzzleView
from bot.core.runtime.clock import DAY, HOUR
from bot.i18n import Texts
from engine import Played, view_of
from engine.ai.lines import deduced_hand
from engine.puzzles import Puzzle

#: Of the moves so far. A player may take the longest way to a win.
RECENT_BOUTS = 3
MOST_BOUTS = 20


def puzzle_input(texts: Texts, seen: PuzzleView) -> MoveInput:
    attempt = seen.attempt

    def data(act: HandAction, cards: str, targets: str) -> str:
        tap = PuzzleCallback(attempt=attempt.id, version=attempt.version, act=act)
        return tap.model_copy(update={"cards": cards, "targets": targets}).pack()

    return move_input_for(texts, SetPosition(data), seen.view, Draft.load(attempt.draft))


def puzzle_page(
    texts: Texts,
    links: Links,
    seen: PuzzleView,
    progress: PuzzleProgress,
    preferences: Preferences,
    now: float,
) -> Page:
    attempt = seen.attempt
    head = lines(_title(texts, attempt), _subtitle(texts, seen, progress))
    if attempt.stage.is_over:
        return _result_page(texts, links, seen, progress, head, now)
    position = position_text(texts, seen.view, seen.rival_hand)
    footer = [menu_button(texts, Menu.HOME, keep=True)]
    is_daily = attempt.kind is PuzzleKind.DAILY
    if attempt.may_see_solution:
        # Only the day's puzzle has anything left to lose after a miss.
        footer.append(
            _key(texts, attempt, PuzzleAction.GIVE_UP if is_daily else PuzzleAction.SOLUTION)
        )
    elif is_daily:
        footer.append(_next_key(texts, attempt))
    if attempt.stage.is_wrong:
        refutation = _quote([*_rows(texts, seen, attempt.sequel), *_ending(texts, seen)])
        verdict = lines(texts(f"puzzle-{attempt.stage}"), refutation)
        ways = [_key(texts, attempt, PuzzleAction.RETRY, Style.PRIMARY), _next_key(texts, attempt)]
        return page([head, position, verdict, _rating(texts, attempt, progress)], [ways, footer])
    move_input = puzzle_input(texts, seen)
    story = _quote(_rows(texts, seen, attempt.line)[-RECENT_BOUTS:])
    task = lines(texts("puzzle-right" if attempt.line else "puzzle-task"), move_input.prompt())
    return page([head, story, position, task], [*hand_rows(move_input, preferences), footer])


def give_up_page(texts: Texts, attempt: PuzzleAttempt, progress: PuzzleProgress) -> Page:
    ends_streak = progress.streak and not progress.solved_today
    lost = texts("web-puzzle-solution-ends-streak" if ends_streak else "web-puzzle-solution-ends")
    # Under the finger of a double tap is the harmless answer.
    answers = [
        _key(texts, attempt, PuzzleAction.SOLUTION, Style.DANGER),
        _key(texts, attempt, PuzzleAction.RESUME),
    ]
    return page([_title(texts, attempt), lines(texts("puzzle-give-up"), lost)], [answers])


def group_page(texts: Texts, links: Links, day: date, puzzle: Puzzle, note: str = "") -> Page:
    """The position alone. It is solved in private, where no move can spoil it for others."""
    view = view_of(puzzle.state, puzzle.seat)
    title = texts("puzzle-title-daily", date=day_words(texts, day))
    head = lines(title, f"<i>{texts(f'variant-{puzzle.variant}')}</i>")
    solve = InlineButton(texts("button-solve-daily"), url=links.to_menu(Menu.PUZZLE))
    position = position_text(texts, view, deduced_hand(view))
    return page([head, position, texts("puzzle-task-group"), note], [[solve]])


def _result_page(
    texts: Texts, links: Links, seen: PuzzleView, progress: PuzzleProgress, head: str, now: float
) -> Page:
    attempt, start = seen.attempt, view_of(seen.start, seen.seat)
    solved = attempt.stage is AttemptStage.SOLVED
    verdict = texts("puzzle-solved", tries=attempt.misses + 1) if solved else texts("puzzle-shown")
    line = _quote(_rows(texts, seen, attempt.line + attempt.sequel))
    blocks = [head, position_text(texts, start, deduced_hand(start)), lines(verdict, line)]
    rows = [[menu_button(texts, Menu.HOME, keep=True), _next_key(texts, attempt, Style.PRIMARY)]]
    if attempt.kind is not PuzzleKind.DAILY:
        return page([*blocks, _rating(texts, attempt, progress)], rows)
    result = shared_result(texts, attempt, progress, now)
    query = urlencode({"url": links.to_menu(Menu.PUZZLE), "text": result}, quote_via=quote)
    share = InlineButton(texts("button-share-result"), url=f"https://t.me/share/url?{query}")
    figures = lines(try_marks(attempt), _streak(texts, progress), _next_day(texts, attempt, now))
    return page([*blocks, figures], [[share], *rows])


def _title(texts: Texts, attempt: PuzzleAttempt) -> str:
    day, table = day_words(texts, attempt.date), str(attempt.table_id)
    return texts(f"puzzle-title-{attempt.kind}", date=day, table=table)


def _subtitle(texts: Texts, seen: PuzzleView, progress: PuzzleProgress) -> str:
    attempt, rules = seen.attempt, seen.start.rules
    parts = [texts(f"variant-{rules.variant}"), texts(f"web-puzzle-{seen.difficulty}")]
    if attempt.kind is PuzzleKind.ENDLESS and attempt.decided_at is None:
        parts.append(texts("puzzle-own-rating", rating=_points(progress)))
    elif attempt.kind is PuzzleKind.DAILY and progress.streak and not attempt.stage.is_over:
        parts.append(f"🔥\u2060{progress.streak}")
    return f"<i>{' · '.join(parts)}</i>"


def _points(progress: PuzzleProgress) -> str:
    return points_of(PuzzleRating(progress.rating, progress.provisional))


def _rating(texts: Texts, attempt: PuzzleAttempt, progress: PuzzleProgress) -> str:
    if attempt.id not in progress.gains:
        return ""
    gain = signed(progress.gains[attempt.id])
    return texts("puzzle-rating", rating=_points(progress), gain=gain)


def _streak(texts: Texts, progress: PuzzleProgress) -> str:
    if not progress.solved_today:
        return ""
    streak, best = progress.streak, progress.best_streak
    record = f" · {texts('web-puzzle-best-streak', count=best)}" if best > streak else ""
    return f"🔥 {texts('web-puzzle-streak', count=streak)}{record}"


def _next_day(texts: Texts, attempt: PuzzleAttempt, now: float) -> str:
    if attempt.day != day_at(now):
        return texts("puzzle-newer")
    midnight = (attempt.day + 1) * DAY
    left = texts("clock-in", time=duration(texts, max(1, round((midnight - now) / HOUR)) * HOUR))
    return texts("puzzle-next-day", when=countdown(midnight, left))


def _ending(texts: Texts, seen: PuzzleView) -> list[str]:
    """A long refutation is cut short, and has none."""
    result = seen.after_sequel.result
    return [texts("puzzle-ends-lost" if result.durak else "puzzle-ends-drawn")] if result else []


def _rows(texts: Texts, seen: PuzzleView, line: Iterable[Played]) -> list[str]:
    return line_rows(texts, line, seen.seat)


def _quote(rows: list[str]) -> str:
    shown = [*rows[:MOST_BOUTS], "…"] if len(rows) > MOST_BOUTS else rows
    return f"<blockquote>{lines(*shown)}</blockquote>" if rows else ""


def _key(
    texts: Texts, attempt: PuzzleAttempt, act: PuzzleAction, style: Style | None = None
) -> InlineButton:
    tap = PuzzleCallback(attempt=attempt.id, version=attempt.version, act=act)
    return button(texts(f"button-puzzle-{act}"), tap, style)


def _next_key(texts: Texts, attempt: PuzzleAttempt, style: Style | None = None) -> InlineButton:
    """The endless set stays in one message. The day's result is worth keeping."""
    if attempt.kind is PuzzleKind.ENDLESS:
        return button(texts("button-next-puzzle"), MenuCallback(menu=Menu.PUZZLES), style)
    return menu_button(texts, Menu.PUZZLES, style, keep=True)
