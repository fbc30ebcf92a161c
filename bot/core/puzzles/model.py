"""One player's attempt at one puzzle, and what puzzles need from storage."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import NamedTuple, Protocol

from engine import Played


class PuzzleKind(StrEnum):
    #: It keeps the streak, and is not rated: its solution gets around.
    DAILY = "daily"
    #: The first try is rated.
    ENDLESS = "endless"
    #: A win that the player missed in a game. It counts for nothing.
    REVIEW = "review"


class AttemptStage(StrEnum):
    PLAYING = "playing"
    #: A wrong move has let the rival draw, or win, and waits to be taken back.
    DRAWS = "draws"
    LOSES = "loses"
    SOLVED = "solved"
    #: The player has asked for the solution.
    SHOWN = "shown"

    @property
    def is_wrong(self) -> bool:
        return self in (AttemptStage.DRAWS, AttemptStage.LOSES)

    @property
    def is_over(self) -> bool:
        return self in (AttemptStage.SOLVED, AttemptStage.SHOWN)


@dataclass(frozen=True, slots=True)
class PuzzleAttempt:
    player_id: int
    kind: PuzzleKind
    puzzle_id: str
    puzzle_rating: int
    #: Of the day's puzzle, counted from 1970 in UTC. Any other has 0.
    day: int = 0
    #: Of a review's puzzle: the game, and how many of its moves come before the position.
    table_id: int | None = None
    move_index: int | None = None
    stage: AttemptStage = AttemptStage.PLAYING
    #: The right moves so far, with the rival's answers.
    line: tuple[Played, ...] = ()
    #: What is shown after `line`: a wrong move and its refutation, or the solution.
    sequel: tuple[Played, ...] = ()
    #: Grows with every change but the draft's, so that an old button or page is noticed.
    version: int = 0
    misses: int = 0
    #: When the first try ended, in a miss or in the win.
    decided_at: float | None = None
    solved_at: float | None = None
    #: The chat's half-made move.
    draft: str = ""
    id: int = 0

    @property
    def date(self) -> date:
        return date_of(self.day)

    @property
    def may_see_solution(self) -> bool:
        """Only after a try, so that no slip of the finger gives a puzzle away."""
        return self.misses > 0 and not self.stage.is_over


class FirstTry(NamedTuple):
    attempt_id: int
    puzzle_rating: int
    won: bool


def date_of(day: int) -> date:
    return date.fromordinal(datetime.fromtimestamp(0, UTC).toordinal() + day)


class PuzzleRecords(Protocol):
    async def get(self, attempt_id: int) -> PuzzleAttempt | None: ...
    async def add(self, attempt: PuzzleAttempt) -> PuzzleAttempt:
        """Returns the earlier attempt instead, if the player has had this puzzle in this way."""

    async def save(self, attempt: PuzzleAttempt) -> None: ...
    async def undecided(self, player_id: int) -> PuzzleAttempt | None:
        """The puzzle of the endless set whose first try is not over."""

    async def seen(self, player_id: int) -> set[str]:
        """The ids of all the puzzles that the player has opened."""

    async def first_tries(self, player_id: int) -> list[FirstTry]:
        """In the endless set, the earliest first."""

    async def solved_days(self, player_id: int) -> dict[int, float]:
        """By day, when its puzzle was solved."""
