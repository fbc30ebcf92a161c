"""The engine's CPU for a move in random legal games: the view, the list of moves and `apply`."""

import time
from random import Random

from engine import Rules, Variant, apply, deal, legal_moves, shuffled_deck, view_of

GAMES = 1000


def play_game(rules: Rules, random: Random) -> int:
    """Returns the number of moves."""
    state, moves = deal(rules, shuffled_deck(36, random)), 0
    while state.to_move:
        seat = state.to_move[0]
        state, _ = apply(state, seat, random.choice(legal_moves(view_of(state, seat))))
        moves += 1
    return moves


def main() -> None:
    for variant in Variant:
        random, began = Random(1), time.process_time()
        moves = sum(play_game(Rules(variant), random) for _ in range(GAMES))
        print(f"Engine, {variant}: {(time.process_time() - began) / moves * 1e6:.0f} µs a move")


if __name__ == "__main__":
    main()
