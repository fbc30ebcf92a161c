"""Moves a second in random legal games, against RLCard's UNO game object."""

import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import NamedTuple

from rlcard.games.uno.game import UnoGame

from engine import (
    Bout,
    Move,
    Played,
    Rules,
    State,
    Variant,
    View,
    apply,
    deal,
    legal_moves,
    shuffled_deck,
    view_of,
    why_illegal,
)
from engine.fast import build

#: Short turns, so that a change in the machine's speed falls on both sides alike.
SECONDS = 0.1
ROUNDS = 50
PROFILED_GAMES = 1000


def durak_game(rules: Rules, random: Random) -> int:
    """Returns the number of moves, each of which `apply` has validated."""
    state, moves = deal(rules, shuffled_deck(36, random)), 0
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


def speed(play: Callable[[Random], int], random: Random) -> float:
    moves, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        moves += play(random)
    return moves / spent


class Turn(NamedTuple):
    state: State
    seat: int
    view: View
    moves: list[Move]
    move: Move
    #: The fields of the view, the state and the bout, as plain tuples.
    fields: list[tuple[object, ...]]


def turns_of(variant: Variant, random: Random) -> list[Turn]:
    state, turns = deal(Rules(variant), shuffled_deck(36, random)), []
    while state.to_move:
        seat = state.to_move[0]
        moves = legal_moves(view := view_of(state, seat))
        fields: list[tuple[object, ...]] = [view[:], state[:], state.bout[:]]
        turns.append(turn := Turn(state, seat, view, moves, random.choice(moves), fields))
        state, _ = apply(state, seat, turn.move)
    return turns


def floor(turn: Turn) -> object:
    """Only allocates what a move hands back, from fields and moves that are known already."""
    view, state, bout = turn.fields
    history = (*turn.state.history, build(Played, (turn.seat, turn.move)))
    return build(View, view), turn.moves.copy(), build(State, state), build(Bout, bout), history


STEPS: dict[str, Callable[[Turn], object]] = {
    "loop": lambda turn: None,
    "view": lambda turn: view_of(turn.state, turn.seat),
    "listing": lambda turn: legal_moves(turn.view),
    "validating": lambda turn: why_illegal(turn.view, turn.move),
    "applying": lambda turn: apply(turn.state, turn.seat, turn.move),
    "floor": floor,
}


def profile(variant: Variant) -> str:
    """Each step is timed alone, game by game, so that noise falls on all alike."""
    random = Random(1)
    spent: defaultdict[str, float] = defaultdict(float)
    moves = listed = 0
    for _ in range(PROFILED_GAMES):
        turns = turns_of(variant, random)
        moves += len(turns)
        listed += sum(len(turn.moves) for turn in turns)
        for name, step in STEPS.items():
            began = time.process_time()
            for turn in turns:
                step(turn)
            spent[name] += time.process_time() - began
        began = time.process_time()
        deal(turns[0].state.rules, shuffled_deck(36, random))
        for turn in turns:
            random.choice(turn.moves)
        spent["dealing and choosing"] += time.process_time() - began
    loop = spent.pop("loop")
    each = {name: (seconds - loop) / moves for name, seconds in spent.items()}
    each["applying"] -= each["validating"]
    steps = ", ".join(f"{name} {seconds * 1e6:.1f}" for name, seconds in each.items())
    return f"µs a move: {steps}; {listed / moves:.1f} listed"


def main() -> None:
    uno = partial(uno_game, UnoGame())
    for variant in Variant:
        durak, random = partial(durak_game, Rules(variant)), Random(1)
        runs = [(speed(durak, random), speed(uno, random)) for _ in range(ROUNDS)]
        ratio = median(own / base for own, base in runs)
        own, base = (median(side) for side in zip(*runs, strict=True))
        print(f"Engine, {variant}: {ratio:.2f}x; {own:,.0f} moves a second against {base:,.0f}")
        print(f"  {profile(variant)}")


if __name__ == "__main__":
    main()
