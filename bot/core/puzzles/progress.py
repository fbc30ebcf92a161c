"""A player's puzzle rating and streak. Both are counted from the attempts when asked for.

So linking two players adds their puzzles up, and there is no second copy to keep right.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from heapq import nsmallest
from random import Random
from typing import NamedTuple

from bot.core.puzzles.model import FirstTry, date_of
from bot.core.runtime.clock import DAY, HOUR
from bot.core.store import Records
from engine.puzzles import Entry, catalogue, daily_puzzle

FIRST_RATING = 1100
#: Elo's K. It starts high, so that a dozen puzzles find a player's level.
FIRST_STEP, LAST_STEP = 200, 24
PROVISIONAL_TRIES = 10
#: Someone who opened the day's puzzle just before midnight may still finish it.
GRACE_SECONDS = HOUR
#: The next puzzle is one of this many that are nearest to the player's rating.
NEAREST = 20
#: The endless set gives away no day's puzzle that is due this soon.
DAYS_KEPT_BACK = 30


@dataclass(frozen=True, slots=True)
class PuzzleProgress:
    rating: int
    tries: int
    #: By attempt: what its first try did to the rating.
    gains: dict[int, int]
    #: Days in a row, up to today or yesterday.
    streak: int
    best_streak: int
    solved_today: bool

    @property
    def provisional(self) -> bool:
        return self.tries < PROVISIONAL_TRIES


class PuzzleRating(NamedTuple):
    points: int
    provisional: bool


def day_at(time: float) -> int:
    return int(time // DAY)


async def puzzle_progress(records: Records, player_id: int, now: float) -> PuzzleProgress:
    gains = dict(rating_gains(await records.online.puzzles.first_tries(player_id)))
    streaks: dict[int, int] = {}
    for day, solved_at in sorted((await records.online.puzzles.solved_days(player_id)).items()):
        if day_at(solved_at - GRACE_SECONDS) <= day:
            streaks[day] = streaks.get(day - 1, 0) + 1
    today = day_at(now)
    return PuzzleProgress(
        FIRST_RATING + sum(gains.values()),
        len(gains),
        gains,
        streaks.get(today) or streaks.get(today - 1, 0),
        max(streaks.values(), default=0),
        today in streaks,
    )


async def puzzle_rating_of(records: Records, player_id: int) -> PuzzleRating | None:
    """For a profile. None until the first rated try."""
    gains = dict(rating_gains(await records.online.puzzles.first_tries(player_id)))
    rating = PuzzleRating(FIRST_RATING + sum(gains.values()), len(gains) < PROVISIONAL_TRIES)
    return rating if gains else None


def rating_gains(tries: Iterable[FirstTry]) -> Iterator[tuple[int, int]]:
    """Each try is an Elo game against its puzzle, whose own rating stays."""
    rating = FIRST_RATING
    for count, (attempt_id, puzzle_rating, won) in enumerate(tries):
        expected = 1 / (1 + 10 ** ((puzzle_rating - rating) / 400))
        step = max(LAST_STEP, FIRST_STEP / (1 + count / 5))
        gain = round(step * (won - expected)) or (1 if won else -1)
        rating += gain
        yield attempt_id, gain


def next_entry(rating: int, seen: Collection[str], today: int, random: Random) -> Entry | None:
    """None once the player has had them all."""
    due = {daily_puzzle(date_of(today + ahead)).id for ahead in range(DAYS_KEPT_BACK)}
    fresh = (entry for entry in catalogue() if entry.id not in seen and entry.id not in due)
    nearest = nsmallest(NEAREST, fresh, lambda entry: abs(entry.rating - rating))
    return random.choice(nearest) if nearest else None
