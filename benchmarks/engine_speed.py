"""Moves a second in random legal games, against RLCard's UNO game object."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from rlcard.games.uno.game import UnoGame

from engine import Rules, Variant, apply, deal, legal_moves, shuffled_deck, view_of

SECONDS = 1
ROUNDS = 5


def durak_game(variant: Variant, random: Random) -> int:
    """Returns the number of moves, each of which `apply` has validated."""
    state, moves = deal(Rules(variant), shuffled_deck(36, random)), 0
    while state.to_move:
        seat = state.to_move[0]
        state, _ = apply(state, seat, random.choice(legal_moves(view_of(state, seat))))
        moves += 1
    return moves


def uno_game(game: UnoGame, random: Random) -> int:
    state, _ = game.init_game()
    moves = 0
    while not game.is_over():
        state, _ = game.step(random.choice(state["legal_actions"]))
        moves += 1
    return moves


def speed(play: Callable[[Random], int]) -> float:
    random, moves, began = Random(1), 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        moves += play(random)
    return moves / spent


def main() -> None:
    uno = partial(uno_game, UnoGame())
    for variant in Variant:
        runs = [(speed(partial(durak_game, variant)), speed(uno)) for _ in range(ROUNDS)]
        ratio = median(own / base for own, base in runs)
        own, base = (median(side) for side in zip(*runs, strict=True))
        print(f"Engine, {variant}: {ratio:.2f}x; {own:,.0f} moves a second against {base:,.0f}")


if __name__ == "__main__":
    main()
