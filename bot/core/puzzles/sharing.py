"""The day's result in words. They tell no card, no move and not how long the solution is."""

from datetime import date

from bot.core.puzzles.model import AttemptStage, PuzzleAttempt
from bot.core.puzzles.progress import PuzzleProgress, day_at
from bot.i18n import Texts

#: Further misses are not drawn.
MOST_MARKS = 9


def day_words(texts: Texts, day: date) -> str:
    return texts("date", year=f"{day:%Y}", month=f"{day:%m}", day=f"{day:%d}")


def try_marks(attempt: PuzzleAttempt) -> str:
    last = "🟩" if attempt.stage is AttemptStage.SOLVED else "🏳️"
    return "🟥" * min(attempt.misses, MOST_MARKS) + last


def shared_result(
    texts: Texts, attempt: PuzzleAttempt, progress: PuzzleProgress, now: float
) -> str:
    """Plain text, for an attempt at the day's puzzle that is over."""
    tries = attempt.misses + 1 if attempt.stage is AttemptStage.SOLVED else 0
    rows = [
        texts("puzzle-share-title", date=day_words(texts, attempt.date)),
        f"{try_marks(attempt)} {texts('puzzle-share-tries', tries=tries)}",
    ]
    if tries and attempt.day == day_at(now) and progress.streak > 1:
        rows.append(f"🔥 {texts('web-puzzle-streak', count=progress.streak)}")
    return "\n".join(rows)
