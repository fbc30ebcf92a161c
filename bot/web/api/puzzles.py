"""Puzzles. Every call but `select` answers with the whole attempt."""

from datetime import date

from bot.core.puzzles.model import AttemptStage, PuzzleKind
from bot.core.puzzles.progress import puzzle_progress
from bot.core.puzzles.sharing import shared_result
from bot.core.puzzles.view import PuzzleView, puzzle_view_of
from bot.core.runtime.clock import DAY
from bot.core.runtime.errors import RefusedError
from bot.web.api.registry import Endpoints, Nothing, OfTable
from bot.web.api.set_position import PickedAnswer, PickedCards, SetLine, picked_answer, set_line
from bot.web.schema import Count, Response, Seconds, Strict
from bot.web.server.context import RequestContext
from bot.web.socket.messages import WrittenMove
from engine import Variant
from engine.puzzles import Difficulty

calls = Endpoints()


class OfAttempt(Strict):
    attempt: Count


class OfVersion(OfAttempt):
    version: Count
    """The attempt's, as the page shows it."""


class PuzzlePick(OfVersion, PickedCards):
    pass


class PuzzleMove(OfVersion):
    move: WrittenMove


class MissedWin(OfTable):
    step: Count
    """That of the review's mistake."""


class PuzzleProgressInfo(Response):
    rating: int
    provisional: bool
    streak: int
    best_streak: int
    solved_today: bool


class PuzzleInfo(Response):
    attempt: int
    version: int
    kind: PuzzleKind
    date: date | None
    variant: Variant
    difficulty: Difficulty
    stage: AttemptStage
    misses: int
    may_see_solution: bool
    line: SetLine
    """The right moves, and after them a wrong move with its refutation, or the solution."""
    right_moves: int
    progress: PuzzleProgressInfo
    gain: int | None
    """What the first try did to the rating."""
    share: str | None
    """The day's result, once the attempt is over. It gives nothing of the puzzle away."""
    next_day_in: Seconds | None
    """For the day's puzzle. 0 if a newer one is out."""


@calls.add("puzzles/progress")
async def progress(visit: RequestContext, body: Nothing) -> PuzzleProgressInfo:
    return PuzzleProgressInfo.of(await puzzle_progress(visit.records, visit.player.id, visit.now))


@calls.add("puzzles/daily")
async def daily(visit: RequestContext, body: Nothing) -> PuzzleInfo:
    async with visit.transaction() as tx:
        seen = await visit.service.puzzles.daily(tx, visit.player.id)
    return await _info(visit, seen)


@calls.add("puzzles/next")
async def next_puzzle(visit: RequestContext, body: Nothing) -> PuzzleInfo:
    """Of the endless set. It is the same one until its first try is over."""
    async with visit.transaction() as tx:
        seen = await visit.service.puzzles.next(tx, visit.player.id)
    return await _info(visit, seen)


@calls.add("puzzles/from-game", costly=True)
async def from_game(visit: RequestContext, body: MissedWin) -> PuzzleInfo:
    table = await visit.table(body.table)
    seen = await visit.service.puzzles.from_game(visit.player.id, table.id, body.step)
    return await _info(visit, seen)


@calls.add("puzzles/open")
async def open_attempt(visit: RequestContext, body: OfAttempt) -> PuzzleInfo:
    return await _info(visit, await puzzle_view_of(visit.records, visit.player.id, body.attempt))


@calls.add("puzzles/select")
async def select(visit: RequestContext, body: PuzzlePick) -> PickedAnswer:
    seen = await puzzle_view_of(visit.records, visit.player.id, body.attempt)
    if seen.attempt.version != body.version or seen.attempt.stage is not AttemptStage.PLAYING:
        raise RefusedError("puzzle-changed")
    return picked_answer(visit.texts, seen.view, body)


@calls.add("puzzles/move")
async def move(visit: RequestContext, body: PuzzleMove) -> PuzzleInfo:
    seen = await visit.service.puzzles.move(visit.player.id, body.attempt, body.version, body.move)
    return await _info(visit, seen)


@calls.add("puzzles/retry")
async def retry(visit: RequestContext, body: OfVersion) -> PuzzleInfo:
    async with visit.transaction() as tx:
        seen = await visit.service.puzzles.retry(tx, visit.player.id, body.attempt, body.version)
    return await _info(visit, seen)


@calls.add("puzzles/solution")
async def solution(visit: RequestContext, body: OfVersion) -> PuzzleInfo:
    """Only after a miss. It ends the attempt unsolved."""
    seen = await visit.service.puzzles.show_solution(visit.player.id, body.attempt, body.version)
    return await _info(visit, seen)


async def _info(visit: RequestContext, seen: PuzzleView) -> PuzzleInfo:
    attempt, now = seen.attempt, visit.now
    progress = await puzzle_progress(visit.records, visit.player.id, now)
    is_daily = attempt.kind is PuzzleKind.DAILY
    shared = is_daily and attempt.stage.is_over
    return PuzzleInfo.of(
        attempt,
        attempt=attempt.id,
        date=attempt.date if is_daily else None,
        variant=seen.start.rules.variant,
        difficulty=seen.difficulty,
        line=set_line(seen.start, seen.seat, attempt.line + attempt.sequel, open_hands=True),
        right_moves=len(attempt.line),
        progress=progress,
        gain=progress.gains.get(attempt.id),
        share=shared_result(visit.texts, attempt, progress, now) if shared else None,
        next_day_in=max(0, (attempt.day + 1) * DAY - now) if is_daily else None,
    )
