"""Puzzles: endings between two seats in which the seat to move has a forced win.

>>> from datetime import date
>>> puzzle = daily_puzzle(date(2027, 1, 1))
>>> try_move(puzzle.state, puzzle.solution).verdict.is_right
True
"""

from engine.puzzles.collection import Entry, catalogue, daily_puzzle, puzzle_by_id
from engine.puzzles.making import puzzle_from_game
from engine.puzzles.model import Difficulty, Puzzle
from engine.puzzles.solving import Step, Verdict, solution_line, try_move

__all__ = [
    "Difficulty", "Entry", "Puzzle", "Step", "Verdict", "catalogue", "daily_puzzle", "puzzle_by_id",
    "puzzle_from_game", "solution_line", "try_move",
]  # fmt: skip
