"""The shipped puzzles: `python -m benchmarks.puzzles add` makes more, and `prove` checks them."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import engine.puzzles
from engine import State, Variant, legal_moves, view_of
from engine.ai.lines import BestPlay
from engine.puzzles import Difficulty, Puzzle, Verdict, try_move
from engine.puzzles.collection import read_puzzle, write_puzzle
from engine.puzzles.making import only_win, puzzles_of_a_game

SHIPPED = Path(engine.puzzles.__file__).with_name("puzzles.txt")
#: Of every 40 puzzles. The days use up the moderate ones.
SHARES = {Difficulty.EASY: 12, Difficulty.MODERATE: 17, Difficulty.HARD: 11}


def new_puzzles(variant: Variant, count: int, seed: int, known: set[str]) -> Iterator[Puzzle]:
    """At most one from a game, since the positions of one ending give each other away."""
    random = Random(f"puzzles {variant} {seed}")
    wanted = Counter({level: -(-count * share // 40) for level, share in SHARES.items()})
    while wanted.total():
        for puzzle in puzzles_of_a_game(variant, random):
            if wanted[puzzle.difficulty] and puzzle.id not in known:
                wanted[puzzle.difficulty] -= 1
                known.add(puzzle.id)
                yield puzzle
                break


def add(path: Path, count: int, seed: int) -> None:
    path.touch()
    known = {line.split()[0] for line in path.read_text("ascii").splitlines()}
    with path.open("a", encoding="ascii", newline="\n") as file:
        for variant in Variant:
            for puzzle in new_puzzles(variant, count, seed, known):
                print(write_puzzle(puzzle), file=file, flush=True)
    print(f"{path} has {len(known)} puzzles")


def prove(path: Path, seed: int) -> None:
    """Proves each solution, and plays each puzzle out with winning moves chosen by lot.

    Every first move is answered as a player's would be, and one wrong move at each later turn.
    """
    random, times = Random(seed), []

    def right_moves(state: State, every: bool) -> list[State]:
        moves = legal_moves(view_of(state, state.to_move[0]))
        winning = BestPlay(state, 10**7, 0).winning(state, moves)
        wrong = [move for move in moves if move not in winning]
        reached = []
        for move in [
            random.choice(winning),
            *(wrong if every else random.sample(wrong, bool(wrong))),
        ]:
            start = time.process_time()
            step = try_move(state, move)
            times.append(time.process_time() - start)
            if step.verdict is Verdict.UNKNOWN or step.verdict.is_right != (move in winning):
                raise SystemExit(f"{puzzle.id}: {move} is judged {step.verdict}")
            if step.verdict is Verdict.RIGHT:
                reached.append(step.state)
        return reached

    puzzles = [read_puzzle(line) for line in path.read_text("ascii").splitlines()]
    for puzzle in puzzles:
        if only_win(puzzle.state, BestPlay(puzzle.state, 10**7, 0)) != puzzle.solution:
            raise SystemExit(f"{puzzle.id}: {puzzle.solution} is not the only win")
        states = right_moves(puzzle.state, every=True)
        while states:
            states = right_moves(states[0], every=False)
    times.sort()
    median, most, worst = (times[(len(times) - 1) * part // 100] * 1000 for part in (50, 99, 100))
    print(
        f"{len(puzzles)} puzzles proved, {len(times)} moves answered: median {median:.1f} ms, "
        f"99% within {most:.0f} ms, worst {worst:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["add", "prove"])
    parser.add_argument("--file", type=Path, default=SHIPPED)
    parser.add_argument("--count", type=int, default=400, help="to add in each variant")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.action == "add":
        add(options.file, options.count, options.seed)
    else:
        prove(options.file, options.seed)


if __name__ == "__main__":
    main()
