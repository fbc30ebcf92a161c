"""The puzzles that ship in `puzzles.txt`, and the one of each day.

A line is a puzzle: its id, variant and rating, then the deck and the moves, a letter for each card
and one for each seat's verb. The last move is the solution. Lines are only ever added, at the end.
"""

import re
from datetime import date
from functools import cache
from importlib.resources import files
from string import ascii_letters
from typing import NamedTuple

from engine.deal import full_deck
from engine.events import Played
from engine.moves import Move, Verb
from engine.puzzles.model import Difficulty, Puzzle
from engine.record import Record
from engine.rules import Rules, Variant

#: Days take their puzzles from this many first lines, so adding lines moves no day.
DAILY_LINES = 1200

_CARDS = dict(zip(ascii_letters, full_deck(36), strict=False))
_VERBS = {
    letter: (seat, Verb(verb))
    for seat, letters in ((1, "KLMNOP"), (2, "QRSTUV"))
    for letter, verb in zip(
        letters, ("lead", "beat", "take", "add", "pass", "transfer"), strict=True
    )
}
_LETTERS: dict[object, str] = {meaning: letter for letter, meaning in (_CARDS | _VERBS).items()}


class Entry(NamedTuple):
    """What it takes to choose a puzzle."""

    id: str
    variant: Variant
    rating: int


@cache
def catalogue() -> tuple[Entry, ...]:
    """Every shipped puzzle, the oldest first."""
    rows = map(str.split, _lines().values())
    return tuple(Entry(name, Variant(variant), int(rating)) for name, variant, rating, *_ in rows)


def puzzle_by_id(puzzle_id: str) -> Puzzle | None:
    line = _lines().get(puzzle_id)
    return read_puzzle(line) if line else None


def daily_puzzle(day: date) -> Puzzle:
    """A moderate one. The variants take turns, and each goes round its puzzles in order."""
    turn, variant = divmod(day.toordinal(), 3)
    ids = _daily_ids((Variant.SIMPLE, Variant.THROW_IN, Variant.TRANSFER)[variant])
    return read_puzzle(_lines()[ids[turn % len(ids)]])


def write_puzzle(puzzle: Puzzle) -> str:
    """For a game of two seats, 36 cards and no options."""
    deck = "".join(_LETTERS[card] for card in puzzle.record.deck)
    moves = "".join(
        _LETTERS[sign]
        for played in (*puzzle.record.moves, Played(puzzle.seat, puzzle.solution))
        for sign in ((played.seat, played.move.verb), *played.move.cards, *played.move.targets)
    )
    return f"{puzzle.id} {puzzle.variant} {puzzle.rating} {deck} {moves}"


def read_puzzle(line: str) -> Puzzle:
    name, variant, rating, deck, moves = line.split()
    *before, last = (_read_move(*parts) for parts in re.findall("([K-V])([^K-V]*)", moves))
    record = Record(Rules(Variant(variant)), tuple(map(_CARDS.__getitem__, deck)), tuple(before))
    return Puzzle(name, record, last.seat, last.move, int(rating))


def _read_move(letter: str, letters: str) -> Played:
    (seat, verb), cards = _VERBS[letter], tuple(map(_CARDS.__getitem__, letters))
    laid = len(cards) // 2 if verb is Verb.BEAT else len(cards)
    return Played(seat, Move(verb, cards[:laid], cards[laid:]))


@cache
def _lines() -> dict[str, str]:
    text = (files("engine.puzzles") / "puzzles.txt").read_text("ascii")
    return {line.partition(" ")[0]: line for line in text.splitlines()}


@cache
def _daily_ids(variant: Variant) -> list[str]:
    return [
        entry.id
        for entry in catalogue()[:DAILY_LINES]
        if entry.variant is variant and Difficulty.of(entry.rating) is Difficulty.MODERATE
    ]
