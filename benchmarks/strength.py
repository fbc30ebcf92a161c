"""How strong and how quick the computer players are: `python -m benchmarks.strength [PART...]`.

Each line is printed as soon as it is measured. Times are CPU time.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from random import Random

from engine import TAKE, Record, Rules, Taking, Variant, View, apply, deal, shuffled_deck, view_of
from engine.ai import Level, choose_move, review
from engine.ai.arena import Arena

LARGE_HAND = 25


def match(variant: Variant, levels: list[Level], games: int, seed: int) -> str:
    arena = Arena(Rules(variant, len(levels)), levels, seed, time.process_time)
    played = sum(1 for _ in arena.play(-(-games // len(levels))))
    first = arena.standings[0]
    low, high = first.interval
    return (
        f"{variant:<9} {levels[0]} against {len(levels) - 1} {levels[1]}: "
        f"{first.score:.1%} ({low:.1%} to {high:.1%}), durak in {first.durak} and "
        f"{first.draws} draws of {played}; {_times(first.seconds / first.moves, first.slowest)}"
    )


def expert(games: int, seed: int) -> Iterator[str]:
    for rival in (Level.MEDIUM, Level.GREEDY, Level.RANDOM):
        for variant in Variant:
            yield match(variant, [Level.EXPERT, rival], games, seed)


def ladder(games: int, seed: int) -> Iterator[str]:
    for pair in ("medium greedy", "medium easy", "easy greedy", "greedy random"):
        for variant in Variant:
            yield match(variant, [Level(name) for name in pair.split()], games, seed)


def crowd(games: int, seed: int) -> Iterator[str]:
    for rivals in (2, 3, 4):
        for variant in Variant:
            yield match(variant, [Level.EXPERT, *[Level.GREEDY] * rivals], games, seed)


def large_hands(games: int, seed: int) -> Iterator[str]:
    """One seat takes until it holds 25 cards; both are timed while it has that many."""
    random = Random(seed)
    for rules in [Rules(taking=taking) for taking in Taking] + [
        Rules(variant, deck_size=size) for variant in list(Variant)[1:] for size in (36, 52)
    ]:
        times = []
        for _ in range(games // 20):
            times += [
                _timed(choose_move, view, Level.EXPERT) for view in _large_hand_views(rules, random)
            ]
        yield (
            f"{rules.variant:<9} {rules.deck_size} cards, taking {rules.taking}, {len(times)} "
            f"moves at {LARGE_HAND} cards or more: {_times(sum(times) / len(times), max(times))}"
        )


def _large_hand_views(rules: Rules, random: Random) -> Iterator[View]:
    state = deal(rules, shuffled_deck(rules.deck_size, random))
    moves_left = 12
    while state.result is None and moves_left:
        seat = state.to_move[0]
        view = view_of(state, seat)
        move = choose_move(view, Level.GREEDY)
        if view.counts[1] >= LARGE_HAND:
            yield view
            moves_left -= 1
        elif seat == 2 and view.bout.awaits_defence:
            move = TAKE
        state, _ = apply(state, seat, move)


def reviews(games: int, seed: int) -> Iterator[str]:
    random = Random(seed)
    for variant in Variant:
        times = []
        for game in range(max(games // 100, 1)):
            rules, deck = Rules(variant, 2 + game % 2), shuffled_deck(36, random)
            state = deal(rules, deck)
            while state.result is None:
                seat = state.to_move[0]
                state, _ = apply(state, seat, choose_move(view_of(state, seat), Level.EASY, seed))
            times.append(_timed(review, Record(rules, deck, view_of(state).moves), 1))
        yield f"{variant:<9} {len(times)} reviews: {_times(sum(times) / len(times), max(times))}"


def _timed(function: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def _times(mean: float, worst: float) -> str:
    return f"mean {mean * 1000:.1f} ms, worst {worst * 1000:.0f} ms"


def main() -> None:
    parts = {part.__name__: part for part in (expert, ladder, crowd, large_hands, reviews)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}")
    parser.add_argument("--games", type=int, default=400, help="for each line; at least 20")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)!r}")
    if options.games < 20:
        parser.error("--games is at least 20")
    for name in options.parts or parts:
        for line in parts[name](options.games, options.seed):
            print(line, flush=True)


if __name__ == "__main__":
    main()
