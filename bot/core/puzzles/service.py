"""Opening puzzles and playing them out, for the chat and the web alike."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import TypeVar

from bot.core.computer.advice import Advice
from bot.core.history.games import own_record
from bot.core.puzzles.model import AttemptStage, PuzzleAttempt, PuzzleKind, date_of
from bot.core.puzzles.progress import day_at, next_entry, puzzle_progress
from bot.core.puzzles.view import PuzzleView, puzzle_view_of, with_position
from bot.core.runtime.clock import Clock
from bot.core.runtime.errors import RefusedError
from bot.core.runtime.rate_limits import Rate, RateLimiter
from bot.core.store import Store, Transaction
from engine import IllegalMoveError, Move, Verb, why_illegal
from engine.puzzles import Verdict, daily_puzzle, puzzle_from_game, solution_line, try_move

T = TypeVar("T")

#: Of one player's jobs for the solver. A person who knows the line stays below it.
SOLVING = Rate(per_second=0.5, burst=30)


class Puzzles:
    """A call that takes no transaction waits for a worker, so never make it inside one.

    `version` is that of the attempt as the player saw it.
    """

    def __init__(self, store: Store, advice: Advice, clock: Clock, random: Random) -> None:
        self._store = store
        self._advice = advice
        self._clock = clock
        self._random = random
        self._solving = RateLimiter(SOLVING, clock)

    async def daily(self, tx: Transaction, player_id: int) -> PuzzleView:
        """As far as the player has come with it."""
        day = day_at(self._clock.now())
        puzzle = daily_puzzle(date_of(day))
        attempt = PuzzleAttempt(player_id, PuzzleKind.DAILY, puzzle.id, puzzle.rating, day)
        return PuzzleView(await tx.online.puzzles.add(attempt), puzzle.state)

    async def next(self, tx: Transaction, player_id: int) -> PuzzleView:
        """One that has not been tried comes again, or a hard puzzle could be passed over."""
        stored, now = tx.online.puzzles, self._clock.now()
        attempt = await stored.undecided(player_id)
        if attempt is None:
            rating = (await puzzle_progress(tx, player_id, now)).rating
            entry = next_entry(rating, await stored.seen(player_id), day_at(now), self._random)
            if entry is None:
                raise RefusedError("no-more-puzzles")
            attempt = PuzzleAttempt(player_id, PuzzleKind.ENDLESS, entry.id, entry.rating)
            attempt = await stored.add(attempt)
        return await with_position(tx, attempt)

    async def from_game(self, player_id: int, table_id: int, index: int) -> PuzzleView:
        """The position before the player's own move of this index, if it holds a forced win."""
        record, seat = await own_record(self._store.read, table_id, player_id)
        puzzle = None
        if index < len(record.moves) and record.moves[index].seat == seat:
            puzzle = await self._solve(player_id, puzzle_from_game, record, index)
        if puzzle is None or puzzle.seat != seat:
            raise RefusedError("no-forced-win")
        fresh = PuzzleAttempt(
            player_id, PuzzleKind.REVIEW, puzzle.id, puzzle.rating, 0, table_id, index
        )
        async with self._store.transaction() as tx:
            if (await tx.players.get(player_id)).erased:
                raise RefusedError("no-such-puzzle")
            attempt = await tx.online.puzzles.add(fresh)
            if attempt.stage.is_over:
                attempt = replace(fresh, id=attempt.id, version=attempt.version + 1)
                await tx.online.puzzles.save(attempt)
            return await with_position(tx, attempt)

    async def move(self, player_id: int, attempt_id: int, version: int, move: Move) -> PuzzleView:
        seen = await puzzle_view_of(self._store.read, player_id, attempt_id)
        attempt = seen.attempt
        _require(attempt, version, attempt.stage is AttemptStage.PLAYING)
        require_legal(seen, move)
        step = await self._solve(player_id, try_move, seen.state, move)
        now = self._clock.now()
        decided = replace(attempt, decided_at=attempt.decided_at or now)
        match step.verdict:
            case Verdict.RIGHT:
                attempt = replace(attempt, line=attempt.line + step.moves)
            case Verdict.SOLVED:
                line = attempt.line + step.moves
                attempt = replace(decided, stage=AttemptStage.SOLVED, line=line, solved_at=now)
            case Verdict.DRAWS | Verdict.LOSES:
                stage = AttemptStage(step.verdict)
                attempt = replace(
                    decided, stage=stage, sequel=step.moves, misses=attempt.misses + 1
                )
            case Verdict.UNKNOWN:
                raise RefusedError("move-too-deep")
        async with self._store.transaction() as tx:
            return await _advance(tx, seen, attempt)

    async def retry(
        self, tx: Transaction, player_id: int, attempt_id: int, version: int
    ) -> PuzzleView:
        """Take the wrong move back."""
        seen = await puzzle_view_of(tx, player_id, attempt_id)
        _require(seen.attempt, version, seen.attempt.stage.is_wrong)
        return await _advance(
            tx, seen, replace(seen.attempt, stage=AttemptStage.PLAYING, sequel=())
        )

    async def show_solution(self, player_id: int, attempt_id: int, version: int) -> PuzzleView:
        """It ends the attempt unsolved."""
        seen = await puzzle_view_of(self._store.read, player_id, attempt_id)
        _require(seen.attempt, version, seen.attempt.may_see_solution)
        solution = await self._solve(player_id, solution_line, seen.state)
        if not solution:
            raise RefusedError("solution-too-deep")
        async with self._store.transaction() as tx:
            shown = replace(seen.attempt, stage=AttemptStage.SHOWN, sequel=solution)
            return await _advance(tx, seen, shown)

    async def _solve(self, player_id: int, work: Callable[..., T], *arguments: object) -> T:
        self._solving.spend(player_id)
        return await self._advice.think(player_id, work, *arguments)


def require_legal(seen: PuzzleView, move: Move) -> None:
    if move.verb is Verb.RESIGN:
        raise RefusedError("puzzle-resign")
    if fault := why_illegal(seen.view, move):
        raise IllegalMoveError(fault)


def _require(attempt: PuzzleAttempt, version: int, fits: bool) -> None:
    if attempt.version != version or not fits:
        raise RefusedError("puzzle-changed")


async def _advance(tx: Transaction, seen: PuzzleView, after: PuzzleAttempt) -> PuzzleView:
    """While the solver worked, the player may have moved elsewhere, been linked or been erased."""
    stored = await tx.online.puzzles.get(after.id)
    if stored is None or stored.player_id != after.player_id:
        raise RefusedError("no-such-puzzle")
    _require(stored, after.version, True)
    after = replace(after, version=after.version + 1, draft="")
    await tx.online.puzzles.save(after)
    return PuzzleView(after, seen.start)
