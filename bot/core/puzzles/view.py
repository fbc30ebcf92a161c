"""An attempt with its position: all that an interface gets of a puzzle."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.core.history.games import finished_game
from bot.core.puzzles.model import PuzzleAttempt
from bot.core.runtime.errors import RefusedError
from bot.core.store import Records
from engine import Card, Played, State, View, apply, view_of
from engine.ai.lines import deduced_hand
from engine.puzzles import Difficulty, puzzle_by_id


@dataclass(frozen=True)
class PuzzleView:
    """The stock is empty and two seats are left, so the player could count the rival's cards."""

    attempt: PuzzleAttempt
    #: The position that was set.
    start: State

    @property
    def seat(self) -> int:
        return self.start.to_move[0]

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.of(self.attempt.puzzle_rating)

    @cached_property
    def state(self) -> State:
        """After the right moves so far."""
        return _after(self.start, self.attempt.line)

    @property
    def after_sequel(self) -> State:
        return _after(self.state, self.attempt.sequel)

    @property
    def view(self) -> View:
        return view_of(self.state, self.seat)

    @property
    def rival_hand(self) -> tuple[Card, ...]:
        return deduced_hand(self.view)


async def puzzle_view_of(records: Records, player_id: int, attempt_id: int) -> PuzzleView:
    attempt = await records.online.puzzles.get(attempt_id)
    if attempt is None or attempt.player_id != player_id:
        raise RefusedError("no-such-puzzle")
    return await with_position(records, attempt)


async def with_position(records: Records, attempt: PuzzleAttempt) -> PuzzleView:
    if attempt.table_id is not None:
        record = (await finished_game(records, attempt.table_id))[1].record
        before = replace(record, moves=record.moves[: attempt.move_index])
        return PuzzleView(attempt, before.replay())
    if puzzle := puzzle_by_id(attempt.puzzle_id):
        return PuzzleView(attempt, puzzle.state)
    raise RefusedError("no-such-puzzle")


def _after(state: State, line: tuple[Played, ...]) -> State:
    for played in line:
        state, _ = apply(state, played.seat, played.move)
    return state
